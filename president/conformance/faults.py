"""Sorts failures by their cause. One cause fails many cases, and is reported once."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from president.conformance import oracle
from president.conformance.blame import broken_rule
from president.conformance.client import Implementation
from president.conformance.experiments import further_on, gift_instead, plays_as_if, telling_ranks
from president.conformance.mismatch import Mismatch, earlier_mismatch, first_wrong_move
from president.conformance.protocol import Case, SeatMove, SuiteCase
from president.conformance.shrink import shrink, size
from president.conformance.situation import Situation, rank_marks, situation

MOST_DOUBTS = 150  # failures that are shrunk although they look like a fault already found
MOST_ALIKE = 2  # faults that differ in only one way; any more have one cause


@dataclass(eq=False)
class Fault:
    """`shortest` was shrunk from the first of the `items`, and its `situation` has only the ranks that matter."""

    rule: str
    shortest: Mismatch
    situation: Situation
    is_sure: bool  # no case in that situation passed
    is_known: bool = False
    items: list[SuiteCase] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)  # for each item, as far as it was shrunk
    variants: list["Fault"] = field(default_factory=list)  # other short forms of the same cause
    as_if: str | None = None  # a change of rules that would explain it
    instead: SeatMove | None = None  # the gift that the game takes
    further: Mismatch | None = None  # a wrong turn that no case can show without this fault coming first

    @property
    def log(self) -> str:
        return oracle.write_case_log(self.shortest.case)

    def may_explain(self, symptom: str, other: Situation) -> bool:
        return symptom == self.shortest.symptom and self.situation.covers(other)

    def explains(self, symptom: str, other: Situation) -> bool:
        """Either every such move fails, or there is nothing to tell the two apart."""
        is_alike = self.situation.kind == other.kind and self.situation.ranks <= other.ranks
        return (self.is_sure and self.may_explain(symptom, other)) or (is_alike and symptom == self.shortest.symptom)

    def absorb(self, other: "Fault") -> None:
        self.items += other.items
        self.mismatches += other.mismatches
        self.variants += [other, *other.variants]
        self.is_known |= other.is_known


def find_faults(
    failures: Sequence[tuple[SuiteCase, Mismatch]],
    passed: Sequence[Case],
    known: Sequence[Mismatch],
    game: Implementation,
    *,
    with_hints: bool,
) -> list[Fault]:
    """`known` are failures that were shrunk in an earlier run. Their faults are marked as known."""
    if not failures and not known:
        return []
    sorter, usual = _Sorter(game, passed), game.greeting.usual_table
    for found in known:
        sorter.add(first_wrong_move(found, game)).is_known = True
    cut = [(item, first_wrong_move(found, game)) for item, found in failures]
    for item, found in sorted(cut, key=lambda each: (len(each[1].situation.kind), size(each[1].case, usual))):
        sorter.file(item, found)
    faults = sorted(sorter.faults, key=lambda each: (len(each.situation.kind), size(each.shortest.case, usual)))
    faults = _without_narrower(faults)
    kept = _merged(sorted(faults, key=lambda each: len(each.shortest.case.moves)), _same_turn, 1)
    faults = [fault for fault in faults if fault in kept]
    for family in (_same_words, _same_move, _same_ranks):
        faults = _merged(faults, family, MOST_ALIKE)
    for fault in faults:
        if not fault.is_known:
            fault.instead = gift_instead(fault.shortest, game)
            fault.further = further_on(fault.shortest, game)
            if with_hints:
                fault.as_if = plays_as_if(fault.shortest, fault.mismatches, passed, game.greeting.can)
    faults = _merged(faults, lambda fault: fault.as_if and (fault.as_if, fault.shortest.symptom), 1)
    faults = _merged(faults, lambda fault: fault.as_if, MOST_ALIKE)
    return sorted(faults, key=lambda fault: (len(fault.shortest.case.moves), -len(fault.items)))


class _Sorter:
    def __init__(self, game: Implementation, passed: Sequence[Case]) -> None:
        self.game, self.doubts = game, 0
        self.passed = {situation(case._replace(list_moves=False)) for case in passed}
        self.faults: list[Fault] = []

    def file(self, item: SuiteCase, found: Mismatch) -> None:
        fault = self._cause(found)
        if fault is None:
            likely = next((each for each in self.faults if each.may_explain(found.symptom, found.situation)), None)
            self.doubts += likely is not None
            if likely and self.doubts > MOST_DOUBTS:
                fault = likely
            else:
                found = shrink(found, self.game, self._cause)
                fault = self._cause(found)
                if fault is None and (earlier := earlier_mismatch(found, self.game)):
                    self.file(item, earlier)
                    return
                fault = fault or self.add(found)
        fault.items.append(item)
        fault.mismatches.append(found)

    def add(self, found: Mismatch) -> Fault:
        exact = found.situation._replace(ranks=rank_marks(found.decided, telling_ranks(found, self.game)))
        wide = exact._replace(size=None)
        sure = (each for each in (wide, exact) if found.symptom == "moves" or not any(map(each.covers, self.passed)))
        where = next(sure, None)
        self.faults.append(Fault(broken_rule(found, self.game.greeting.can), found, where or wide, where is not None))
        return self.faults[-1]

    def _cause(self, found: Mismatch) -> Fault | None:
        where = found.situation
        return next((fault for fault in self.faults if fault.explains(found.symptom, where)), None)


def _without_narrower(faults: list[Fault]) -> list[Fault]:
    """A failure that would not shrink any further may still be a case of a fault that was found later."""
    kept: list[Fault] = []
    for fault in faults:
        found = fault.shortest
        if wider := next((each for each in kept if each.explains(found.symptom, found.situation)), None):
            wider.absorb(fault)
        else:
            kept.append(fault)
    return kept


def _merged(faults: list[Fault], family: Callable[[Fault], Hashable], most: int) -> list[Fault]:
    """Where more than `most` faults are of one family, the first stands for them all."""
    families = defaultdict(list)
    for fault in faults:
        families[family(fault) or fault].append(fault)
    for first, *others in families.values():
        if len(others) >= most:
            for other in others:
                first.absorb(other)
            faults = [fault for fault in faults if fault not in others]
    return faults


def _same_words(fault: Fault) -> Hashable:
    """For symptoms that say more than the move does: an error without its cards and numbers, or a code."""
    _, _, actual, symptom = fault.shortest
    if symptom == "error":
        return symptom, re.sub(r"\b[JQKA][CDHS]?\b|\d\w*|\W", "", actual.error or "")
    return (symptom, actual.code) if symptom in ("code", "scores", "moves") else None


def _same_turn(fault: Fault) -> Hashable:
    """Whether a play or a pass comes last says little about how a trick ends, or how it goes on after a finisher."""
    case, expected, actual, symptom = fault.shortest
    if symptom != "turn":
        return None
    played = oracle.play(case)
    skipping = [event for event in played.game.record.events if event.kind == "skipped"]
    skips = {(event.rule, event.cards[0].rank == event.cards[-1].rank) for event in skipping}  # by a set, or not
    went = expected.leading, actual.leading, frozenset(skips) or fault.situation.ranks
    if ends := tuple(event.rule for event in played.latest if event.kind in ("cleared", "lead-passed")):
        return went, ends if actual.leading else ends[0]
    return (went, "equal" in fault.situation.kind) if played.game.places else None


def _same_move(fault: Fault) -> Hashable:
    return fault.shortest.symptom, fault.situation.kind


def _same_ranks(fault: Fault) -> Hashable:
    return fault.situation.ranks and (fault.shortest.symptom, fault.situation.ranks)
