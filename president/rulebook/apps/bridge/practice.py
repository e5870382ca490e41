"""The practice game or the puzzle that a page has open."""

from collections.abc import Callable
from typing import Any

from president.bots.defaults import NAMES, table_size
from president.bots.practice import Practice
from president.bots.practice.puzzle import Puzzle
from president.errors import BadSetup
from president.rulebook.apps.bridge.table import fitted
from president.rules.rule_set import Rules

State = dict[str, Any]
_REVIEW_SLICE = 0.15  # seconds, after which the page's other calls get their turn


class Session:
    _practice: Practice
    _open: Practice | Puzzle

    def deal(self, rules: str, players: int | None, name: str, bot: str, seed: int | None, table: list[str]) -> State:
        """The bots take the other names at the `table`. A size that the rules refuse comes back with a `remedy`."""
        parsed, folded = Rules.parse(rules or "standard"), [each.casefold() for each in table]
        place = folded.index(name.strip().casefold()) if name.strip().casefold() in folded else 0
        if players is None:
            players = min(max(len(table), parsed.min_players), parsed.max_players) if table else None
        try:
            self._open = self._practice = Practice(parsed, players, name, seed, bot, table[place + 1 :] + table[:place])
        except BadSetup as error:
            if error.rule not in ("table-size", "player-limits"):
                raise
            allowing = fitted(parsed, NAMES[: table_size(parsed, players)])
            return {"refusal": str(error), "remedy": {"rules": str(allowing), "added": allowing.changes_from(parsed)}}
        return self._state()

    def resume(self, log: str) -> State:
        self._open = self._practice = Practice.resume(log)
        return self._state()

    def set_puzzle(self, log: str, line: list[str]) -> State:
        self._open = Puzzle(log, line)
        return self._state()

    def move(self, text: str) -> State:
        result = self._open.move(text)
        return result | {"state": self._state()} if result["ok"] else result

    def undo(self, moment: int | None = None) -> State:
        self._open.undo(moment)
        return self._state()

    def hint(self) -> State | None:
        return self._open.hint()

    def review(self) -> State | None:
        return self._practice.review(_REVIEW_SLICE)

    def next_hand(self) -> State:
        self._practice.next_hand()
        return self._state()

    def log(self) -> str:
        return self._practice.log()

    def _state(self) -> State:
        """`kept` is for the device to store, and not to show: it has every card."""
        if isinstance(self._open, Puzzle):
            return self._open.state()
        return self._open.state() | {"kept": self._open.log(reveal=True)}


_session = Session()
CALLS: dict[str, Callable[..., object]] = {
    "deal": _session.deal,
    "resume": _session.resume,
    "set-puzzle": _session.set_puzzle,
    "move": _session.move,
    "take-back": _session.undo,
    "hint": _session.hint,
    "review": _session.review,
    "next-hand": _session.next_hand,
    "log": _session.log,
}
