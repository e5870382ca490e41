"""Forced wins with two players left, as cheaply as the rules allow them to be found."""

from president.bots.counting import FULL, PACKED, Count, Packed
from president.bots.menu import Choice
from president.bots.sketch import Spot, can_sketch, spot_of
from president.bots.solver import Solver
from president.cards import PASS, Move
from president.engine.memo import remember

SMALL_ENDING = 10  # cards between the two


def keeping_the_win(count: Count, seat: int, moves: list[Move], liked: Move, work: int) -> Move:
    """The move that is `liked`, unless only another forces a win. `work` is for the solver, where it is needed."""
    game, mine, theirs = count.game, count.held[seat], count.unseen(seat)
    if can_sketch(game.ranking) and theirs % FULL == count.fewest(seat):
        spot = spot_of(game, count.ring())
        choice = winning_choice(spot, spot.menu.choices[liked] if liked else None, mine, theirs)
        return next(move for move in (liked, *moves) if PACKED[move] == (choice.cards if choice else 0))
    if work:
        solver = Solver(game, seat, work)
        if solver.wins_with(liked) is False:
            others = (move for move in moves if move != PASS or not game.leading)
            return next((move for move in others if solver.wins_with(move)), liked)
    return liked


def winning_choice(spot: Spot, liked: Choice | None, mine: Packed, theirs: Packed) -> Choice | None:
    """The same on the sketch, where both holdings are known. None is a pass."""
    if _wins_with(spot, liked, mine, theirs):
        return liked
    choices = spot.menu.sets(mine) if spot.menu.is_lead else [*spot.menu.sets(mine), None]
    return next((each for each in choices if _wins_with(spot, each, mine, theirs)), liked)


_SOLVED: dict[tuple[Spot, Packed, Packed], bool] = {}


def _wins_with(spot: Spot, choice: Choice | None, mine: Packed, theirs: Packed) -> bool:
    if choice:
        mine -= choice.cards
        if not mine:
            return True
    spot, turn_passes = spot.after[choice]
    return not _wins(spot, theirs, mine) if turn_passes else _wins(spot, mine, theirs)


def _wins(spot: Spot, mine: Packed, theirs: Packed) -> bool:
    """For the player to move."""
    key = spot, mine, theirs
    won = _SOLVED.get(key)
    if won is None:
        for choice in reversed(spot.menu.sets(mine)):
            if _wins_with(spot, choice, mine, theirs):
                return remember(_SOLVED, key, True)
        won = remember(_SOLVED, key, not spot.menu.is_lead and _wins_with(spot, None, mine, theirs))
    return won
