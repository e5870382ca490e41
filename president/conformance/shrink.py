"""Cuts a failing case down to the fewest moves and cards that still go wrong in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from president.cards import Move
from president.conformance import oracle
from president.conformance.client import GaveUp, Implementation
from president.conformance.concrete import Cue, cues_of, stage
from president.conformance.protocol import EXCHANGE, Case, Reply, Trouble

MOST_QUESTIONS = 600  # put to the adapter, for one case
MOST_CANDIDATES = 6_000


class Mismatch(NamedTuple):
    """`symptom` is from `oracle.difference`."""

    case: Case
    expected: Reply
    actual: Reply
    symptom: str


def compare(case: Case, actual: Reply, can: frozenset[str]) -> Mismatch | None:
    expected = oracle.answer(case, can)
    symptom = None if actual.skip is not None else oracle.difference(case, expected, actual)
    return Mismatch(case, expected, actual, symptom) if symptom else None


def first_wrong_move(found: Mismatch, game: Implementation) -> Mismatch:
    """The case as far as a move before which the two games agree, and after which they do not."""
    agreed = -1
    while len(found.case.moves) - agreed > 1:
        middle = (agreed + len(found.case.moves)) // 2
        if found.symptom == "refused" and found.actual.accepted > agreed:
            middle = found.actual.accepted
        try:
            shorter = _try(found.case.cut(middle), game)
        except Trouble:
            break
        if shorter:
            found = shorter
        elif found.symptom == "refused" and middle == found.actual.accepted:
            with suppress(Trouble):
                return _try(found.case.cut(middle + 1), game) or found
            break
        else:
            agreed = middle
    return found


def shrink(found: Mismatch, game: Implementation) -> Mismatch:
    """`found` must already end at its first wrong move."""
    seen, questions, improved = {found.case}, 0, True
    while improved:
        improved = False
        for case in _simpler(found.case, game.greeting.players):
            if questions >= MOST_QUESTIONS or len(seen) >= MOST_CANDIDATES:
                return found
            if case is None or case in seen or _size(case) >= _size(found.case):
                continue
            seen.add(case)
            if not oracle.is_fair(case):
                continue
            questions += 1
            try:
                smaller = _try(case, game)
            except GaveUp:
                return found
            except Trouble:
                continue
            smaller = smaller and first_wrong_move(smaller, game)
            if smaller and smaller.symptom == found.symptom:
                found, improved = smaller, True
                break
    return found


def _try(case: Case, game: Implementation) -> Mismatch | None:
    return compare(case, game.ask(case), game.greeting.can)


def _size(case: Case) -> tuple[int, ...]:
    """Fewer moves first. Going out counts against a case, so that it stays only if it matters."""
    played = [0] * len(case.hands)
    for turn in case.moves:
        played[turn.seat] += len(turn.cards)
    outs = sum(count >= len(hand) for count, hand in zip(played, case.hands, strict=True))
    extras = (case.leader is None) + bool(case.previous)
    return len(case.moves), extras, len(case.hands), outs, sum(played), sum(map(len, case.hands)), case.leader or 0


def _simpler(case: Case, sizes: tuple[int, ...]) -> Iterator[Case | None]:
    yield from _later_starts(case)
    cues = cues_of(case)
    for fewer in _fewer_cues(cues) if cues else ():
        tables = [*[size for size in sizes if 4 <= size < len(case.hands)][:1], len(case.hands)]
        for seats, leader in dict.fromkeys([*((size, 0) for size in tables), (len(case.hands), case.leader or 0)]):
            staged = stage(fewer, case.rules, seats, leader)
            yield staged
            if staged and case.previous and seats == len(case.hands):
                yield staged._replace(previous=case.previous)
    for start, end in _windows(len(case.moves)):
        yield case._replace(moves=case.moves[:start] + case.moves[end:])
    if (len(case.hands) - 1) in sizes and len(case.hands) > 4:
        yield from _fewer_seats(case)
    yield from _fewer_cards(case)


def _later_starts(case: Case) -> Iterator[Case]:
    """The rest of the case from each later lead, the last first, with the cards as they are by then."""
    for count in range(len(case.moves), -1, -1):
        game, accepted, _ = oracle.play(case.cut(count))
        if game.leading and accepted == count:
            hands = tuple(game.holding(name) or case.hands[seat][:1] for seat, name in enumerate(game.players))
            later = case._replace(hands=hands, leader=game.turn, dealer=None, moves=case.moves[count:])
            yield later._replace(previous=())
            yield later


def _fewer_cues(cues: list[Cue]) -> Iterator[list[Cue]]:
    for start, end in _windows(len(cues)):
        yield cues[:start] + cues[end:]
    yield cues
    for size in range(1, max(len(cue.cards) for cue in cues)):
        yield [cue._replace(cards=Move(cue.cards[:size])) for cue in cues]
    for at, cue in enumerate(cues):
        smaller = [Move(cue.cards[:gone] + cue.cards[gone + 1 :]) for gone in range(len(cue.cards))]
        for changed in [cue._replace(out=False), *(cue._replace(cards=cards) for cards in smaller if cards)]:
            yield [*cues[:at], changed, *cues[at + 1 :]]
    if len(cues) <= 12:
        for first in range(len(cues)):
            for second in range(first + 2, len(cues)):
                yield [cue for at, cue in enumerate(cues) if at not in (first, second)]


def _windows(length: int) -> Iterator[tuple[int, int]]:
    """Stretches to cut out, the longest first."""
    widths = {length >> halvings for halvings in range(1, length.bit_length())} | set(range(1, min(length, 7)))
    for width in sorted(widths, reverse=True):
        for start in range(0, length - width + 1, 1 if width < 7 else width // 2):
            yield start, start + width


def _fewer_seats(case: Case) -> Iterator[Case]:
    """A position without one of the seats that play no cards."""
    busy = {case.leader, *(turn.seat for turn in case.moves if turn.cards)}
    for gone in range(len(case.hands)) if case.leader is not None and EXCHANGE not in case.needs else ():
        seats = [seat for seat in range(len(case.hands)) if seat != gone]
        if gone not in busy:
            moves = tuple(turn._replace(seat=seats.index(turn.seat)) for turn in case.moves if turn.seat != gone)
            hands = tuple(case.hands[seat] for seat in seats)
            yield case._replace(hands=hands, leader=seats.index(case.leader or 0), moves=moves)


def _fewer_cards(case: Case) -> Iterator[Case]:
    """Without some of the cards that no move names."""
    named = {each.printed for turn in case.moves for each in turn.cards}
    for seat, hand in enumerate(case.hands):
        idle = [at for at, each in enumerate(hand) if each not in named]
        for gone in [idle[1:], idle[:-1], *([at] for at in idle)]:
            rest = tuple(each for at, each in enumerate(hand) if at not in gone)
            yield case._replace(hands=(*case.hands[:seat], rest, *case.hands[seat + 1 :]))
