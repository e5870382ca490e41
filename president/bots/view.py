"""What one player sees of a game. Bots are given this, and never the game itself."""

from itertools import islice
from typing import NamedTuple, cast

from president.cards import PASS, RANKS, Gift, Move
from president.engine.exchange import Debt, rule_for
from president.engine.game import Game
from president.engine.holding import Holding
from president.engine.table import Pile, Table

MOST_MOVES = 600  # two decks and long sequences can make millions
_SMALL_HOLDING = 14


class View(NamedTuple):
    """Out of turn, a pass among `moves` declines to complete the four. A free gift has no `moves`: any cards do."""

    table: Table
    seat: int
    holding: Holding
    pile: Pile
    moves: list[Move]
    debt: Debt | None
    counts: list[int]  # of everyone's cards, by seat; none for a player who has left the hand
    unseen: list[int]  # by rank: the pack, less this holding and all that has been played


def view_of(game: Game, seat: int, moves: list[Move] | None = None) -> View:
    debt = next((debt for debt in game.debts if debt.giver == seat), None) if game.debts else None
    moves = moves_of(game, seat) if moves is None else moves
    counts, unseen = [], [0] * len(RANKS)
    # The whole pack is dealt, so the other holdings, pooled, are just the cards that have not been seen.
    for other, holding in enumerate(game.holdings):
        count = 0
        for lot in holding.values():
            count += lot.count
            if other != seat:
                unseen[lot.rank] += lot.count
        counts.append(count if game.holders >> other & 1 else 0)
    return View(game.table, seat, game.holdings[seat], game.pile, moves, debt, counts, unseen)


def size(holding: Holding) -> int:
    return sum([lot.count for lot in holding.values()])


def moves_of(game: Game, seat: int) -> list[Move]:
    """The seat's legal moves: at most `MOST_MOVES` plays, sets first, and then the pass."""
    name, rules = game.players[seat], game.rules
    if game.debts:
        forced = any(debt.giver == seat and rule_for(game.table, debt) for debt in game.debts)
        return [gift.cards for gift in game.legal_moves(name) if isinstance(gift, Gift)] if forced else []
    if seat != game.turn:
        completions = cast("list[Move]", game.legal_moves(name))
        return [*completions, PASS] if completions else []
    if not game.table.candidates.any_mixed or size(game.holdings[seat]) <= _SMALL_HOLDING:
        return cast("list[Move]", game.legal_moves())
    moves = cast("list[Move]", list(islice(game.each_legal_move(), MOST_MOVES)))
    return [*moves, PASS] if moves[-1] and game.pile.top and not rules.must_play else moves
