"""The records that judging works on: a play's shape, the pile, and the step from one pile to the next."""

from dataclasses import dataclass
from typing import NamedTuple

from president.cards import Cards
from president.engine.combinations import Combination


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    """All that the rules read from some cards. Plays of one shape share their rulings."""

    readings: tuple[tuple[Combination, ...], tuple[Combination, ...]]  # in the usual order, and reversed
    as_set: Combination | None  # even if it is above `max-set`
    watched: Cards  # the printed cards of those ranks in which a rule names one card


class PileState(NamedTuple):
    top: Combination | None = None
    revolution: bool = False
    revolution_due: bool = False  # for the next trick
    trick_reversed: bool = False
    run: int = 0  # cards in the same-rank sets on top, where a rule counts them
    lock: tuple[int | None, ...] = ()
    lock_in_doubt: bool = False

    @property
    def reversed(self) -> bool:
        return self.revolution != self.trick_reversed


@dataclass(slots=True)
class Outcome:
    """What a legal play brings about. The effects fill it in, one after another."""

    before: PileState
    shape: Shape
    play: Combination
    after: PileState
    equal: bool | None = False
    clears: str | None = None  # the rule that clears, skips or is in doubt
    skips: str | None = None
    doubt: str | None = None
    turns: bool = False
    events: tuple[tuple[str, str], ...] = ()  # kinds and rules
    unchecked: str | None = None
    certain: bool = True  # False if a lock that may be in force would refuse it
