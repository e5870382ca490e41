"""An adapter to start from. It runs as it is, on this project's engine: change the lines marked YOURS."""

import json
import sys

from president import Game, IllegalMove, read_cards  # YOURS: import your game

GREETING = {"rules": "standard", "players": [4, 5, 6], "can": []}  # YOURS: what it plays, and for how many


def run(case):
    # YOURS: a game with these holdings, an empty pile, and the leader to move.
    names = [f"P{seat}" for seat in range(len(case["hands"]))]
    game = Game(names, GREETING["rules"])
    game.start_position({name: read_cards(" ".join(hand)) for name, hand in zip(names, case["hands"], strict=True)})
    game.assume_leader(names[case["leader"]])

    accepted = 0
    for seat, cards in case["moves"]:
        try:
            game.play(" ".join(cards) or "pass", by=names[seat])  # YOURS: make the move
        except IllegalMove:  # YOURS: catch a refusal and nothing else, or a bug will pass for one
            break
        accepted += 1

    if game.hand_over:  # YOURS: read the state
        return {"accepted": accepted, "to_move": None, "leading": False, "finish": list(map(names.index, game.finish))}
    return {"accepted": accepted, "to_move": names.index(game.to_move), "leading": game.leading}


replies, sys.stdout = sys.stdout, sys.stderr  # whatever your game prints stays out of the replies
for line in sys.stdin:
    request = json.loads(line)
    try:
        reply = GREETING if "hello" in request else run(request)
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps(reply), file=replies, flush=True)
