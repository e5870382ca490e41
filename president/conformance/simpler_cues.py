"""The shrinker's guesses at moves that fail in the same way, with less in them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, pairwise

from president.cards import JOKER, SUITS, Cards, Move, card
from president.conformance import oracle
from president.conformance.concrete import Cue, renamed, shifts
from president.engine.ranking import ranking_of
from president.rules.rule_set import Rules


def simpler_cues(cues: list[Cue], rules: Rules, special: set[int]) -> Iterator[list[Cue]]:
    """`special` are the ranks to do without."""
    for some in chain(_fewer_cues(cues), _plainer(cues, rules, special), _shifted(cues, rules, special)):
        yield some
        if rules.suit_lock and like_suits(cue.cards for cue in some if not cue.sheds):  # perhaps by chance
            yield [_in_other_suits(cue, steps) for steps, cue in enumerate(reversed(some))][::-1]


def like_suits(plays: Iterable[Cards]) -> int:
    """How many plays have the suits of the one before."""
    return sum(one == other for one, other in pairwise({each.suit for each in cards} for cards in plays if cards))


def _fewer_cues(cues: list[Cue]) -> Iterator[list[Cue]]:
    if not cues:
        return
    yield from (cues[-count:] for count in range(1, min(len(cues), 5)))
    for start, end in windows(len(cues)):
        yield cues[:start] + cues[end:]
    yield cues
    for thinner in _thinners(max(len(cue.cards) for cue in cues)):
        yield [cue._replace(cards=thinner(cue.cards) or cue.cards) for cue in cues]
    for at, cue in enumerate(cues):
        smaller = [cue.cards[:gone] + cue.cards[gone + 1 :] for gone in range(len(cue.cards))]
        for changed in [cue._replace(out=False), *(cue._replace(cards=cards) for cards in smaller if cards)]:
            yield [*cues[:at], changed, *cues[at + 1 :]]
    if len(cues) <= 12:
        for first in range(len(cues)):
            for second in range(first + 2, len(cues)):
                yield [cue for at, cue in enumerate(cues) if at not in (first, second)]


def _plainer(cues: list[Cue], rules: Rules, special: set[int]) -> Iterator[list[Cue]]:
    """Several changes at once, for a case that another fault spoils after any one of them."""
    staying = [cue._replace(out=False) for cue in cues]
    yield staying
    for some in (cues, staying, staying[-3:]):
        yield _rising(some, rules, special)
    plays = [cue for cue in cues if not cue.sheds]
    # The last two plays may owe their ranks and size to chance, although an earlier play needs its own.
    ladder, early = ranking_of(rules).ladder, {each.rank for cue in plays[:-2] for each in cue.cards}
    late = [rank for rank in ladder if any(each.rank == rank for cue in plays[-2:] for each in cue.cards)]
    plain = dict(zip(late, (rank for rank in ladder[1:] if rank not in special | early), strict=False))
    yield [*plays[:-2], *(cue._replace(cards=renamed(cue.cards, plain)) for cue in plays[-2:])]
    yield [*plays[:-2], *(cue._replace(cards=cue.cards[:1]) for cue in plays[-2:])]
    yield [_natural_run(cue, rules) for cue in cues]


def _natural_run(cue: Cue, rules: Rules) -> Cue:
    """A sequence with the cards that its wild cards stand for."""
    led = cue.cards and not cue.sheds and oracle.open_table(rules, 4).outcome(Move.of(cue.cards))
    if not led or not led.play.wild or len(set(led.play.ranks)) < len(cue.cards):
        return cue
    return cue._replace(cards=tuple(card(rank, min(cue.cards).suit) for rank in sorted(led.play.ranks)))


def _in_other_suits(cue: Cue, steps: int) -> Cue:
    moved = (
        each if each.rank == JOKER else card(each.rank, ((each.suit or 0) + steps) % len(SUITS)) for each in cue.cards
    )
    return cue._replace(cards=tuple(sorted(moved)))


def _rising(cues: list[Cue], rules: Rules, special: set[int]) -> list[Cue]:
    """The same suits, with each play in a higher rank than the last."""
    ranks = (rank for rank in ranking_of(rules).ladder[1:] if rank not in special)

    def raised(cue: Cue) -> Cue:
        rank = next(ranks, None) if cue.cards and not cue.sheds else None
        if rank is None:
            return cue
        return cue._replace(cards=tuple(each if each.rank == JOKER else card(rank, each.suit) for each in cue.cards))

    return list(map(raised, cues))


def _shifted(cues: list[Cue], rules: Rules, special: set[int]) -> Iterator[list[Cue]]:
    """The same plays in other ranks, where they may set off fewer effects, or with the best plain cards for jokers."""
    plain = [each for each in ranking_of(rules).pack if each.rank not in (JOKER, *special)]
    if sum(each.rank == JOKER for cue in cues for each in cue.cards) in range(1, len(plain)):
        yield [cue._replace(cards=tuple(plain.pop() if c.rank == JOKER else c for c in cue.cards)) for cue in cues]
    if any(each.rank in special for cue in cues for each in cue.cards):
        for shift in shifts(rules):
            yield [cue._replace(cards=renamed(cue.cards, shift), unheld=renamed(cue.unheld, shift)) for cue in cues]


def _thinners(most: int) -> Iterator[Callable[[Cards], Cards]]:
    """Ways to take cards from every play at once, so that each still answers the last."""
    for count in range(1, most):
        yield partial(_part, slice(count))
        yield partial(_part, slice(-count, None))
    if most > 1:
        for suit in range(len(SUITS)):
            yield partial(_without_suit, suit)


def _part(part: slice, cards: Cards) -> Cards:
    return cards[part]


def _without_suit(suit: int, cards: Cards) -> Cards:
    """A play that lacks the suit loses its last card."""
    return tuple(each for each in cards if each.suit != suit)[: len(cards) - 1]


def windows(length: int) -> Iterator[tuple[int, int]]:
    """Stretches to cut out, the longest first."""
    widths = {length >> halvings for halvings in range(1, length.bit_length())} | set(range(1, min(length, 7)))
    for width in sorted(widths, reverse=True):
        for start in range(0, length - width + 1, 1 if width < 7 else width // 2):
            yield start, start + width
