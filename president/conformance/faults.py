"""Groups failures by the rule that is broken. One fault fails many cases, and is reported once."""

from collections.abc import Sequence
from dataclasses import dataclass

from president.conformance import oracle
from president.conformance.blame import suspects
from president.conformance.client import Implementation
from president.conformance.protocol import SuiteCase
from president.conformance.shrink import Mismatch, first_wrong_move, shrink


@dataclass
class Fault:
    """`shortest` was shrunk from the first of the `items`."""

    rule: str
    shortest: Mismatch
    items: list[SuiteCase]
    mismatches: list[Mismatch]  # for each item, as far as its first wrong move
    as_if: str | None = None  # a change of rules that would explain it

    @property
    def log(self) -> str:
        return oracle.write_case_log(self.shortest.case)


def find_faults(failures: Sequence[tuple[SuiteCase, Mismatch]], game: Implementation) -> list[Fault]:
    """The plainest failures name the faults. A failure that touches a rule known to be broken is put down to it."""
    can = game.greeting.can
    cut = [(item, first_wrong_move(found, game)) for item, found in failures]
    ranked = [(suspects(found, can), item, found) for item, found in cut]
    ranked.sort(key=lambda each: (len(each[0]), len(each[2].case.moves), each[1].rule != each[0][0]))
    faults: dict[str, Fault] = {}
    for rules, item, found in ranked:
        if faults.keys().isdisjoint(rules):
            found = shrink(found, game)
            rules = suspects(found, can)
        rule = next((rule for rule in rules if rule in faults), rules[0])
        fault = faults.setdefault(rule, Fault(rule, found, [], []))
        fault.items.append(item)
        fault.mismatches.append(found)
    return sorted(faults.values(), key=lambda fault: (len(fault.shortest.case.moves), -len(fault.items)))
