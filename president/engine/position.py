"""The cards in a hand, and an ordinary turn with them: a play or a pass."""

from collections.abc import Iterable, Iterator
from itertools import chain

from president.cards import PASS, AnyMove, Move
from president.engine.bare import judge_bare, namings
from president.engine.errors import IllegalMove, NeedsDetail, Refusal, Refused, doubt
from president.engine.holding import Holding, certain_cards, is_known, lacking
from president.engine.pile import Compiled, Landing
from president.engine.places import fouls
from president.engine.record import Record
from president.engine.tally import OVERFLOW, overdrawn
from president.engine.terms import Outcome, Terms
from president.engine.transfer import Parcel
from president.engine.trick import Seats, Trick
from president.errors import BadSetup
from president.events import Event
from president.rules.plays import PlayName

_new_tuple = tuple.__new__  # three times as fast as calling a NamedTuple
_EMPTY_PILES = Terms(), Terms(revolution=True)
# A play from which more follows than the next offer: its seat, its outcome, whether it is a last play, and any foul.
Unsettled = tuple[int, Outcome, bool, PlayName | None]


class Position:
    __slots__ = ("compiled", "holdings", "news", "on_the_way", "owed", "record", "tally", "trick", "unsettled")

    def __init__(self, compiled: Compiled, record: Record, tally: int) -> None:
        self.compiled, self.record, self.tally = compiled, record, tally
        self.holdings = list(record.dealt)
        self.trick = Trick(compiled.rules, record, compiled.piles[_EMPTY_PILES[record.revolution]])
        self.unsettled: Unsettled | None = None
        self.news: list[Event] = []  # since the last move was settled
        self.owed: tuple[tuple[str, int], ...] = ()  # what that play has yet to give or discard
        self.on_the_way: dict[int, Parcel] = {}  # by receiver, until they too have given; never changed in place

    def take_turn(self, seat: int, move: Move, out: bool) -> None:
        """Play or pass, or raise and change nothing."""
        if move:
            self.lay(seat, move, out)
            return
        if not self.trick.pile.free_pass:
            self._judge_pass(seat)
        self.trick.take_pass()

    def lay(self, seat: int, move: Move, out: bool) -> Seats:
        """Make a play. Gives the offers, if nothing else follows."""
        play, trick = self.compiled.plays[move], self.trick
        pile = trick.pile.own if seat == trick.last else trick.pile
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
        if out or not (rest and landing.plain):
            return self._lay_with_care(seat, move, out or not rest, landing, rest, seen)
        if seen:
            self.tally = self.counted(seen, seat, move)
        self.holdings[seat] = rest
        return trick.take_play(seat, move, landing.pile)

    def _lay_with_care(self, seat: int, move: Move, out: bool, landing: Landing, rest: Holding, seen: int) -> Seats:
        """A last play, or one with effects."""
        tally, outcome = self.counted(seen, seat, move) if seen else self.tally, landing.outcome
        if out:
            self.judge_last_cards(seat, move, rest, outcome)
            self.unsettled = seat, outcome, True, self._foul(seat, move, outcome)
        elif not landing.plain:
            self.unsettled, self.owed = (seat, outcome, False, None), outcome.sheds
        self.holdings[seat], self.tally = rest, tally
        offers = self.trick.take_play(seat, move, landing.pile)
        if not landing.plain:
            self._announce(seat, outcome)
        return () if self.unsettled else offers

    def turn_moves(self, seat: int, lazily: bool) -> Iterable[Move]:
        """The seat's legal moves, if it were their turn: a list, unless they are wanted `lazily`."""
        trick = self.trick
        pile = trick.pile.own if seat == trick.last else trick.pile
        answers = pile.answers
        moves: list[Move] = []
        for lot in self.holdings[seat].values():
            try:
                if found := answers[lot]:
                    moves.extend(found)
            except KeyError:
                moves += pile.learn(lot)
        if pile.sets_or_pass:
            moves.append(PASS)
            return moves
        may_pass = pile.free_pass or (pile.top is not None and not self._forced_play(seat)[0])
        if pile.takes_mixed and (batches := self.compiled.candidates.mixed(self.holdings[seat], pile.terms)):
            if lazily:
                return chain(moves, pile.legal(batches), [PASS] if may_pass else [])
            moves += pile.legal(batches)
        if may_pass:
            moves.append(PASS)
        return moves

    def _announce(self, seat: int, outcome: Outcome) -> None:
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

    def candidates(self, seat: int, *, enough: bool = False) -> Iterator[Move]:
        """The plays that the seat's known cards might put on the pile: all, or `enough` to find a legal one."""
        holding, candidates, terms = self.holdings[seat], self.compiled.candidates, self.trick.pile.terms
        return chain(
            *[candidates.sets(lot, terms) for lot in holding.values()], *candidates.mixed(holding, terms, enough)
        )

    def namings(self, seat: int, move: Move) -> list[Move]:
        """Every move that one with bare cards can be. Itself alone, if the cards are not held."""
        holding = self.holdings[seat]
        if lacking(holding, self.compiled.plays[move].parts):
            return [move]
        return namings(self.compiled, move, holding, self.tally)[1]

    def judge_last_cards(self, seat: int, move: AnyMove, rest: Holding, outcome: Outcome) -> None:
        """Raise if a player cannot go out here, or if what follows is in doubt. `outcome` is of their last play."""
        if left := rest and certain_cards(rest):
            raise BadSetup(f"{self.record.players[seat]} is marked as out, but still holds {Move(left)}.")
        may_clear = self.compiled.rules.after_out == "clear-on-equal" and outcome.equal is None and not outcome.clears
        if may_clear and len(self.trick.others(seat)) > 1:
            raise self.refuse(doubt("clear-on-equal"), seat, move)

    def counted(self, seen: int, seat: int, move: AnyMove) -> int:
        """The tally with these sightings, which the pack must be able to supply."""
        tally = self.tally + seen
        if tally & OVERFLOW:
            raise self.refuse(Refusal("too-many-copies", "copies", overdrawn(tally)), seat, move)
        return tally

    def not_held(self, seat: int, cards: Move) -> Refusal:
        if foreign := tuple(each for each in cards if each.rank not in self.compiled.unknown):
            return Refusal("not-in-pack", "pack", foreign)
        return Refusal("not-held", "own-cards", lacking(self.holdings[seat], self.compiled.plays[cards].parts))

    def refuse(self, refusal: Refusal, seat: int, move: AnyMove) -> Refused:
        error = NeedsDetail if refusal.code == "needs-detail" else IllegalMove
        return error(refusal, self.record.players[seat], move)

    def tell(self, kind: str, rule: str, seat: int, detail: object = None) -> None:
        record, (maker, cards) = self.record, self.trick.latest
        players = record.players
        event = _new_tuple(
            Event, (kind, rule, players[seat], record.number, len(record.moves), players[maker], cards, detail, None)
        )
        if kind == "unchecked":
            record.unchecked.append(event)
        else:
            record.events.append(event)
            self.news.append(event)

    def _judge_pass(self, seat: int) -> None:
        if self.trick.pile.top is None:
            code = "must-play" if self.compiled.rules.leader_passes else "must-lead"
            raise self.refuse(Refusal(code, code), seat, PASS)
        move, maybe = self._forced_play(seat)
        if move:
            raise self.refuse(Refusal("must-play", "must-play", move), seat, PASS)
        if maybe:
            self.tell("unchecked", "must-play", seat)

    def _forced_play(self, seat: int) -> tuple[Move | None, bool]:
        """A play that the seat can make for certain; failing that, whether they may have one."""
        maybe = False
        if seat == self.trick.last:
            return None, False  # nobody has to answer their own play
        for move in self.candidates(seat, enough=True):
            ruling = self.trick.pile.ruling(move)
            if isinstance(ruling, Landing) and ruling.outcome.certain:
                return move, True
            maybe = maybe or isinstance(ruling, Landing) or ruling.code == "needs-detail"
        holding, vague = self.holdings[seat], self.compiled.ranking.vague
        return None, maybe or not is_known(holding) or not vague.isdisjoint(certain_cards(holding))

    def _foul(self, seat: int, move: Move, outcome: Outcome) -> PlayName | None:
        """What makes this last play a forbidden finish, if anything does."""
        if not self.compiled.rules.forbidden_finish:
            return None
        ways = [fouls(self.compiled.ranking, each, outcome.before, outcome.play) for each in self.namings(seat, move)]
        found = set().union(*ways)
        if None in found and len(found) > 1:
            raise self.refuse(doubt("forbidden-finish")._replace(cards=move), seat, move)
        return max(found, key=str)
