"""Cards that a play makes its player give away or discard, in the middle of a trick."""

from president.cards import Discard, Gift
from president.engine.decisions import Decision
from president.engine.errors import Refusal
from president.engine.exchange import Debt
from president.engine.holding import is_known, size_of
from president.engine.position import Position
from president.engine.transfer import unwrap
from president.engine.trick import NOBODY


class Shedding(Debt):
    """Its `kind` is gives or discards. Any cards do."""

    def apply(self, position: Position, move: Gift | Discard, out: bool) -> tuple[Decision, ...]:
        seat, cards, holdings = self.seat, move.cards, position.holdings
        may_be_all = out and not is_known(holdings[seat])
        self._check_owed(position, move, 1 if may_be_all else 0 if self.optional else self.size, self.size)
        kept, parcel, seen = self._wrap(position, move)
        tally = position.counted(seen, seat, move)
        if position.unsettled and (out or not kept):
            outcome = position.unsettled[1]
            position.judge_last_cards(seat, move, kept, outcome)
            position.unsettled, position.owed = (seat, outcome, True, None), ()

        position.tally, holdings[seat] = tally, kept
        if self.receiver != NOBODY:
            holdings[self.receiver] = unwrap(holdings[self.receiver], parcel)
        position.record.moves.append((seat, self.paid_with(cards, position.record.players)))
        return ()

    def refusal(self, position: Position, code: str) -> Refusal:
        return Refusal(code, "shedding-may" if self.optional and code == "gift-count" else self.kind)


def next_shedding(position: Position) -> Shedding:
    """Take up the first thing that the last play still owes."""
    (kind, count), position.owed = position.owed[0], position.owed[1:]
    seat = position.trick.last
    size = min(count, size_of(position.holdings[seat]) or count)
    receiver = position.trick.others(seat)[0] if kind == "gives" else NOBODY
    optional = position.compiled.rules.shedding == "may"
    position.tell("shed", kind, seat, (size, position.record.players[receiver], optional))
    return Shedding(seat, receiver, size, kind, optional=optional)
