"""Playing a move out on a guessed deal, with `keen` in the player's own seat and `steady` in the others."""

from collections.abc import Callable

from president.bots.counting import GONE, PACKED, Count, Packed
from president.bots.guessing import Guesser
from president.bots.keen import best_first, keen_scores
from president.bots.menu import menu_of
from president.bots.sketch import Spot, can_sketch, rivals_in_trick, spot_of
from president.bots.sketched_play import Fork, play_on
from president.bots.steady import sound_choices, steady_choice, steady_move
from president.bots.turns import Turns, mixes_ranks, moves_of
from president.cards import PASS, Move

_LARGEST_SKETCH = 5  # players; more have too many spots to meet any twice
_TURN_WORK, _GUESS_WORK = 7, 60  # on the engine; a turn on the sketch is 1
# A search plays its later turns better than `keen`, as it has learnt more by then. So a deal that `keen` loses counts
# as this much of a win, if one of the next best choices at one of its turns would have won it.
_SECOND_THOUGHT, _NEXT_BEST = 0.7, 2
_USUAL_MOVES, _RARE_MOVE_WORK = 48, 40  # most of a longer list is new to the engine, and has to be judged


class OutOfTime(Exception):
    pass


class Playouts:
    """On the engine, under any rules. Get the quickest sort from `playouts_for`."""

    def __init__(self, count: Count, seat: int, guesser: Guesser, worth: Callable[[int], float]) -> None:
        self._count, self._seat, self._guesser, self._worth, self._work = count, seat, guesser, worth, 0
        self.out_of_time: Callable[[], bool] = lambda: False

    @property
    def work(self) -> int:
        return self._work + self._guesser.work

    def worths(self, moves: list[Move]) -> list[float]:
        """The `worth` of the place to which each move leads, on one new deal. It may raise `OutOfTime`."""
        guess = self._guesser.guess()
        self._work += _GUESS_WORK
        return [self._worth(self._play_out(self._count.of_guess(guess.copy()), move)) for move in moves]

    def _play_out(self, count: Count, move: Move) -> int:
        game, me = count.game, self._seat
        turns, seat = Turns(game, me), me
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
        if seat == self._seat and choices:
            rivals = rivals_in_trick(count.game, seat, count.ring())
            choice = best_first(keen_scores(menu, choices, held, unseen, count.others(seat), rivals, may_pass))[0]
        else:
            choice = steady_choice(menu, choices, held, unseen, count.fewest(seat), may_pass)
        return choice.move if choice else PASS


class SketchedPlayouts(Playouts):
    def __init__(self, count: Count, seat: int, guesser: Guesser, worth: Callable[[int], float]) -> None:
        super().__init__(count, seat, guesser, worth)
        self._ring, self._guess = count.ring(), guesser.guess()
        self._starts: dict[Move, tuple[Spot, int]] = {}

    def worths(self, moves: list[Move]) -> list[float]:
        deal = self._guesser.deal()
        return [self._worth_of(deal, move) for move in moves]

    def _worth_of(self, deal: tuple[Packed, ...], move: Move) -> float:
        ring, me, sizes = self._ring, self._seat, self._count.sizes
        best = len(sizes) - len(ring) + 1
        if len(move) == sizes[me]:
            return self._worth(best)
        if move not in self._starts:
            game = self._guess.copy()
            game.play(move, game.players[me])
            self._starts[move] = spot_of(game, ring), game.turn
        holdings, forks = {seat: deal[seat] for seat in ring}, list[Fork]()
        holdings[me] -= PACKED[move]
        finish, moves, _, _ = play_on(*self._starts[move], holdings, self._count.unplayed - PACKED[move], me, forks)
        self._work += moves + _TURN_WORK
        worth = self._worth(best + finish.index(me))
        if finish[0] != me and any(map(self._wins_from, reversed(forks))):
            return worth + _SECOND_THOUGHT * (self._worth(best) - worth)
        return worth

    def _wins_from(self, fork: Fork) -> bool:
        (spot, holdings, unplayed, passed_over), ring, me = fork, self._ring, self._seat
        for choice in passed_over[:_NEXT_BEST]:
            cards, (after, step) = choice.cards if choice else 0, spot.after[choice]
            turn = ring[(ring.index(me) + step) % len(ring)]
            finish, moves, _, _ = play_on(after, turn, holdings | {me: holdings[me] - cards}, unplayed - cards, me)
            self._work += moves + _TURN_WORK
            if finish[0] == me:
                return True
        return False


def playouts_for(count: Count, seat: int, guesser: Guesser, worth: Callable[[int], float]) -> Playouts:
    is_sketched = can_sketch(count.game.ranking) and count.players_in <= _LARGEST_SKETCH
    return (SketchedPlayouts if is_sketched else Playouts)(count, seat, guesser, worth)
