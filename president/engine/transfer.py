"""Cards that leave a holding without being played, and what is known of them on the way."""

from typing import NamedTuple

from president.cards import Move, by_rank, card
from president.engine.holding import Holding, Slot, is_known, lot
from president.engine.tally import SEEN


class Parcel(NamedTuple):
    size: int
    named: tuple[tuple[int, list[Slot]], ...]  # by rank
    maybe: tuple[tuple[int, tuple[Slot, ...]], ...]  # the giver's known cards, which an unseen one may be


def wrap(holding: Holding, cards: Move, unseen: int) -> tuple[Holding, Parcel, int] | None:
    """The holding without these cards and some unseen ones, their parcel, and the change to the tally, if held."""
    kept, named, maybe, seen = holding.copy(), [], [], 0
    for rank, some in by_rank(cards).items():
        source = kept.get(rank, lot(rank))
        taken = source.takes[some]
        if taken is None:
            return None
        if taken.rest:
            kept[rank] = taken.rest
        else:
            del kept[rank]
        named.append((rank, source.handed_over(some)))
        seen += taken.seen
    if unseen and not is_known(kept):
        for rank, source in kept.items():
            gone = min(unseen, source.count)
            kept[rank] = lot(rank, source.count - gone, source.slots, source.open)
            maybe.append((rank, source.slots))
            seen -= gone * SEEN[card(rank)]
    return kept, Parcel(len(cards) + unseen, tuple(named), tuple(maybe)), seen


def unwrap(holding: Holding, parcel: Parcel) -> Holding:
    received = holding.copy()
    for rank, slots in parcel.named:
        received[rank] = received.get(rank, lot(rank)).given(slots)
    for rank, candidates in parcel.maybe:
        had = received[rank]
        received[rank] = lot(rank, had.count, (*had.slots, *candidates), had.open)
    return dict(sorted(received.items()))
