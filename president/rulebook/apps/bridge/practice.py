"""The practice game that a page has open."""

from typing import Any

from president.bots.practice import Practice


class Session:
    _practice: Practice

    def deal(self, rules: str, players: int, name: str, seed: int | None) -> dict[str, Any]:
        self._practice = Practice(rules or "standard", players, name, seed)
        return self._practice.state()

    def move(self, text: str) -> dict[str, Any]:
        return self._practice.move(text) | {"state": self._practice.state()}

    def hint(self) -> dict[str, Any] | None:
        return self._practice.hint()

    def next_hand(self) -> dict[str, Any]:
        self._practice.next_hand()
        return self._practice.state()

    def log(self) -> str:
        return self._practice.log()


session = Session()
