"""What happened in a hand: enough to tell it, and to write it as a log."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from president.cards import Gift, Move
from president.engine.holding import Holding


class Event(NamedTuple):
    """Something that followed from a move. `moves` is how many the hand had by then."""

    kind: str
    rule: str
    player: str
    moves: int
    detail: Any = None


@dataclass(slots=True)
class Record:
    players: tuple[str, ...]
    dealt: tuple[Holding, ...]
    is_deal: bool = True  # False for a position
    dealer: str | None = None
    previous: tuple[str, ...] = ()
    finished: tuple[str, ...] = ()
    revolution: bool = False
    moves: list[tuple[int, Move | Gift]] = field(default_factory=list)  # with the seat
    events: list[Event] = field(default_factory=list)
    unchecked: list[Event] = field(default_factory=list)
