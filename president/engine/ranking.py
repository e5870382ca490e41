"""How strong a card is under one rule set."""

from collections.abc import Sequence

from president.cards import JOKER, RANKS, SUITS, TWO, Card
from president.rules.rule_set import Rules

_RISING_SUITS = {"none": SUITS, "bridge": "CDHS", "big-two": "DCHS"}

# What is known of a strength: the least that it can be, and the most.
Span = tuple[tuple[int, ...], tuple[int, ...]]


def rank_named(name: str) -> int | None:
    """The rank that an option's value names, if it names one."""
    return JOKER if name == "joker" else RANKS.index(name) if name in RANKS else None


class Ranking:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.ladder = tuple(range(JOKER)) if rules.high_rank == "2" else (TWO, *range(TWO))
        self.suit_values = tuple(map(_RISING_SUITS[rules.suit_order].index, SUITS))
        self.wild_rank = rank_named(rules.wild_rank)
        jokers = (JOKER,) if rules.joker_play == "wild" and rules.jokers else ()
        self.wild_ranks = jokers if self.wild_rank is None else (self.wild_rank, *jokers)

    def height(self, rank: int, reverse: bool = False) -> int:
        if rank == JOKER:
            return JOKER
        step = self.ladder.index(rank)
        return TWO - step if reverse else step

    def span(self, height: int, best: Sequence[Card], *, wild: bool = False) -> Span:
        """The strength of a play, whose tie is broken on `best`: natural cards of one rank."""
        natural = self.rules.natural_beats_wild and not wild
        least, most = self._tie_break(best)
        return (height, natural, least), (height, natural, most)

    def single(self, card: Card) -> Span:
        return self.span(self.height(card.rank), [card])

    def _tie_break(self, cards: Sequence[Card]) -> tuple[int, int]:
        first = cards[0]
        if first.rank == JOKER:
            if not self.rules.ranked_jokers or len(cards) > 1:
                return 0, 0
            return (0, 1) if first.suit is None else (first.suit, first.suit)
        if self.rules.suit_order == "none":
            return 0, 0
        known = [self.suit_values[card.suit] for card in cards if card.suit is not None]
        bare = len(cards) - len(known)
        free = [value for value in range(4) for _ in range(self.rules.decks - known.count(value))]
        return max(known + free[:bare]), max(known + free if bare else known)
