"""A hint: the move that `search` chooses, and why."""

from collections.abc import Callable
from random import Random

from president.bots import steady
from president.bots.glance import Glance, glance_at
from president.bots.search import Trial, trials
from president.cards import Move
from president.engine.game import Game
from president.english import counted, rank_name

_WORTH_TELLING = 10  # trial deals


def advise(game: Game, seat: int, rng: Random, out_of_time: Callable[[], bool]) -> tuple[Move, str]:
    best, *others = trials(game, seat, rng, out_of_time)
    reasons = [
        _reason(glance_at(game, seat), best.move),
        *(_evidence(best, other) for other in others if best.deals >= _WORTH_TELLING),
    ]
    return best.move, " ".join(reasons)


def _reason(view: Glance, move: Move) -> str:
    if view.debt and view.debt.rule:
        which = "highest" if view.debt.kind == "tribute" else "lowest"
        return f"The rules leave no real choice: you must give the {which} {'cards' if len(move) > 1 else 'card'} held."
    if view.debt:
        return "Low cards are the hardest to get rid of, above all those that are not part of a set."
    if len(view.moves) == 1:
        return "It is your only legal move." if move else "You have no legal play."
    return _why_play(view, move) if move else _why_pass(view)


def _why_pass(view: Glance) -> str:
    if all(steady.ends_in_foul(view, move) for move in view.moves if move):
        return "Playing now would send you towards a forbidden finish, and last place."
    return "The cards that you could play are worth more to you later than this trick is now."


def _why_play(view: Glance, move: Move) -> str:
    if len(move) == view.counts[view.seat]:
        return "It takes you out of the hand."
    parts, rank, clears = steady.parts_of(move), move[0].rank, steady.clears(view, move)
    if clears or (len(parts) == 1 and steady.unanswerable(view, rank, len(move))):
        wins = "It clears the pile" if clears else "No unseen cards outrank it"
        then = ", and your other cards should then run out" if steady.runs_out_after(view, move) else ""
        return f"{wins}, so the next lead should be yours{then}."
    if len(parts) > 1:
        return f"It sheds {counted(len(move), 'card')} in one turn."
    if kept := view.holding[rank].count - len(move):
        return f"It splits your {rank_name(rank, 2)}, and keeps {counted(kept, 'card')} of that rank for another trick."
    height, reverse = view.ranking.height, view.terms.reversed
    if all(height(rank, reverse) <= height(other[0].rank, reverse) for other in view.moves if other):
        return "It sheds the weakest rank that you can play, and saves your stronger cards."
    return "It sheds a whole rank without splitting a set, and is harder to answer than your weakest play."


def _evidence(best: Trial, other: Trial) -> str:
    def result(trial: Trial) -> str:
        firsts = f"came first {trial.firsts} time{'s' * (trial.firsts != 1)}, " if best.firsts or other.firsts else ""
        return f"{firsts}average place {trial.places / trial.deals:.1f}"

    deals = f"{best.deals} trial deals"
    close = " It is a close call." * (other.firsts > best.firsts or other.places <= best.places)
    return (
        f"Played out on {deals} of the unseen cards: {best.move}, {result(best)}; {other.move}, {result(other)}.{close}"
    )
