"""What a simulation measures: counted for each game, then summed over games."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from president.bots.simulation.estimates import Estimate, Ratio
from president.cards import TWO, Gift
from president.engine.game import Game
from president.engine.places import titles
from president.rules.rule_set import Rules

Key = tuple[str | int, ...]
Counts = dict[Key, list[int]]  # for each figure, its total and its number of cases


def count_hand(counts: Counts, game: Game) -> None:
    """Add the hand that has just ended."""

    def add(amount: int, *key: str | int) -> None:
        entry = counts.setdefault(key, [0, 0])
        entry[0] += amount
        entry[1] += 1

    record, places, seats = game.record, game.places, len(game.players)
    moves = [move for _, move in record.moves if not isinstance(move, Gift)]
    add(len(moves), "moves")
    add(sum(map(bool, moves)), "plays")
    add(1 + sum(event.kind == "cleared" for event in record.events), "tricks")
    for name, dealt in zip(record.players, record.dealt, strict=True):
        for group in name, dealt[TWO].count if TWO in dealt else 0:
            add(places[name] == 1, "first", group)
            add(places[name], "place", group)
    for before, name in enumerate(record.previous, 1):
        held = titles(game.rules.titles, seats)[before - 1]
        for place in range(1, seats + 1):
            add(places[name] == place, "title", held, place)
    if record.previous:
        add(places[record.previous[0]] == 1, "stays")
        add(places[record.previous[-1]] < seats, "escapes")


class Figures:
    def __init__(self, rules: Rules, bots: Mapping[str, str]) -> None:
        self._rules, self._bots = rules, bots
        self._ratios: defaultdict[Key, Ratio] = defaultdict(Ratio)

    def add_game(self, counts: Counts) -> None:
        for key, (total, count) in counts.items():
            self._ratios[key].add_game(total, count)

    def to_json(self) -> dict[str, Any]:
        places = range(1, len(self._bots) + 1)
        named = dict.fromkeys(titles(self._rules.titles, len(places)))
        twos = [count for count in range(4 * self._rules.decks + 1) if ("first", count) in self._ratios]
        return {
            "president_stays": self._share("stays"),
            "scum_escapes": self._share("escapes"),
            "places_by_title": {held: [self._share("title", held, place) for place in places] for held in named},
            "hand_length": {unit: self._mean(unit) for unit in ("tricks", "plays", "moves")},
            "by_twos_dealt": [{"twos": count, **self._results(count)} for count in twos],
            "by_player": [{"name": name, "bot": bot, **self._results(name)} for name, bot in self._bots.items()],
        }

    def _results(self, group: str | int) -> dict[str, Any]:
        return {"president": self._share("first", group), "place": self._mean("place", group, most=len(self._bots))}

    def _share(self, *key: str | int) -> dict[str, Any]:
        return _rounded(self._ratios[key].share())

    def _mean(self, *key: str | int, most: float = float("inf")) -> dict[str, Any]:
        """A length or a place, and so at least 1."""
        mean = self._ratios[key].mean()
        if mean.low is not None and mean.high is not None:
            mean = mean._replace(low=max(mean.low, 1), high=min(mean.high, most))
        return _rounded(mean)


def _rounded(estimate: Estimate) -> dict[str, Any]:
    return {name: part and round(part, 5) for name, part in estimate._asdict().items()}
