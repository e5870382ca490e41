"""Cards that leave a holding without being played, and what is known of them on the way."""

from typing import NamedTuple

from president.cards import Cards, card
from president.engine.holding import Holding, Lot, Parts, Slot, is_known, lot
from president.engine.memo import Memo
from president.engine.tally import SEEN

_HANDED_OVER: Memo[tuple[Lot, Cards], tuple[Slot, ...]] = Memo(lambda key: key[0].handed_over(key[1]))
_GIVEN: Memo[tuple[int, Lot | None, tuple[Slot, ...]], Lot] = Memo(lambda key: (key[1] or lot(key[0])).given(key[2]))


class Parcel(NamedTuple):
    size: int
    named: list[tuple[int, tuple[Slot, ...]]]  # by rank
    maybe: list[tuple[int, tuple[Slot, ...]]]  # the giver's known cards, which an unseen one may be


def wrap(holding: Holding, parts: Parts, size: int) -> tuple[Holding, Parcel, int] | None:
    """The holding without `size` cards, their parcel, and the change to the tally. Those not in `parts` are unseen."""
    kept, parcel, seen, unseen = holding.copy(), Parcel(size, [], []), 0, size
    for rank, some in parts:
        taken = kept[rank].takes[some] if rank in kept else None
        if taken is None:
            return None
        parcel.named.append((rank, _HANDED_OVER[kept[rank], some]))
        seen, unseen = seen + taken.seen, unseen - len(some)
        if taken.rest:
            kept[rank] = taken.rest
        else:
            del kept[rank]
    if unseen and not is_known(kept):
        for rank, source in kept.items():
            gone = min(unseen, source.count)
            kept[rank] = lot(rank, source.count - gone, source.slots, source.open)
            parcel.maybe.append((rank, source.slots))
            seen -= gone * SEEN[card(rank)]
    return kept, parcel, seen


def unwrap(holding: Holding, parcel: Parcel) -> Holding:
    received = holding.copy()
    for rank, slots in parcel.named:
        received[rank] = _GIVEN[rank, received.get(rank), slots]
    for rank, candidates in parcel.maybe:
        had = received[rank]
        received[rank] = lot(rank, had.count, (*had.slots, *candidates), had.open)
    return received if len(received) == len(holding) else {rank: received[rank] for rank in sorted(received)}
