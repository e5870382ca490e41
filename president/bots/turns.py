"""Who is asked for a move next, out of turn as well, and making the move that they choose."""

from president.cards import Move
from president.engine.game import Game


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
