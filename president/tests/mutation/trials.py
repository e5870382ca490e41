"""What is run on each mutant."""

from itertools import islice

from president import Game, check
from president.cards import cards_of
from president.referee.replay import Log
from president.spec.facts import mismatches
from president.spec.steps import build

MOST_MOVES = 60


def parse(logs):
    for log in logs:
        Log(log)


def scenario(steps):
    """Whether it passes."""
    return not any(mismatches(checkpoint) for checkpoint in build(steps).checkpoints)


def behaviour(log):
    """All that the referee finds in a log. Its words are worked out, in case that fails, but not compared."""
    verdict = check(log)
    found, ruling, game = verdict.to_json(ways_out=False), verdict.ruling, verdict.game
    found["ruling"] = ruling and (ruling.code, ruling.rule, ruling.line, ruling.column)
    found["events"] = [(each.kind, each.rule, each.player, each.hand, each.line) for each in verdict.events]
    found["unchecked"] = game and sorted({each.rule for record in game.history for each in record.unchecked})
    if game:
        found["table"] = game.record.dealer, bool(game.terms.reversed), game.terms.lock
        found["wild"] = [each.detail for each in game.record.events if each.kind == "wild"]
        found["holdings"] = [game.holding(name) for name in game.players]
        found["moves"] = [_listed(game, game.each_legal_move(name)) for name in game.players]
        if None not in found["moves"]:
            found["moves"].append(_listed(game, game.legal_moves()))
        if game.record.is_deal and not game.record.moves and verdict.legal:
            found["deal"] = _dealt(game)
    return hash(repr(found))


def _listed(game, moves):
    """In any order, and with any of the cards that no rule tells apart."""
    moves, alike = list(islice(moves, MOST_MOVES)), game.ranking.alike
    told = ((sorted(map(alike, cards_of(move))), type(move).__name__, getattr(move, "to", "")) for move in moves)
    return sorted(told) if len(moves) < MOST_MOVES else None


def _dealt(game):
    """What holds of any shuffle."""
    fresh = Game(game.players, game.rules, seed=1, dealer=game.record.dealer, previous=game.record.previous)
    fresh.next_hand()
    holdings = [fresh.holding(name) for name in fresh.players]
    return list(map(len, holdings)), sorted(card for cards in holdings for card in cards)
