"""What a player may have to decide. An exchange and a first lead are decisions too, in files of their own."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from president.cards import AnyMove, Move
from president.engine.answers import completes
from president.engine.position import Position


class Decision(Protocol):
    @property
    def seat(self) -> int: ...

    def moves(self, position: Position) -> Iterable[AnyMove]: ...

    def apply(self, position: Position, move: Any, out: bool) -> tuple["Decision", ...]:
        """Make the move, or raise and change nothing. Gives the decisions that take this one's place."""


class Offer(NamedTuple):
    """An ordinary turn."""

    seat: int

    def moves(self, position: Position) -> Iterable[Move]:
        return position.turn_moves(self.seat, lazily=True)

    def apply(self, position: Position, move: Move, out: bool) -> tuple[Decision, ...]:
        position.take_turn(self.seat, move, out)
        return ()


class Completion(Offer):
    """The chance to complete the four out of turn, which nobody has to take."""

    def moves(self, position: Position) -> Iterable[Move]:
        top = position.trick.pile.top
        lot = position.holdings[self.seat].get(top.ranks[0]) if top and top.ranks else None
        sets = position.compiled.candidates.natural_sets[lot] if lot else []
        return [move for move in sets if self.takes(position, move)]

    def takes(self, position: Position, move: Move) -> bool:
        compiled, trick = position.compiled, position.trick
        shape = compiled.plays[move].shape
        if not (compiled.rules.completion and shape.as_set) or self.seat == trick.last:
            return False
        return completes(compiled.ranking, trick.pile.terms, shape, shape.as_set)


def completers(position: Position) -> list[int]:
    """In order round from the last play. Few hold enough of the rank to be worth asking."""
    trick = position.trick
    top, run = trick.pile.top, trick.pile.terms.run
    if not (top and run):
        return []
    return [
        seat
        for seat in trick.others(trick.last)
        if (lot := position.holdings[seat].get(top.ranks[0]))
        and lot.count + run >= 4
        and seat != trick.queue.seat
        and Completion(seat).moves(position)
    ]
