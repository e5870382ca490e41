"""The rest of a hand, played on the sketch."""

from typing import NamedTuple

from president.bots.counting import FULL, Packed
from president.bots.endings import SMALL_ENDING, winning_choice
from president.bots.keen import best_first, keen_scores
from president.bots.menu import Choice
from president.bots.sketch import Spot
from president.bots.steady import steady_choice

# One of a searcher's turns: the spot, everyone's cards by seat, the cards not yet played, and the choices passed over.
Fork = tuple[Spot, dict[int, Packed], Packed, list[Choice | None]]


class Playout(NamedTuple):
    finish: list[int]  # seats, in the order in which they went out
    moves: int
    plays: int
    tricks: int


def play_on(
    spot: Spot,
    turn: int,
    holdings: dict[int, Packed],
    unplayed: Packed,
    searcher: int | None = None,
    forks: list[Fork] | None = None,
) -> Playout:
    """Between `steady` bots, who hold these cards by seat. A `searcher` plays as `keen`, and no ending is then solved.

    A search stops when anyone is out. With `forks`, which gains each turn up to there, it waits for the searcher.
    """
    ring, held = list(holdings), list(holdings.values())
    sizes, players, at = [cards % FULL for cards in held], len(ring), ring.index(turn)
    finish: list[int] = []
    moves, plays, tricks, least = 0, 0, 0, min(sizes)
    while True:
        moves += 1
        cards, menu = held[at], spot.menu
        if not (choices := menu.sets(cards)):
            spot, step = spot.after[None]
            at = (at + step) % players
            continue
        if ring[at] == searcher:
            others = sizes[:at] + sizes[at + 1 :]
            scores = keen_scores(menu, choices, cards, unplayed - cards, others, spot.rivals, not menu.is_lead)
            choice, *passed_over = best_first(scores)
            if forks is not None and not finish:
                forks.append((spot, dict(zip(ring, held, strict=True)), unplayed, passed_over))
        else:
            fewest = least if sizes[at] > least else sorted(sizes)[1]
            choice = steady_choice(menu, choices, cards, unplayed - cards, fewest, not menu.is_lead)
            if players == 2 and searcher is None and sizes[0] + sizes[1] <= SMALL_ENDING:
                choice = winning_choice(spot, choice, cards, unplayed - cards)
        if choice:
            plays, tricks, unplayed = plays + 1, tricks + menu.is_lead, unplayed - choice.cards
            held[at] = cards = cards - choice.cards
            sizes[at] = size = sizes[at] - choice.size
            if size < least:
                least = size
        if cards or not choice:
            spot, step = spot.after[choice]
        else:
            finish.append(ring.pop(at))
            if players == 2 or (searcher is not None and (forks is None or finish[-1] == searcher)):
                return Playout(finish + ring if players == 2 else finish, moves, plays, tricks)
            del held[at], sizes[at]
            players, least, (spot, step) = players - 1, min(sizes), spot.after_going_out[choice]
        at = (at + step) % players
