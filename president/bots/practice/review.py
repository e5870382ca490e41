"""The costliest of a player's moves in a hand. Each is judged by what they could see then, never by what came of it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from president.bots import search
from president.bots.practice.claims import Claim
from president.bots.practice.hints import dice, for_a_win, solver_for, winning_move
from president.bots.practice.reasons import Prospect
from president.bots.practice.sitting import Moment
from president.cards import Move

MOST_LESSONS = 2
_SECOND_LOOKS = 4
_FIRST_LOOK = 8  # it has this many times less work than a hint
_WORTH_TELLING = 0.04  # of merit, where coming first and not last is worth 1
_LOST_WIN = 1.0


class Lesson(NamedTuple):
    cost: float
    moment: int  # its place among the player's moves
    better: Move
    faults: list[Claim]  # of the move that was made
    merits: list[Claim]  # of the better one


def lessons(moments: Sequence[Moment]) -> Iterator[list[Lesson] | None]:
    """None after each piece of the work, so that a caller can pause; last, the lessons in order of play."""
    found, suspects = [], []
    for place, moment in enumerate(moments):
        if not moment.has_choice or moment.move in moment.hinted:
            continue
        ending = solver_for(moment.game, moment.seat)
        better = winning_move(ending) if ending else None
        if ending and better is not None:
            if ending.wins_with(moment.engine_move) is False:
                found.append(_lost_win(place, moment, better, ending.goal))
        else:
            suspects.append((_cost(moment, Random(place), search.WORK // _FIRST_LOOK)[0], place))
        yield None
    # A first look at many moves makes some look bad by chance, so the worst are tried again on other deals.
    for suspicion, place in sorted(suspects, reverse=True)[:_SECOND_LOOKS]:
        if suspicion <= 0 or sum(each.cost >= suspicion for each in found) >= MOST_LESSONS:
            break
        game, seat, move = moments[place].game, moments[place].seat, moments[place].move
        cost, error, better = _cost(moments[place], dice(game), search.WORK)
        if cost > max(2 * error, _WORTH_TELLING):
            found.append(
                Lesson(cost, place, better, Prospect(game, seat, move).faults(), Prospect(game, seat, better).merits())
            )
        yield None
    costliest = sorted(found, key=lambda lesson: -lesson.cost)[:MOST_LESSONS]
    yield sorted(costliest, key=lambda lesson: lesson.moment)


def _lost_win(place: int, moment: Moment, better: Move, goal: int) -> Lesson:
    faults = [Claim("loses-grip", moment.move, size=goal), *Prospect(moment.game, moment.seat, moment.move).faults()]
    merits = for_a_win(Prospect(moment.game, moment.seat, better), goal)
    return Lesson(_LOST_WIN, place, better, faults, [claim for claim in merits if claim.kind != "still-out"])


def _cost(moment: Moment, rng: Random, work: int) -> tuple[float, float, Move]:
    """How much worse the move fares than the best, with the standard error of that, and the best."""
    tried = search.trials(moment.game, moment.seat, rng, also=moment.move, work=work)
    made = next(trial for trial in tried if trial.move == moment.move)
    return (0.0, 0.0, made.move) if made is tried[0] else (*tried[0].lead_over(made), tried[0].move)
