"""Playing a move out on a guessed deal, with `keen` in the player's own seat and `steady` in the others."""

from collections.abc import Callable

from president.bots.counting import GONE, PACKED, Count, Packed
from president.bots.guessing import Guesser
from president.bots.keen import keen_choice
from president.bots.menu import menu_of
from president.bots.sketch import Spot, can_sketch, rivals_in_trick, spot_of
from president.bots.sketched_play import play_on
from president.bots.steady import sound_choices, steady_choice, steady_move
from president.bots.turns import Turns, mixes_ranks, moves_of
from president.cards import PASS, Move

_LARGEST_SKETCH = 5  # players; more have too many spots to meet any twice
_TURN_WORK, _GUESS_WORK = 7, 60  # on the engine; a turn on the sketch is 1
_USUAL_MOVES, _RARE_MOVE_WORK = 48, 40  # most of a longer list is new to the engine, and has to be judged


class OutOfTime(Exception):
    pass


class Playouts:
    """On the engine, under any rules. Get the quickest sort from `playouts_for`."""

    def __init__(self, count: Count, seat: int, guesser: Guesser) -> None:
        self._count, self._seat, self._guesser, self._work = count, seat, guesser, 0
        self.out_of_time: Callable[[], bool] = lambda: False

    @property
    def work(self) -> int:
        return self._work + self._guesser.work

    def places(self, moves: list[Move]) -> list[int]:
        """Where each move ends, on one new deal. Large holdings make that slow, so it may raise `OutOfTime`."""
        guess = self._guesser.guess()
        self._work += _GUESS_WORK
        return [self._play_out(self._count.of_guess(guess.copy()), move) for move in moves]

    def _play_out(self, count: Count, move: Move) -> int:
        game, me = count.game, self._seat
        turns, seat = Turns(game), me
        turns.waiting = [] if me == game.turn else [me]
        mixed = mixes_ranks(game.ranking)  # such plays take looking for
        while True:
            turns.make(move)
            if move:
                count.note_play(seat, move)
            while game.debts:
                turns.make(steady_move(game, game.turn))
                count = Count(game)
            if game.hand_over or count.sizes[me] == GONE:
                return game.places[game.players[me]]
            if self.out_of_time():
                raise OutOfTime
            moves = moves_of(game, seat := turns.seat)
            self._work += _RARE_MOVE_WORK * max(len(moves) - _USUAL_MOVES, 0)
            self._work += _TURN_WORK + len(moves) // 2 + mixed * count.sizes[seat] // 2
            move = moves[0] if len(moves) == 1 else self._choose(count, seat, moves)

    def _choose(self, count: Count, seat: int, moves: list[Move]) -> Move:
        menu, held, unseen = menu_of(count.game), count.held[seat], count.unseen(seat)
        choices, may_pass = sound_choices(count, seat, menu, moves)
        if seat == self._seat:
            rivals = rivals_in_trick(count.game, seat, count.ring())
            choice = keen_choice(menu, choices, held, unseen, count.others(seat), rivals, may_pass)
        else:
            choice = steady_choice(menu, choices, held, unseen, count.fewest(seat), may_pass)
        return choice.move if choice else PASS


class SketchedPlayouts(Playouts):
    def __init__(self, count: Count, seat: int, guesser: Guesser) -> None:
        super().__init__(count, seat, guesser)
        self._ring, self._guess = count.ring(), guesser.guess()
        self._starts: dict[Move, tuple[Spot, int]] = {}

    def places(self, moves: list[Move]) -> list[int]:
        deal = self._guesser.deal()
        return [self._place(deal, move) for move in moves]

    def _place(self, deal: tuple[Packed, ...], move: Move) -> int:
        ring, me, sizes = self._ring, self._seat, self._count.sizes
        best = len(sizes) - len(ring) + 1
        if len(move) == sizes[me]:
            return best
        if move not in self._starts:
            game = self._guess.copy()
            game.play(move, game.players[me])
            self._starts[move] = spot_of(game, ring), game.turn
        holdings = {seat: deal[seat] for seat in ring}
        holdings[me] -= PACKED[move]
        run = play_on(*self._starts[move], holdings, self._count.unplayed - PACKED[move], me)
        self._work += run.moves + _TURN_WORK
        return best + run.finish.index(me)


def playouts_for(count: Count, seat: int, guesser: Guesser) -> Playouts:
    is_sketched = can_sketch(count.game.ranking) and count.players_in <= _LARGEST_SKETCH
    return (SketchedPlayouts if is_sketched else Playouts)(count, seat, guesser)
