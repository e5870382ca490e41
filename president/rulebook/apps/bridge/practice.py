"""The practice game that a page has open."""

from typing import Any

from president.bots.practice import Practice
from president.rules.rule_set import Rules


class Session:
    _practice: Practice

    def deal(self, rules: str, players: int, name: str, bot: str, seed: int | None) -> dict[str, Any]:
        self._practice = Practice(rules or "standard", players, name, seed, bot)
        return self._state()

    def move(self, text: str) -> dict[str, Any]:
        return self._practice.move(text) | {"state": self._state()}

    def hint(self) -> dict[str, Any] | None:
        return self._practice.hint()

    def next_hand(self) -> dict[str, Any]:
        self._practice.next_hand()
        return self._state()

    def log(self) -> str:
        return self._practice.log()

    def _state(self) -> dict[str, Any]:
        state = self._practice.state()
        rules = Rules.parse(state["rules"])
        return state | {"has_wild_cards": rules.wild_rank != "none" or rules.joker_play == "wild"}


session = Session()
