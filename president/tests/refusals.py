"""Random games that end on an illegal move."""

import random
from contextlib import suppress

from president import PASS, IllegalMove, Move, PresidentError
from president.tests.games import states


def refused_log(seed, *, endgame=False, least_played=0.0):
    """One hand, up to some late move, and then a move that is refused. None if no such move was hit on."""
    rng = random.Random(seed)
    games = [game.copy() for game in states(rng, endgame=endgame, hands=1)]
    game = rng.choice(games[int(least_played * len(games)) :])
    for _ in range(30):
        name = game.to_move if game.to_move and rng.random() < 0.7 else rng.choice(game.players)
        holding = game.holding(name)
        rank = holding and rng.choice(holding).rank
        cards = [each for each in holding if each.rank == rank or rng.random() < 0.03][: rng.randint(1, 4)]
        move = Move.of(cards) if rng.random() < 0.85 else PASS
        with suppress(PresidentError):
            try:
                game.copy().play(move, name)
            except IllegalMove as refused:
                if move or refused.code != "not-your-turn":  # a log may have a spare pass
                    return f"{game.log()}\n{name}: {move}"
    return None
