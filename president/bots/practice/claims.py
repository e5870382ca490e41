"""All that the coach can say of a move. A claim is data, so that it can be checked; its words are only here."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from president.cards import JOKER, Card, Cards, Move, by_rank
from president.english import card_name, counted, listing, number, ordinal, rank_name

_SENTENCES = {
    "only-move": "It is your only legal move.",
    "no-play": "You have no legal play.",
    "rules-choose": "The rules say which cards you give.",
    "goes-out": "It takes you out, in {place} place.",
    "forces-place": "It makes {place} place certain if you go on to play well, whatever is played against you.",
    "clears": "It clears the pile, and you lead.",
    "keeps-lead": "Nobody can answer it, so the next lead is yours.",
    "shuts-out": "{player} has {count}, and cannot answer it.",
    "threat": "Watch {player}, who has {count}.",
    "sheds-foul": "It rids you of {cards}, which you may not go out on alone.",
    "only-fouls": "Every play that you have would be a forbidden finish.",
    "sheds-many": "It sheds {count} in one turn.",
    "weakest": "It sheds the weakest rank that you can play.",
    "weakest-held": "You hold no weaker rank.",
    "keeps-stronger": "It saves {cards}, which is stronger, for later.",
    "few-above": "It is outranked by only {count} still out.",
    "outranks": "It puts a stronger rank on the pile than {other} does.",
    "whole": "It splits no set.",
    "splits": "It splits your {ranks}.",
    "cheapest": "It keeps {cards} for later, and you can play no weaker rank.",
    "leaves": "It leaves you {count}.",
    "fouls": "It is a forbidden finish, which sends you to the bottom.",
    "strands": "It leaves you only {cards}, which you may not go out on alone.",
    "loses-grip": "It lets a certain {place} place slip.",
    "lets-out": "{player} has {count}, and may go out on it.",
    "spends-best": "It spends {cards}, and you hold nothing stronger.",
    "either": "Either is fine: that, or {other}.",
    "still-out": "The strongest cards still out: {counted_ranks}.",
}


class Claim(NamedTuple):
    """Something true of a `move` in its position. What the other fields mean is clear from its kind's sentence."""

    kind: str
    move: Move
    player: str = ""
    size: int = 0  # a count of cards, or a place
    cards: Cards = ()

    def __str__(self) -> str:
        return _SENTENCES[self.kind].format(
            player=self.player,
            count=counted(self.size, "card"),
            place=ordinal(self.size),
            cards=said(self.cards),
            other=said(self.cards) or "passing",
            ranks=listing(rank_name(rank, 2) for rank in by_rank(self.cards)),
            counted_ranks=listing(_of_one_rank([*some]) for _, some in groupby(self.cards, lambda each: each.rank)),
        )


def said(cards: Iterable[Card]) -> str:
    """Cards in a sentence. A log's RJ means nothing to a newcomer."""
    cards = list(cards)
    jokers = [each for each in cards if each.rank == JOKER]
    plain = " ".join(str(each) for each in cards if each not in jokers)
    named = [card_name(each) + "".join(f" as {meant}" for meant in str(each).split("=")[1:]) for each in jokers]
    if len(named) > 1 and set(named) == {rank_name(JOKER)}:
        named = [counted(len(named), "joker")]
    return " with ".join(filter(None, [plain, listing(named)]))


def told(claims: Iterable[Claim]) -> str:
    return " ".join(map(str, claims))


def _of_one_rank(cards: list[Card]) -> str:
    return card_name(cards[0]) if len(cards) == 1 else f"{number(len(cards))} {rank_name(cards[0].rank, 2)}"
