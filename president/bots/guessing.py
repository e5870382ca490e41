"""Deals of the unseen cards that fit what a player has seen."""

from itertools import pairwise
from math import factorial, log
from random import Random

from president.bots.clues import MOST_OF_A_RANK, clues_by_seat, odds_from
from president.bots.counting import FULL, ONE, Count, Packed, count_of, packed
from president.bots.unseen import unseen_by
from president.cards import by_rank
from president.engine.game import Game

_SURPRISE = log(0.1)  # how much less likely a deal is, for each move that `steady` would not have made with it
_FIRST_ROUNDS = 4
_TRIES = 3

# One rank's part in sharing cards between two: one card of it, the weight of each number that the first may take,
# and the total weight of each size of the first's holding, before this rank and with it.
_Row = tuple[Packed, list[float], list[float], list[float]]


class Guesser:
    """For use once the exchange is over. Each deal is the last one, with the cards dealt again between two at a time.

    Two holdings are drawn exactly by the odds of each rank, and kept or not by how well they explain the play. Swapping
    single cards would seldom move a whole set. `work` counts the effort so far, in the units of a search.
    """

    def __init__(self, game: Game, seat: int, rng: Random) -> None:
        pool, shares = unseen_by(game, seat)
        self._blind, self._seat, self._rng, self.work = game.seen_by(seat), seat, rng, 0
        self._pool, self._shares, self._may_pass = by_rank(pool), shares, not game.rules.must_play
        self._own = packed(game.holding(game.players[seat]))
        # The place after the last seat is for the cards that nobody in the hand holds.
        self._known = [*(packed(share.known) for share in shares), 0]
        self._clues = [*clues_by_seat(Count(game)), []]
        self._hidden, cards = [], rng.sample(pool, len(pool))
        for share in shares:
            self._hidden.append(packed([cards.pop() for _ in range(share.hidden)]))
        self._hidden.append(packed(cards))
        self._places = [place for place, hidden in enumerate(self._hidden) if hidden]
        self._weights = {place: self._weights_of(place) for place in self._places}
        self._surprises = {place: self._surprises_in(place, self._hidden[place], 999) for place in self._places}
        for _ in range(_FIRST_ROUNDS):
            self.deal()

    def deal(self) -> tuple[Packed, ...]:
        """Each seat's cards, as they might be."""
        self._rng.shuffle(self._places)
        for first, second in pairwise(self._places):
            self._deal_between(first, second)
        held = [known + hidden for known, hidden in zip(self._known, self._hidden[:-1], strict=False)]
        held[self._seat] = self._own
        return tuple(held)

    def guess(self) -> Game:
        """The game with everyone's cards in place, as they might be."""
        self.deal()
        pool = {rank: self._rng.sample(cards, len(cards)) for rank, cards in self._pool.items()}
        holdings = {
            seat: [*share.known, *(cards.pop() for rank, cards in pool.items() for _ in range(count_of(hidden, rank)))]
            for seat, (share, hidden) in enumerate(zip(self._shares, self._hidden, strict=False))
            if seat != self._seat
        }
        return self._blind.with_holdings(holdings)

    def _weights_of(self, place: int) -> list[list[float]]:
        """By rank, the weight of each number of hidden cards there."""
        known, counts = self._known[place], range(MOST_OF_A_RANK + 1)
        odds = odds_from(self._blind, self._seat, place, self._clues[place], known)
        return [
            [each / factorial(count) for count, each in zip(counts, row[count_of(known, rank) :], strict=False)]
            for rank, row in enumerate(odds)
        ]

    def _deal_between(self, first: int, second: int) -> None:
        """The Metropolis method: a deal that explains the play less well is kept only now and then."""
        hidden, surprises, draw = self._hidden, self._surprises, self._rng.random
        both, size = hidden[first] + hidden[second], hidden[first] % FULL
        rows = self._rows(first, second, both, size)
        for _ in range(_TRIES):
            share = self._drawn(rows, size)
            allowed = surprises[first] + surprises[second] + int(log(1 - draw()) / _SURPRISE)
            ours = self._surprises_in(first, share, allowed)
            theirs = self._surprises_in(second, both - share, allowed - ours)
            if ours + theirs <= allowed:
                hidden[first], hidden[second], surprises[first], surprises[second] = share, both - share, ours, theirs
                return

    def _rows(self, first: int, second: int, both: Packed, size: int) -> list[_Row]:
        rows, ways = [], [1.0] + [0.0] * (size + MOST_OF_A_RANK)
        dealt, others = 0, both % FULL - size
        for one, ours, theirs in zip(ONE, self._weights[first], self._weights[second], strict=True):
            if count := both & FULL:
                weights, more = [ours[taken] * theirs[count - taken] for taken in range(count + 1)], [0.0] * len(ways)
                for held in range(max(dealt - others, 0), min(dealt, size) + 1):
                    so_far = ways[held]
                    for then, weight in enumerate(weights, held):
                        more[then] += so_far * weight
                rows.append((one, weights, ways, more))
                ways, dealt = more, dealt + count
            both >>= 16
        self.work += 5 + len(rows) * (4 + size) // 5
        return rows[::-1]

    def _drawn(self, rows: list[_Row], size: int) -> Packed:
        share, draw = 0, self._rng.random
        for one, weights, before, ways in rows:
            left, chosen = draw() * ways[size], 0
            for taken, weight in enumerate(weights[: size + 1]):
                if part := weight * before[size - taken]:
                    left, chosen = left - part, taken
                    if left < 0:
                        break
            share, size = share + chosen * one, size - chosen
        self.work += len(rows) // 2
        return share

    def _surprises_in(self, place: int, hidden: Packed, allowed: int) -> int:
        """The moves there that do not fit these cards. It stops counting once they are more than `allowed`."""
        held, surprises = self._known[place] + hidden, 0
        for clue in self._clues[place]:
            if surprises > allowed:
                break
            surprises += not clue.fits(held, self._may_pass)
            self.work += 1
        return surprises
