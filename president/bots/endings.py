"""Forced wins with two players left, as cheaply as the rules allow them to be found."""

from president.bots import solver
from president.bots.counting import FULL, PACKED, Count, Packed
from president.bots.menu import Choice, Menu, menu_of
from president.bots.sketch import Spot, can_sketch, spot_of
from president.cards import Move

SMALL_ENDING = 10  # cards between the two
_MOST_SOLVED = 8_000  # few are met again in a later hand
_TINY_ENDING, _HASTY_WORK = 6, 150  # the engine is too slow to solve more than this in every hand of a simulation


def keeping_the_win(count: Count, seat: int, moves: list[Move], liked: Move, *, in_haste: bool = False) -> Move:
    """The move that is `liked`, unless this is a small ending in which only another forces a win."""
    game, size, fewest = count.game, count.sizes[seat], count.fewest(seat)
    if count.players_in > 2 or size + fewest > SMALL_ENDING or len(liked) == size:
        return liked
    mine, theirs = count.held[seat], count.unseen(seat)
    is_known = theirs % FULL == fewest and not game.rules.discards
    if is_known and can_sketch(game.ranking):
        spot = spot_of(game, count.ring())
        choice = winning_choice(spot, spot.menu.choices[liked] if liked else None, mine, theirs)
        return next(move for move in (liked, *moves) if PACKED[move] == (choice.cards if choice else 0))
    if in_haste and (size + fewest > _TINY_ENDING or _looks_won(menu_of(game), liked, mine, theirs)):
        return liked
    ending = solver.Solver(game, seat, _HASTY_WORK if in_haste else solver.WORK, sees_all=is_known)
    if ending.wins_with(liked) is not False:
        return liked
    others = (move for move in moves if move != liked and (move or not game.leading))
    return next((move for move in others if ending.wins_with(move)), liked)


def _looks_won(menu: Menu, move: Move, mine: Packed, theirs: Packed) -> bool:
    if not move:
        return False
    choice, theirs = menu.choices[move], menu.order.with_wilds(theirs)
    return not (theirs + choice.lift) & choice.flags and menu.order.runs_out(mine - choice.cards, theirs)


def winning_choice(spot: Spot, liked: Choice | None, mine: Packed, theirs: Packed) -> Choice | None:
    """The same on the sketch, where both holdings are known. None is a pass."""
    if len(_SOLVED) > _MOST_SOLVED:
        _SOLVED.clear()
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
            if won := choice.cards == mine or _wins_with(spot, choice, mine, theirs):
                break
        _SOLVED[key] = won = won or (not spot.menu.is_lead and _wins_with(spot, None, mine, theirs))
    return won
