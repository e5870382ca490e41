"""The game as programs use it: the engine's, with moves as text and refusals in words."""

from president.cards import Gift, Move
from president.engine import game
from president.engine.errors import Refusal, Refused
from president.notation.entries import BadSyntax
from president.notation.reader import read_action
from president.notation.writer import write_log
from president.referee.rulings import explain_refusal


class Game(game.Game):
    """A game of President. `play` takes a move from `legal_moves`, or text such as `5 5` or `pass`."""

    def log(self) -> str:
        """The game so far, as a move log that `check` reads back."""
        return write_log(self)

    def _read(self, move: object) -> tuple[Move | Gift, bool]:
        if not isinstance(move, str):
            return super()._read(move)
        action = read_action(move)
        if action.kind == "holds":
            raise BadSyntax("A holding is not a move.")
        receiver = next((name for name in self.players if name.casefold() == action.text.casefold()), action.text)
        return Gift(action.cards, receiver or None) if action.kind == "gives" else action.cards, action.out

    def _refuse(self, refusal: Refusal, seat: int, move: Move | Gift) -> Refused:
        refused = super()._refuse(refusal, seat, move)
        refused.message = explain_refusal(self, refused)
        return refused
