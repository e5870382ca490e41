"""One run of the suite against one implementation."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from president.conformance.client import GaveUp, Implementation
from president.conformance.faults import Fault, find_faults
from president.conformance.hints import plays_as_if
from president.conformance.protocol import Greeting, SuiteCase, Trouble
from president.conformance.scenarios import LeftOut
from president.conformance.shrink import Mismatch, compare
from president.conformance.suite import Selection
from president.rules.rule_set import Rules

PASSED, FAILED, BROKE, KNOWN, SKIPPED, NOT_RUN = STATUSES = (
    "passed",
    "failed",
    "broke",
    "known",
    "skipped",
    "not-run",
)


@dataclass
class Result:
    """`note` says why the adapter broke down or skipped."""

    item: SuiteCase
    status: str
    mismatch: Mismatch | None = None
    note: str = ""


@dataclass
class Run:
    rules: Rules | None  # None if each case has its own
    greeting: Greeting
    selection: Selection
    results: list[Result] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    stale: dict[str, str] = field(default_factory=dict)  # known failures that are not, and why
    gave_up: str | None = None

    def having(self, *statuses: str) -> list[Result]:
        return [result for result in self.results if result.status in statuses]

    @property
    def blamed(self) -> dict[str, str]:
        """The rule that each failed case breaks, by the case's id."""
        return {item.id: fault.rule for fault in self.faults for item in fault.items}

    @property
    def tested(self) -> bool:
        return bool(self.having(PASSED, FAILED, BROKE, KNOWN))

    @property
    def passed(self) -> bool | None:
        """None if nothing was tested."""
        if self.having(FAILED, BROKE, NOT_RUN) or self.stale:
            return False
        return self.tested or None


def run_suite(game: Implementation, rules: Rules | None, selection: Selection, known: Collection[str] = ()) -> Run:
    run = Run(rules, game.greeting, selection)
    for item in selection.items(rules, game.greeting):
        if isinstance(item, LeftOut):
            run.left_out.append(item)
            continue
        result = Result(item, NOT_RUN)
        try:
            result = result if run.gave_up else _result(item, game)
        except GaveUp as reason:
            run.gave_up = str(reason)
        if item.id in known and result.status in (FAILED, BROKE):
            result.status = KNOWN
        run.results.append(result)
    run.faults = find_faults([(each.item, each.mismatch) for each in run.having(FAILED) if each.mismatch], game)
    passed = [result.item.case for result in run.having(PASSED)]
    for fault in run.faults:
        fault.as_if = plays_as_if(fault, passed, game.greeting.can)
    run.stale = _stale(run, known, selection.could_have)
    return run


def _result(item: SuiteCase, game: Implementation) -> Result:
    try:
        actual = game.ask(item.case)
    except GaveUp:
        raise
    except Trouble as trouble:
        return Result(item, BROKE, note=str(trouble))
    if actual.skip is not None:
        return Result(item, SKIPPED, note=actual.skip)
    mismatch = compare(item.case, actual, game.greeting.can)
    return Result(item, FAILED if mismatch else PASSED, mismatch)


def _stale(run: Run, known: Collection[str], was_due: Callable[[str], bool]) -> dict[str, str]:
    statuses = {result.item.id: result.status for result in run.results}
    reasons = {PASSED: "passes", SKIPPED: "was skipped", None: "is not a case of this run"}
    return {
        item_id: reasons[status]
        for item_id in known
        if (status := statuses.get(item_id)) in reasons and (status or was_due(item_id))
    }
