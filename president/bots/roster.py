"""The bots by name, and the one place where a game is cut down to what a bot may see."""

from collections.abc import Callable, Mapping
from random import Random

from president.bots.glance import Glance, glance_at
from president.bots.search import trials
from president.bots.steady import steady
from president.bots.turns import Turns, moves_of
from president.cards import PASS, Move
from president.engine.game import Game
from president.engine.holding import certain_cards
from president.errors import BadSetup
from president.spelling import did_you_mean, quote

# Given the game, a seat and its moves, a bot's entry here passes on only what that seat sees.
Bot = Callable[[Game, int, list[Move], Random], Move]


def at_random(glance: Glance, rng: Random) -> Move:
    """Any play or gift, each as likely as the next. It passes only when it must."""
    if glance.debt and not glance.moves:
        return Move.of(rng.sample(certain_cards(glance.holding), glance.debt.size))
    return rng.choice([move for move in glance.moves if move] or [PASS])


BOTS: dict[str, Bot] = {
    "random": lambda game, seat, moves, rng: at_random(glance_at(game, seat, moves), rng),
    "steady": lambda game, seat, moves, _: steady(glance_at(game, seat, moves)),
    "search": lambda game, seat, _, rng: trials(game, seat, rng)[0].move,
}


def bot_named(name: str) -> Bot:
    if name not in BOTS:
        hint = did_you_mean(name, BOTS) or f" The bots are {', '.join(BOTS)}."
        raise BadSetup(f"There is no bot called {quote(name)}.{hint}")
    return BOTS[name]


def let_bots_move(turns: Turns, bots: Mapping[str, Bot], rng: Random) -> None:
    """Play on until the hand is over, or the player to be asked is not one of `bots`."""
    game = turns.game
    while not game.hand_over and (bot := bots.get(game.players[seat := turns.seat])):
        moves = moves_of(game, seat)
        turns.make(moves[0] if len(moves) == 1 else bot(game, seat, moves, rng))
