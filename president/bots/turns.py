"""Who is asked for a move next, out of turn as well, and making the move that they choose."""

from president.cards import Gift, Move
from president.engine.game import Game


def completers(game: Game) -> list[int]:
    """Those who could complete the four out of turn, in order round from the top play."""
    top = game.pile.top
    if not (game.rules.completion and top and top.ranks) or game.hand_over:
        return []
    seats, step = len(game.players), -1 if game.backwards else 1
    others = [(game.last + step * each) % seats for each in range(1, seats)]
    holders = [seat for seat in others if seat != game.turn and top.ranks[0] in game.holdings[seat]]
    enough = [seat for seat in holders if game.holdings[seat][top.ranks[0]].count + game.pile.state.run >= 4]
    return [seat for seat in enough if game.legal_moves(game.players[seat])]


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
        game = self.game
        if not self.waiting:
            game.play(Gift(cards) if game.debts else cards)
        elif cards:
            game.play(cards, game.players[self.waiting[0]])
        else:
            del self.waiting[0]
        if cards and game.rules.completion:
            self.waiting = completers(game)
