"""The `search` bot: deal the unseen cards many ways, play each likely move out, and take the one that ends best."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from math import dist, hypot, sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev

from president.bots.counting import Count
from president.bots.endings import keeping_the_win
from president.bots.guessing import Guesser
from president.bots.keen import best_first, keen_scores
from president.bots.menu import menu_of
from president.bots.playouts import OutOfTime, playouts_for
from president.bots.sketch import rivals_in_trick
from president.bots.steady import sound_choices, steady_move
from president.bots.turns import moves_of
from president.cards import PASS, Move
from president.engine.game import Game

# Work is counted in turns played out, not in time, so that a seed always gives the same choice.
WORK = 130_000
_MOST_TRIED = 6
_FIRST_PLACE = 0.85  # the share of a deal's merit that goes to the winner alone; the rest goes by place
# A move starts behind the likeliest, and drops out when it is clearly worse or makes little odds. These three are
# shares of what is at stake: the gap between the best and the worst merit that any deal has had.
_HANDICAP, _MOST_HANDICAP, _LITTLE_ODDS = 0.8, 2.0, 0.008
_CLEARLY = 2.5  # standard errors
_FEWEST_DEALS = 16


@dataclass(eq=False)
class Trial:
    """How one move fared. Every move is tried on the same deals, in the same order, until it drops out."""

    move: Move
    handicap: float = 0.0
    merits: list[float] = field(default_factory=list)  # from 0 for last place to 1 for first

    @property
    def deals(self) -> int:
        return len(self.merits)

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """The mean gain in merit on the deals that both were tried on, and its standard error."""
        gains = list(map(sub, self.merits, other.merits))
        return (fmean(gains), stdev(gains) / sqrt(len(gains))) if len(gains) > 1 else (0.0, 0.0)


def search(game: Game, seat: int, moves: list[Move], rng: Random) -> Move:
    move = trials(game, seat, rng)[0].move
    return move if game.debts else keeping_the_win(Count(game), seat, moves, move)


def trials(
    game: Game,
    seat: int,
    rng: Random,
    out_of_time: Callable[[], bool] = lambda: False,
    also: Move | None = None,
    work: int | None = None,
) -> list[Trial]:
    """The likely moves, best first, by what the seat has seen. The move `also` is tried on every deal."""
    moves = moves_of(game, seat)
    if game.debts or len(moves) == 1:
        return [Trial(move) for move in dict.fromkeys([steady_move(game, seat, moves), also]) if move is not None]
    count = Count(game)
    running = _likely_moves(count, seat, moves)
    if also is not None and also not in (trial.move for trial in running):
        running.append(Trial(also, _MOST_HANDICAP))
    work = WORK if work is None else work
    if not work:
        return running
    dropped: list[Trial] = []
    playouts, reached = playouts_for(count, seat, Guesser(game, seat, rng), partial(_merit, len(game.players))), set()
    playouts.out_of_time = out_of_time
    while len(running) > 1 and playouts.work < work and not out_of_time():
        tried = running + [trial for trial in dropped if trial.move == also]
        try:
            merits = playouts.worths([trial.move for trial in tried])
        except OutOfTime:
            break
        for trial, merit in zip(tried, merits, strict=True):
            trial.merits.append(merit)
            reached.add(merit)
        running, beaten = _sorted_out(running, max(reached) - min(reached) or 1.0)
        dropped[:0] = beaten
    return running + dropped


def _merit(seats: int, place: int) -> float:
    return _FIRST_PLACE * (place == 1) + (1 - _FIRST_PLACE) * (seats - place) / (seats - 1)


def _sorted_out(running: list[Trial], stake: float) -> tuple[list[Trial], list[Trial]]:
    """Best first: the moves that are worth more deals, and those that are not."""
    totals = {trial: sum(trial.merits) - stake * trial.handicap for trial in running}
    best, *others = sorted(running, key=lambda trial: -totals[trial])
    beaten = [
        trial
        for trial in others
        if best.deals >= _FEWEST_DEALS
        and totals[best] - totals[trial] + _LITTLE_ODDS * stake * best.deals
        > _CLEARLY * hypot(dist(best.merits, trial.merits), stake / 2)
    ]
    return [best, *(trial for trial in others if trial not in beaten)], beaten


def _likely_moves(count: Count, seat: int, moves: list[Move]) -> list[Trial]:
    """The pass, and the plays that `keen` likes best. Few of them differ only in suits. Its choice is first."""
    menu, rivals = menu_of(count.game), rivals_in_trick(count.game, seat, count.ring())
    choices, may_pass = sound_choices(count, seat, menu, moves)
    scores = keen_scores(menu, choices, count.held[seat], count.unseen(seat), count.others(seat), rivals, may_pass)
    plays = [choice for choice in best_first(scores) if choice]
    distinct = {choice.cards: choice for choice in reversed(plays)}
    plays = [choice for choice in plays if len(distinct) == 1 or distinct[choice.cards] is choice]
    likeliest = best_first({each: scores[each] for each in [*plays[: _MOST_TRIED - may_pass], None] if each in scores})
    handicaps = (min(_HANDICAP * (scores[likeliest[0]] - scores[each]), _MOST_HANDICAP) for each in likeliest)
    return list(map(Trial, (each.move if each else PASS for each in likeliest), handicaps))
