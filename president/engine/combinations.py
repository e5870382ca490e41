"""Reading cards as a set or a sequence."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from president.cards import JOKER, Card, Cards
from president.engine.ranking import Ranking, Span
from president.rules.plays import SET

SEQUENCES = {1: "sequence", 2: "double-sequence", 3: "triple-sequence", 4: "quadruple-sequence"}
WIDTHS = {kind: width for width, kind in SEQUENCES.items()}


class Combination(NamedTuple):
    """All that the rules read from one way of taking some cards."""

    kind: str
    size: int
    ranks: tuple[int, ...]  # what the cards stand for, rising; none for a poker hand
    strength: Span
    other_way: Span  # its strength if the ranks were to be reversed after it is played
    wild: bool = False
    suits: tuple[int | None, ...] = ()  # of the natural cards, where a suit lock reads them
    doubtful: bool = False  # it is a combination only if its bare cards are of the right suit

    def turned_over(self) -> "Combination":
        return self._replace(strength=self.other_way, other_way=self.strength)


class Sorted(NamedTuple):
    """A play's cards by the part that they can take."""

    size: int
    naturals: Cards
    flexible: Cards  # of the wild rank: themselves if they can be, else wild
    jokers: Cards
    declared: Cards


def sort_cards(ranking: Ranking, cards: Cards) -> Sorted | None:
    """None if a card is declared wild that cannot be."""
    naturals, flexible, jokers, declared = [], [], [], []
    for card in cards:
        if card.stands_for not in (None, card.rank):
            if card.rank not in ranking.wild_ranks or card.stands_for == JOKER:
                return None
            declared.append(card)
        elif card.rank == JOKER:
            jokers.append(card)
        elif card.rank == ranking.wild_rank and card.stands_for is None:
            flexible.append(card)
        else:
            naturals.append(card)
    if jokers and len(cards) > 1 and ranking.rules.joker_play == "single":
        return None
    return Sorted(len(cards), tuple(naturals), tuple(flexible), tuple(jokers), tuple(declared))


def read_set(ranking: Ranking, cards: Sorted, reverse: bool) -> Combination | None:
    """Cards of one rank, however many: the caller applies `max-set`."""
    rank = next((each.rank for each in cards.naturals + cards.flexible + cards.jokers), None)
    if rank is None or any(each.rank != rank for each in cards.naturals):
        return None
    if any(each.stands_for != rank for each in cards.declared):
        return None
    own = [each for each in cards.naturals + cards.flexible + cards.jokers if each.rank == rank]
    wild = len(own) < cards.size
    strength, other_way = (_strength(ranking, [rank], own, wild, order) for order in (reverse, not reverse))
    return Combination(SET, cards.size, (rank,) * cards.size, strength, other_way, wild, _suits(ranking, own))


def read_as_set(ranking: Ranking, cards: Cards) -> Combination | None:
    """In the usual order."""
    parts = sort_cards(ranking, cards)
    return read_set(ranking, parts, False) if parts else None


def read_sequence(width: int, ranking: Ranking, cards: Sorted, reverse: bool) -> Combination | None:
    length, odd = divmod(cards.size, width)
    if odd or not (3 if width == 1 else 2) <= length <= len(ranking.ladder):
        return None
    best_first = sorted(cards.flexible, key=ranking.singles.__getitem__, reverse=True)
    for count in range(min(len(best_first), width), -1, -1):
        for own in dict.fromkeys(combinations(best_first, count)):
            if found := _fit(width, ranking, cards, cards.naturals + own, reverse):
                return found
    # A card declared as its own rank is still wild if, as itself, it is of the wrong suit.
    pinned = tuple(each for each in cards.naturals if each.rank == ranking.wild_rank)
    if not pinned:
        return None
    others = tuple(each for each in cards.naturals if each not in pinned)
    return read_sequence(width, ranking, cards._replace(naturals=others, declared=cards.declared + pinned), reverse)


def _fit(width: int, ranking: Ranking, cards: Sorted, naturals: Cards, reverse: bool) -> Combination | None:
    """The sequence in which these cards stand as themselves, and the others are wild."""
    wild_ranked = sum(each.rank == ranking.wild_rank for each in cards.naturals + cards.flexible + cards.declared)
    if all(each.rank == ranking.wild_rank for each in naturals) and not 0 < len(naturals) == wild_ranked:
        return None  # a wild card needs a natural card of another rank beside it
    declared = [each.stands_for for each in cards.declared if each.stands_for is not None]
    heights = Counter(ranking.height(rank, reverse) for rank in [each.rank for each in naturals] + declared)
    length = cards.size // width
    if max(heights.values()) > width or max(heights) - min(heights) >= length:
        return None
    suited = width == 1 and ranking.rules.sequences == "suited"
    suits = {each.suit for each in naturals}
    if suited and len(suits - {None}) > 1:
        return None
    # Spare wild cards extend the strong end until they reach the top of the ladder.
    weakest = min(*heights, len(ranking.ladder) - length)
    ranks = [rank for rank in ranking.ladder if 0 <= ranking.height(rank, reverse) - weakest < length]
    wild = len(naturals) < cards.size
    return Combination(
        SEQUENCES[width],
        cards.size,
        tuple(rank for rank in ranks for _ in range(width)),
        _strength(ranking, ranks, naturals, wild, reverse),
        _strength(ranking, ranks, naturals, wild, not reverse),
        wild,
        _suits(ranking, naturals),
        doubtful=suited and None in suits and len(naturals) > 1,
    )


def _strength(ranking: Ranking, ranks: Sequence[int], naturals: Sequence[Card], wild: bool, reverse: bool) -> Span:
    """By the weakest rank, and then the suits on the strongest rank that has a natural card."""
    heights = ranking.heights[reverse]
    strongest = max([each.rank for each in naturals], key=heights.__getitem__)
    best = [each for each in naturals if each.rank == strongest]
    return ranking.span(min([heights[rank] for rank in ranks]), best, wild=wild)


def _suits(ranking: Ranking, naturals: Sequence[Card]) -> tuple[int | None, ...]:
    if not ranking.rules.suit_lock or naturals[0].rank == JOKER:
        return ()
    known = sorted(each.suit for each in naturals if each.suit is not None)
    return (*known, *[None] * (len(naturals) - len(known)))
