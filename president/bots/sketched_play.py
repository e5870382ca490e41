"""The rest of a hand, played on the sketch."""

from typing import NamedTuple

from president.bots.counting import FULL, Packed
from president.bots.endings import SMALL_ENDING, winning_choice
from president.bots.keen import keen_choice
from president.bots.sketch import Spot
from president.bots.steady import steady_choice


class Run(NamedTuple):
    finish: list[int]  # seats, in the order in which they went out
    moves: int
    plays: int
    tricks: int


def play_on(spot: Spot, turn: int, holdings: dict[int, Packed], unplayed: Packed, searcher: int | None = None) -> Run:
    """Between `steady` bots, who hold these cards by seat.

    In a search's trial, the `searcher` plays as `keen`, no ending is solved, and play stops when they are out.
    """
    ring, held = list(holdings), list(holdings.values())
    sizes, players, at = [cards % FULL for cards in held], len(ring), ring.index(turn)
    finish: list[int] = []
    moves = plays = tricks = 0
    while True:
        moves += 1
        cards, menu, choice = held[at], spot.menu, None
        if choices := menu.sets(cards):
            others, unseen, may_pass = sizes[:], unplayed - cards, not menu.is_lead
            del others[at]
            if ring[at] == searcher:
                choice = keen_choice(menu, choices, cards, unseen, others, spot.rivals, may_pass)
            else:
                choice = steady_choice(menu, choices, cards, unseen, min(others), may_pass)
                if players == 2 and searcher is None and sizes[0] + sizes[1] <= SMALL_ENDING:
                    choice = winning_choice(spot, choice, cards, unseen)
        if choice:
            plays, tricks, unplayed = plays + 1, tricks + menu.is_lead, unplayed - choice.cards
            held[at] = cards = cards - choice.cards
            sizes[at] -= choice.size
        if cards or not choice:
            spot, step = spot.after[choice]
        else:
            finish.append(ring.pop(at))
            if players == 2 or finish[-1] == searcher:
                return Run(finish + ring if players == 2 else finish, moves, plays, tricks)
            del held[at], sizes[at]
            players, (spot, step) = players - 1, spot.after_going_out[choice]
        at = (at + step) % players
