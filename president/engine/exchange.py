"""The exchange of cards before a later hand."""

from collections.abc import Iterator
from operator import ge
from typing import NamedTuple

from president.cards import Card, Move, by_rank
from president.engine.errors import Refusal
from president.engine.holding import Holding, certain_cards, common, is_known, lot
from president.engine.table import Table


class Debt(NamedTuple):
    """Cards that one seat owes another. A tribute, once paid, becomes a debt the other way."""

    giver: int
    receiver: int
    size: int
    is_tribute: bool


def tributes(table: Table, order: list[int], holdings: list[Holding]) -> tuple[Debt, ...]:
    """What each lower place owes, from the outside in. `order` is the seats by last finish."""
    debts = []
    for place, count in enumerate(table.rules.exchange[: len(order) // 2]):
        giver = order[-1 - place]
        held = len(certain_cards(holdings[giver])) if is_known(holdings[giver]) else count
        debts.append(Debt(giver, order[place], min(count, held), is_tribute=True))
    return tuple(debt for debt in debts if debt.size)


def hand_over(giver: Holding, receiver: Holding, cards: Move) -> tuple[Holding, Holding, int] | None:
    """Both holdings after a gift, and the new sightings. None if the cards are not held."""
    giver, receiver, seen = giver.copy(), receiver.copy(), 0
    for rank, some in by_rank(cards).items():
        source = giver.pop(rank, lot(rank))
        taken = source.takes[some]
        if taken is None:
            return None
        giver |= {rank: taken.rest} if taken.rest else {}
        receiver[rank] = receiver.get(rank, lot(rank)).given(source.handed_over(some))
        seen += taken.seen
    return dict(sorted(giver.items())), dict(sorted(receiver.items())), seen


def rule_for(table: Table, debt: Debt) -> str | None:
    """The rule that says which cards pay this debt, unless the choice is free."""
    if debt.is_tribute:
        return "tribute"
    return "return-lowest" if table.rules.exchange_return == "lowest" else None


def judge_choice(table: Table, debt: Debt, holding: Holding, cards: Move, kept: Holding) -> Refusal | bool:
    """A refusal if a better choice was kept back; otherwise whether that is certain."""
    rule = rule_for(table, debt)
    if rule is None or not kept:
        return True
    given = [each for rank, some in by_rank(cards).items() for each in common(holding[rank].options(some))]
    higher, lower = (given, certain_cards(kept)) if debt.is_tribute else (certain_cards(kept), given)
    highs, lows = [table.singles[each] for each in higher], [table.singles[each] for each in lower]
    if highs and lows and min(most for _, most in highs) < max(lows)[0]:
        code = "wrong-tribute" if debt.is_tribute else "wrong-return"
        return Refusal(code, rule, next(choices(table, debt, holding)) if is_known(holding) else ())
    if is_known(holding):
        return min(highs)[0] >= max(most for _, most in lows)
    return debt.is_tribute and _unbeatable(table, given)


def _unbeatable(table: Table, given: list[Card]) -> bool:
    """Whether no cards in the pack are better than these."""
    best, ours = (sorted([table.singles[each][0] for each in cards], reverse=True) for cards in (table.pack, given))
    return all(map(ge, ours, best))


def choices(table: Table, debt: Debt, holding: Holding) -> Iterator[Move]:
    """Every gift of known cards that pays the debt."""
    cards = certain_cards(holding)
    if rule_for(table, debt) is None or len(cards) < debt.size:
        return map(Move, table.candidates.each_pick(cards, debt.size))
    single = table.singles.__getitem__
    ranked = sorted(cards, key=single, reverse=debt.is_tribute)
    edge = single(ranked[debt.size - 1])
    due = tuple(each for each in ranked[: debt.size] if single(each) != edge)
    level = tuple(each for each in cards if single(each) == edge)
    return (Move.of(due + some) for some in table.candidates.each_pick(level, debt.size - len(due)))
