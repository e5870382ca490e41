"""Lists the plays that some cards can make. Whether one is legal is left to the judge."""

from collections.abc import Callable, Iterator
from itertools import accumulate, combinations, product
from operator import sub

from president.cards import JOKER, Card, Cards, Move, by_rank
from president.engine.combinations import WIDTHS, Combination
from president.engine.holding import Holding, Lot
from president.engine.memo import Memo, interning
from president.engine.poker import STRAIGHTS
from president.engine.ranking import Ranking
from president.engine.terms import Terms
from president.rules.plays import POKER, SET

# Ranks that can make a sequence: the height of the weakest, the cards of each, and the wild cards to spare.
Window = tuple[int, list[Cards], int]
_ANY_SIZE = range(53)
_STRAIGHTS = [(frozenset(ranks), ranks) for ranks in STRAIGHTS]


class Candidates:
    def __init__(self, ranking: Ranking, widths: list[int]) -> None:
        self._ranking, self._rules, self._widths = ranking, (rules := ranking.rules), widths
        self.picks: Memo[tuple[Cards, int], list[Cards]] = Memo(lambda key: list(self.each_pick(*key)))
        self._wild_bombs = bool(ranking.wild_ranks) and any(name.is_sized for name in rules.bomb)
        # Ranks that may answer whatever their height or number.
        names = (*rules.bomb, *rules.transparent, *rules.power_cards)
        self._privileged = {*(name.rank for name in names), *ranking.watched}
        if None in self._privileged or (rules.longer_plays and rules.longer_rank == "any"):
            self._privileged.update(range(JOKER + 1))
        self._moves = interning()
        self.natural_sets: Memo[Lot, list[Move]] = Memo(self._all_sets)
        self._windows: Memo[tuple[Cards, int, int, bool], list[Window]] = Memo(lambda key: self._find_windows(*key))
        self._wild_sets: Memo[tuple[Cards, Cards, range], list[Move]] = Memo(lambda key: self._with_wilds(*key))

    def may_mix(self, top: Combination | None) -> bool:
        """Whether a play of more than one rank can ever go on this one."""
        if top and top.kind == SET:
            return bool(self._ranking.wild_ranks) and (top.size > 1 or self._rules.longer_plays or self._wild_bombs)
        return bool(self._ranking.wild_ranks or self._widths or self._rules.poker_hands)

    def sets(self, lot: Lot, terms: Terms) -> list[Move]:
        """The plays from one lot that might go on this pile. Leaving out the hopeless spares judging them."""
        top, sets = terms.top, self.natural_sets[lot]
        if top is None or lot.rank in self._privileged:
            return sets
        if top.kind != SET or self._ranking.height(lot.rank, terms.reversed) < top.strength[0][0]:
            return []
        any_size = self._rules.longer_plays or self._rules.completion
        return sets if any_size else [move for move in sets if len(move) == top.size]

    def mixed(self, holding: Holding, terms: Terms, enough: bool = False) -> Iterator[Move]:
        """The plays of more than one rank that might go on this pile, some of them more than once.

        With `enough`, a sequence is left out if one that would be judged alike has been given.
        """
        top, wild_ranks = terms.top, self._ranking.wild_ranks
        sizes = range(top.size, _ANY_SIZE.stop if self._rules.longer_plays else top.size + 1) if top else _ANY_SIZE
        wilds = tuple([each for rank in wild_ranks if rank in holding for each in holding[rank].cards])
        if wilds and (not top or top.kind == SET or self._wild_bombs):
            for rank, lot in holding.items():
                if rank != JOKER:
                    yield from self._wild_sets[lot.cards, wilds, _ANY_SIZE if self._wild_bombs else sizes]
        for width in self._widths:
            if not top or WIDTHS.get(top.kind) == width:
                yield from self._sequences(holding, wilds, width, sizes, terms, enough)
        if self._rules.poker_hands and (not top or top.kind == POKER):
            yield from map(Move.of, self._poker_hands(holding))

    def each_pick(self, cards: Cards, count: int) -> Iterator[Cards]:
        """Each way of choosing some of the cards, leaving out those that no rule tells apart."""
        if count == 0:
            yield ()
        elif count <= len(cards):
            twins = tuple(each for each in cards if self._ranking.alike(each) == self._ranking.alike(cards[0]))
            others = tuple(each for each in cards if each not in twins)
            for taken in range(min(count, len(twins)), -1, -1):
                for rest in self.each_pick(others, count - taken):
                    yield tuple(sorted(twins[:taken] + rest))

    def _all_sets(self, lot: Lot) -> list[Move]:
        return [self._moves[Move(some)] for count in range(1, lot.count + 1) for some in self.picks[lot.cards, count]]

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

    def _sequences(
        self, holding: Holding, wilds: Cards, width: int, sizes: range, terms: Terms, enough: bool
    ) -> Iterator[Move]:
        # Cards of the wild rank can fill their own place like any other.
        naturals = [each for lot in holding.values() for each in lot.cards if each not in wilds]
        groups = [naturals]
        if width == 1 and self._rules.sequences == "suited":
            groups = [[], [], [], [], []]
            for each in naturals:
                groups[4 if each.suit is None else each.suit].append(each)
        any_rank = self._rules.longer_plays and self._rules.longer_rank == "any"
        lowest = terms.top.height if terms.top and not any_rank else 0
        for group in groups:
            if len(group) + len(wilds) < 3:
                continue
            for start, rungs, spare in self._windows[tuple(group), len(wilds), width, terms.reversed]:
                size = len(rungs) * width
                if start < lowest or size not in sizes:
                    continue
                is_new = _Likeness(self._ranking, terms).is_new if enough else None
                for chosen in self._fill((), rungs, width, spare, is_new):
                    for extra in self.picks[wilds, size - len(chosen)]:
                        if chosen or extra[0].rank != extra[-1].rank:  # cards of one rank are listed as a set
                            yield Move.of(chosen + extra)

    def _find_windows(self, cards: Cards, wilds: int, width: int, reverse: bool) -> list[Window]:
        ranks = by_rank(cards)
        rungs = [ranks.get(rank, ()) for rank in self._ranking.ladder[:: -1 if reverse else 1]]
        if self._rules.sequence_wilds == "beyond" and width == 1:
            rungs.append(())
        gaps = [0, *accumulate([width - len(some) if len(some) < width else 0 for some in rungs])]
        windows: list[Window] = []
        for length in range(3 if width == 1 else 2, min((len(cards) + wilds) // width, len(rungs)) + 1):
            spares = enumerate(map(sub, gaps[length:], gaps))
            windows += [(at, rungs[at : at + length], wilds - missing) for at, missing in spares if missing <= wilds]
        return windows

    def _fill(
        self, chosen: Cards, rungs: list[Cards], width: int, spare: int, is_new: Callable[[Cards, int], bool] | None
    ) -> Iterator[Cards]:
        """Those chosen, and natural cards for these ranks with up to `spare` of them held back for wild cards."""
        if not rungs:
            yield chosen
            return
        most = min(len(rungs[0]), width)
        for held_back in range(min(spare, most) + 1):
            for more in self.picks[rungs[0], most - held_back]:
                if is_new is None or is_new(chosen + more, len(rungs)):
                    yield from self._fill(chosen + more, rungs[1:], width, spare - held_back, is_new)

    def _poker_hands(self, holding: Holding) -> Iterator[Cards]:
        ranks = {rank: lot.cards for rank, lot in holding.items()}
        held = set(ranks)
        for needed, straight in _STRAIGHTS:
            if needed <= held:
                yield from product(*[ranks[rank] for rank in straight])
        suits: list[list[Card]] = [[], [], [], []]
        for cards in ranks.values():
            for each in cards:
                if each.suit is not None:
                    suits[each.suit].append(each)
            for count in (3, 4) if len(cards) > 2 else ():
                others = [some for other in ranks.values() if other != cards for some in self.picks[other, 5 - count]]
                yield from (most + rest for most in self.picks[cards, count] for rest in others)
        for suit in suits:
            if len(suit) > 4:
                yield from combinations(suit, 5)


class _Likeness:
    """Tells the starts of sequences apart by all that can bear on whether they answer a pile."""

    def __init__(self, ranking: Ranking, terms: Terms) -> None:
        self._vague, self._locked = ranking.vague, bool(terms.lock)
        self._seen: set[object] = set()

    def is_new(self, cards: Cards, rungs_left: int) -> bool:
        weak_end = tuple(each.rank for each in cards if each.rank == cards[0].rank)
        strong_end = tuple(each for each in cards if each.rank == cards[-1].rank)
        suits = tuple(sorted(str(each.suit) for each in cards)) if self._locked else ()
        key = rungs_left, len(cards), weak_end, strong_end, suits, self._vague.isdisjoint(cards)
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new
