"""The records that judging works on: a play's shape, the terms that it must meet, and its outcome."""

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


class Terms(NamedTuple):
    """What the plays so far ask of the next one."""

    top: Combination | None = None  # the play to beat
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
    """What a legal play brings about. The checks and effects fill it in, one after another."""

    before: Terms
    shape: Shape
    play: Combination
    after: Terms
    equal: bool | None = False
    clears: str | None = None  # the rule that clears, skips or is in doubt
    skips: str | None = None
    doubt: str | None = None
    turns: bool = False
    events: tuple[tuple[str, str], ...] = ()  # kinds and rules
    unchecked: str | None = None
    certain: bool = True  # False if a lock that may be in force would refuse it
