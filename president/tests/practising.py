"""Simple ways to play a practice game."""

from president.bots.practice import Practice

OVER = ("hand-over", "game-over")


def simple_move(state):
    if state["moves"]:
        return " ".join(state["moves"][0])
    return " ".join(state["cards"][: state["gift"]["count"]]) if state["gift"] else "pass"


def worst_move(state):
    """The best card first."""
    return " ".join(min(reversed(state["moves"]), key=len)) if state["moves"] else simple_move(state)


def states(practice, choose=simple_move):
    while True:
        yield (state := practice.state())
        if state["phase"] == "game-over":
            return
        if state["phase"] == "hand-over":
            practice.next_hand()
        else:
            result = practice.move(choose(state))
            assert result["ok"], result


def first(rules, wanted, choose=simple_move):
    """A practice game, stopped at the first state that is wanted."""
    for seed in range(200):
        practice = Practice(rules, seed=seed)
        for state in states(practice, choose):
            if wanted(state):
                return practice, state
    raise LookupError("no such state")
