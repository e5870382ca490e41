"""One hand: who may move, and what they may do."""

from collections.abc import Iterator

from president.cards import PASS, Gift, Move
from president.engine import exchange
from president.engine.answers import completes
from president.engine.errors import Refusal
from president.engine.start import Start
from president.engine.table import Step
from president.engine.trick import NOBODY
from president.errors import BadSetup


class Hand(Start):
    over: bool  # the whole game

    @property
    def to_move(self) -> str | None:
        """None between hands, and while it is not known who has the first lead."""
        return None if self.turn == NOBODY else self.players[self.turn]

    @property
    def leading(self) -> bool:
        return self.turn != NOBODY and self.pile.top is None and not self.debts

    def legal_moves(self, by: str | None = None) -> list[Move | Gift]:
        """The moves of the player to move, or of `by`, in a fixed order. Wild cards are left undeclared."""
        if by is not None or not self._in_tricks:
            return list(self.each_legal_move(by))
        pile, holding = self.pile, self.holdings[self.turn]
        answers = pile.answers
        moves: list[Move | Gift] = []
        for lot in holding.values():
            try:
                found = answers[lot]
            except KeyError:
                found = self.table.answers(pile, lot)
            if found:
                moves += found
        if pile.takes_mixed:
            moves += self.table.legal(pile, list(dict.fromkeys(self.table.candidates.mixed(holding, pile.state))))
        if pile.top is not None and not (self._must_play and self._forced_play(self.turn)[0]):
            moves.append(PASS)
        return moves

    def each_legal_move(self, by: str | None = None) -> Iterator[Move | Gift]:
        """`legal_moves`, one at a time: two decks and long sequences can make millions."""
        seat = self.turn if by is None else self.seat(by)
        if seat == NOBODY or self.hand_over:
            return
        for debt in self.debts:
            if debt.giver == seat:
                gifts = exchange.choices(self.table, debt, self.holdings[seat])
                yield from (Gift(cards, self.players[debt.receiver]) for cards in gifts)
        if self.debts:
            return
        required, listed = self._required(seat), set()
        for move in self._opening_plays(seat, required) if required else self._candidates(seat):
            step = self.pile.steps[self.table.plays[move].shape]
            if isinstance(step, Step) and move not in listed and not self._bars(seat, move):
                listed.add(move)
                yield move
        if self.pile.top and not self._bars(seat, PASS) and not (self.rules.must_play and self._forced_play(seat)[0]):
            yield PASS

    def _read(self, move: object) -> tuple[Move | Gift, bool]:
        """A move given in some other form, and whether it is marked as a last play."""
        raise TypeError(f"A move is a Move or a Gift, not {type(move).__name__}.")

    def _admit(self, given: Move | Gift | str, by: str | None, out: bool) -> None:
        move, marked = (given, False) if isinstance(given, Move | Gift) else self._read(given)
        if not self.holdings:
            raise BadSetup("No hand has been dealt yet.")
        if by is None and self.turn == NOBODY and not self.hand_over:
            raise BadSetup("It is not known who leads: say who makes the move.")
        seat = self.seat(by) if by is not None else max(self.turn, 0)
        if refusal := self._bars(seat, move):
            raise self._refuse(refusal, seat, move)
        if isinstance(move, Gift):
            self._give(seat, move)
        elif not move and self.opening:
            self._judge_pass(seat)
        elif not move:
            self.play(PASS)
        elif self.opening:
            self._open(seat, move, out or marked)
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
