"""Further questions about a shrunk failure: which of its ranks matter, and what the game would have given."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import combinations, islice

from president.cards import Card, Cards, card
from president.conformance import oracle
from president.conformance.client import Implementation
from president.conformance.mismatch import Mismatch, compare, sendable
from president.conformance.protocol import Case, SeatMove, Trouble
from president.conformance.situation import situation
from president.engine.ranking import ranking_of

MOST_PLAYS_VARIED = 4
MOST_GIFTS_TRIED = 400


def telling_ranks(found: Mismatch, game: Implementation) -> set[int]:
    """The ranks that the failure cannot do without. It is tried with others in their place."""
    ladder = ranking_of(found.case.rules).ladder
    kind = situation(found.case._replace(list_moves=False)).kind

    def failing(renamings: Iterable[Mapping[int, int]]) -> tuple[list[Mapping[int, int]], int]:
        """The renamings under which it still fails, and how many leave it the same kind of move."""
        still, tried = [], 0
        for renaming in renamings:
            case = sendable(_renamed(found.case, renaming), game)
            if case and situation(case._replace(list_moves=False)).kind == kind:
                with suppress(Trouble):
                    again = compare(case, game.ask(case), game.greeting.can)
                    still += [renaming] if again and again.symptom == found.symptom else []
                    tried += 1
        return still, tried

    plays = [move.cards for move in found.decided.moves if move.cards]
    used = {each.rank for cards in plays for each in cards}
    varied = {each.rank for cards in plays[-MOST_PLAYS_VARIED:] for each in cards} & set(ladder)
    shifts, tried = failing(dict(zip(ladder, ladder[by:] + ladder[:by], strict=True)) for by in range(1, len(ladder)))
    if tried and 2 * len(shifts) >= tried:
        return set()
    telling = set()
    for rank in varied:
        swaps, swapped = failing({rank: other, other: rank} for other in ladder if other not in used)
        # The ranks of a sequence cannot be changed one at a time: there, it is those that every failure has.
        is_constant = tried and all(rank in map(shift.get, varied) for shift in shifts)
        if 2 * len(swaps) < swapped if swapped else is_constant:
            telling.add(rank)
    return telling


def _renamed(case: Case, renaming: Mapping[int, int]) -> Case:
    def renamed(each: Card) -> Card:
        meant = None if each.stands_for is None else renaming.get(each.stands_for, each.stands_for)
        return card(renaming.get(each.rank, each.rank), each.suit, meant, each.declared_suit)

    def in_like_order(cards: Cards) -> Cards:
        return tuple(sorted(map(renamed, cards)) if list(cards) == sorted(cards) else map(renamed, cards))

    moves = tuple(move._replace(cards=in_like_order(move.cards)) for move in case.moves)
    return case._replace(hands=tuple(map(in_like_order, case.hands)), moves=moves)


def gift_instead(found: Mismatch, game: Implementation) -> SeatMove | None:
    """The gift or discard that the game takes in place of the one that it refused."""
    case = found.case
    if found.symptom != "refused" or case.moves[-1].to is None:
        return None
    *before, refused = case.moves
    held = oracle.play(case.cut(len(before))).game.holding(oracle.NAMES[refused.seat])
    sizes = sorted(range(1, len(held) + 1), key=lambda size: abs(size - len(refused.cards)))
    # A game that picks for its players picks from one end of the holding.
    ends = [cards for size in sizes for cards in (held[:size], held[-size:])]
    with suppress(Trouble):
        for cards in [*ends, *islice((some for size in sizes for some in combinations(held, size)), MOST_GIFTS_TRIED)]:
            gift = refused._replace(cards=cards)
            if game.ask(case._replace(moves=(*before, gift))).accepted == len(case.moves):
                return gift
    return None
