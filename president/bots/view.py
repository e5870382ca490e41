"""What the built-in bots see of a game: much less than `game.view`, and much quicker to work out."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple, cast

from president.cards import PASS, RANKS, Gift, Move
from president.engine.exchange import Debt
from president.engine.game import Game
from president.engine.holding import Holding
from president.engine.ranking import Ranking
from president.engine.terms import Outcome, Terms

MOST_MOVES = 600  # two decks and long sequences can make millions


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


def view_of(game: Game, seat: int, moves: list[Move] | None = None) -> Glance:
    debt = next((debt for debt in game.debts if debt.seat == seat), None)
    moves = moves_of(game, seat) if moves is None else moves
    unseen = [0] * len(RANKS)
    # The whole pack is dealt, so the other holdings, pooled, are just the cards that have not been seen.
    for other in range(len(game.players)):
        for lot in game.lots(other).values() if other != seat else ():
            unseen[lot.rank] += lot.count
    counts = cast("list[int]", game.counts)
    return Glance(game.ranking, seat, game.lots(seat), game.terms, moves, debt, counts, unseen, game.outcome)


def moves_of(game: Game, seat: int) -> list[Move]:
    """The seat's legal moves: at most `MOST_MOVES` plays, sets first, and then the pass."""
    each_move = game.each_legal_move(game.players[seat])
    if debts := game.debts:
        forced = any(debt.seat == seat and debt.rule for debt in debts)
        return [gift.cards for gift in each_move if isinstance(gift, Gift)] if forced else []
    moves = cast("list[Move]", list(islice(each_move, MOST_MOVES)))
    cut_short = len(moves) == MOST_MOVES and moves[-1] and game.is_legal(PASS)
    return [*moves, PASS] if cut_short or (moves and seat != game.turn) else moves
