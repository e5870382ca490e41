"""The turn: who is still in the hand, and the queue of offers. Nothing else writes either."""

from functools import partial

from president.cards import PASS, Move
from president.engine.memo import Memo
from president.engine.pile import Pile
from president.engine.record import Record
from president.rules.rule_set import Rules

Seats = tuple[int, ...]
NOBODY, MAX_SEATS = -1, 12
_BACKWARDS, _SEAT_FIRST, _SEAT_LAST = 1, 2, 4
_REST = slice(1, None)  # made once, which is quicker
_BITS, _PASSES = [1 << seat for seat in range(MAX_SEATS)], [(seat, PASS) for seat in range(MAX_SEATS)]


def _rounds(way: int, seats: int) -> list[Seats]:
    """For each seat, the others in a bit mask, in order of play. `way` says where that seat comes, if at all."""
    rounds = []
    for seat in range(MAX_SEATS):
        ring = [*range(seat + 1, MAX_SEATS), *range(seat)][:: -1 if way & _BACKWARDS else 1]
        ring = [seat, *ring] if way & _SEAT_FIRST else [*ring, seat] if way & _SEAT_LAST else ring
        rounds.append(tuple(each for each in ring if seats >> each & 1))
    return rounds


_ROUNDS: list[Memo[int, list[Seats]]] = [Memo(partial(_rounds, way)) for way in range(6)]
# Who is offered a turn after a play. None: only those who have not had one.
_POLICIES = {"round": 0, "all-pass": _SEAT_LAST, "one-lap": None}


class Trick:
    """One trick after another. `holders`, `passed` and `sat_out` are bit masks of seats."""

    __slots__ = ("_policy", "backwards", "holders", "last", "latest", "moves", "offers", "passed", "pile", "sat_out")

    def __init__(self, rules: Rules, record: Record, pile: Pile) -> None:
        self._policy = _POLICIES[rules.trick_ends]
        self.moves, self.pile, self.backwards = record.moves, pile, 0
        self.latest = _PASSES[0]  # the hand's last play, with its seat
        self.offers: Seats = ()  # the player to move first; none once the trick is over
        self.last = NOBODY  # who made the last play, or else has the lead
        self.holders = (1 << len(record.players)) - 1  # those still in the hand
        self.passed = 0  # holders who are locked out
        self.sat_out = 0  # those who were locked out at the last play

    def start(self, leader: int, pile: Pile) -> None:
        """Offer the lead to this seat or, if they are out, to the next one round."""
        self.offers = offers = _ROUNDS[self.backwards + _SEAT_FIRST][self.holders][leader]
        self.last, self.passed, self.pile = offers[0], 0, pile

    def take_pass(self) -> Seats:
        """Like `take_play`, it gives the offers that are left."""
        seat = self.offers[0]
        self.moves.append(_PASSES[seat])
        if self.pile.locks_out:
            self.passed |= _BITS[seat]
        elif self.pile.released:
            self.pile = self.pile.released
        self.offers = offers = self.offers[_REST]
        return offers

    def take_play(self, seat: int, move: Move, pile: Pile) -> Seats:
        self.latest = made = seat, move
        self.moves.append(made)
        self.pile, self.last, self.sat_out = pile, seat, self.passed
        if self._policy is None:
            self.offers = offers = self.offers[_REST]
        else:
            self.offers = offers = _ROUNDS[self.backwards + self._policy][self.holders ^ self.passed][seat]
        return offers

    def offer_to(self, seat: int) -> None:
        self.offers = (seat,)

    def turn_round(self) -> None:
        others = len(self.offers) - (self.last in self.offers)
        self.backwards, self.offers = self.backwards ^ _BACKWARDS, self.offers[:others][::-1] + self.offers[others:]

    def skip(self, count: int, rules: Rules) -> Seats:
        """Pass over the next offers, and say whose they were."""
        skipped, self.offers = self.offers[:count], self.offers[count:]
        if rules.skipped == "goes-last":
            self.offers += skipped
        elif rules.skipped == "passes" and rules.passing == "locks-out":
            self.passed |= sum(_BITS[seat] for seat in skipped)
        return skipped

    def clear(self) -> None:
        self.offers = ()

    def drop(self, seat: int) -> None:
        """Take a player out of the hand."""
        self.holders &= ~(1 << seat)
        self.passed &= self.holders
        if seat in self.offers:
            self.offers = tuple(each for each in self.offers if each != seat)

    def is_in(self, seat: int) -> bool:
        return bool(self.holders >> seat & 1)

    def others(self, seat: int) -> Seats:
        """Everyone else who is still in the hand, in order of play from this seat."""
        return _ROUNDS[self.backwards][self.holders][seat]
