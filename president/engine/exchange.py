"""Cards that one player owes, and the exchange of them before a later hand."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from operator import ge, itemgetter
from typing import Any, NamedTuple

from president.cards import UNSEEN, AnyMove, Card, Discard, Gift, Move
from president.engine.decisions import Decision
from president.engine.errors import Refusal, doubt
from president.engine.holding import Holding, certain_cards, is_known, size_of
from president.engine.memo import Memo
from president.engine.position import Position
from president.engine.ranking import Ranking, Span
from president.engine.table import swaps
from president.engine.transfer import Parcel, unwrap, wrap
from president.engine.trick import NOBODY
from president.rules.rule_set import STANDARD, Rules

_MOST: Callable[[Span], tuple[int, ...]] = itemgetter(1)  # of a span


class Debt(NamedTuple):
    """In the exchange, its `kind` is tribute or return."""

    seat: int
    receiver: int  # NOBODY for a discard
    size: int
    kind: str
    rule: str | None = None  # that says which cards pay it, unless the choice is free
    optional: bool = False  # fewer cards will do, or none

    @property
    def in_exchange(self) -> bool:
        return self.kind in ("tribute", "return")

    def paid_with(self, cards: Move, players: tuple[str, ...]) -> Gift | Discard:
        return Discard(cards) if self.receiver == NOBODY else Gift(cards, players[self.receiver])

    def takes(self, move: AnyMove) -> bool:
        """Whether it is the right sort of move."""
        return isinstance(move, Discard if self.receiver == NOBODY else Gift)

    def moves(self, position: Position) -> Iterator[Gift | Discard]:
        return (self.paid_with(cards, position.record.players) for cards in self._choices(position))

    def apply(self, position: Position, move: Any, out: bool) -> tuple[Decision, ...]:
        seat, receiver, cards, holdings = self.seat, self.receiver, move.cards, position.holdings
        rules, coming = position.compiled.rules, position.on_the_way.get(seat)
        together = rules.exchange_order == "together"
        # An unknown holding may be all that a real deal gave, and still too few.
        may_be_short = (together or self.kind == "tribute") and not is_known(holdings[seat])
        may_be_short = may_be_short or (together and not is_known(holdings[receiver]))
        fewest = min(self.size, len(position.compiled.ranking.pack) // len(holdings)) if may_be_short else self.size
        self._check_owed(position, move, *((coming.size, coming.size) if coming else (fewest, self.size)))
        kept, parcel, seen = self._wrap(position, move)
        certain = self._judge_choice(position, cards, kept)
        if isinstance(certain, Refusal):
            raise position.refuse(certain, seat, move)

        position.tally, holdings[seat] = position.counted(seen, seat, move), unwrap(kept, coming) if coming else kept
        if together and not coming:
            position.on_the_way = position.on_the_way | {receiver: parcel}
        else:
            holdings[receiver] = unwrap(holdings[receiver], parcel)
        if coming:
            position.on_the_way = {other: each for other, each in position.on_the_way.items() if other != seat}
        position.record.moves.append((seat, self.paid_with(cards, position.record.players)))
        if self.rule and not certain:
            position.tell("unchecked", self.rule, seat)
        return (_return(rules, receiver, seat, len(cards)),) if self.kind == "tribute" and not together else ()

    def refusal(self, position: Position, code: str) -> Refusal:
        return Refusal(code, pairs_rule(position.compiled.rules))

    def _check_owed(self, position: Position, move: Gift | Discard, fewest: int, most: int) -> None:
        if isinstance(move, Gift) and move.to not in (None, position.record.players[self.receiver]):
            raise position.refuse(self.refusal(position, "no-gift-due"), self.seat, move)
        if not fewest <= len(move.cards) <= most:
            raise position.refuse(self.refusal(position, "gift-count"), self.seat, move)

    def _wrap(self, position: Position, move: Gift | Discard) -> tuple[Holding, Parcel, int]:
        named = _named(move.cards)
        wrapped = wrap(position.holdings[self.seat], position.compiled.plays[named].parts, len(move.cards))
        if wrapped is None:
            refusal = position.not_held(self.seat, named)
            if refusal.code == "not-held" and self.seat in position.on_the_way:
                refusal = refusal._replace(rule="exchange-together")
            raise position.refuse(refusal, self.seat, move)
        touched = (self.seat,) if self.receiver == NOBODY else (self.seat, self.receiver)
        if named is not move.cards and any(is_known(position.holdings[seat]) for seat in touched):
            raise position.refuse(doubt(self.refusal(position, "").rule)._replace(cards=(UNSEEN,)), self.seat, move)
        return wrapped

    def _judge_choice(self, position: Position, cards: Move, kept: Holding) -> Refusal | bool:
        """A refusal if a card was kept back that had to go first; otherwise whether that is certain."""
        ranking, holding = position.compiled.ranking, position.holdings[self.seat]
        if self.rule is None or not kept:
            return True
        urgency = _urgencies(ranking, self.kind)
        given = [
            each for rank, some in position.compiled.plays[_named(cards)].parts for each in holding[rank].certain(some)
        ]
        gone, left = [urgency[each] for each in given], [urgency[each] for lot in kept.values() for each in lot.cards]
        if gone and left and min(map(_MOST, gone)) < max(left)[0]:
            due = next(self._choices(position)) if is_known(holding) else ()
            return Refusal(f"wrong-{self.kind}", _deciding_rule(ranking, self.rule, (*cards, *due)), due)
        if is_known(holding):
            return min(gone)[0] >= max(map(_MOST, left))
        first_to_go = sorted([urgency[each][0] for each in ranking.pack], reverse=True)
        unbeatable = all(map(ge, sorted([least for least, _ in gone], reverse=True), first_to_go))
        return self.kind == "tribute" and len(given) == len(cards) and unbeatable

    def _choices(self, position: Position) -> Iterator[Move]:
        """Every gift of known cards that pays the debt."""
        cards, candidates = certain_cards(position.holdings[self.seat]), position.compiled.candidates
        if self.rule is None or len(cards) < self.size:
            sizes = range(self.size, -1, -1) if self.optional else [self.size]
            return (Move(some) for size in sizes for some in candidates.each_pick(cards, size))
        urgency = _urgencies(position.compiled.ranking, self.kind)
        ranked = sorted(cards, key=urgency.__getitem__, reverse=True)
        edge = urgency[ranked[self.size - 1]]
        if self.size == len(ranked) or urgency[ranked[self.size]] != edge:
            return iter([Move.of(ranked[: self.size])])
        due = tuple(each for each in ranked[: self.size] if urgency[each] != edge)
        level = tuple([each for each in ranked if urgency[each] == edge])
        return (Move.of(due + some) for some in candidates.picks[level, self.size - len(due)])


def first_debts(position: Position) -> tuple[Debt, ...]:
    """From the outside in."""
    rules, record, debts = position.compiled.rules, position.record, []
    together = rules.exchange_order == "together"
    for swap in swaps(rules, record.previous):
        lower, upper = record.players.index(swap.lower), record.players.index(swap.upper)
        size = min(size_of(position.holdings[seat]) or swap.size for seat in ((lower, upper) if together else (lower,)))
        size = min(size, swap.size)
        debts.append(Debt(lower, upper, size, "tribute", "tribute" if rules.tribute == "highest" else None))
        if together:
            debts.append(_return(rules, upper, lower, size))
    return tuple(debts)


def pairs_rule(rules: Rules) -> str:
    return "exchange-pairs" if rules.exchange == STANDARD.exchange else "exchange-size"


def _return(rules: Rules, upper: int, lower: int, size: int) -> Debt:
    return Debt(upper, lower, size, "return", "return-lowest" if rules.exchange_return == "lowest" else None)


def _named(cards: Move) -> Move:
    return Move(cards[: cards.index(UNSEEN)]) if UNSEEN in cards else cards


@lru_cache(maxsize=64)
def _urgencies(ranking: Ranking, kind: str) -> Memo[Card, Span]:
    return Memo(partial(_urgency, ranking, kind))


def _urgency(ranking: Ranking, kind: str, card: Card) -> Span:
    """How soon a card has to go, as a tribute or as a return."""
    if card.suit is None and card not in ranking.pack:
        ways = [_urgency(ranking, kind, each)[0] for each in ranking.pack if each.rank == card.rank]
        return min(ways), max(ways)
    rules, sign = ranking.rules, 1 if kind == "tribute" else -1
    exempt = any(name.is_card(card) for name in rules.tribute_exempt)
    places = [-place for place, name in enumerate(rules.tribute_first) if name.is_card(card) and not exempt]
    worth = bool(places), max(places, default=0), *ranking.singles[card][0]
    urgency = not exempt, *(sign * part for part in worth)
    return urgency, urgency


def _deciding_rule(ranking: Ranking, usual: str, cards: tuple[Card, ...]) -> str:
    for rule, names in ("tribute-exempt", ranking.rules.tribute_exempt), ("tribute-first", ranking.rules.tribute_first):
        if any(name.is_card(each) for name in names for each in cards):
            return rule
    return usual
