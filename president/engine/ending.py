"""Going out, the fall, and the end of a hand."""

from abc import abstractmethod

from president.cards import SPADE_THREE, Move
from president.engine.bare import namings
from president.engine.errors import doubt
from president.engine.holding import Holding, certain_cards, is_known
from president.engine.places import Places, foul
from president.engine.trick import NOBODY, ROUND_FROM, Trick
from president.errors import BadSetup


class Ending(Trick):
    __slots__ = ("hand_over", "standings")

    hand_over: bool
    standings: Places

    def _judge_finish(self, seat: int, move: Move, rest: Holding) -> str | None:
        if left := rest and certain_cards(rest):
            raise BadSetup(f"{self.players[seat]} is marked as out, but still holds {Move(left)}.")
        if not self.rules.forbidden_finish:
            return None
        possible = namings(self.table, move, self.holdings[seat], self.tally)[1]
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
            self.standings = Places((*standings.top, seat), standings.fallen, standings.offenders)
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
        if len(rest) > 1 and not all(is_known(self.holdings[each]) for each in rest):
            self._leave_unchecked("first-out", seat)
            rest = ()
        if len(rest) > 1:
            rest = tuple(sorted(rest, key=lambda each: len(certain_cards(self.holdings[each]))))
        top, fallen, offenders = self.standings
        self.standings = Places(top + rest, fallen, offenders)
        self.hand_over, self._in_tricks, self.turn, self.offers = True, False, NOBODY, ()
        self._score()

    @abstractmethod
    def _score(self) -> None:
        """Enter the hand that has just ended."""
