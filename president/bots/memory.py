"""What a player remembers of a hand: the game, less all that is hidden from them."""

from dataclasses import replace
from typing import NamedTuple

from president.bots.view import size
from president.cards import PASS, Gift
from president.engine.game import Game
from president.engine.record import Record


class Memory(NamedTuple):
    """`game` has lost its seed, its earlier hands and every card that the player has not seen."""

    game: Game
    seat: int
    sizes: list[int]  # of every holding


def memory_of(game: Game, seat: int) -> Memory:
    blind = game.copy()
    blind.seed, blind.record = None, seen_record(game, seat)
    blind.history = [blind.record]
    blind.holdings = [holding if other == seat else {} for other, holding in enumerate(game.holdings)]
    return Memory(blind, seat, list(map(size, game.holdings)))


def seen_record(game: Game, seat: int) -> Record:
    """The hand's record with the others' holdings unknown, and no cards in the gifts between them."""
    record, name = game.record, game.players[seat]
    dealt = tuple(holding if other == seat else game.table.unknown for other, holding in enumerate(record.dealt))
    moves = [
        (mover, Gift(PASS, move.to) if isinstance(move, Gift) and mover != seat and move.to != name else move)
        for mover, move in record.moves
    ]
    return replace(record, dealt=dealt, moves=moves, events=record.events[:], unchecked=record.unchecked[:])
