import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from president.cli.common import RULES_HELP, show
from president.cli.saving import save
from president.errors import TooLarge
from president.notation.entries import MAX_ENTRY
from president.spelling import printable

if TYPE_CHECKING:
    from president.bots.practice import Practice

_HELP = "Type cards (5 5, or KH), pass, hint, cards, save FILE, help or quit."


@click.command("play")
@click.option("--rules", metavar="R", default="standard", help=RULES_HELP)
@click.option("--players", metavar="N", type=int, help="Seats at the table, yours included.  [default: 4]")
@click.option("--name", default="Ada", show_default=True, help="Your name.")
@click.option("--bots", metavar="NAME", default="steady", show_default=True, help="random, steady or search.")
@click.option("--seed", metavar="N", type=int, help="The same seed gives the same deals.")
@click.option("--log", metavar="FILE", type=click.Path(path_type=Path), help="Save the game in this new file.")
def command(rules: str, players: int | None, name: str, bots: str, seed: int | None, log: Path | None) -> None:
    """Practise against bots, with hints.

    A game is eight hands unless the rules say otherwise. A refused move is explained, and you try again.

    \b
    Example:
      president play --rules classic --name Eve --log evening.plog
    """
    from president.bots.practice import Practice

    terminal = _Terminal(Practice(rules, players, name, seed, bots.lower()))
    if log:
        terminal.save(log)
    try:
        terminal.play()
    except EOFError:
        pass
    finally:
        terminal.save_again(reveal=True)
    if terminal.log:
        show([("", printable(f"The game is saved in {terminal.log}."))])


class _Terminal:
    """Leaving the game, by `quit` or at the end of the input, raises `EOFError`."""

    def __init__(self, practice: "Practice") -> None:
        self.practice = practice
        self.log: Path | None = None

    def play(self) -> None:
        from president.bots.practice import screen

        state, told = self.practice.state(), 0
        show([("", f"You are {state['you']}. Rules: {state['rules']}. Seed: {state['seed']}."), ("note", _HELP)])
        show(screen.heading(state))
        while True:
            state = self.practice.state()
            for entry in state["story"][told:]:
                show([("", f"  {entry['text']}")])
            told = len(state["story"])
            self.save_again()
            if state["phase"] not in ("hand-over", "game-over"):
                show(screen.position(state))
                self._take_turn(state)
                continue
            show(screen.scores(state))
            if state["phase"] == "game-over":
                if not self.log:
                    show([("", "Type save FILE to keep the game, or press Enter to leave.")])
                while not self.log and self._ask(state):
                    show([("", "The game is over.")])
                return
            show([("", "Press Enter for the next hand.")])
            while self._ask(state).lower() not in ("", "next", "n", "y", "yes"):
                show([("", "The hand is over. Press Enter for the next, or type quit.")])
            self.practice.next_hand()
            show(screen.heading(self.practice.state()))
            told = 0

    def save(self, path: Path) -> None:
        save(path, self.practice.log(), replace=path == self.log)
        self.log = path

    def save_again(self, *, reveal: bool = False) -> None:
        if self.log:
            save(self.log, self.practice.log(reveal=reveal))

    def _take_turn(self, state: dict[str, Any]) -> None:
        only_pass = state["can_pass"] and not state["moves"]
        while True:
            text = self._ask(state) or ("pass" if only_pass else "")
            if not text:
                show([("note", _HELP)])
                continue
            result = self.practice.move(text)
            if result["ok"]:
                return
            show([("illegal", f"{result['message']} Try again.")])
            if result["title"]:
                show([("", f"Rule: {result['title']} (president explain {result['rule']})")])

    def _ask(self, state: dict[str, Any]) -> str:
        """The next line that is not one of the words in the help."""
        from president.bots.practice import screen

        while True:
            text = _read_line()
            word, _, rest = text.partition(" ")
            match word.lower(), rest.strip():
                case "quit" | "exit", "":
                    raise EOFError
                case "help" | "?", "":
                    show([("", _HELP)])
                case "hint", "":
                    hint = self.practice.hint()
                    show([("legal", f"Hint: {hint['move']}. {hint['reason']}" if hint else "The hand is over.")])
                case "cards", "":
                    show(screen.scores(state) if state["to_move"] is None else screen.position(state))
                case "save", file:
                    self._save_as(file)
                case _:
                    return text

    def _save_as(self, file: str) -> None:
        if not file or not file.isprintable():
            show([("", "Name a file, as in: save evening.plog")])
            return
        try:
            self.save(Path(file))
        except OSError as error:
            show([("illegal", f"Not saved. {file}: {error.strerror}.")])
        else:
            show([("", f"Saved in {file}, which will be kept up to date.")])


def _read_line() -> str:
    click.echo("> ", nl=False)
    line = sys.stdin.buffer.readline(4 * MAX_ENTRY) if sys.stdin else b""
    if not line:
        click.echo()
        raise EOFError
    if len(line) == 4 * MAX_ENTRY:
        raise TooLarge(f"A move may have at most {MAX_ENTRY:,} characters.")
    text = line.decode(sys.stdin.encoding, "replace").strip()
    if not sys.stdin.isatty():
        click.echo(printable(text[:200]))  # a terminal would have echoed it
    return text
