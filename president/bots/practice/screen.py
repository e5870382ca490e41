"""A practice game's state as lines of plain text."""

from collections.abc import Iterator
from typing import Any

from president.english import listing, ordinal
from president.referee.report import Line

State = dict[str, Any]
_MOST_LISTED = 24


def heading(state: State) -> Iterator[Line]:
    yield "", ""
    yield "heading", f"== Hand {state['hand']}" + (f" of {state['hands']}" if state["hands"] else "")
    yield "", f"In order of play: {', '.join(_titled(player) for player in state['players'])}."


def position(state: State) -> Iterator[Line]:
    """All that the person needs to choose a move."""
    others = [_standing(player) for player in state["players"] if player["name"] != state["you"]]
    yield "", ""
    yield "note", f"Cards left: {', '.join(others)}." + " The ranks are reversed." * state["reversed"]
    yield "heading", f"Your cards: {' '.join(state['cards'])}"
    yield "", state["prompt"]
    choices = [" ".join(move) for move in sorted(state["moves"], key=len)]
    if len(choices) > _MOST_LISTED:
        choices[_MOST_LISTED:] = ["and more"]
    if state["gift"]:
        which = state["gift"]["which"]
        yield "", f"You must give your {which}: {listing(choices, 'or')}" if choices else "You can give any cards."
    elif choices:
        yield "", f"You can play: {', '.join(choices + ['pass'] * state['can_pass'])}"
    else:
        yield "", "You have no play: press Enter to pass."


def scores(state: State) -> Iterator[Line]:
    yield "", "Scores: {}.".format(", ".join(f"{player['name']} {player['score']}" for player in state["players"]))
    if state["phase"] == "game-over":
        yield "heading", state["prompt"]


def _titled(player: State) -> str:
    return f"{player['name']} ({player['title']})" if player["title"] else str(player["name"])


def _standing(player: State) -> str:
    if player["place"]:
        return f"{player['name']} out ({ordinal(player['place'])})"
    return f"{player['name']} {player['cards']}{' (passed)' * player['locked_out']}"
