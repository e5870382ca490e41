"""Who is asked for a move next, out of turn as well, and making the move that they choose."""

from itertools import islice
from typing import cast

from president.cards import PASS, Gift, Move
from president.engine.game import Game

MOST_MOVES = 600  # two decks and long sequences can make millions


class Turns:
    """A game, with the chances to complete a four that come after each play and before the next turn."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.waiting: list[int] = []

    @property
    def seat(self) -> int:
        """Who is asked next."""
        return self.waiting[0] if self.waiting else self.game.turn

    def make(self, cards: Move) -> None:
        """Make the next move: a gift during the exchange, otherwise a play or a pass."""
        game, paying = self.game, bool(self.game.debts)
        if not self.waiting:
            game.play(game.debts[0].paid_with(cards, game.players) if game.debts else cards)
        elif cards:
            game.play(cards, game.players[self.waiting[0]])
        else:
            del self.waiting[0]
        if game.rules.completion and (cards or paying):
            self.waiting = game.completers()


def moves_of(game: Game, seat: int) -> list[Move]:
    """The seat's legal moves: at most `MOST_MOVES` plays, sets first, and then the pass."""
    each_move = game.each_legal_move(game.players[seat])
    if debts := game.debts:
        forced = any(debt.seat == seat and debt.rule for debt in debts)
        return [gift.cards for gift in each_move if isinstance(gift, Gift)] if forced else []
    moves = cast("list[Move]", list(islice(each_move, MOST_MOVES)))
    cut_short = len(moves) == MOST_MOVES and moves[-1] and game.is_legal(PASS)
    return [*moves, PASS] if cut_short or (moves and seat != game.turn) else moves
