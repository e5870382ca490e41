"""Counting cards. A count of every rank is one integer, so that one sum or mask deals with all the ranks at once."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from president.cards import JOKER, UNSEEN, Card, Cards, Discard, Move
from president.engine.game import Game
from president.engine.holding import Holding, is_known
from president.engine.memo import Memo

Packed = int  # 16 bits for each rank

FULL, FLAG = 0xFFFF, 0x100  # `packed % FULL` is the number of cards; a count raised by `FLAG - n` has FLAG if it is n
ONE = [1 << 16 * rank for rank in range(JOKER + 1)]
FIELDS = [FULL * one for one in ONE]
_ANY, _FLAGS = (FLAG - 1) * sum(ONE), FLAG * sum(ONE)
GONE = 999  # the size of a holding that has left the hand, so that it is never the smallest


def packed(cards: Iterable[Card]) -> Packed:
    return sum([ONE[each.rank] for each in cards if each != UNSEEN])


PACKED: Memo[Cards, Packed] = Memo(packed)


def count_of(cards: Packed, rank: int) -> int:
    return cards >> 16 * rank & FULL


def ranks_in(cards: Packed) -> int:
    """A FLAG for each rank that has a card."""
    return (cards + _ANY) & _FLAGS


class Count:
    """A running count of a hand whose exchange is over. A seat may read its own `held`, `unseen` and all `sizes`."""

    def __init__(self, game: Game) -> None:
        record = game.record
        self.game, self.held = game, [held_in(game.lots(seat)) for seat in range(len(game.players))]
        self._discarded = [0] * len(self.held)
        self._note_sizes()
        rules = game.rules
        if rules.deal == "all" and not rules.discards:
            self.unplayed = sum(self.held)  # which anyone can work out, as no card is out of sight but in a holding
            return
        is_stated = all(map(is_known, record.dealt)) and not (record.is_deal and rules.deal == "even")
        self.unplayed = sum(map(held_in, record.dealt)) if is_stated else PACKED[game.ranking.pack]
        for seat, move in record.moves:
            if isinstance(move, Move):
                self.unplayed -= PACKED[move]
            elif isinstance(move, Discard):
                self._discarded[seat] += PACKED[move.cards]

    def unseen(self, seat: int) -> Packed:
        return self.unplayed - self.held[seat] - self._discarded[seat]

    def fewest(self, seat: int) -> int:
        """The smallest of the other holdings."""
        sizes = self.sizes[:]
        sizes[seat] = GONE
        return min(sizes)

    def others(self, seat: int) -> list[int]:
        """The sizes of the other holdings that are still in the hand."""
        return [size for other, size in enumerate(self.sizes) if size != GONE and other != seat]

    def ring(self) -> list[int]:
        """The seats that are still in the hand."""
        return [seat for seat, size in enumerate(self.sizes) if size != GONE]

    def note_play(self, seat: int, move: Move) -> None:
        """Once it is made. After a gift or a discard, count afresh."""
        cards = PACKED[move]
        self.unplayed -= cards
        self.held[seat] -= cards
        self.sizes[seat] -= len(move)
        if not self.sizes[seat]:
            self._note_sizes()

    def of_guess(self, guess: Game) -> Self:
        """The count of the same position, with other cards in the hidden places."""
        twin = copy(self)
        twin.game, twin.sizes, twin._discarded = guess, self.sizes[:], [0] * len(self.held)  # noqa: SLF001
        twin.held = [held_in(guess.lots(seat)) for seat in range(len(self.held))]
        return twin

    def _note_sizes(self) -> None:
        may_have_fallen = self.game.places if self.game.rules.fall else ()
        self.sizes = [cards % FULL or GONE for cards in self.held]
        for name in may_have_fallen:
            self.sizes[self.game.seat(name)] = GONE
        self.players_in = len(self.sizes) - self.sizes.count(GONE)


def held_in(holding: Holding) -> Packed:
    return sum([ONE[rank] * lot.count for rank, lot in holding.items()])
