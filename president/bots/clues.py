"""What the exchange and the play so far suggest about the other players' cards."""

from collections.abc import Iterator
from math import comb

from president.bots.steady import order_of
from president.cards import ACE, RANKS, Gift, Move
from president.engine.game import Game
from president.engine.terms import Terms
from president.rules.plays import SET

# For each seat and rank, how well each number of cards held now would fit. Only ratios matter.
Odds = list[list[list[float]]]

_RULED_OUT, _UNLIKELY, _A_SPLIT_ANSWER = 1e-6, 0.12, 0.4
_USUAL_PASS = -0.45  # on `steady`'s scale: a player would seldom pass over a play that scores more
_MOST_OF_A_RANK = 8


def odds_from(game: Game, me: int, known: list[list[int]]) -> Odds:
    """`known` counts, by seat and rank, the cards that a player is known to have been given."""
    odds = [[[1.0] * (_MOST_OF_A_RANK + 1) for _ in RANKS] for _ in game.players]
    for seat, rank, factor in _tributes(game, me):
        odds[seat][rank] = [factor ** max(count - known[seat][rank], 0) for count in range(_MOST_OF_A_RANK + 1)]
    played_since = [[0] * len(RANKS) for _ in game.players]
    for seat, terms, move in reversed(list(_choices(game))):
        for each in move:
            played_since[seat][each.rank] += 1
        for rank, then, factor in _passed_over(game, terms, move) if seat != me else ():
            if then >= played_since[seat][rank]:
                odds[seat][rank][then - played_since[seat][rank]] *= factor
    return odds


def _tributes(game: Game, me: int) -> Iterator[tuple[int, int, float]]:
    """How much likelier than usual a seat is to hold each card of a rank, as the best cards were given away."""
    order, height = list(map(game.seat, game.record.previous)), game.ranking.height
    gifts = {giver: move.cards for giver, move in game.record.moves if isinstance(move, Gift)}
    for upper, lower, count in zip(order[: len(order) // 2], reversed(order), game.rules.exchange, strict=False):
        if lower not in gifts or lower == me:
            continue
        for rank in range(len(RANKS)):
            if upper == me:
                if height(rank) > min(height(each.rank) for each in gifts[lower]):
                    yield lower, rank, _RULED_OUT
                continue
            # A card stays with the lower player only if they were dealt enough that are better.
            better = sum(height(each.rank) > height(rank) for each in game.ranking.pack) + 2 * game.rules.decks
            share = 1 / len(order)
            given = sum(comb(better, n) * share**n * (1 - share) ** (better - n) for n in range(min(count, better + 1)))
            yield lower, rank, max(1 - given, _UNLIKELY)
            yield upper, rank, 1 + given


def _choices(game: Game) -> Iterator[tuple[int, Terms, Move]]:
    """Each play and pass so far, with the pile that it faced."""
    return ((seat, before.terms, move) for before, seat, move in game.states() if isinstance(move, Move))


def _passed_over(game: Game, terms: Terms, move: Move) -> Iterator[tuple[int, int, float]]:
    """Each rank and number of cards with which a sensible player would have moved otherwise."""
    ranking, top = game.ranking, terms.top
    heights, _, worth, _ = order_of(ranking, terms.reversed)
    rank = move[0].rank if move else None
    if (top and top.kind != SET) or terms.lock or (move and (rank != move[-1].rank or heights[move[0].rank] >= ACE)):
        return  # sequences, wild cards and top cards are played for reasons that say little of the rest
    chosen = _USUAL_PASS if rank is None else 1 - worth[rank] * len(move)
    lowest = heights[top.ranks[0]] + (ranking.rules.equal == "forbidden") if top else 0
    for other in range(len(RANKS)):
        for held in range(top.size if top else 1, 4 * ranking.rules.decks + 1) if heights[other] >= lowest else ():
            size = top.size if top else held
            if other == rank and held > len(move):
                yield other, held, _A_SPLIT_ANSWER if top else _UNLIKELY
            elif other != rank and (held == size) - worth[other] * size > chosen:
                yield other, held, _UNLIKELY
