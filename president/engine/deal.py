"""The shuffle and the deal."""

import random
import struct
from hashlib import shake_128

from president.engine.cards import JOKER, Cards
from president.engine.holding import Holding, lot

_NO_CARDS = [lot(rank) for rank in range(JOKER + 1)]


def deal(pack: Cards, seats: int, first: int, seed: int | None, hand: int) -> tuple[Holding, ...]:
    """The whole pack, one card at a time from seat `first`. A seed gives the same deals on any Python."""
    size = len(pack)
    noise = random.randbytes(8 * size) if seed is None else shake_128(f"{seed} {hand}".encode()).digest(8 * size)
    draws = struct.unpack(f"<{size}q", noise)
    holdings: list[Holding] = [{} for _ in range(seats)]
    # Shuffling each card's place in the deal is shuffling the pack, and leaves the holdings sorted.
    for card, place in zip(pack, sorted(range(size), key=draws.__getitem__), strict=True):
        holding, rank = holdings[(first + place) % seats], card.rank
        holding[rank] = (holding[rank] if rank in holding else _NO_CARDS[rank]).plus[card]
    return tuple(holdings)
