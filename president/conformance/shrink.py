"""Cuts a failing case down to the fewest moves and cards that still go wrong in the same way."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, pairwise

from president.cards import JOKER, SUITS, Cards, card
from president.conformance import oracle
from president.conformance.client import GaveUp, Implementation
from president.conformance.concrete import Cue, cues_of, renamed, shifts, stage
from president.conformance.mismatch import Mismatch, attempt, first_wrong_move, sendable
from president.conformance.protocol import Case, Greeting
from president.conformance.scripts import named_ranks
from president.conformance.situation import HIGHER, LEAD
from president.engine.ranking import ranking_of
from president.rules.rule_set import Rules

MOST_QUESTIONS = 400  # put to the adapter, for one case
MOST_CANDIDATES = 3_000


def shrink(
    found: Mismatch, game: Implementation, is_enough: Callable[[Mismatch], object], faulty: set[int]
) -> Mismatch:
    """`found` ends at its first wrong move.

    It could become another fault, so its kind may only get simpler, and it may only lose the `faulty` ranks of others.
    """
    seen, questions, special = {found.case}, 0, {*named_ranks(found.case.rules), *faulty, *game.greeting.ranks_aside}
    measure = partial(size, usual_table=game.greeting.usual_table, special=special)
    with suppress(GaveUp):
        while not is_enough(found):
            allowed, to_beat = found.situation.kind | {LEAD, HIGHER}, measure(found.case)
            barred = faulty - _ranks_played(found.case)
            for candidate in _simpler(found.case, game.greeting, special):
                if questions >= MOST_QUESTIONS or len(seen) >= MOST_CANDIDATES:
                    return found
                if candidate is None or candidate in seen or measure(candidate) >= to_beat:
                    continue
                seen.add(candidate)
                case = None if barred & _ranks_played(candidate) else sendable(candidate, game)
                if case is None or measure(case) >= to_beat:
                    continue
                questions += 1
                smaller = attempt(case, game)
                smaller = smaller and first_wrong_move(smaller, game)
                if smaller and smaller.symptom == found.symptom and smaller.situation.kind <= allowed:
                    found = smaller
                    break
            else:
                break
    return found


def size(case: Case, usual_table: int, special: Collection[int] = ()) -> tuple[int, ...]:
    """Fewer moves first. Going out, jokers, special ranks, equal plays and an odd order stay only if they matter."""
    played = [0] * len(case.hands)
    for move in case.moves:
        played[move.seat] += len(move.cards)
    outs = sum(count >= len(hand) for count, hand in zip(played, case.hands, strict=True))
    extras = (case.leader is None) + bool(case.previous)
    ranks = [each.rank for move in case.moves if move.to is None for each in move.cards]
    odd_ranks = special or named_ranks(case.rules)
    odd = ranks.count(JOKER), sum(rank in odd_ranks for rank in ranks)
    unsorted = sum(list(move.cards) != sorted(move.cards) for move in case.moves)
    equals = sum(one == other for one, other in pairwise(min(move.cards).rank for move in case.moves if move.cards))
    table, held = abs(len(case.hands) - usual_table), sum(map(len, case.hands))
    return len(case.moves), extras, table, outs, sum(played), *odd, equals, unsorted, held, case.leader or 0


def _ranks_played(case: Case) -> set[int]:
    return {each.rank for move in case.moves if move.to is None for each in move.cards}


def _simpler(case: Case, greeting: Greeting, special: set[int]) -> Iterator[Case | None]:
    seats = len(case.hands)
    yield case._replace(moves=tuple(move._replace(cards=tuple(sorted(move.cards))) for move in case.moves))
    yield from _later_starts(case)
    script = cues_of(case)
    for cues in chain(
        _fewer_cues(script), _plainer(script, case.rules, special), _shifted(script, case.rules, special)
    ):
        for table, leader in dict.fromkeys([(greeting.usual_table, 0), (seats, case.leader or 0)]):
            staged = stage(cues, case.rules, table, leader)
            staged = staged and staged._replace(list_moves=case.list_moves)
            yield staged
            if staged and case.previous and table == seats:
                yield staged._replace(previous=case.previous)
    for start, end in _windows(len(case.moves)):
        yield case._replace(moves=case.moves[:start] + case.moves[end:])
    if seats - 1 in greeting.players and case.leader is not None and not case.previous:
        yield from _fewer_seats(case)
    if not greeting.full_deals:
        yield from _fewer_cards(case)


def _later_starts(case: Case) -> Iterator[Case]:
    """The rest of the case from each later lead, the last first, with the cards as they are by then."""
    game, starts = oracle.start(case), []
    for count in range(len(case.moves) + 1):
        if game.leading:
            hands = tuple(game.holding(name) or case.hands[seat][:1] for seat, name in enumerate(game.players))
            starts.append(case._replace(hands=hands, leader=game.turn, dealer=None, moves=case.moves[count:]))
        if count == len(case.moves) or not oracle.stands(game, case.moves[count]):
            break
        oracle.make(game, case.moves[count])
    for later in reversed(starts):
        yield later._replace(previous=())
        yield later


def _fewer_cues(cues: list[Cue]) -> Iterator[list[Cue]]:
    if not cues:
        return
    yield from (cues[-count:] for count in range(1, min(len(cues), 5)))
    for start, end in _windows(len(cues)):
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
    # The last two plays may owe their ranks to chance, although an earlier play needs its own.
    ladder, early = ranking_of(rules).ladder, {each.rank for cue in cues[:-2] for each in cue.cards}
    late = [rank for rank in ladder if any(each.rank == rank for cue in cues[-2:] for each in cue.cards)]
    plain = dict(zip(late, (rank for rank in ladder[1:] if rank not in special | early), strict=False))
    yield [*cues[:-2], *(cue._replace(cards=renamed(cue.cards, plain)) for cue in cues[-2:])]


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


def _windows(length: int) -> Iterator[tuple[int, int]]:
    """Stretches to cut out, the longest first."""
    widths = {length >> halvings for halvings in range(1, length.bit_length())} | set(range(1, min(length, 7)))
    for width in sorted(widths, reverse=True):
        for start in range(0, length - width + 1, 1 if width < 7 else width // 2):
            yield start, start + width


def _fewer_seats(case: Case) -> Iterator[Case]:
    """A position without one of the seats that play no cards."""
    if any(move.to is not None for move in case.moves):
        return
    busy = {case.leader, *(move.seat for move in case.moves if move.cards)}
    for gone in set(range(len(case.hands))) - busy:
        seats = [seat for seat in range(len(case.hands)) if seat != gone]
        moves = tuple(move._replace(seat=seats.index(move.seat)) for move in case.moves if move.seat != gone)
        hands = tuple(case.hands[seat] for seat in seats)
        yield case._replace(hands=hands, leader=seats.index(case.leader or 0), moves=moves)


def _fewer_cards(case: Case) -> Iterator[Case]:
    """Without some of the cards that no move names."""
    named = {each.printed for move in case.moves for each in move.cards}
    for seat, hand in enumerate(case.hands):
        idle = [at for at, each in enumerate(hand) if each not in named]
        for gone in [idle[1:], idle[:-1], *([at] for at in idle)]:
            rest = tuple(each for at, each in enumerate(hand) if at not in gone)
            yield case._replace(hands=(*case.hands[:seat], rest, *case.hands[seat + 1 :]))
