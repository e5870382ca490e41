"""The `search` bot: deal the unseen cards many ways, play each likely move out, and take the one that ends best."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from president.bots.glance import Glance, glance_at
from president.bots.guessing import Guesser
from president.bots.steady import scores, steady
from president.bots.turns import Turns, moves_of
from president.cards import Move
from president.engine.game import Game

# Work is counted in moves weighed, not in time, so that a seed always gives the same choice.
WORK = 120_000
_TURN_WORK = 4
_MIXED_WORK = 3  # for each rank held, where wild cards, sequences or poker hands have to be looked for
_MOST_DEALS = 160
_MOST_TRIED = 6
_FIRST_PLACE = 0.75  # the share of a result that goes to the winner alone; the rest goes by place
_BENEFIT_OF_DOUBT = 2.0  # results by which another move must beat `steady`'s choice


@dataclass
class Trial:
    """How one move fared, over `deals` deals of the unseen cards."""

    move: Move
    merit: float = 0.0
    deals: int = 0
    firsts: int = 0
    places: int = 0  # their sum


def trials(game: Game, seat: int, rng: Random, out_of_time: Callable[[], bool] = lambda: False) -> list[Trial]:
    """The best move, then the runner-up if there is one. Both were tried on the same deals."""
    glance = glance_at(game, seat)
    if glance.debt or len(glance.moves) == 1:
        return [Trial(steady(glance))]
    running = [Trial(move) for move in _likely_moves(glance)]
    running[0].merit = _BENEFIT_OF_DOUBT
    guesser, work, seats = Guesser(game, seat, rng), 0, len(glance.counts)
    while work < WORK and running[0].deals < _MOST_DEALS:
        guess, places = guesser.guess(), []
        for trial in running:
            place, spent = _play_out(guess.copy(), seat, trial.move, out_of_time)
            if place is None:
                return running[:2]
            places.append(place)
            work += spent
        for trial, place in zip(running, places, strict=True):
            trial.deals, trial.firsts, trial.places = trial.deals + 1, trial.firsts + (place == 1), trial.places + place
            trial.merit += _FIRST_PLACE * (place == 1) + (1 - _FIRST_PLACE) * (seats - place) / (seats - 1)
        running.sort(key=lambda trial: -trial.merit)
        # The field narrows as the work runs out, so that the closest moves get most of it.
        del running[max(round(_MOST_TRIED * (1.1 - work / WORK)), 2) :]
    return running[:2]


def _likely_moves(glance: Glance) -> list[Move]:
    """The pass, and the plays that `steady` likes best, of which none differ only in suits. Its choice is first."""
    distinct: dict[tuple[int, ...], Move] = {}
    for _, move in sorted(zip(scores(glance), glance.moves, strict=True), key=lambda pair: -pair[0]):
        distinct.setdefault(tuple(each.rank for each in move), move)
    moves = list(distinct.values())
    moves = moves if len(moves) > 1 else [*moves, next(move for move in glance.moves if move != moves[0])]
    return moves[: _MOST_TRIED - 1] + sorted(moves[_MOST_TRIED - 1 :], key=bool)[:1]


def _play_out(game: Game, seat: int, first: Move, out_of_time: Callable[[], bool]) -> tuple[int | None, int]:
    """The seat's place if everyone goes on as `steady` would, and the work that took. No place if time ran out."""
    turns, work = Turns(game), 0
    turns.waiting = [] if seat == game.turn else [seat]
    turns.make(first)
    mixed = _MIXED_WORK * bool(game.ranking.wild_ranks or game.rules.sequences != "none" or game.rules.poker_hands)
    while not game.hand_over and game.players[seat] not in game.places:
        if out_of_time():
            return None, work
        mover = turns.seat
        moves = moves_of(game, mover)
        work += _TURN_WORK + len(moves) + mixed * len(game.lots(mover))
        turns.make(moves[0] if len(moves) == 1 else steady(glance_at(game, mover, moves)))
    return game.places[game.players[seat]], work + 10 * _TURN_WORK
