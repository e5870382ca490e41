"""Which faults are forms of one cause, although their shortest cases differ."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from president.cards import JOKER, RANKS, Move
from president.conformance import oracle
from president.conformance.faults import Fault
from president.conformance.scripts import named_ranks
from president.conformance.situation import LEAD

MOST_ALIKE = 2  # faults that differ in only one way; any more have one cause
_SHEDDING = {"gives", "discards"}


def merged_by_form(faults: list[Fault]) -> list[Fault]:
    """The simplest faults come first, and stand for the others."""
    faults = _without_narrower(faults)
    kept = _merged(sorted(faults, key=lambda each: len(each.shortest.case.moves)), _same_turn, 1)
    faults = [fault for fault in faults if fault in kept]
    faults = _merged(faults, _same_shedding, 1)
    for family in (_same_words, _same_move, _same_ranks):
        faults = _merged(faults, family, MOST_ALIKE)
    return faults


def merged_by_hint(faults: list[Fault]) -> list[Fault]:
    faults = _merged(faults, lambda fault: fault.as_if and (fault.as_if, fault.shortest.symptom), 1)
    return _merged(faults, lambda fault: fault.as_if, MOST_ALIKE)


def merged_by_rank(faults: list[Fault]) -> list[Fault]:
    """A game's own rule for a rank has any symptom, on that play or the next. Two symptoms stand for them all."""
    wholly = {rank for each in faults if each.is_sure and each.situation.kind == {"legal", LEAD} for rank in each.ranks}

    def own_rank(fault: Fault) -> str | None:
        return next((RANKS[rank] for rank in sorted(_ranks_stood_for(fault) & wholly)), None) or _only_rank(fault)

    for rank, family in _families(faults, own_rank).items():
        if isinstance(rank, str) and len(family) > MOST_ALIKE:
            shown: dict[str, Fault] = {}
            for fault in sorted(family, key=lambda each: (not each.is_known, len(each.shortest.case.moves))):
                symptom = fault.shortest.symptom
                if symptom in shown or len(shown) == MOST_ALIKE:
                    shown.get(symptom, [*shown.values()][-1]).absorb(fault)
                    faults = [each for each in faults if each is not fault]
                else:
                    shown[symptom], fault.rank = fault, rank
    return faults


def _without_narrower(faults: list[Fault]) -> list[Fault]:
    """A failure that would not shrink any further may still be a case of a fault that was found later."""
    kept: list[Fault] = []
    for fault in faults:
        found = fault.shortest
        if wider := next((each for each in kept if each.explains(found.symptom, found.situation)), None):
            wider.absorb(fault)
        else:
            kept.append(fault)
    return kept


def _merged(faults: list[Fault], family: Callable[[Fault], Hashable], most: int) -> list[Fault]:
    """Where more than `most` faults are of one family, the first stands for them all."""
    for first, *others in _families(faults, family).values():
        if len(others) >= most:
            for other in others:
                first.absorb(other)
            faults = [fault for fault in faults if fault not in others]
    return faults


def _families(faults: Iterable[Fault], family: Callable[[Fault], Hashable]) -> dict[Hashable, list[Fault]]:
    families = defaultdict(list)
    for fault in faults:
        families[family(fault) or fault].append(fault)
    return families


def _same_words(fault: Fault) -> Hashable:
    """For symptoms that say more than the move does: an error without its cards and numbers, or a code."""
    _, _, actual, symptom = fault.shortest
    if symptom == "error":
        return symptom, re.sub(r"\b[JQKA][CDHS]?\b|\d\w*|\W", "", actual.error or "")
    return (symptom, actual.code) if symptom in ("code", "scores", "moves") else None


def _same_turn(fault: Fault) -> Hashable:
    """Whether a play or a pass comes last says little about how a trick ends, or how it goes on after a finisher."""
    case, expected, actual, symptom = fault.shortest
    if symptom != "turn":
        return None
    played = oracle.play(case)
    if actual.to_move is not None and not played.game.counts[actual.to_move]:
        return "a finisher's turn", expected.leading, actual.leading
    skipping = [event for event in played.game.record.events if event.kind == "skipped"]
    skips = {(event.rule, event.cards[0].rank == event.cards[-1].rank) for event in skipping}  # by a set, or not
    went = expected.leading, actual.leading, frozenset(skips) or fault.situation.ranks
    if ends := tuple(event.rule for event in played.latest if event.kind in ("cleared", "lead-passed")):
        return went, ends if actual.leading else ends[0]
    return (went, "equal" in fault.situation.kind) if played.game.places else None


def _same_shedding(fault: Fault) -> Hashable:
    """Cards to give away and cards to discard are counted alike."""
    kind = fault.situation.kind
    return kind & _SHEDDING and fault.shortest.symptom != "turn" and (fault.shortest.symptom, kind - _SHEDDING)


def _same_move(fault: Fault) -> Hashable:
    return fault.shortest.symptom, fault.situation.kind


def _same_ranks(fault: Fault) -> Hashable:
    return fault.situation.ranks and (fault.shortest.symptom, fault.situation.ranks)


def _ranks_stood_for(fault: Fault) -> set[int]:
    """By the cards of the plays that stand, wild cards too."""
    case = fault.shortest.decided
    game, ranks = oracle.start(case), set[int]()
    for move in case.moves[: oracle.play(case).accepted]:
        if move.to is None and move.cards and (outcome := game.outcome(Move.of(move.cards))):
            ranks.update(outcome.play.ranks)
        oracle.make(game, move)
    return ranks


def _only_rank(fault: Fault) -> str | None:
    """The rank that is all it needs: no gift, joker, sequence or effect of another rank.

    A finisher is allowed only in a case of two moves, of which the second is wrongly accepted or refused.
    """
    case = fault.shortest.decided
    game, accepted, _ = oracle.play(case)
    # Going out may only be the way round the rank's other fault, to see what the game takes on it.
    judges_an_answer = len(case.moves) == 2 and fault.shortest.symptom in ("accepted", "refused")
    if not (all(game.counts) or judges_an_answer) or any(move.to is not None for move in case.moves):
        return None
    needed, special = fault.ranks, {JOKER, *named_ranks(case.rules)}
    for count, move in enumerate(case.moves, 1):
        ranks = {each.rank for each in move.cards}
        is_sequence = count <= accepted and len(ranks) > 1
        sets_off = count < len(case.moves) and game.record.following(count)
        needed |= ranks if is_sequence or sets_off else ranks & special
    return RANKS[needed.pop()] if len(needed) == 1 and JOKER not in needed else None
