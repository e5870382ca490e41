"""One cause of failures, with the shortest case that shows it."""

from dataclasses import dataclass, field

from president.cards import RANKS
from president.conformance import oracle
from president.conformance.mismatch import Mismatch
from president.conformance.protocol import SeatMove, SuiteCase
from president.conformance.situation import Situation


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
    rank: str | None = None  # all that it needs, if that is why it has variants
    instead: SeatMove | None = None  # the gift that the game takes
    further: Mismatch | None = None  # a wrong turn that no case can show without this fault coming first

    @property
    def log(self) -> str:
        return oracle.write_case_log(self.shortest.case)

    @property
    def ranks(self) -> set[int]:
        """Those without which it does not fail."""
        return {RANKS.index(mark.split()[-1]) for mark in self.situation.ranks}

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
