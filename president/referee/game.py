"""The game as programs use it: the engine's, with moves as text and refusals in words."""

from president.cards import AnyMove
from president.engine import game
from president.engine.errors import Refused
from president.errors import BadSyntax
from president.notation.entries import move_of
from president.notation.reader import read_action
from president.notation.writer import write_log
from president.referee.rulings import explain_refusal


class Game(game.Game):
    """A game of President. `play` takes a move from `legal_moves`, any cards, or text such as `5 5` or `pass`."""

    def log(self) -> str:
        """The game so far, as a move log that `check` reads back."""
        return write_log(self)

    def _read(self, text: str) -> tuple[AnyMove, bool]:
        action = read_action(text)
        if action.kind == "holds":
            raise BadSyntax("A holding is not a move.")
        receiver = next((name for name in self.players if name.casefold() == action.text.casefold()), action.text)
        return move_of(action, receiver or None), action.out

    def _explain(self, refused: Refused) -> None:
        refused.message = explain_refusal(self, refused)
