"""Who may make a hand's first lead, and with which card."""

from typing import NamedTuple

from president.cards import CARDS, JOKER, Card, Cards, Move
from president.engine.errors import Refusal, doubt
from president.engine.holding import Holding, holds
from president.engine.table import Table


class Opening(NamedTuple):
    """`claims` has each seat that may lead, with the cards by which it may have won the lead."""

    rule: str
    claims: dict[int, Cards]


def first_lead(table: Table, holdings: list[Holding], dealer: int, tally: int, *, whole_pack: bool) -> Opening:
    seats = (*range(dealer + 1, len(holdings)), *range(dealer + 1))
    if table.rules.first_lead == "dealers-left":
        return Opening("dealers-left", {seats[0]: ()})
    named = CARDS.get(table.rules.first_lead)
    rule = "named-first-lead" if named else "first-lead"
    wanted = ((named,) if named else ()) + table.lowest_first
    claims: dict[int, Cards] = {}
    for place, card in enumerate(wanted[:1] if whole_pack else wanted):
        if place > bool(named):
            rank = wanted[place - 1].rank
            still_to_come = sum(each.rank == rank for each in wanted[place:]) * table.rules.decks
            if sum(each[rank].count for each in holdings if rank in each) > still_to_come:
                break  # some bare card must be one of those already tried
        for seat in seats:
            answer = holds(holdings[seat], card, tally)
            if answer is not False and card not in claims.get(seat, ()):
                claims[seat] = (*claims.get(seat, ()), card)
            if answer:
                return Opening(rule, claims)
    return Opening(rule, claims)


def judge_opening_card(required: Cards, namings: list[Move]) -> Refusal | None:
    """Refuse a lead that, however its bare cards are named, has none of the cards that may have won it."""
    answers = {_contains(move, card) for move in namings for card in required}
    if answers == {False}:
        return Refusal("opening-card", "opening-card", required)
    if len(required) == 1 and answers != {True}:
        return doubt("opening-card")._replace(cards=(required[0].bare,))
    return None


def _contains(move: Move, wanted: Card) -> bool | None:
    suits = {each.suit for each in move if each.rank == wanted.rank}
    if wanted.suit in suits or (suits and wanted.rank == JOKER and wanted.suit is None):
        return True
    return None if None in suits else False
