"""Seeded games between bots. Each game turns only on the seed and its number, so any process can play it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from random import Random
from typing import Any, NamedTuple

from president.bots.defaults import NAMES, USUAL_SEATS, table_size, with_an_end
from president.bots.roster import BOTS, bot_named, let_bots_move
from president.bots.simulation.figures import Counts, Figures, count_hand
from president.bots.turns import Turns
from president.engine.game import Game
from president.errors import BadSetup, TooLarge
from president.notation.writer import write_log
from president.rules.rule_set import Rules

MAX_HANDS = 1_000_000_000
LONGEST_GAME = 500  # hands: it bounds memory, keeps a log within what `check` reads, and ends an endless game
_SEED_DIGITS = 100
_WORTH_SHARING = 500  # hands; fewer take less time than starting the workers


class Played(NamedTuple):
    hands: int
    counts: Counts
    log: str


class Simulation:
    """`bots` are named in order of play, and the last takes any seats that are left."""

    def __init__(
        self,
        rules: Rules | str = "standard",
        hands: int = 4000,
        seed: int = 1,
        players: int | None = None,
        bots: Sequence[str] = ("steady",),
        *,
        logs: bool = False,
    ) -> None:
        self.rules, self.hands, self.seed, self._logs = with_an_end(rules), hands, seed, logs
        if hands > MAX_HANDS:
            raise TooLarge(f"A simulation may have at most {MAX_HANDS:,} hands.")
        if abs(seed) >= 10**_SEED_DIGITS:
            raise TooLarge(f"A seed may have at most {_SEED_DIGITS} digits.")
        if hands < 1 or not bots:
            raise BadSetup("A simulation needs at least one hand, and a bot to play it.")
        for bot in bots:
            bot_named(bot)
        seats = table_size(self.rules, len(bots) if players is None and len(bots) > USUAL_SEATS else players)
        if len(bots) > seats:
            raise BadSetup(f"{len(bots)} bots are named for {seats} seats.")
        self.bots = {name: bots[min(seat, len(bots) - 1)] for seat, name in enumerate(NAMES[:seats])}
        self._longest = min(self.rules.game_hands or LONGEST_GAME, LONGEST_GAME)
        self._shortest = 1 if self.rules.game_points else self._longest
        Game.deal(list(self.bots), self.rules, seed)  # refuses a table that these rules do not deal to

    def run(self, processes: int = 1, on_game: Callable[[int, Played], None] = lambda *_: None) -> dict[str, Any]:
        """The figures, ready for JSON. `on_game` is given each game in turn, with its number from 1."""
        most_games = -(-self.hands // self._shortest)
        if min(processes, most_games) > 1 and (self.hands >= _WORTH_SHARING or "search" in self.bots.values()):
            from president.bots.simulation.workers import in_order  # multiprocessing is slow to import

            games = in_order(self.play, most_games, min(processes, most_games))
        else:
            games = (self.play(index) for index in range(most_games))
        figures, left, number = Figures(self.rules, self.bots), self.hands, 0
        with closing(games):
            while left:
                played = next(games)
                if played.hands > left:  # in a game to a score, nobody knew beforehand that this was the last
                    played = self.play(number, left)
                left, number = left - played.hands, number + 1
                figures.add_game(played.counts)
                on_game(number, played)
        setting = {"rules": str(self.rules), "seed": self.seed, "players": len(self.bots), "hands": self.hands}
        return setting | {"games": number} | figures.to_json()

    def play(self, index: int, most_hands: int = MAX_HANDS) -> Played:
        """One game. The first deal goes round the table from game to game, so that no seat is favoured."""
        names, seed = list(self.bots), self.seed * MAX_HANDS + index
        game = Game(names, self.rules, seed=seed, dealer=names[(index - 1) % len(names)])
        turns, rng, bots = Turns(game), Random(f"{seed} bots"), {name: BOTS[bot] for name, bot in self.bots.items()}
        counts: Counts = {}
        hands = min(most_hands, self._longest, self.hands - index * self._shortest)
        while not game.over and game.hands_played < hands:
            game.next_hand()
            let_bots_move(turns, bots, rng)
            count_hand(counts, game)
        return Played(game.hands_played, counts, write_log(game) if self._logs else "")
