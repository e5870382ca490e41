"""Tells a house rule that was not declared from a bug."""

from collections.abc import Sequence

from president.conformance import oracle
from president.conformance.changes import explanations
from president.conformance.mismatch import Mismatch
from president.conformance.protocol import Case, Reply
from president.errors import PresidentError
from president.rules.rule_set import Rules

FEWEST_PASSES = 100  # with less to go on, almost any wrong reply fits some rule
SHARE_EXPLAINED = 0.9  # a few of a fault's cases may have another cause


def plays_as_if(
    shortest: Mismatch, alike: Sequence[Mismatch], passed: Sequence[Case], can: frozenset[str]
) -> str | None:
    """A change of rules under which a fault's replies would be right, and no case that passed would fail."""
    rules = shortest.case.rules
    sound = [case._replace(list_moves=False) for case in passed if case.rules == rules]
    wrong = [each for each in alike if each.case.rules == rules]
    if len(sound) < FEWEST_PASSES or shortest.symptom == "error":
        return None

    def fits(other: Rules, case: Case, reply: Reply) -> bool:
        case = case._replace(rules=other)
        try:
            return oracle.difference(case, oracle.answer(case, can), reply) is None
        except PresidentError:
            return False

    for other in explanations(rules, can, shortest.case, shortest.actual):
        if (
            fits(other, shortest.case, shortest.actual)
            and sum(fits(other, each.case, each.actual) for each in wrong) >= SHARE_EXPLAINED * len(wrong)
            and all(fits(other, case, oracle.answer(case, can)) for case in sound)
        ):
            return other.changes_from(rules)
    return None
