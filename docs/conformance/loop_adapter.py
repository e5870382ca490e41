"""An adapter for a game that asks its players for moves. It runs as it is: change what is marked YOURS."""

import json
import sys
from contextlib import suppress

from president import Game, IllegalMove  # YOURS: import your game

GREETING = {"rules": "standard", "players": [4, 5, 6], "can": []}  # YOURS: what it plays, and for how many


def play_hand(hands, leader, ask):
    """YOURS: start your loop, with `ask` as every player. Keep `hands` up to date, and give the finishing order."""
    names = [f"P{seat}" for seat in range(len(hands))]
    game = Game(names, GREETING["rules"])
    game.start_position(dict(zip(names, hands, strict=True)))
    game.assume_leader(names[leader])
    while not game.hand_over:
        seat = game.turn
        with suppress(IllegalMove):  # this game asks again
            game.play(ask(seat, game.leading))
        hands[seat] = game.holding(names[seat])
    return [names.index(name) for name in game.finish]


class Stop(BaseException):
    """Leaves the loop. It is no `Exception`, so that a game which catches its players' errors lets it through."""


class Script:
    """Makes a case's moves, and keeps the reply that is true of those that stood."""

    def __init__(self, case):
        self.hands, self.moves = case["hands"], case["moves"]
        self.made, self.held, self.reply = 0, None, None

    def ask(self, seat, leading):
        if self.made and not self.stood(seat, leading):
            raise Stop
        self.reply = {"accepted": self.made, "to_move": seat, "leading": leading}
        if self.made == len(self.moves) or self.moves[self.made][0] != seat:
            raise Stop
        self.made, self.held = self.made + 1, len(self.hands[seat])
        return self.moves[self.made - 1][1]

    def stood(self, seat, leading):
        """A play stood if cards left the holding, and a pass if the game moved on."""
        mover, cards = self.moves[self.made - 1]
        return len(self.hands[mover]) < self.held if cards else (seat, leading) != (mover, self.reply["leading"])


def run(case):
    script = Script(case)
    try:
        finish = play_hand(script.hands, case["leader"], script.ask)
    except Stop:  # YOURS: also catch what your game raises for an illegal move, and nothing else
        return script.reply
    return {"accepted": script.made, "to_move": None, "leading": False, "finish": finish}


replies, sys.stdout = sys.stdout, sys.stderr  # whatever your game prints stays out of the replies
for line in sys.stdin:
    request = json.loads(line)
    try:
        reply = GREETING if "hello" in request else run(request)
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps(reply), file=replies, flush=True)
