"""What a player remembers of a hand, and deals of the unseen cards that agree with it."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import NamedTuple

from president.bots.view import size
from president.engine.cards import PASS, Card, Gift
from president.engine.game import Game
from president.engine.holding import certain_cards, known
from president.engine.record import Record


class Memory(NamedTuple):
    """`game` has lost its seed, its earlier hands and every card that the player has not seen."""

    game: Game
    seat: int
    sizes: list[int]  # of every holding


def memory_of(game: Game, seat: int) -> Memory:
    blind = game.copy()
    blind.seed, blind.record = None, seen_record(game, seat)
    blind.history = [blind.record]
    blind.holdings = [holding if other == seat else {} for other, holding in enumerate(game.holdings)]
    return Memory(blind, seat, list(map(size, game.holdings)))


def seen_record(game: Game, seat: int) -> Record:
    """The hand's record with the others' holdings unknown, and no cards in the gifts between them."""
    record, name = game.record, game.players[seat]
    dealt = tuple(holding if other == seat else game.table.unknown for other, holding in enumerate(record.dealt))
    moves = [
        (mover, Gift(PASS, move.to) if isinstance(move, Gift) and mover != seat and move.to != name else move)
        for mover, move in record.moves
    ]
    return replace(record, dealt=dealt, moves=moves, events=record.events[:], unchecked=record.unchecked[:])


class Guesser:
    """Deals out the unseen cards, once the exchange is over, allowing for what it shows about who holds them."""

    def __init__(self, memory: Memory) -> None:
        game, seat = memory.game, memory.seat
        self._memory = memory
        self._strength = {each: game.table.ranking.single(each) for each in game.table.pack}
        self._played: list[list[Card]] = [[] for _ in game.players]
        given: Counter[Card] = Counter()
        received = PASS
        for mover, move in game.record.moves:
            if not isinstance(move, Gift):
                self._played[mover] += [each.printed for each in move]
            elif mover == seat:
                given.update(move.cards)
            elif move.cards:
                received = move.cards

        order = list(map(game.seat, game.record.previous))
        pairs = list(zip(order[: len(order) // 2], reversed(order), game.rules.exchange, strict=False))
        self._other_pairs = [pair for pair in pairs if seat not in pair[:2]]
        self._partner, self._ceiling = -1, max(self._strength.values())
        for upper, lower, _ in pairs:
            if seat == upper and received:
                self._partner, self._ceiling = lower, min(self._strength[each] for each in received)
            elif seat == lower and received:
                self._partner, given = upper, given - Counter(received)
        self._with_partner = list((given - Counter(self._played[self._partner])).elements())
        placed = Counter([*certain_cards(game.holdings[seat]), *self._with_partner])
        placed.update(each for cards in self._played for each in cards)
        self._unseen = list((Counter(game.table.pack) - placed).elements())

    def guess(self, rng: Random) -> Game:
        """The game with everyone's cards in place, as they might be."""
        blind, seat, sizes = self._memory
        pool = rng.sample(self._unseen, len(self._unseen))
        cards: dict[int, list[Card]] = {}
        if self._partner >= 0:
            pool.sort(key=lambda each: self._strength[each] > self._ceiling)
            count = sizes[self._partner] - len(self._with_partner)
            cards[self._partner], pool = self._with_partner + pool[:count], pool[count:]
            rng.shuffle(pool)
        for other, count in enumerate(sizes):
            if other not in (seat, self._partner):
                cards[other], pool = pool[:count], pool[count:]
        for upper, lower, count in self._other_pairs:
            self._pay_tribute(cards[lower], cards[upper], self._played[upper], count)
        game = blind.copy()
        for other, held in cards.items():
            game.holdings[other] = known(held)
        return game

    def _pay_tribute(self, lower: list[Card], upper: list[Card], played: list[Card], count: int) -> None:
        """Swap cards until the upper player has, or has played, `count` that are as good as the lower's best."""
        strength = self._strength.__getitem__
        for _ in range(count if lower and upper else 0):
            best, worst = max(lower, key=strength), min(upper, key=strength)
            if sum(strength(each) >= strength(best) for each in upper + played) >= count:
                return
            lower[lower.index(best)], upper[upper.index(worst)] = worst, best
