"""The cards in a hand, and an ordinary turn with them: a play or a pass."""

from collections.abc import Iterable, Iterator
from itertools import chain

from president.cards import PASS, Gift, Move
from president.engine.bare import judge_bare, namings
from president.engine.errors import IllegalMove, NeedsDetail, Refusal, Refused, doubt
from president.engine.holding import Holding, certain_cards, is_known, lacking
from president.engine.pile import Compiled, Landing
from president.engine.places import fouls
from president.engine.record import Record
from president.engine.tally import OVERFLOW, overdrawn
from president.engine.terms import Outcome, Terms
from president.engine.trick import Seats, Trick
from president.errors import BadSetup
from president.events import Event
from president.rules.plays import PlayName

_new_tuple = tuple.__new__  # three times as fast as calling a NamedTuple
_EMPTY_PILES = Terms(), Terms(revolution=True)
# A play from which more follows than the next offer: its seat, its outcome, whether it is a last play, and any foul.
Unsettled = tuple[int, Outcome, bool, PlayName | None]


class Position:
    __slots__ = ("compiled", "holdings", "record", "tally", "trick", "unsettled")

    def __init__(self, compiled: Compiled, record: Record, tally: int) -> None:
        self.compiled, self.record, self.tally = compiled, record, tally
        self.holdings = list(record.dealt)
        self.trick = Trick(record, compiled.piles[_EMPTY_PILES[record.revolution]])
        self.unsettled: Unsettled | None = None

    def take_turn(self, seat: int, move: Move, out: bool) -> Seats:
        """Play or pass, or raise and change nothing. Gives the offers, if nothing else follows."""
        if not move:
            if not self.trick.pile.free_pass:
                self._judge_pass(seat)
            return self.trick.take_pass()

        play, pile = self.compiled.plays[move], self.trick.pile
        rest, seen = self.holdings[seat].copy(), 0
        for rank, cards in play.parts:
            try:
                taken = rest[rank].takes[cards]
            except KeyError:
                taken = None
            if taken is None:
                raise self.refuse(self.not_held(seat, move), seat, move)
            seen += taken.tally
            if taken.rest is None:
                del rest[rank]
            else:
                rest[rank] = taken.rest
        if play.vague:
            landing = judge_bare(self.compiled, pile, move, self.holdings[seat], self.tally)
        else:
            landing = pile.rulings[play.shape]
        if type(landing) is Refusal:
            if landing.code == "needs-detail":
                self.counted(seen, seat, move)  # no suit can help cards that the pack lacks
            raise self.refuse(landing, seat, move)
        tally = self.counted(seen, seat, move) if seen else self.tally
        if out or not rest:
            self.unsettled = seat, landing.outcome, True, self._judge_finish(seat, move, rest)
        elif not landing.plain:
            self.unsettled = seat, landing.outcome, False, None

        self.holdings[seat], self.tally = rest, tally
        offers = self.trick.take_play(seat, move, landing.pile)
        return () if self.unsettled else offers

    def turn_moves(self, seat: int, lazily: bool) -> Iterable[Move]:
        """The seat's legal moves, if it were their turn: a list, unless they are wanted `lazily`."""
        pile = self.trick.pile
        answers = pile.answers
        moves: list[Move] = []
        for lot in self.holdings[seat].values():
            try:
                if found := answers[lot]:
                    moves += found
            except KeyError:
                moves += pile.learn(lot)
        may_pass = pile.free_pass or (pile.top is not None and not self._forced_play(seat)[0])
        if pile.takes_mixed:
            every = chain(moves, pile.mixed(self.holdings[seat]), [PASS] if may_pass else [])
            return every if lazily else list(every)
        if may_pass:
            moves.append(PASS)
        return moves

    def announce(self, seat: int, outcome: Outcome) -> None:
        """Apply and tell what a play does at once: its reading, reversals and lock."""
        if outcome.turns:
            self.trick.turn_round()
        if outcome.play.wild:
            jokers_only = all(each.rank != self.compiled.ranking.wild_rank for each in self.trick.latest[1])
            self.tell("wild", "wild-jokers" if jokers_only else "wild-rank", seat, outcome.play.ranks)
        for kind, rule in outcome.events:
            self.tell(kind, rule, seat, outcome.after)
        if outcome.unchecked:
            self.tell("unchecked", outcome.unchecked, seat)

    def candidates(self, seat: int) -> Iterator[Move]:
        """Every play that the seat's known cards might put on the pile."""
        holding, candidates, terms = self.holdings[seat], self.compiled.candidates, self.trick.pile.terms
        sets = (move for lot in holding.values() for move in candidates.sets(lot, terms))
        return chain(sets, candidates.mixed(holding, terms))

    def namings(self, seat: int, move: Move) -> list[Move]:
        """Every move that one with bare cards can be. Itself alone, if the cards are not held."""
        holding = self.holdings[seat]
        if lacking(holding, self.compiled.plays[move].parts):
            return [move]
        return namings(self.compiled, move, holding, self.tally)[1]

    def counted(self, seen: int, seat: int, move: Move | Gift) -> int:
        """The tally with these sightings, which the pack must be able to supply."""
        tally = self.tally + seen
        if tally & OVERFLOW:
            raise self.refuse(Refusal("too-many-copies", "copies", overdrawn(tally)), seat, move)
        return tally

    def not_held(self, seat: int, cards: Move) -> Refusal:
        if foreign := tuple(each for each in cards if each.rank not in self.compiled.unknown):
            return Refusal("not-in-pack", "pack", foreign)
        return Refusal("not-held", "own-cards", lacking(self.holdings[seat], self.compiled.plays[cards].parts))

    def refuse(self, refusal: Refusal, seat: int, move: Move | Gift) -> Refused:
        error = NeedsDetail if refusal.code == "needs-detail" else IllegalMove
        return error(refusal, self.record.players[seat], move)

    def tell(self, kind: str, rule: str, seat: int, detail: object = None) -> None:
        record, (maker, cards) = self.record, self.trick.latest
        players = record.players
        event = kind, rule, players[seat], record.number, len(record.moves), players[maker], cards, detail, None
        (record.unchecked if kind == "unchecked" else record.events).append(_new_tuple(Event, event))

    def _judge_pass(self, seat: int) -> None:
        if self.trick.pile.top is None:
            raise self.refuse(Refusal("must-lead", "must-lead"), seat, PASS)
        move, maybe = self._forced_play(seat)
        if move:
            raise self.refuse(Refusal("must-play", "must-play", move), seat, PASS)
        if maybe:
            self.tell("unchecked", "must-play", seat)

    def _forced_play(self, seat: int) -> tuple[Move | None, bool]:
        """A play that the seat can make for certain; failing that, whether they may have one."""
        maybe = False
        for move in self.candidates(seat):
            ruling = self.trick.pile.ruling(move)
            if isinstance(ruling, Landing) and ruling.outcome.certain:
                return move, True
            maybe = maybe or isinstance(ruling, Landing) or ruling.code == "needs-detail"
        holding, vague = self.holdings[seat], self.compiled.ranking.vague
        return None, maybe or not is_known(holding) or not vague.isdisjoint(certain_cards(holding))

    def _judge_finish(self, seat: int, move: Move, rest: Holding) -> PlayName | None:
        """What makes this last play a forbidden finish, if anything does."""
        if left := rest and certain_cards(rest):
            raise BadSetup(f"{self.record.players[seat]} is marked as out, but still holds {Move(left)}.")
        if not self.compiled.rules.forbidden_finish:
            return None
        terms = self.trick.pile.terms
        found = set().union(*(fouls(self.compiled.ranking, each, terms) for each in self.namings(seat, move)))
        if None in found and len(found) > 1:
            raise self.refuse(doubt("forbidden-finish")._replace(cards=move), seat, move)
        return max(found, key=str)
