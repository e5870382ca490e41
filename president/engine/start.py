"""What comes before a hand's tricks: the exchange, and the first lead."""

from collections.abc import Iterator

from president.cards import Cards, Gift, Move
from president.engine import exchange
from president.engine.bare import namings
from president.engine.ending import Ending
from president.engine.errors import Refusal
from president.engine.exchange import Debt
from president.engine.holding import certain_cards, holds, is_known, lacking
from president.engine.opening import Opening, first_lead, judge_opening_card
from president.engine.trick import NOBODY
from president.rules.options import Options


class Start(Ending):
    __slots__ = ("_opening", "debts")

    debts: tuple[Debt, ...]
    _opening: Opening | None

    @property
    def opening(self) -> Opening | None:
        """Who may lead first, from the end of the exchange until they do."""
        return self._opening if self.last == NOBODY else None

    def assume_leader(self, name: str) -> None:
        """Where the first lead is not known, take it to be this player's if it can be."""
        if self.opening and self.turn == NOBODY and self.seat(name) in self.opening.claims:
            self.turn = self.seat(name)

    def _give(self, seat: int, gift: Gift) -> None:
        pairs = "exchange-pairs" if self.rules.exchange == Options.exchange else "exchange-size"
        debt = next((debt for debt in self.debts if debt.giver == seat), None)
        if debt is None or (gift.to is not None and self.seat(gift.to) != debt.receiver):
            raise self._refuse(Refusal("no-gift-due", pairs), seat, gift)
        holding, cards = self.holdings[seat], gift.cards
        # An unknown holding may be all that a real deal gave, and still too few.
        may_be_all = debt.is_tribute and not is_known(holding)
        fewest = min(debt.size, len(self.table.pack) // len(self.players)) if may_be_all else debt.size
        if not fewest <= len(cards) <= debt.size:
            raise self._refuse(Refusal("gift-count", pairs), seat, gift)
        moved = exchange.hand_over(holding, self.holdings[debt.receiver], cards)
        if moved is None:
            raise self._refuse(self._not_held(seat, cards), seat, gift)
        kept, received, seen = moved
        certain = exchange.judge_choice(self.table, debt, holding, cards, kept)
        if isinstance(certain, Refusal):
            raise self._refuse(certain, seat, gift)
        self.tally = self._counted(seen, seat, gift)

        self.holdings[seat], self.holdings[debt.receiver] = kept, received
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
            self._opening = Opening("positions", dict.fromkeys(self._holding_seats(), ()))
        elif record.previous and later != "as-first":
            leader = self.seat(record.previous[0 if later == "president" else -1])
            self._opening = Opening("later-lead" if later == "president" else "other-later-leads", {leader: ()})
        else:
            whole_pack = not any(map(is_known, record.dealt))
            dealer = self.seat(record.dealer) if record.dealer else NOBODY
            self._opening = first_lead(self.table, self.holdings, dealer, self.tally, whole_pack=whole_pack)
            self._opening = self._opening._replace(rule="other-later-leads") if record.previous else self._opening
        claims = self._opening.claims
        self.turn = next(iter(claims)) if len(claims) == 1 else NOBODY
        self._in_tricks = self.turn != NOBODY and not self._required(self.turn)

    def _required(self, seat: int) -> Cards:
        """The cards of which this seat's first lead must have one, if any."""
        opening = self.rules.opening_card == "required" and self.opening
        return opening.claims.get(seat, ()) if opening else ()

    def _open(self, seat: int, move: Move, out: bool) -> None:
        if refusal := self._judge_opening(seat, move):
            raise self._refuse(refusal, seat, move)
        required = self._required(seat)
        self._lay(seat, move, out)
        self._in_tricks = not self.hand_over
        if self.record.is_deal and self._opening and len(self._opening.claims) > 1:
            self._leave_unchecked("first-lead", seat)
        kept = [card for card in required if holds(self.holdings[seat], card, self.tally) is not False]
        if len(required) > 1 and required[0] not in move and kept:
            self._leave_unchecked("opening-card", seat)

    def _judge_opening(self, seat: int, move: Move) -> Refusal | None:
        required, play, holding = self._required(seat), self.table.plays[move], self.holdings[seat]
        if not required or required[0] in move:
            return None
        if not play.shape.readings[0] or lacking(holding, play.parts):
            return None  # those faults come first
        return judge_opening_card(required, namings(self.table, move, holding, self.tally)[1])

    def _opening_plays(self, seat: int, required: Cards) -> Iterator[Move]:
        """The leads that have the opening card. It takes the place of a card that no rule tells from it."""
        alike, wanted = self.table.candidates.alike, required[0]
        twins = [each for each in certain_cards(self.holdings[seat]) if alike(each) == alike(wanted)]
        ranks = {each.rank for each in required}
        for move in self._candidates(seat):
            if wanted in move:
                yield move
            elif wanted in twins and (twin := next((each for each in twins if each in move), None)):
                place = move.index(twin)
                yield Move.of([*move[:place], wanted, *move[place + 1 :]])
            elif wanted not in twins and any(each.rank in ranks for each in move):
                yield from () if self._judge_opening(seat, move) else (move,)
