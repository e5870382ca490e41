"""The turn loop: plays, passes, the queue of offers and the end of a trick."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import chain

from president.cards import PASS, Gift, Move
from president.engine.bare import judge_bare
from president.engine.errors import IllegalMove, NeedsDetail, Refusal, Refused
from president.engine.holding import Holding, certain_cards, is_known, lacking
from president.engine.memo import Memo
from president.engine.pile import Outcome
from president.engine.record import Event, Record
from president.engine.table import Pile, Step, Table
from president.engine.tally import OVERFLOW, overdrawn
from president.errors import BadSetup
from president.rules.rule_set import Rules
from president.spelling import did_you_mean, quote


def _round_from(key: tuple[int, int, bool]) -> tuple[int, ...]:
    """The other seats of a bit mask, in order of play from one seat."""
    seat, seats, backwards = key
    ring = [*range(seat + 1, seats.bit_length()), *range(seat)]
    return tuple(each for each in ring[:: -1 if backwards else 1] if seats >> each & 1)


ROUND_FROM = Memo(_round_from)
NOBODY = -1
_new_tuple = tuple.__new__  # three times as fast as calling a NamedTuple


class Trick(ABC):
    """Seats are places in `players`. `holders` and `active` are bit masks of seats."""

    __slots__ = (
        "_in_tricks",
        "_locks_out",
        "_must_play",
        "active",
        "backwards",
        "holders",
        "holdings",
        "last",
        "offers",
        "pile",
        "players",
        "record",
        "rules",
        "table",
        "tally",
        "turn",
    )

    rules: Rules
    table: Table
    players: tuple[str, ...]
    record: Record
    holdings: list[Holding]
    tally: int
    pile: Pile
    turn: int
    offers: tuple[int, ...]  # those still to answer the top play, the player to move first
    last: int  # who made the top play
    holders: int  # those still in the hand
    active: int  # holders who are not locked out
    backwards: bool
    _in_tricks: bool  # the hand is on, and its exchange and first lead need no more attention
    _must_play: bool
    _locks_out: bool

    def seat(self, name: str) -> int:
        if name not in self.players:
            raise BadSetup(f"{quote(name)} is not at the table.{did_you_mean(name, self.players)}")
        return self.players.index(name)

    def play(self, move: Move | Gift | str, by: str | None = None, out: bool = False) -> None:
        """Make a move, or raise `IllegalMove` and change nothing. `out` marks an unknown holding's last play."""
        seat = self.turn
        if not self._in_tricks or type(move) is not Move or out or (by is not None and by != self.players[seat]):
            self._admit(move, by, out)
        elif move:
            self._lay(seat, move, False)
        else:
            if self._must_play or self.pile.top is None:
                self._judge_pass(seat)
            self.record.moves.append((seat, PASS))
            if self._locks_out:
                self.active ^= 1 << seat
            if offers := self.offers[1:]:
                self.offers, self.turn = offers, offers[0]
            else:
                self._end_trick("winner-leads")

    def _lay(self, seat: int, move: Move, out: bool) -> None:
        play, holding = self.table.plays[move], self.holdings[seat]
        rest, seen = holding.copy(), 0
        for rank, cards in play.parts:
            taken = rest[rank].takes[cards] if rank in rest else None
            if taken is None:
                raise self._refuse(self._not_held(seat, move), seat, move)
            seen += taken.tally
            if taken.rest is None:
                del rest[rank]
            else:
                rest[rank] = taken.rest
        pile = self.pile
        step = judge_bare(self.table, pile, move, holding, self.tally) if play.vague else pile.steps[play.shape]
        if not isinstance(step, Step):
            if step.code == "needs-detail":
                self._counted(seen, seat, move)  # no suit can help cards that the pack lacks
            raise self._refuse(step, seat, move)
        tally = self._counted(seen, seat, move) if seen else self.tally
        out = out or not rest
        foul = self._judge_finish(seat, move, rest) if out else None

        self.holdings[seat] = rest
        self.tally, self.pile, self.last = tally, step.pile, seat
        self.record.moves.append((seat, move))
        if out or not step.plain:
            self._follow_up(seat, move, step, out, foul)
        elif offers := ROUND_FROM[seat, self.active, self.backwards]:
            self.offers, self.turn = offers, offers[0]
        else:
            self._end_trick("winner-leads")

    def _end_trick(self, rule: str) -> None:
        turns_back, self.pile = self.pile.turns_back, self.pile.cleared
        self.offers, self.active, self.turn = (), self.holders, self.last
        self._tell("cleared", rule, self.last)
        if turns_back:
            self._tell("order-changed", turns_back, self.last, self.pile.state.reversed)
        if not self.holders >> self.last & 1:
            self.turn = ROUND_FROM[self.last, self.holders, self.backwards][0]
            self._tell("lead-passed", "lead-after-out", self.turn, self.players[self.last])

    def _apply_effects(self, seat: int, move: Move, outcome: Outcome) -> None:
        self.backwards ^= outcome.turns
        if outcome.play.wild:
            jokers_only = all(each.rank != self.table.ranking.wild_rank for each in move)
            self._tell("wild", "wild-jokers" if jokers_only else "wild-rank", seat, outcome.play)
        for kind, rule in outcome.events:
            self._tell(kind, rule, seat, outcome)
        if outcome.unchecked:
            self._leave_unchecked(outcome.unchecked, seat)

    def _follow_up(self, seat: int, move: Move, step: Step, out: bool, foul: str | None) -> None:
        """A play with consequences, in their order: reversals and the lock, a finish, a clear, a skip."""
        outcome = step.outcome
        if not step.plain:
            self._apply_effects(seat, move, outcome)
        if out and self._finish(seat, foul):
            return
        clears = outcome.clears or (out and self.rules.after_out == "clear" and "after-out-clear")
        offers = () if clears else ROUND_FROM[seat, self.active, self.backwards]
        if offers and outcome.skips:
            self._tell("skipped", outcome.skips, offers[0])
            offers = offers[1:]
        if offers:
            self.offers, self.turn = offers, offers[0]
        else:
            self._end_trick(clears or "winner-leads")

    def _candidates(self, seat: int) -> Iterator[Move]:
        """Every play that the seat's known cards might put on the pile."""
        holding, candidates = self.holdings[seat], self.table.candidates
        sets = (move for lot in holding.values() for move in candidates.sets(lot, self.pile.state))
        return chain(sets, candidates.mixed(holding, self.pile.state))

    def _forced_play(self, seat: int) -> tuple[Move | None, bool]:
        """A play that the seat can make for certain; failing that, whether they may have one."""
        maybe = False
        for move in self._candidates(seat):
            step = self.pile.steps[self.table.plays[move].shape]
            if isinstance(step, Step) and step.outcome.certain:
                return move, True
            maybe = maybe or isinstance(step, Step) or step.code == "needs-detail"
        holding = self.holdings[seat]
        return None, maybe or not is_known(holding) or not self.table.vague_cards.isdisjoint(certain_cards(holding))

    def _judge_pass(self, seat: int) -> None:
        if self.pile.top is None:
            raise self._refuse(Refusal("must-lead", "must-lead"), seat, PASS)
        move, maybe = self._forced_play(seat)
        if move:
            raise self._refuse(Refusal("must-play", "must-play", move), seat, PASS)
        if maybe:
            self._leave_unchecked("must-play", seat)

    def _counted(self, seen: int, seat: int, move: Move | Gift) -> int:
        """The tally with these sightings, which the pack must be able to supply."""
        tally = self.tally + seen
        if tally & OVERFLOW:
            raise self._refuse(Refusal("too-many-copies", "copies", overdrawn(tally)), seat, move)
        return tally

    def _not_held(self, seat: int, move: Move) -> Refusal:
        if foreign := tuple(each for each in move if each.rank not in self.table.unknown):
            return Refusal("not-in-pack", "pack", foreign)
        return Refusal("not-held", "own-cards", lacking(self.holdings[seat], self.table.plays[move].parts))

    def _refuse(self, refusal: Refusal, seat: int, move: Move | Gift) -> Refused:
        error = NeedsDetail if refusal.code == "needs-detail" else IllegalMove
        return error(refusal, self.players[seat], move)

    def _tell(self, kind: str, rule: str, seat: int, detail: object = None) -> None:
        record = self.record
        record.events.append(_new_tuple(Event, (kind, rule, self.players[seat], len(record.moves), detail)))

    def _leave_unchecked(self, rule: str, seat: int) -> None:
        self.record.unchecked.append(Event("unchecked", rule, self.players[seat], len(self.record.moves)))

    @abstractmethod
    def _admit(self, given: Move | Gift | str, by: str | None, out: bool) -> None:
        """Make any move that is not simply the next in a trick."""

    @abstractmethod
    def _judge_finish(self, seat: int, move: Move, rest: Holding) -> str | None:
        """What makes this last play a forbidden finish, if anything does."""

    @abstractmethod
    def _finish(self, seat: int, foul: str | None) -> bool:
        """Take a player out of the hand, and say whether that ends it."""
