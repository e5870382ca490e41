"""Seeded logs on which a surviving mutant is compared with the engine."""

import random
import re

from president import PASS, Game, Move
from president.cards import JOKER, RANKS, SUITS, TWO
from president.catalogue.features import scenarios
from president.rules.options import OPTIONS
from president.spec.steps import checkpoints
from president.tests.games import CHANGES, NAMES, listed, states

GAMES, POSITIONS = 350, 700
_COMBINING = [
    "classic, sequences=any-suit, multiple-sequences=yes, suit-order=bridge",
    "classic, sequences=suited, longer-plays=yes, reverse-trick=sequence, equal=skips",
    "daifugo, revolution=sequence/three, must-play=yes",
    "big-two, equal=burns, must-play=yes",
    "big-two, decks=2, equal=skips, max-set=4",
    "college, suit-order=big-two, suit-lock=yes, must-play=yes",
    "daifugo, lock-wilds=yes, sequence-wilds=beyond, sequence-answer=no-overlap, number-lock=yes, must-play=yes",
    "classic, sequences=any-suit, multiple-sequences=yes, sequence-wilds=inside, twos-in-sequences=no",
    "classic, sequences=any-suit, longer-plays=yes, longer-rank=any, equal=skips, skip-count=per-card",
    "classic, equal=or-nothing, power-cards=2/8/joker, transparent=7, answer-lower=9, top-card=6H, completion=yes",
    "classic, equal=allowed, equal-except=top/wild, bomb=2x2/three/8S, transparent=6/10, transparent-count=any",
    "uecda, gives=any-7, discards=6/any-10, shedding=may, skips=any-9, skipped=goes-last",
]
_CARD = re.compile(r"(?<![\w=/])(?:(10|[2-9JQKA])[CDHS]?|[BR]J|JK)(?![\w/])")
_VALUES = "-1 0 1 2 3 4 5 8 9 12 13 T A 8x1 8x2 8x9 JK joker BJ 3S S3 3♠ none yes off three 2/1 8/8 top any-8 jokerx2"


def sample():
    rng = random.Random(1)
    written = [each.log for case in scenarios() for each in checkpoints(case)]
    played = [log for _ in range(GAMES) for log in _from_a_game(rng)]
    played += [_crowded_position(rng) for _ in range(POSITIONS)]
    varied = [_varied(log, rng) for log in written + played]
    rules = [f"rules: {name}={value}\nhand" for name in OPTIONS for value in rng.sample(_VALUES.split(), 5)]
    logs = list(dict.fromkeys(written + played + varied + rules))
    rng.shuffle(logs)
    return logs


def _from_a_game(rng):
    """Its end, a moment in it, and a move that may well be illegal."""
    endgame, moments = rng.random() < 0.9, []
    for game in states(rng, endgame=endgame, hands=rng.choice([1, 2]) if endgame else 1):
        name = game.to_move if game.to_move and rng.random() < 0.8 else rng.choice(game.players)
        cards = game.holding(name)
        some = Move.of(rng.sample(cards, rng.randint(1, min(len(cards), 3)))) if cards else PASS
        verb = rng.choice(["gives ", "gives ", "discards ", ""]) if game.debts else ""
        moments.append((game.copy(), f"{name}: {verb}{rng.choice([some, some, PASS])}"))
        if len(moments) > 40:
            break
    (early, _), (before, move) = rng.choices(moments, k=2)
    return moments[-1][0].log(), early.log(), f"{before.log()}\n{move}"


def _crowded_position(rng):
    """Holdings of neighbouring ranks and wild cards, so that ties and long plays are common."""
    game, lowest = Game(NAMES[:3], rng.choice(_COMBINING)), rng.randrange(9)
    pack = [card for card in game.ranking.pack if 0 <= card.rank - lowest < 5 or card.rank in (TWO, JOKER)]
    rng.shuffle(pack)
    game.start_position({name: pack[seat::3][:7] for seat, name in enumerate(game.players)})
    for _ in range(rng.randrange(4)):
        name = game.to_move or "Ada"
        if moves := listed(game, name):
            game.play(max(rng.choices(moves, k=3), key=len), name)
    return game.log()


def _varied(log, rng):
    """With suits or holdings hidden, a card changed, or another house rule."""
    rules, *lines = log.split("\n")
    hide_suits, hide_holdings, change_cards = rng.choice([0, 0, 0.3, 1]), rng.choice([0, 0, 0.4]), rng.choice([0, 0.1])
    keep_holdings = rng.random() < 0.4

    def vary(card):
        if rng.random() < change_cards:
            return rng.choice([card[1] or "3", *RANKS[:-1:4]]) + rng.choice(SUITS)
        return card[1] or "JK" if rng.random() < hide_suits else card[0]

    kept = [line for line in lines if " holds " not in line or rng.random() >= hide_holdings]
    lines = [line if keep_holdings and " holds " in line else _CARD.sub(vary, line) for line in kept]
    changes = [each for each in rng.sample(CHANGES, rng.choice([0, 1, 2])) if each.partition("=")[0] not in rules]
    return "\n".join([", ".join([rules, *changes]), *lines])
