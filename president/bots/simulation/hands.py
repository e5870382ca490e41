"""Playing a simulated hand: on the engine, or on the sketch where that gives the same result sooner."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from president.bots.counting import FIELDS, FULL, ONE, Count, Packed, count_of, held_in
from president.bots.roster import BOTS, Bot, let_bots_move
from president.bots.sketch import Spot, can_sketch, spot_of
from president.bots.sketched_play import play_on
from president.bots.steady import steady_move
from president.bots.strength import ORDERS, Order
from president.bots.turns import Turns
from president.cards import JOKER, Move
from president.engine.game import Game
from president.engine.memo import Memo
from president.engine.record import Record
from president.engine.table import leader_by_place, swaps
from president.english import SEAT_NAMES
from president.rules.option import Part
from president.rules.options import OPTIONS
from president.rules.rule_set import STANDARD, Rules

_MOST_SEATS = 6  # more have too many spots to meet any twice, even in thousands of hands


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
    return PlayedHand(record, game.places, len(moves), sum(map(bool, moves)), len(record.trick_ends()))


def can_sketch_hands(game: Game, bots: Mapping[str, Bot]) -> bool:
    rules, is_steady = game.rules, set(bots.values()) == {BOTS["steady"]} and len(bots) <= _MOST_SEATS
    return is_steady and can_sketch(game.ranking) and rules.deal == "all" and rules.scoring == "places"


def sketch_hand(game: Game) -> PlayedHand:
    """The engine deals and scores. The game is left with the hand's result, but not its moves."""
    record, rules = game.next_deal(), game.rules
    players, leader = record.players, leader_by_place(rules, record.previous)
    if leader and _has_plain_exchange(rules):
        held = dict(enumerate(map(held_in, record.dealt)))
        for lower, upper, size in swaps(rules, record.previous):
            _exchange(ORDERS[game.ranking, False], held, players.index(lower), players.index(upper), size)
    else:
        dealt = game.copy()
        dealt.next_hand()
        while dealt.debts:
            Turns(dealt).make(steady_move(dealt, dealt.turn))
        held, leader = dict(enumerate(Count(dealt).held)), players[dealt.turn]
    finish, *length = play_on(_FIRST_LEADS[rules, len(players)], players.index(leader), held, sum(held.values()))
    places = {players[seat]: place for place, seat in enumerate(finish, 1)}
    game.record_result(places)
    return PlayedHand(record, places, *length)


def _first_lead(table: tuple[Rules, int]) -> Spot:
    rules, seats = table
    return spot_of(Game.deal(SEAT_NAMES[:seats], rules, seed=0), list(range(seats)))


_FIRST_LEADS = Memo(_first_lead)


@lru_cache(maxsize=256)
def _has_plain_exchange(rules: Rules) -> bool:
    """The highest cards go up, and then any cards or the lowest come back."""
    changed = {name for name in rules.differences(STANDARD) if Part.EXCHANGE in OPTIONS[name].acts_on}
    return changed <= {"exchange", "exchange-return"}


def _exchange(order: Order, held: dict[int, Packed], lower: int, upper: int, size: int) -> None:
    """The gifts that `steady` makes in a plain exchange."""
    ranking = order.ranking
    size, rising = min(size, held[lower] % FULL), (*ranking.ladder, JOKER)
    tribute = _first_cards(held[lower], reversed(rising), size)
    hand = held[upper] + tribute
    spare = (rank for _, rank, many in order.cheapest_first if (hand & FIELDS[rank] > ONE[rank]) == many)
    returned = _first_cards(hand, rising if ranking.rules.exchange_return == "lowest" else spare, size)
    held[lower], held[upper] = held[lower] - tribute + returned, hand - returned


def _first_cards(held: Packed, ranks: Iterable[int], size: int) -> Packed:
    taken = 0
    for rank in ranks:
        if count := count_of(held, rank):
            if count >= size:
                return taken + size * ONE[rank]
            taken, size = taken + count * ONE[rank], size - count
    return taken
