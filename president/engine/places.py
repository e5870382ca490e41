"""The end of a hand: forbidden finishes, places, titles and points."""

from typing import NamedTuple

from president.cards import SPADE_THREE, Move
from president.engine.memo import Memo
from president.engine.ranking import Ranking, rank_named
from president.engine.table import Table
from president.rules.rule_set import Rules

# Pairs of titles, from the outside in.
TITLES = {
    "standard": (
        ("President", "Scum"),
        ("Vice-president", "Vice-scum"),
        ("Second vice-president", "Second vice-scum"),
    ),
    "classic": (("President", "Bum"), ("Vice-president", "Senator")),
    "daifugo": (("Daifugo", "Daihinmin"), ("Fugo", "Hinmin")),
}


class Places(NamedTuple):
    """The seats whose places are known, each group in the order in which it left the hand."""

    top: tuple[int, ...] = ()
    fallen: tuple[int, ...] = ()
    offenders: tuple[int, ...] = ()

    def numbered(self, seats: int) -> dict[int, int]:
        bottom = self.fallen + self.offenders[::-1]
        numbers = *range(1, len(self.top) + 1), *range(seats - len(bottom) + 1, seats + 1)
        return dict(zip(self.top + bottom, numbers, strict=True))


def foul(ranking: Ranking, move: Move, revolution: bool) -> str | None:
    """The item of `forbidden-finish` that this last play holds, if any."""
    ranks = {each.rank for each in move}
    for item in ranking.rules.forbidden_finish:
        rank = ranking.ladder[0 if revolution else -1] if item == "top" else rank_named(item)
        if rank in ranks or (item == "3S" and len(move) == 1 and move[0].printed == SPADE_THREE):
            return item
    return None


def title(rules: Rules, place: int, seats: int) -> str:
    from_top, from_bottom = place - 1, seats - place
    pairs = TITLES[rules.titles]
    if from_top == from_bottom or min(from_top, from_bottom) >= len(pairs):
        return "Neutral"
    return pairs[from_top][0] if from_top < from_bottom else pairs[from_bottom][1]


def points(rules: Rules, place: int, seats: int) -> int:
    by_place = rules.points[place - 1 : place] if rules.scoring == "places" else ()
    return sum(by_place) + rules.stake * ((place == 1) - (place == seats))


def penalty(cards_left: int) -> int:
    return cards_left * (3 if cards_left >= 13 else 2 if cards_left >= 10 else 1)


def _awards(key: tuple[Table, int]) -> list[tuple[str, int]]:
    """The title and points of each place, for a rule set and a number of seats."""
    table, seats = key
    return [(title(table.rules, place, seats), points(table.rules, place, seats)) for place in range(1, seats + 1)]


AWARDS = Memo(_awards)
