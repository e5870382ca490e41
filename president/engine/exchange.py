"""The exchange of cards before a later hand."""

from collections.abc import Iterator
from operator import ge
from typing import NamedTuple

from president.cards import UNSEEN, Gift, Move, by_rank
from president.engine.decisions import Decision
from president.engine.errors import Refusal
from president.engine.holding import Holding, certain_cards, common, is_known, size_of
from president.engine.position import Position
from president.engine.ranking import Ranking
from president.engine.transfer import unwrap, wrap
from president.rules.rule_set import STANDARD, Rules


class Debt(NamedTuple):
    """Cards that one seat owes another. A tribute, once paid, becomes a debt the other way."""

    seat: int
    receiver: int
    size: int
    is_tribute: bool
    rule: str | None  # that says which cards pay it, unless the choice is free

    def moves(self, position: Position) -> Iterator[Gift]:
        receiver = position.record.players[self.receiver]
        return (Gift(cards, receiver) for cards in self._choices(position))

    def apply(self, position: Position, move: Gift, _out: bool) -> tuple[Decision, ...]:
        seat, cards, holdings, record = self.seat, move.cards, position.holdings, position.record
        rules, receiver = position.compiled.rules, record.players[self.receiver]
        if move.to not in (None, receiver):
            raise position.refuse(Refusal("no-gift-due", pairs_rule(rules)), seat, move)
        # An unknown holding may be all that a real deal gave, and still too few.
        may_be_all = self.is_tribute and not is_known(holdings[seat])
        fewest = min(self.size, len(position.compiled.ranking.pack) // len(holdings)) if may_be_all else self.size
        if not fewest <= len(cards) <= self.size:
            raise position.refuse(Refusal("gift-count", pairs_rule(rules)), seat, move)
        wrapped = wrap(holdings[seat], cards)
        if wrapped is None:
            raise position.refuse(position.not_held(seat, cards), seat, move)
        kept, parcel, seen = wrapped
        certain = self._judge_choice(position, cards, kept)
        if isinstance(certain, Refusal):
            raise position.refuse(certain, seat, move)
        position.tally = position.counted(seen, seat, move)

        holdings[seat], holdings[self.receiver] = kept, unwrap(holdings[self.receiver], parcel)
        record.moves.append((seat, Gift(cards, receiver)))
        if self.rule and not certain:
            position.tell("unchecked", self.rule, seat)
        back = "return-lowest" if rules.exchange_return == "lowest" else None
        return (Debt(self.receiver, seat, len(cards), False, back),) if self.is_tribute else ()

    def _judge_choice(self, position: Position, cards: Move, kept: Holding) -> Refusal | bool:
        """A refusal if a better choice was kept back; otherwise whether that is certain."""
        ranking, holding = position.compiled.ranking, position.holdings[self.seat]
        if self.rule is None or not kept or UNSEEN in cards:
            return UNSEEN not in cards
        given = [each for rank, some in by_rank(cards).items() for each in common(holding[rank].options(some))]
        higher, lower = (given, certain_cards(kept)) if self.is_tribute else (certain_cards(kept), given)
        highs, lows = [ranking.singles[each] for each in higher], [ranking.singles[each] for each in lower]
        if highs and lows and min(most for _, most in highs) < max(lows)[0]:
            code = "wrong-tribute" if self.is_tribute else "wrong-return"
            return Refusal(code, self.rule, next(self._choices(position)) if is_known(holding) else ())
        if is_known(holding):
            return min(highs)[0] >= max(most for _, most in lows)
        return self.is_tribute and _unbeatable(ranking, Move(given))

    def _choices(self, position: Position) -> Iterator[Move]:
        """Every gift of known cards that pays the debt."""
        cards, each_pick = certain_cards(position.holdings[self.seat]), position.compiled.candidates.each_pick
        if self.rule is None or len(cards) < self.size:
            return map(Move, each_pick(cards, self.size))
        single = position.compiled.ranking.singles.__getitem__
        ranked = sorted(cards, key=single, reverse=self.is_tribute)
        edge = single(ranked[self.size - 1])
        due = tuple(each for each in ranked[: self.size] if single(each) != edge)
        level = tuple(each for each in cards if single(each) == edge)
        return (Move.of(due + some) for some in each_pick(level, self.size - len(due)))


def tributes(position: Position) -> tuple[Debt, ...]:
    """What each lower place owes, from the outside in."""
    record, debts = position.record, []
    order = list(map(record.players.index, record.previous))
    for place, count in enumerate(position.compiled.rules.exchange[: len(order) // 2]):
        giver = order[-1 - place]
        if size := min(count, size_of(position.holdings[giver]) or count):
            debts.append(Debt(giver, order[place], size, True, "tribute"))
    return tuple(debts)


def pairs_rule(rules: Rules) -> str:
    return "exchange-pairs" if rules.exchange == STANDARD.exchange else "exchange-size"


def _unbeatable(ranking: Ranking, given: Move) -> bool:
    """Whether no cards in the pack are better than these."""
    best, ours = (sorted([ranking.singles[each][0] for each in cards], reverse=True) for cards in (ranking.pack, given))
    return all(map(ge, ours, best))
