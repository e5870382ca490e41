"""Judging a play with bare cards, by what the player's holding says that they can be."""

from dataclasses import replace
from itertools import islice, product

from president.engine.cards import CARDS, Cards, Move, card
from president.engine.errors import RULING_CODES, Refusal
from president.engine.holding import Holding, common
from president.engine.pile import Outcome
from president.engine.table import Pile, Step, Table
from president.engine.tally import copies

MOST_NAMINGS = 256  # beyond this the referee asks for the suits


def namings(table: Table, move: Move, holding: Holding) -> tuple[Move, list[Move]]:
    """The move with each suit that is certain, and every move that it can be."""
    if all(each.suit is not None for each in move):
        return move, [move]
    options = [_options(table, holding, cards) for _, cards in table.plays[move].parts]
    certain = _named(move, tuple(map(common, options)))
    each_way = list(islice(product(*map(sorted, options)), MOST_NAMINGS + 1))
    return certain, [certain] if len(each_way) > MOST_NAMINGS else [_named(move, parts) for parts in each_way]


def judge_bare(table: Table, pile: Pile, move: Move, holding: Holding) -> Step | Refusal:
    certain, possible = namings(table, move, holding)
    ruling = pile.steps[table.plays[certain].shape]
    if isinstance(ruling, Refusal) and ruling.code in RULING_CODES:
        return ruling
    rulings = [pile.steps[table.plays[each].shape] for each in possible]
    refusals = [each for each in rulings if isinstance(each, Refusal) and each.code in RULING_CODES]
    if len(refusals) == len(rulings):
        return max(refusals, key=lambda each: list(RULING_CODES).index(each.code))
    outcomes = [each.outcome for each in rulings if isinstance(each, Step)]
    if len(outcomes) == len(rulings) and len(set(map(_consequences, outcomes))) == 1:
        return rulings[0] if len(rulings) == 1 else table.step(_merged(outcomes))
    if isinstance(ruling, Step):
        return ruling
    return ruling._replace(cards=tuple(each for each in certain if each.printed in table.vague_cards))


def _options(table: Table, holding: Holding, cards: Cards) -> set[Cards]:
    bare = cards[0].bare
    if len(cards) == copies(table.rules, bare):  # all that the pack has
        whole = tuple(each for each in table.pack if each.rank == bare.rank)
        if all(cards.count(each) <= whole.count(each) for each in CARDS.values() if each.suit is not None):
            return {whole}
    return holding[bare.rank].options(cards)


def _named(move: Move, parts: tuple[Cards, ...]) -> Move:
    """The move with the cards of `parts` for its own, keeping its declarations."""
    spare = [each for cards in parts for each in cards]
    for each in move:
        if each.suit is not None:
            spare.remove(each.printed)
    filled = (each if each.suit is not None else card(each.rank, spare.pop(0).suit, each.stands_for) for each in move)
    return Move.of(filled)


def _consequences(outcome: Outcome) -> tuple[object, ...]:
    play = outcome.play
    return outcome.after._replace(top=None), play.kind, play.ranks, outcome.clears, outcome.skips, outcome.turns


def _merged(outcomes: list[Outcome]) -> Outcome:
    """One outcome whose top play may be any of theirs."""
    tops = [each.after.top or each.play for each in outcomes]
    strength = min(top.strength[0] for top in tops), max(top.strength[1] for top in tops)
    suits = tops[0].suits if len({top.suits for top in tops}) == 1 else (None,) * len(tops[0].suits)
    top = tops[0]._replace(strength=strength, suits=suits)
    return replace(outcomes[0], after=outcomes[0].after._replace(top=top))
