"""Naming the players of a log that may already have moves in it."""

import re
from itertools import groupby

from president.engine.game import Game
from president.english import EXAMPLE_TABLE
from president.errors import BadSetup
from president.notation.entries import Entry, move_of
from president.notation.names import names_in_header
from president.notation.text import tidy
from president.notation.writer import label, write_log, write_move, write_names
from president.referee.names import NAME_LISTS
from president.referee.verdict import check
from president.rulebook.apps.bridge.editing import entries_of, plain, rewritten, with_header
from president.rulebook.apps.bridge.following import first_of
from president.rules.rule_set import Rules

_ANY_TABLE = Rules.parse("min-players=2, decks=2")


def read_names(text: str) -> list[str]:
    """Names as people list them: with commas of any script, or else with spaces."""
    text = re.sub("[;\n､・]", ",", tidy(text))
    names = names_in_header(text, "")
    write_log(Game(names))  # which refuses a table that no log could have
    return names


def seat(log: str, names: list[str], is_typed: bool = False) -> str:
    """Give the log a `players:` line, and rename those who have moved. Unless typed, Ada and the rest are stand-ins."""
    log = plain(log)
    entries, replay = entries_of(log), check(log, _ANY_TABLE).replay
    header = first_of(entries, "players")
    moved = [entry for entry in entries if entry.name or entry.action.kind in NAME_LISTS]
    if moved and not replay.game and replay.error:
        raise replay.error
    before = replay.game.history[0].players if replay.game else ()
    now = _successors(before, names, by_seat=not header and not is_typed and before == EXAMPLE_TABLE)
    for _, together in groupby(reversed(entries), lambda entry: entry.end):
        entry, *others = reversed(list(together))
        kind = entry.action.kind
        if kind in (*NAME_LISTS, "players") and entry is not header:
            listed = [_now(name, now) for name in replay.log.names.listed(entry)]
            if kind == "result" and len(listed) < len(names):
                raise BadSetup("Hands have been scored with fewer players. For a larger table, start a new evening.")
            log = rewritten(log, entry, f"{kind}: {write_names(listed)}")
        elif others:
            log = rewritten(log, entry, ", ".join(f"{label(_now(each.name, now))} pass" for each in (entry, *others)))
        elif entry.name:
            log = rewritten(log, entry, _renamed(entry, log[entry.start : entry.end], now))
    return with_header(log, "players", write_names(names))


def _successors(before: tuple[str, ...], names: list[str], *, by_seat: bool) -> dict[str, str]:
    """For each old name, the new. Those who stay keep their moves, and newcomers take the others' in order."""
    old = [name.casefold() for name in before]
    if by_seat:
        return dict(zip(old, names, strict=False))
    staying = {name.casefold(): name for name in names}
    newcomers = (name for name in names if name.casefold() not in old)
    return staying | dict(zip((name for name in old if name not in staying), newcomers, strict=False))


def _now(name: str, names: dict[str, str]) -> str:
    if name.casefold() not in names:
        raise BadSetup(f"{name} is in the log, and so needs a seat.")
    return names[name.casefold()]


def _renamed(entry: Entry, written: str, names: dict[str, str]) -> str:
    name, action = _now(entry.name, names), entry.action
    receiver = _now(action.text, names) if action.kind == "gives" and action.text else None
    if name.casefold() == entry.name.casefold() and not receiver:
        return written
    if action.readings and not receiver:
        # Which reading is meant is for the referee to say, so the words stay.
        return f"{label(name)} {written[len(entry.name) :].lstrip(': ')}"
    if action.kind == "holds":
        return f"{label(name)} holds {action.cards}"
    return write_move(label(name), move_of(action._replace(text=receiver or "")), out=action.out)
