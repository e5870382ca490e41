"""The plays that can go on one pile, each with all that can be said of it before a holding is known."""

from collections.abc import Callable
from itertools import groupby

from president.bots.counting import FLAG, FULL, PACKED, Packed, ranks_in
from president.bots.strength import ANY_THREAT, NO_THREAT, ORDERS, Order, is_foul
from president.cards import JOKER, Move
from president.engine.game import Game
from president.engine.memo import Memo, remember
from president.engine.terms import Outcome

DECISIVE = 100.0
_SHED_CARD = 0.7  # the turns saved by each card that a play gives away or discards
_TURNING_OVER = 0.5  # how much of the change in a holding's worth counts, when a play reverses the ranks for good
_RANKS_AT_ONCE = 5  # few enough that each holding of them can be looked up
_SCATTER = FULL - 8  # the remainder is the counts in base 9: just as telling, and far better spread in a dict


class Choice:
    """A play. It is `simple` if it is of one rank and does nothing to its player's other cards."""

    __slots__ = (
        "above", "cards", "cost", "field", "flags", "is_foul", "lift", "move", "naturals", "order", "sheds",
        "simple", "size", "turns_to",
    )  # fmt: skip

    def __init__(self, order: Order, move: Move, outcome: Outcome) -> None:
        ranking, ranks = order.ranking, {each.rank for each in move}
        self.order, self.move, self.size, self.cards = order, move, len(move), PACKED[move]
        self.field = ranks_in(self.cards) // FLAG * FULL
        self.naturals = (self.cards & ~order.wilds) % FULL or self.size
        self.cost = sum([order.worth[each.rank] for each in move])
        self.above = order.at_least[min(ranks, key=order.heights.__getitem__)]
        threat = NO_THREAT if outcome.clears else order.threats[self.cards] if len(ranks) == 1 else ANY_THREAT
        self.lift, self.flags = threat
        self.is_foul = is_foul(ranking, move, outcome)
        self.sheds = sum([count for _, count in outcome.sheds])
        turns_over = outcome.after.revolution != outcome.before.revolution and ranking.rules.revolution_lasts == "hand"
        self.turns_to = ORDERS[ranking, outcome.after.revolution] if turns_over else None
        self.simple = len(ranks) == 1 and not self.sheds and not turns_over

    def turns_saved(self, held: Packed) -> float:
        """For a simple play, that is one if it is the whole rank."""
        rest = held - self.cards
        saved: float = (ranks_in(held) ^ ranks_in(rest)).bit_count()
        if self.sheds:
            saved += DECISIVE if self.sheds >= rest % FULL else _SHED_CARD * self.sheds
        if self.turns_to:
            saved += _TURNING_OVER * (self.turns_to.worth_of(rest) - self.order.worth_of(rest))
        return saved


# Some ranks, their sets that can go on a pile, and those that each holding of the ranks can play.
_Group = tuple[int, tuple[Choice, ...], dict[int, list[Choice]]]
_GROUPS: Memo[tuple[Choice, ...], _Group] = Memo(lambda sets: (sum({each.field for each in sets}), sets, {}))


class Menu:
    """Get one from `menu_of`. It knows nobody's cards."""

    __slots__ = ("_groups", "_outcome", "choices", "is_lead", "order", "terms")

    def __init__(self, game: Game) -> None:
        self.terms, self._outcome = game.terms, game.outcome
        self.order = ORDERS[game.ranking, self.terms.reversed]
        self.is_lead = self.terms.top is None
        self.choices: Memo[Move, Choice] = Memo(self._choice)  # for a move that is legal
        self._groups: list[_Group] = []  # found on first use: a `cached_property` would slow every attribute

    def sets(self, held: Packed) -> list[Choice]:
        """The natural sets that these cards can play, where their suits do not matter."""
        found: list[Choice] = []
        for field, sets, by_holding in self._groups or self._find_groups():
            if some := held & field:
                try:
                    found += by_holding[some % _SCATTER]
                except KeyError:
                    playable = [each for each in sets if some & each.field >= each.cards]
                    found += remember(by_holding, some % _SCATTER, playable)
        return found

    def _find_groups(self) -> list[_Group]:
        moves = (Move.of(cards[:size]) for cards in self.order.cards.values() for size in range(1, len(cards) + 1))
        sets = [self.choices[move] for move in moves if self._outcome(move)]
        groups = groupby(sets, lambda each: (JOKER - each.move[0].rank) // _RANKS_AT_ONCE)
        self._groups = [_GROUPS[tuple(some)] for _, some in groups] or [_GROUPS[()]]
        return self._groups

    def _choice(self, move: Move) -> Choice:
        outcome = self._outcome(move)
        assert outcome, move
        # Most piles make the same of a play, and it is slow to weigh.
        revolutions = outcome.before.revolution, outcome.after.revolution
        key = self.order, move, outcome.play.ranks, outcome.clears, outcome.sheds, revolutions
        return _CHOICES.get(key) or remember(_CHOICES, key, Choice(self.order, move, outcome))


_CHOICES: dict[tuple[object, ...], Choice] = {}
_MENUS: dict[Callable[[Move], Outcome | None], Menu] = {}


def menu_of(game: Game) -> Menu:
    outcome = game.outcome  # one for each pile, and much quicker to look up than the terms
    return _MENUS.get(outcome) or remember(_MENUS, outcome, Menu(game))
