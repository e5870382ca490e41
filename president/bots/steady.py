"""The `steady` bot: shed low ranks whole, save high cards to win the lead, and run out when that is safe."""

from functools import lru_cache

from president.bots.view import View
from president.engine.cards import JOKER, RANKS, Move
from president.engine.holding import certain_cards
from president.engine.places import foul
from president.engine.ranking import rank_named
from president.engine.table import Step, Table

# Scores are in turns saved: being rid of one whole rank is worth 1.
_TOP_CARD = 1.6  # what the best card is worth; the worth of others falls away steeply
_EACH_RANK = 0.03
_THE_LEAD = 1.2
_DANGER = 1.5  # the cost of a pass when another player has one card left
_DECISIVE = 100.0
_TOP = JOKER - 1


def steady(view: View) -> Move:
    if view.debt:
        return view.moves[0] if view.moves else _spare_cards(view, view.debt.size)
    scored = scores(view)
    return view.moves[scored.index(max(scored))]


def scores(view: View) -> list[float]:
    """How good each of the view's moves looks."""
    table, _, holding, pile, moves, _, counts, _ = view
    worth, held = _worth(table, pile.state.reversed), counts[view.seat]
    scored = []
    for move in moves:
        if not move:
            scored.append(-_DANGER / fewest_cards(view))
            continue
        score = 0.0
        for rank, cards in table.plays[move].parts:
            score += (len(cards) == holding[rank].count) - worth[rank] * len(cards)
        if len(move) == held:
            score += 2 * _DECISIVE
        elif wins_trick(view, move):
            score += _DECISIVE if runs_out_after(view, move) else _THE_LEAD if pile.top else 0
        if table.rules.forbidden_finish and ends_in_foul(view, move):
            score -= 4 * _DECISIVE
        scored.append(score)
    return scored


def fewest_cards(view: View) -> int:
    """The size of the smallest holding among the others who are still in."""
    return min([count for seat, count in enumerate(view.counts) if count and seat != view.seat])


def clears(view: View, move: Move) -> bool:
    step = view.pile.steps[view.table.plays[move].shape]
    return isinstance(step, Step) and step.outcome.clears is not None


def wins_trick(view: View, move: Move) -> bool:
    return clears(view, move) or (move[0].rank == move[-1].rank and _unanswerable(view, move[0].rank, len(move)))


def runs_out_after(view: View, move: Move) -> bool:
    """Whether all but one of the ranks left after this play would each win a trick."""
    played, losers = dict(view.table.plays[move].parts), 0
    for rank, lot in view.holding.items():
        left = lot.count - len(played.get(rank, ()))
        losers += left > 0 and not _unanswerable(view, rank, left)
        if losers > 1:
            return False
    return True


def ends_in_foul(view: View, move: Move) -> bool:
    """Whether the play is a forbidden finish, or leaves only cards that would make one."""
    ranking, revolution = view.table.ranking, view.pile.state.revolution
    if len(move) == view.counts[view.seat]:
        return foul(ranking, move, revolution) is not None
    kept = (each for lot in view.holding.values() for each in lot.cards if lot.cards.count(each) > move.count(each))
    return all(foul(ranking, Move([each]), revolution) for each in kept)


def _unanswerable(view: View, rank: int, count: int) -> bool:
    """Whether the unseen cards make no set that outranks this one. Special cards may still answer it."""
    table, unseen = view.table, view.unseen
    wild_ranks, naturals_needed = table.ranking.wild_ranks, count
    for wild in wild_ranks:
        naturals_needed -= unseen[wild]
    for other in _answering_ranks(table, view.pile.state.reversed)[rank]:
        if unseen[other] and unseen[other] >= naturals_needed and (other != JOKER or count == 1 or wild_ranks):
            return False
    return True


def _spare_cards(view: View, count: int) -> Move:
    """Low cards, and lone ones before those of a set."""
    worth, holding = _worth(view.table, False), view.holding
    cards = sorted(certain_cards(holding), key=lambda each: worth[each.rank] + 0.2 * (holding[each.rank].count > 1))
    return Move.of(cards[:count])


@lru_cache(maxsize=64)
def _worth(table: Table, reverse: bool) -> list[float]:
    """What it costs to part with one card of each rank."""
    special = rank_named(table.rules.bomb), table.ranking.wild_rank
    heights = [_TOP if rank in special else table.ranking.height(rank, reverse) for rank in range(len(RANKS))]
    return [_TOP_CARD * (height / _TOP) ** 4 + _EACH_RANK * height for height in heights]


@lru_cache(maxsize=64)
def _answering_ranks(table: Table, reverse: bool) -> list[list[int]]:
    heights = [table.ranking.height(rank, reverse) for rank in range(len(RANKS))]
    level = table.rules.equal != "forbidden" or table.rules.suit_order != "none"
    return [[rank for rank, height in enumerate(heights) if height + level > ours] for ours in heights]
