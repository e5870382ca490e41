"""Deals of the unseen cards that fit what a player remembers."""

from collections import Counter
from random import Random

from president.bots.clues import odds_from
from president.cards import RANKS, Card, Gift, Move, cards_of
from president.engine.game import Game

_FIRST_SWAPS, _SWAPS = 30, 6  # for each unseen card: before the first deal, and between deals


class Guesser:
    """For use once the exchange is over. It swaps cards between holdings at random, favouring the likelier deal."""

    def __init__(self, game: Game, seat: int, rng: Random) -> None:
        sizes, game = [len(game.holding(name)) for name in game.players], game.seen_by(seat)
        self._game, self._seat, self._rng = game, seat, rng
        self._given = _still_held_gifts(game, seat)
        seen = [each.printed for _, move in game.record.moves if isinstance(move, Move) for each in move]
        seen += [*game.holding(game.players[seat]), *(each for cards in self._given for each in cards)]
        self._unseen = list((Counter(game.ranking.pack) - Counter(seen)).elements())
        others = [other for other in range(len(sizes)) if other != seat]
        self._owners = [other for other in others for _ in range(sizes[other] - len(self._given[other]))]
        rng.shuffle(self._owners)
        self._counts = [
            [sum(each.rank == rank for each in cards) for rank in range(len(RANKS))] for cards in self._given
        ]
        self._odds = odds_from(game, seat, self._counts)
        for each, owner in zip(self._unseen, self._owners, strict=True):
            self._counts[owner][each.rank] += 1
        self._swap(_FIRST_SWAPS)

    def guess(self) -> Game:
        """The game with everyone's cards in place, as they might be."""
        self._swap(_SWAPS)
        holdings = [cards.copy() for cards in self._given]
        for each, owner in zip(self._unseen, self._owners, strict=True):
            holdings[owner].append(each)
        return self._game.with_holdings({seat: cards for seat, cards in enumerate(holdings) if seat != self._seat})

    def _swap(self, rounds: int) -> None:
        """The Metropolis method: in the long run, each deal comes up in proportion to its odds."""
        cards, owners, counts, odds, draw = self._unseen, self._owners, self._counts, self._odds, self._rng.random
        for one in [*range(len(cards))] * rounds:
            two = int(draw() * len(cards))
            first, second, gives, takes = owners[one], owners[two], cards[one].rank, cards[two].rank
            if first == second:
                continue
            changes = (first, gives, -1), (first, takes, 1), (second, takes, -1), (second, gives, 1)
            gain = 1.0
            for seat, rank, change in changes if gives != takes else ():
                count = counts[seat][rank]
                gain *= odds[seat][rank][count + change] / odds[seat][rank][count]
            if draw() < gain:
                owners[one], owners[two] = second, first
                for seat, rank, change in changes:
                    counts[seat][rank] += change


def _still_held_gifts(game: Game, seat: int) -> list[list[Card]]:
    """By seat, the cards that this player gave, and has not since seen played or given back."""
    held: list[Counter[Card]] = [Counter() for _ in game.players]
    for mover, move in game.record.moves:
        if isinstance(move, Gift) and move.to and mover == seat:
            held[game.seat(move.to)].update(move.cards)
        else:
            held[mover] -= Counter(each.printed for each in cards_of(move))
    return [list(cards.elements()) for cards in held]
