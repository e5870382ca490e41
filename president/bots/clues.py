"""What the exchange and the play so far suggest about the others' cards, if they play much as `steady` does."""

from collections.abc import Iterator
from math import comb, exp
from typing import NamedTuple

from president.bots.counting import FULL, ONE, PACKED, Count, Packed, count_of
from president.bots.menu import Choice, Menu, menu_of
from president.bots.steady import THE_LEAD, pass_score, steady_choice
from president.cards import Gift, Move, cards_of
from president.engine.game import NOBODY, Game
from president.engine.table import swaps

# For each rank, how well each number of cards held now would fit. Only ratios matter.
Odds = list[list[float]]

MOST_OF_A_RANK = 8
_RULED_OUT, _UNLIKELY, _A_SPLIT_ANSWER, _A_SPLIT_TOP_RANK, _KEPT_FROM_A_TRIBUTE = 1e-6, 0.03, 0.1, 0.3, 0.12
_LEAST = 1e-9
_PASS_DOUBT = 0.25  # how far off the guess at a pass's score may be, as it turns on the whole holding


class Clue(NamedTuple):
    """One of a player's moves, and what all could see at the time."""

    menu: Menu
    made: Choice | None
    played_since: Packed  # by that player, this move included
    unplayed: Packed
    size: int
    fewest: int

    def fits(self, held_now: Packed, may_pass: bool) -> bool:
        """Whether `steady` would have made it."""
        menu, made, played_since, unplayed, _, fewest = self
        held = held_now + played_since
        sets = menu.sets(held)
        chosen = (
            steady_choice(menu, sets, held, unplayed - held, fewest, may_pass and not menu.is_lead) if sets else None
        )
        return (chosen and chosen.cards) == (made and made.cards)


def clues_by_seat(count: Count) -> list[list[Clue]]:
    """Each seat's sets and passes since it last gave or took a card, latest first."""
    game = count.game
    public = [(seat, move, menu_of(then), then.turn, then.counts) for then, seat, move in game.states()]
    clues: list[list[Clue]] = [[] for _ in game.players]
    played, unplayed, changed = [0] * len(clues), count.unplayed, set()
    for seat, move, menu, turn, sizes in reversed(public):
        if not isinstance(move, Move):
            changed |= {seat, game.seat(move.to) if isinstance(move, Gift) and move.to else seat}
            continue
        played[seat] += PACKED[move]
        unplayed += PACKED[move]
        # Sequences, wild cards and completions are played for reasons that say little of the rest.
        made = next((each for each in menu.sets(PACKED[move]) if each.size == len(move)), None)
        if seat not in changed and turn in (seat, NOBODY) and not menu.terms.lock and (made or not move):
            fewest = min(size for other, size in enumerate(sizes) if size and other != seat)
            clues[seat].append(Clue(menu, made, played[seat], unplayed, sizes[seat] or 0, fewest))
    return clues


def odds_from(game: Game, me: int, seat: int, clues: list[Clue], known: Packed) -> Odds:
    """Rank by rank, which is quick to deal by, though it misses how one rank bears on another."""
    odds = [[1.0] * (MOST_OF_A_RANK + 1) for _ in ONE]
    for rank, factor in _tributes(game, me, seat):
        odds[rank] = [factor ** max(held - count_of(known, rank), 0) for held in range(MOST_OF_A_RANK + 1)]
    for clue in clues:
        for rank, then, factor in _passed_over(clue):
            now = then - count_of(clue.played_since, rank)
            if now >= 0:
                odds[rank][now] *= factor
    return [[max(each / max(row), _LEAST) for each in row] for row in odds]


def _tributes(game: Game, me: int, seat: int) -> Iterator[tuple[int, float]]:
    """How much likelier than usual the seat is to hold each card of a rank, as the best cards were given away."""
    rules, record, ranking = game.rules, game.record, game.ranking
    if rules.tribute != "highest" or rules.tribute_first or rules.tribute_exempt or rules.gives or not record.is_deal:
        return
    for swap in swaps(rules, record.previous):
        lower, upper = game.seat(swap.lower), game.seat(swap.upper)
        if (upper, lower) == (me, seat):
            gift = next(cards_of(move) for giver, move in record.moves_seen_by(me) if giver == lower)
            least = min(ranking.height(each.rank) for each in gift)
            yield from ((rank, _RULED_OUT) for rank in range(len(ONE)) if ranking.height(rank) > least)
        elif seat in (lower, upper) and lower != me:
            for rank in range(len(ONE)):
                # A card stays with the lower player only if they were dealt enough that are better.
                better = sum(ranking.height(each.rank) > ranking.height(rank) for each in ranking.pack)
                given = _chance_of_fewer(swap.size, better + 2 * rules.decks, 1 / len(record.players))
                yield rank, max(1 - given, _KEPT_FROM_A_TRIBUTE) if seat == lower else 1 + given


def _chance_of_fewer(count: int, cards: int, share: float) -> float:
    return sum(comb(cards, n) * share**n * (1 - share) ** (cards - n) for n in range(min(count, cards + 1)))


def _passed_over(clue: Clue) -> Iterator[tuple[int, int, float]]:
    """Each rank and number of cards with which the player would likely have moved otherwise."""
    menu, made, played_since, unplayed, size, fewest = clue
    order = menu.order

    def is_safe(choice: Choice, held: Packed) -> bool:
        return not (unplayed - held + choice.lift) & choice.flags

    def score(choice: Choice, held: Packed) -> float:
        return (held == choice.cards) - choice.cost + THE_LEAD * (not menu.is_lead and is_safe(choice, held))

    cards_in_a_rank = 1 + size / 28  # about, in a holding of that size
    to_beat = pass_score(order.worth_of(unplayed) / (unplayed % FULL) * cards_in_a_rank, fewest)
    made_safe = made is not None and is_safe(made, made.cards)
    if made:
        to_beat = score(made, played_since & made.field)
    may_be_running_out = made_safe and (menu.is_lead or size <= 5)
    for rank, one in enumerate(ONE):
        for count in range(1, count_of(unplayed, rank) + 1):
            scores = [score(each, count * one) for each in menu.sets(count * one)]
            if not scores:
                continue
            if not made:
                yield rank, count, _UNLIKELY + (1 - _UNLIKELY) / (1 + exp((max(scores) - to_beat) / _PASS_DOUBT))
            elif made.field & one:
                if count > made.size:
                    split = _A_SPLIT_TOP_RANK if made.cost > made.size else _A_SPLIT_ANSWER
                    yield rank, count, _UNLIKELY if menu.is_lead else split
            elif max(scores) > to_beat and not may_be_running_out:
                yield rank, count, _UNLIKELY
