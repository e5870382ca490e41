"""Builds a case from bare moves: each is made by whoever has the turn, and the holdings follow from that."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from president.cards import JOKER, PASS, Card, Cards, Move
from president.conformance import oracle
from president.conformance.protocol import Case, Turn
from president.engine.errors import IllegalMove
from president.errors import PresidentError
from president.rules.rule_set import Rules


class Step(NamedTuple):
    """`seats_on` gives the move to someone out of turn. With `all_pass`, the pass is made until the trick is over."""

    cards: Move
    out: bool = False
    seats_on: int = 0
    all_pass: bool = False


def steps_of(case: Case) -> list[Step]:
    """The plays and passes of a fair case."""
    game, steps = oracle.start(case), []
    for turn in case.moves:
        name = oracle.NAMES[turn.seat]
        is_last = bool(turn.cards) and len(turn.cards) == len(game.holding(name))
        if turn.to is None:
            steps.append(Step(turn.cards, is_last, (turn.seat - max(game.turn, 0)) % len(case.hands)))
        if oracle.stands(game, turn):
            game.play(oracle.as_move(turn), name)
    return steps


def stage(steps: Iterable[Step], rules: Rules, seats: int, leader: int = 0) -> Case | None:
    """The case ends at the first step that is refused. Whoever is not out at its end holds one card more."""
    game = oracle.open_table(rules, seats, leader)
    hands: list[list[Card]] = [[] for _ in range(seats)]
    moves, gone = [], set()
    try:
        for step in steps:
            while step.all_pass and game.offers:
                moves.append(Turn(game.turn, PASS))
                game.play(PASS)
            if not step.all_pass:
                seat = (max(game.turn, 0) + step.seats_on) % seats
                moves.append(Turn(seat, step.cards))
                if seat not in gone:
                    hands[seat] += [each.printed for each in step.cards]
                    gone |= {seat} if step.out else set()
                game.play(step.cards, oracle.NAMES[seat], out=step.out)
    except IllegalMove:
        pass
    except PresidentError:
        return None
    spare = list((Counter(game.ranking.pack) - Counter(each for hand in hands for each in hand)).elements())
    # The spare cards are low, unless that gives someone a play that they would have to make.
    for reverse in (False, True):
        fillers = sorted(spare, key=lambda each: (each.rank == JOKER, game.ranking.height(each.rank, reverse)))
        case = Case(rules, _filled(hands, gone, fillers), leader, tuple(moves))
        if oracle.is_fair(case) and (reverse or not _forced(case)):
            return case
    return None


def _filled(hands: list[list[Card]], gone: set[int], fillers: list[Card]) -> tuple[Cards, ...]:
    return tuple(
        tuple(sorted(hand + ([] if seat in gone else fillers[seat : seat + 1]))) for seat, hand in enumerate(hands)
    )


def _forced(case: Case) -> bool:
    return case.rules.must_play and oracle.play(case).cited == ["must-play"]
