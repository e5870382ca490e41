"""The `steady` bot: shed low ranks whole, spend high cards to win the lead, and run out when that is safe."""

from functools import lru_cache
from typing import NamedTuple

from president.bots.glance import Glance
from president.cards import JOKER, RANKS, Move, by_rank
from president.engine.combinations import read_as_set
from president.engine.holding import certain_cards
from president.engine.places import fouls
from president.engine.ranking import Ranking

# Scores are in turns saved: being rid of one whole rank is worth 1.
_TOP_CARD = 1.6  # what the best card is worth; the worth of others falls away steeply
_EACH_RANK = 0.03
_THE_LEAD = 0.9
_PATIENCE = 0.55  # what a pass is worth with nothing good in hand
_RICHES = 1.5  # and how fast that falls as the holding gets stronger: hoarded cards win nothing
_DANGER = 1.5  # the cost of a pass when another player has one card left
_DECISIVE = 100.0
_TOP = JOKER - 1
parts_of = lru_cache(maxsize=16_384)(lambda move: tuple(by_rank(move).items()))


class Order(NamedTuple):
    """The ranks under one rule set, in the usual order or reversed."""

    heights: list[int]
    strongest_first: list[int]
    worth: list[float]  # what it costs to part with one card of each rank
    can_clear: bool


def steady(glance: Glance) -> Move:
    if glance.debt:
        return glance.moves[0] if glance.moves else _spare_cards(glance, glance.debt.size)
    scored = scores(glance)
    return glance.moves[scored.index(max(scored))]


def scores(glance: Glance) -> list[float]:
    """How good each of the glance's moves looks. A search calls this for every turn of every trial."""
    ranking, seat, holding, terms, moves, _, counts, _, _ = glance
    order = order_of(ranking, terms.reversed)
    heights, _, worth, can_clear = order
    scored, safe = [], {}
    for move in moves:
        size = len(move)
        if not size:
            strength = sum([worth[rank] * lot.count for rank, lot in holding.items()]) / len(holding)
            fewest = min(filter(None, counts[:seat] + counts[seat + 1 :]))
            scored.append(_PATIENCE - _RICHES * strength - _DANGER / fewest)
            continue
        if size not in safe:
            safe[size] = _safe_height(glance, order, size)
        score, parts = 0.0, parts_of(move)
        for rank, cards in parts:
            score += (len(cards) == holding[rank].count) - worth[rank] * len(cards)
        if size == counts[seat]:
            score += 2 * _DECISIVE
        elif (heights[rank] >= safe[size] and len(parts) == 1) or (can_clear and clears(glance, move)):
            score += _DECISIVE if runs_out_after(glance, move) else _THE_LEAD if terms.top else 0
        if ranking.rules.forbidden_finish and ends_in_foul(glance, move):
            score -= 4 * _DECISIVE
        scored.append(score)
    return scored


def clears(glance: Glance, move: Move) -> bool:
    outcome = glance.outcome(move)
    return outcome is not None and outcome.clears is not None


def unanswerable(glance: Glance, rank: int, count: int) -> bool:
    """Whether the unseen cards make no set to answer this one. A special card may still do it."""
    order = order_of(glance.ranking, glance.terms.reversed)
    return order.heights[rank] >= _safe_height(glance, order, count)


def runs_out_after(glance: Glance, move: Move) -> bool:
    """Whether all but one of the ranks left after this play would each win a trick."""
    played, losers = dict(parts_of(move)), 0
    for rank, lot in glance.holding.items():
        left = lot.count - len(played.get(rank, ()))
        losers += left > 0 and not unanswerable(glance, rank, left)
        if losers > 1:
            return False
    return True


def ends_in_foul(glance: Glance, move: Move) -> bool:
    """Whether the play is a forbidden finish, or leaves only cards that would make one."""
    ranking, terms = glance.ranking, glance.terms
    if len(move) == glance.counts[glance.seat]:
        outcome = glance.outcome(move)
        return outcome is not None and None not in fouls(ranking, move, terms, outcome.play)
    kept = (each for lot in glance.holding.values() for each in lot.cards if lot.cards.count(each) > move.count(each))
    singles = ((Move([each]), read_as_set(ranking, (each,))) for each in kept)
    return all(play and None not in fouls(ranking, single, terms, play) for single, play in singles)


def _safe_height(glance: Glance, order: Order, count: int) -> int:
    """The least height at which a set of this size is above all that the unseen cards can make."""
    unseen, rules, wild_ranks = glance.unseen, glance.ranking.rules, glance.ranking.wild_ranks
    naturals_needed = count
    for wild in wild_ranks:
        naturals_needed -= unseen[wild]
    for rank in order.strongest_first:
        if unseen[rank] and unseen[rank] >= naturals_needed and (rank != JOKER or count == 1 or wild_ranks):
            return order.heights[rank] + (rules.equal != "forbidden" or rules.suit_order != "none")
    return 0


def _spare_cards(glance: Glance, count: int) -> Move:
    """Low cards, and lone ones before those of a set."""
    worth, holding = order_of(glance.ranking, False).worth, glance.holding
    cards = sorted(certain_cards(holding), key=lambda each: worth[each.rank] + 0.2 * (holding[each.rank].count > 1))
    return Move.of(cards[:count])


@lru_cache(maxsize=16)
def order_of(ranking: Ranking, reverse: bool) -> Order:
    rules, ranks = ranking.rules, range(len(RANKS))
    heights = [ranking.height(rank, reverse) for rank in ranks]
    special = *(name.rank for name in rules.bomb), ranking.wild_rank
    prized = [_TOP if rank in special else heights[rank] for rank in ranks]
    return Order(
        heights,
        sorted(ranks, key=heights.__getitem__, reverse=True),
        [_TOP_CARD * (height / _TOP) ** 4 + _EACH_RANK * height for height in prized],
        bool(rules.clears) or rules.completion or rules.spade_three or bool(rules.bomb) or rules.equal == "burns",
    )
