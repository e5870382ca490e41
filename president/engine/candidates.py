"""Lists the plays that some cards can make. Whether one is legal is left to `judge`."""

from collections.abc import Iterator
from itertools import combinations, product

from president.engine.cards import JOKER, Card, Cards, Move
from president.engine.combinations import POKER, SET, WIDTHS
from president.engine.holding import Holding, Lot
from president.engine.memo import Memo
from president.engine.pile import PileState
from president.engine.poker import STRAIGHTS
from president.engine.ranking import Ranking


class Candidates:
    def __init__(self, ranking: Ranking, widths: list[int], named: set[Card]) -> None:
        """`named` are the cards whose suit some rule reads; other cards of one rank are alike."""
        self._ranking, self._rules, self._widths, self._named = ranking, ranking.rules, widths, named
        self.any_mixed = bool(ranking.wild_ranks or widths or ranking.rules.poker_hands)
        self.picks: Memo[tuple[Cards, int], list[Cards]] = Memo(lambda key: self._picks(*key))
        self.natural_sets: Memo[Lot, list[Move]] = Memo(self._natural_sets)
        self._wild_sets: Memo[tuple[Cards, Cards, range], list[Move]] = Memo(lambda key: self._with_wilds(*key))

    def mixed(self, holding: Holding, pile: PileState) -> Iterator[Move]:
        """The plays of more than one rank that might go on this pile, some of them more than once."""
        top, wild_ranks = pile.top, self._ranking.wild_ranks
        sizes = range(top.size, 53 if self._rules.longer_plays else top.size + 1) if top else range(53)
        if sizes[-1] == 1:
            return
        wilds = tuple([each for rank in wild_ranks if rank in holding for each in holding[rank].cards])
        if wilds and (not top or top.kind == SET):
            for rank, lot in holding.items():
                yield from self._wild_sets[lot.cards, wilds, sizes] if rank != JOKER else ()
        for width in self._widths:
            if not top or WIDTHS.get(top.kind) == width:
                yield from self._sequences(holding, wilds, width, sizes, pile)
        if self._rules.poker_hands and (not top or top.kind == POKER):
            yield from map(Move.of, self._poker_hands(holding))

    def alike(self, card: Card) -> Card:
        """The card, without its suit unless a rule reads that."""
        return card if card in self._named else card.bare

    def _picks(self, cards: Cards, count: int) -> list[Cards]:
        """Each way of choosing some of the cards, leaving out those that no rule tells apart."""
        chosen: dict[Cards, Cards] = {}
        for some in combinations(cards, count):
            chosen.setdefault(tuple(sorted(map(self.alike, some))), some)
        return list(chosen.values())

    def _natural_sets(self, lot: Lot) -> list[Move]:
        return [Move(some) for count in range(1, lot.count + 1) for some in self.picks[lot.cards, count]]

    def _with_wilds(self, cards: Cards, wilds: Cards, sizes: range) -> list[Move]:
        wilds = tuple(each for each in wilds if each not in cards)
        return [
            Move.of(naturals + extra)
            for size in sizes
            if size <= self._rules.max_set
            for count in range(size - 1, 0, -1)
            for naturals in self.picks[cards, count]
            for extra in self.picks[wilds, size - count]
        ]

    def _sequences(self, holding: Holding, wilds: Cards, width: int, sizes: range, pile: PileState) -> Iterator[Move]:
        ladder = self._ranking.ladder[:: -1 if pile.reversed else 1]
        # Cards of the wild rank can fill their own place like any other.
        rungs = [holding[rank].cards if rank in holding and rank != self._ranking.wild_rank else () for rank in ladder]
        ladders = [rungs]
        if width == 1 and self._rules.sequences == "suited":
            ladders = [[()] * len(rungs) for _ in range(5)]
            for height, cards in enumerate(rungs):
                for each in cards:
                    ladders[4 if each.suit is None else each.suit][height] = (each,)
        lowest = pile.top.strength[0][0] if pile.top else 0
        for rungs in ladders:
            gaps = [width - len(cards) if len(cards) < width else 0 for cards in rungs]
            starts = list(range(lowest, len(rungs)))
            for length in range(3 if width == 1 else 2, min(sizes[-1] // width, len(rungs)) + 1):
                starts = [s for s in starts if s + length <= len(rungs) and sum(gaps[s : s + length]) <= len(wilds)]
                if not starts:
                    break
                for start in starts if length * width in sizes else ():
                    spare = len(wilds) - sum(gaps[start : start + length])
                    for naturals in self._fill(rungs[start : start + length], width, spare):
                        for extra in self.picks[wilds, length * width - len(naturals)]:
                            yield Move.of(naturals + extra)

    def _fill(self, rungs: list[Cards], width: int, spare: int) -> Iterator[Cards]:
        """The natural cards for these ranks, with up to `spare` of them held back for wild cards."""
        if not rungs:
            yield ()
            return
        most = min(len(rungs[0]), width)
        for held_back in range(min(spare, most) + 1):
            for rest in self._fill(rungs[1:], width, spare - held_back):
                for first in self.picks[rungs[0], most - held_back]:
                    yield first + rest

    def _poker_hands(self, holding: Holding) -> Iterator[Cards]:
        ranks = {rank: lot.cards for rank, lot in holding.items()}
        for straight in STRAIGHTS:
            if ranks.keys() >= set(straight):
                yield from product(*[ranks[rank] for rank in straight])
        suits: list[list[Card]] = [[], [], [], []]
        for cards in ranks.values():
            for each in cards:
                if each.suit is not None:
                    suits[each.suit].append(each)
            for count in range(3, min(len(cards), 5) + 1):
                others = [some for other in ranks.values() if other != cards for some in self.picks[other, 5 - count]]
                yield from (most + rest for most in self.picks[cards, count] for rest in others or [()] * (count == 5))
        for suit in suits:
            yield from combinations(suit, 5)
