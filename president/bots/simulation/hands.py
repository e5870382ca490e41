"""Playing a simulated hand: on the engine, or on the sketch where that gives the same result sooner."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from president.bots.counting import Count
from president.bots.roster import BOTS, Bot, let_bots_move
from president.bots.sketch import can_sketch, spot_of
from president.bots.sketched_play import play_on
from president.bots.steady import steady_move
from president.bots.turns import Turns
from president.cards import Move
from president.engine.game import Game
from president.engine.record import Record

_LARGEST_SKETCH = 6  # players; more have too many spots to meet any twice


class PlayedHand(NamedTuple):
    record: Record  # for its players, their cards and their last places
    places: dict[str, int]
    moves: int
    plays: int
    tricks: int


def play_hand(game: Game, bots: Mapping[str, Bot], rng: Random) -> PlayedHand:
    game.next_hand()
    let_bots_move(Turns(game), bots, rng)
    record = game.record
    moves = [move for _, move in record.moves if isinstance(move, Move)]
    tricks = 1 + [event.kind for event in record.events].count("cleared")
    return PlayedHand(record, game.places, len(moves), sum(map(bool, moves)), tricks)


def can_sketch_hands(game: Game, bots: Mapping[str, Bot]) -> bool:
    is_steady = set(bots.values()) == {BOTS["steady"]} and len(bots) <= _LARGEST_SKETCH
    return is_steady and can_sketch(game.ranking) and game.rules.deal == "all" and game.rules.scoring == "places"


def sketch_hand(game: Game) -> PlayedHand:
    """The engine deals, exchanges and scores. The game is left with the hand's result, but not its moves."""
    dealt = game.copy()
    dealt.next_hand()
    players = dealt.players
    while debts := dealt.debts:
        dealt.play(debts[0].paid_with(steady_move(dealt, debts[0].seat), players))
    count = Count(dealt)
    finish, *length = play_on(spot_of(dealt, count.ring()), dealt.turn, dict(enumerate(count.held)), count.unplayed)
    places = {players[seat]: place for place, seat in enumerate(finish, 1)}
    game.record_result(places)
    return PlayedHand(dealt.record, places, *length)
