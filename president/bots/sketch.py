"""A trick without its suits, names or record, to play out many times as fast as a game can be.

It knows no rules. Each step from one `Spot` to the next is made once on the engine, and remembered. That is exact
where a move's effect turns only on its rank and number of cards, which `can_sketch` says.
"""

from bisect import bisect_left
from functools import lru_cache, partial

from president.bots.menu import Choice, menu_of
from president.bots.turns import mixes_ranks
from president.cards import PASS
from president.engine.game import Game
from president.engine.memo import Memo, remember
from president.engine.ranking import Ranking

# The next spot, and how far round the ring its player is. A player who has gone out is no longer in the ring.
Onward = tuple["Spot", int]


@lru_cache(maxsize=256)
def can_sketch(ranking: Ranking) -> bool:
    rules = ranking.rules
    reads_holdings = rules.must_play or rules.opening_card == "required" or rules.gives or rules.discards
    places_otherwise = rules.forbidden_finish or rules.fall or rules.hand_ends == "first-out"
    moves_otherwise = rules.completion or rules.leader_passes
    return not (ranking.vague or mixes_ranks(ranking) or reads_holdings or places_otherwise or moves_otherwise)


class Spot:
    """A pile and a turn, as the player to move sees them from any seat. A choice of None is a pass."""

    __slots__ = ("after", "after_going_out", "menu", "rivals")

    def __init__(self, game: Game, ring: list[int]) -> None:
        self.menu, self.rivals = menu_of(game), rivals_in_trick(game, game.turn, ring)
        model = game.with_holdings(dict.fromkeys(ring, game.ranking.pack[:1]))
        self.after: Memo[Choice | None, Onward] = Memo(partial(_step, model, ring, False))
        self.after_going_out: Memo[Choice, Onward] = Memo(partial(_step, model, ring, True))


_SPOTS: dict[tuple[object, ...], Spot] = {}


def spot_of(game: Game, ring: list[int]) -> Spot:
    """`ring` is the seats that are still in the hand, in order."""
    key: tuple[object, ...] = game.outcome, game.backwards, len(ring)
    if game.terms.top:
        at, maker = ring.index(game.turn), game.seat(game.last_play[0])
        seats = ring[at:] + ring[:at]
        offers, locked_out = tuple(map(seats.index, game.offers)), tuple(map(game.is_locked_out, seats))
        key += offers, locked_out, maker in ring, (bisect_left(ring, maker) - at) % len(ring)
    return _SPOTS.get(key) or remember(_SPOTS, key, Spot(game, ring))


def rivals_in_trick(game: Game, seat: int, ring: list[int]) -> int:
    return sum([other != seat and not game.is_locked_out(other) for other in ring])


def _step(model: Game, ring: list[int], goes_out: bool, choice: Choice | None) -> Onward:
    seat, move = model.turn, choice.move if choice else PASS
    game = model.with_holdings({seat: move if goes_out else (*move, model.ranking.pack[0])})
    game.play(move)
    left = [other for other in ring if other != seat] if goes_out else ring
    return spot_of(game, left), (left.index(game.turn) - ring.index(seat)) % len(left)
