"""What the built-in bots see of a game: much less than `game.view`, and much quicker to work out."""

from collections.abc import Callable
from typing import NamedTuple, cast

from president.bots.turns import moves_of
from president.cards import RANKS, Move
from president.engine.exchange import Debt
from president.engine.game import Game
from president.engine.holding import Holding
from president.engine.ranking import Ranking
from president.engine.terms import Outcome, Terms


class Glance(NamedTuple):
    """Out of turn, a pass among `moves` declines to complete the four. A free gift has no `moves`: any cards do."""

    ranking: Ranking
    seat: int
    holding: Holding
    terms: Terms
    moves: list[Move]
    debt: Debt | None
    counts: list[int]  # of everyone's cards, by seat; none for a player who has left the hand
    unseen: list[int]  # by rank: the pack, less this holding and all that has been played
    outcome: Callable[[Move], Outcome | None]


def glance_at(game: Game, seat: int, moves: list[Move] | None = None) -> Glance:
    debt = next((debt for debt in game.debts if debt.seat == seat), None)
    moves = moves_of(game, seat) if moves is None else moves
    unseen = [0] * len(RANKS)
    # The whole pack is dealt, so the other holdings, pooled, are just the cards that have not been seen.
    for other in range(len(game.players)):
        for lot in game.lots(other).values() if other != seat else ():
            unseen[lot.rank] += lot.count
    counts = cast("list[int]", game.counts)
    return Glance(game.ranking, seat, game.lots(seat), game.terms, moves, debt, counts, unseen, game.outcome)
