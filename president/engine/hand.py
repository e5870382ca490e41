"""One hand: who may move, the exchange and first lead before its tricks, and going out."""

from abc import abstractmethod
from collections.abc import Iterator

from president.engine import exchange
from president.engine.answers import completes
from president.engine.bare import namings
from president.engine.cards import PASS, SPADE_THREE, Gift, Move
from president.engine.errors import BadSetup, Refusal, doubt
from president.engine.exchange import Debt
from president.engine.holding import Holding, certain_cards, is_known, take
from president.engine.opening import Opening, first_lead, judge_opening_card
from president.engine.places import Places, foul
from president.engine.spelling import did_you_mean, quote
from president.engine.table import Step
from president.engine.tally import OVERFLOW, overdrawn
from president.engine.trick import ROUND_FROM, Trick

NOBODY = -1


class Hand(Trick):
    hand_over: bool
    over: bool  # the whole game
    debts: tuple[Debt, ...]
    opening: Opening | None  # until the first lead is made
    standings: Places
    _in_tricks: bool  # past the first lead, and not over

    @property
    def to_move(self) -> str | None:
        """None between hands, and while it is not known who has the first lead."""
        return None if self.turn == NOBODY else self.players[self.turn]

    @property
    def leading(self) -> bool:
        return self.turn != NOBODY and self.pile.top is None and not self.debts

    def seat(self, name: str) -> int:
        if name not in self.players:
            raise BadSetup(f"{quote(name)} is not at the table.{did_you_mean(name, self.players)}")
        return self.players.index(name)

    def play(self, move: Move | Gift | str, by: str | None = None, *, out: bool = False) -> None:
        """Make a move, or raise `IllegalMove` and change nothing. `out` marks an unknown holding's last play."""
        seat = self.turn
        if type(move) is not Move or not self._in_tricks or out or (by is not None and by != self.players[seat]):
            self._admit(move, by, out)
        elif move:
            self._lay(seat, move)
        else:
            self._pass(seat)

    def legal_moves(self, by: str | None = None) -> list[Move | Gift]:
        """The moves of the player to move, or of `by`, in a fixed order. Wild cards are left undeclared."""
        if by is not None or not self._in_tricks:
            return list(self.each_legal_move(by))
        pile, table, holding = self.pile, self.table, self.holdings[self.turn]
        answers = pile.answers
        moves: list[Move | Gift] = []
        for lot in holding.values():
            moves += answers[lot]
        if table.candidates.any_mixed:
            moves += table.legal(pile, list(dict.fromkeys(table.candidates.mixed(holding, pile.state))))
        if pile.top and not (self.rules.must_play and self._forced_play(self.turn)[0]):
            moves.append(PASS)
        return moves

    def each_legal_move(self, by: str | None = None) -> Iterator[Move | Gift]:
        """`legal_moves`, one at a time: two decks and long sequences can make millions."""
        seat = self.turn if by is None else self.seat(by)
        if seat == NOBODY:
            return
        for debt in self.debts:
            if debt.giver == seat:
                gifts = exchange.choices(self.table, debt, self.holdings[seat])
                yield from (Gift(cards, self.players[debt.receiver]) for cards in gifts)
        listed = set()
        for candidate in () if self.debts else self._candidates(seat):
            move = self._with_opening_card(seat, candidate)
            if move not in listed and not (self._bars(seat, move) or self._judge_opening(seat, move)):
                listed.add(move)
                if isinstance(self.pile.steps[self.table.plays[move].shape], Step):
                    yield move
        if self.pile.top and not self._bars(seat, PASS) and not (self.rules.must_play and self._forced_play(seat)[0]):
            yield PASS

    def assume_leader(self, name: str) -> None:
        """Where the first lead is not known, take it to be this player's if it can be."""
        if self.opening and self.turn == NOBODY and self.seat(name) in self.opening.claims:
            self.turn = self.seat(name)
            if self.record.is_deal:
                self._leave_unchecked("first-lead", self.turn)

    def _read(self, move: object) -> tuple[Move | Gift, bool]:
        """A move given in some other form, and whether it is marked as a last play."""
        raise TypeError(f"A move is a Move or a Gift, not {type(move).__name__}.")

    def _admit(self, given: Move | Gift | str, by: str | None, out: bool) -> None:
        """Every move that is not simply the next in a trick."""
        move, marked = (given, False) if isinstance(given, Move | Gift) else self._read(given)
        if by is None and self.turn == NOBODY and not self.hand_over:
            raise BadSetup("It is not known who leads: say who makes the move.")
        seat = self.seat(by) if by is not None else max(self.turn, 0)
        if refusal := self._bars(seat, move):
            raise self._refuse(refusal, seat, move)
        if isinstance(move, Gift):
            self._give(seat, move)
        elif not move:
            self._pass(seat)
        elif self.opening:
            self._open(seat, move, out or marked, self.opening)
        else:
            self._lay(seat, move, out or marked)

    def _bars(self, seat: int, move: Move | Gift) -> Refusal | None:
        """Why this player may not move now, whatever their cards are worth."""
        if self.over:
            return Refusal("game-over", "game-end")
        if self.hand_over:
            return Refusal("hand-over", self.rules.hand_ends)
        if not self.holders >> seat & 1:
            return Refusal("already-out", "fall" if seat in self.standings.fallen else "going-out")
        if isinstance(move, Gift):
            return None
        if self.debts:
            return Refusal("exchange-pending", "exchange-first")
        return self._out_of_turn(seat, move)

    def _out_of_turn(self, seat: int, move: Move) -> Refusal | None:
        if seat == self.turn or (self.opening and self.turn == NOBODY and seat in self.opening.claims):
            return None
        if move and seat != self.last and completes(self.rules, self.pile.state, self.table.plays[move].shape):
            return None
        if move and not self.active >> seat & 1:
            return Refusal("locked-out", "pass-locks-out")
        # Cite whatever gave the turn to someone else.
        moves = len(self.record.moves)
        for event in reversed(self.record.events[-4:]):
            turned = event.kind in ("cleared", "lead-passed", "skipped") or event.rule == "reverse-direction"
            if event.moves == moves and turned:
                return Refusal("not-your-turn", event.rule)
        return Refusal("not-your-turn", self.opening.rule if self.opening else "turn-order")

    def _give(self, seat: int, gift: Gift) -> None:
        debt = next((debt for debt in self.debts if debt.giver == seat), None)
        if debt is None or (gift.to is not None and self.seat(gift.to) != debt.receiver):
            raise self._refuse(Refusal("no-gift-due", "exchange-pairs"), seat, gift)
        holding, cards = self.holdings[seat], gift.cards
        # An unknown holding may be all that a real deal gave, and still too few.
        may_be_all = debt.is_tribute and not is_known(holding)
        fewest = min(debt.size, len(self.table.pack) // len(self.players)) if may_be_all else debt.size
        if not fewest <= len(cards) <= debt.size:
            raise self._refuse(Refusal("gift-count", "exchange-pairs"), seat, gift)
        moved = exchange.hand_over(holding, self.holdings[debt.receiver], cards)
        if moved is None:
            raise self._refuse(self._not_held(seat, cards), seat, gift)
        kept, received, seen = moved
        certain = exchange.judge_choice(self.table, debt, holding, cards, kept)
        if isinstance(certain, Refusal):
            raise self._refuse(certain, seat, gift)
        if (self.tally + seen) & OVERFLOW:
            raise self._refuse(Refusal("too-many-copies", "copies", overdrawn(self.tally + seen)), seat, gift)

        self.holdings[seat], self.holdings[debt.receiver], self.tally = kept, received, self.tally + seen
        self.record.moves.append((seat, Gift(cards, self.players[debt.receiver])))
        if not certain:
            self._leave_unchecked(exchange.rule_for(self.table, debt) or "", seat)
        back = (Debt(debt.receiver, seat, len(cards), is_tribute=False),) if debt.is_tribute else ()
        self.debts = tuple(each for owed in self.debts for each in (back if owed is debt else (owed,)))
        self._prepare()

    def _prepare(self) -> None:
        """Give the turn to whoever owes cards or, after that, to the first leader."""
        if self.debts:
            self.turn = self.debts[0].giver
            return
        record, later = self.record, self.rules.later_lead
        if not record.is_deal:
            self.opening = Opening("positions", dict.fromkeys(self._holding_seats(), ()))
        elif record.previous and later != "as-first":
            leader = self.seat(record.previous[0 if later == "president" else -1])
            self.opening = Opening("later-lead" if later == "president" else "other-later-leads", {leader: ()})
        else:
            whole_pack = not any(map(is_known, record.dealt))
            dealer = self.seat(record.dealer) if record.dealer else NOBODY
            self.opening = first_lead(self.table, self.holdings, dealer, self.tally, whole_pack=whole_pack)
        self.turn = next(iter(self.opening.claims)) if len(self.opening.claims) == 1 else NOBODY

    def _open(self, seat: int, move: Move, out: bool, opening: Opening) -> None:
        if refusal := self._judge_opening(seat, move):
            raise self._refuse(refusal, seat, move)
        assumed = self.turn == NOBODY and self.record.is_deal
        self._lay(seat, move, out)
        self.opening, self._in_tricks = None, not self.hand_over
        if assumed:
            self._leave_unchecked("first-lead", seat)
        if self.rules.opening_card == "required" and len(opening.claims[seat]) > 1:
            self._leave_unchecked("opening-card", seat)

    def _judge_opening(self, seat: int, move: Move) -> Refusal | None:
        required = self.opening and self.rules.opening_card == "required" and self.opening.claims[seat]
        play = self.table.plays[move]
        if not required or not play.shape.readings[0] or take(self.holdings[seat], play.parts, 0) is None:
            return None  # any other fault comes first
        return judge_opening_card(required, namings(self.table, move, self.holdings[seat])[1])

    def _with_opening_card(self, seat: int, move: Move) -> Move:
        """Of plays that no rule tells apart, the one that holds the opening card."""
        required = self.opening and self.rules.opening_card == "required" and self.opening.claims.get(seat)
        if not required or required[0] in move or required[0] not in certain_cards(self.holdings[seat]):
            return move
        alike = self.table.candidates.alike
        twin = next((each for each in move if alike(each) == alike(required[0])), None)
        return (
            move if twin is None else Move.of([*move[: move.index(twin)], required[0], *move[move.index(twin) + 1 :]])
        )

    def _judge_finish(self, seat: int, move: Move, rest: Holding) -> str | None:
        if left := certain_cards(rest):
            raise BadSetup(f"{self.players[seat]} is marked as out, but still holds {Move(left)}.")
        if not self.rules.forbidden_finish:
            return None
        possible = namings(self.table, move, self.holdings[seat])[1]
        possible += [Move([SPADE_THREE])] if (SPADE_THREE.bare,) in possible else []
        fouls = {foul(self.table.ranking, each, self.pile.state.revolution) for each in possible}
        if None in fouls and len(fouls) > 1:
            raise self._refuse(doubt("forbidden-finish")._replace(cards=move), seat, move)
        return max(fouls, key=str)

    def _finish(self, seat: int, foul: str | None) -> bool:
        standings, previous = self.standings, self.record.previous
        self.holdings[seat] = {}
        self._drop(seat)
        if foul:
            self.standings = standings._replace(offenders=(*standings.offenders, seat))
            self._tell("sent-to-bottom", "forbidden-finish", seat, foul)
        else:
            self.standings = standings._replace(top=(*standings.top, seat))
            self._tell("out", "going-out", seat, len(self.standings.top))
            president = self.seat(previous[0]) if self.rules.fall and previous and not standings.top else seat
            if self.holders >> president & 1:
                self._drop(president)
                self.standings = self.standings._replace(fallen=(president,))
                self._tell("sent-to-bottom", "fall", president, self.players[seat])
        if self.holders.bit_count() <= 1 or (self.rules.hand_ends == "first-out" and not foul):
            self._end_hand(seat)
        return self.hand_over

    def _drop(self, seat: int) -> None:
        self.holders &= ~(1 << seat)
        self.active &= self.holders

    def _holding_seats(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if self.holders >> seat & 1]

    def _end_hand(self, seat: int) -> None:
        rest = ROUND_FROM[seat, self.holders, self.backwards]
        if len(rest) <= 1 or all(is_known(self.holdings[each]) for each in rest):
            placed = sorted(rest, key=lambda each: len(certain_cards(self.holdings[each])))
            self.standings = self.standings._replace(top=(*self.standings.top, *placed))
        else:
            self._leave_unchecked("first-out", seat)
        self.hand_over, self._in_tricks, self.turn, self.offers = True, False, NOBODY, ()
        self._score()

    @abstractmethod
    def _score(self) -> None:
        """Enter the hand that has just ended."""
