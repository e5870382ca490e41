"""What kind of move a case ends in. Two failures are one fault only if they shrink to the same kind."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from president.cards import JOKER, RANKS, Move
from president.conformance import oracle
from president.conformance.protocol import DISCARD, Case, SeatMove
from president.engine.errors import IllegalMove
from president.engine.game import Game
from president.rules.plays import SET

LEAD, HIGHER, SOMEONE_OUT = "lead", "higher", "someone is out"
OUT_OF_TURN = ("not-your-turn", "locked-out", "already-out")
_ROUTINE_EVENTS = ("wild", "out", "hand-over", "game-over")


class Situation(NamedTuple):
    """`kind` tells faults apart. `details` only narrow one down, as a shrunk case may keep them by chance."""

    kind: frozenset[str]
    details: frozenset[str]
    ranks: frozenset[str]
    size: int | None = None  # of the move; None for any

    def covers(self, other: "Situation") -> bool:
        if self.size not in (None, other.size):
            return False
        return self.kind <= other.kind and self.details <= other.details and self.ranks <= other.ranks


@lru_cache(maxsize=8192)
def situation(case: Case) -> Situation:
    """All the moves of the case but the last must stand."""
    details = {"deal"} if case.leader is None else set()
    if not case.moves:
        return Situation(frozenset(["later hand" if case.previous else "first hand"]), frozenset(details), frozenset())
    game, move = oracle.play(case.cut(len(case.moves) - 1)).game.copy(), case.moves[-1]
    earlier = len(game.record.events)
    details |= {f"after {event.rule}" for event in game.record.events}
    details |= {f"{size} cards" for size in (3, 4, 6) if len(move.cards) >= size}
    state, play = set(_state(game, move)), set(_move(game, move))
    try:
        oracle.make(game, move)
    except IllegalMove as illegal:
        is_untimely = illegal.code in (*OUT_OF_TURN, "hand-over", "game-over")
        verdict = {"out of turn" if illegal.code in OUT_OF_TURN else illegal.code}
        kind = verdict if is_untimely else verdict | (play - {HIGHER})
        details |= state | play
    else:
        events = {event.rule for event in game.record.events[earlier:] if event.kind not in _ROUTINE_EVENTS}
        kind = {"legal", *state, *play, *events}
    return Situation(frozenset(kind), frozenset(details), rank_marks(case, range(JOKER)), len(move.cards))


def rank_marks(case: Case, ranks: Collection[int]) -> frozenset[str]:
    """Where these ranks are played: in the last move, in the play before it, or at any time before."""
    *earlier, last = [move.cards for move in case.moves] or [()]
    plays = [cards for cards in earlier if cards]
    places = {"plays": last, "on": plays[-1] if plays else (), "after": sum(plays[:-1], ())}
    return frozenset(
        f"{place} {RANKS[card.rank]}" for place, cards in places.items() for card in cards if card.rank in ranks
    )


def _state(game: Game, move: SeatMove) -> Iterator[str]:
    terms = game.terms
    marks = {
        SOMEONE_OUT: bool(game.places),
        "reversed": terms.reversed,
        "locked": terms.lock or terms.number_lock,
        "backwards": game.backwards,
        "last cards": move.cards and len(move.cards) == game.counts[move.seat],
    }
    return (name for name, applies in marks.items() if applies)


def _move(game: Game, move: SeatMove) -> Iterator[str]:
    cards, top = Move.of(move.cards), game.terms.top
    if move.to is not None:
        debts = (debt.kind for debt in game.debts if debt.seat == move.seat)
        yield next(debts, "discards" if move.to == DISCARD else "gives")
        return
    if not cards:
        yield "pass"
        return
    reading, outcome = next(iter(game.readings(cards)), None), game.outcome(cards)
    marks = {
        "answer" if top else LEAD: True,
        "several cards": len(cards) > 1,
        "five or more": len(cards) >= 5,
        "no set": reading and reading.kind != SET,
        "joker": cards[-1].rank == JOKER,
        "wild": reading and reading.wild,
        "declared": any(card.stands_for is not None for card in cards),
        "unsorted": cards != move.cards,
        "twice": any(one == other and one.rank != JOKER for one, other in pairwise(cards)),
        "equal" if outcome and outcome.equal else HIGHER: top and outcome,
        "longer": top and reading and len(cards) > top.size,
        "shorter": top and reading and len(cards) < top.size,
        "on a joker": top and top.ranks[:1] == (JOKER,),
        "on a wild card": top and top.wild,
        "on no set": top and top.kind != SET,
    }
    yield from (name for name, applies in marks.items() if applies)
