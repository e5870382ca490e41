"""What a player remembers of a hand: the game, less all that is hidden from them."""

from typing import NamedTuple

from president.engine.game import Game


class Memory(NamedTuple):
    game: Game
    seat: int
    sizes: list[int]  # of every holding


def memory_of(game: Game, seat: int) -> Memory:
    return Memory(game.seen_by(seat), seat, [len(game.holding(name)) for name in game.players])
