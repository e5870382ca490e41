"""Changes to a log's text, for people who tap instead of typing. Each returns the new text."""

from collections.abc import Callable

from president.cards import Gift
from president.engine.game import Game
from president.errors import BadSetup
from president.notation.builder import clean_name
from president.notation.entries import MOVES, Entry
from president.notation.reader import read_log
from president.notation.text import decode, tidy
from president.notation.writer import label, write_log, write_move, write_names
from president.referee.seating import NAME_LISTS, USUAL_TABLES
from president.referee.verdict import Verdict, check


def next_player(verdict: Verdict) -> str:
    """Whose turn it is or, past a move that did not stand, who sits after the last to move."""
    players = verdict.game.players if verdict.game else USUAL_TABLES[0]
    if verdict.legal and verdict.to_move:
        return verdict.to_move
    names = [entry.name.casefold() for entry in verdict.replay.log.entries if entry.action.kind in MOVES and entry.name]
    seats = {name.casefold(): seat for seat, name in enumerate(players)}
    return players[(seats.get(names[-1], -1) + 1) % len(players) if names else 0]


def add_move(log: str, rules: str, player: str | None, move: str) -> str:
    """With no `player`, the move is the next player's."""
    log = _plain(log).rstrip(" \n,;")
    verdict = check(log, rules or None)
    written = move if move == "all pass" else f"{label(player or next_player(verdict))} {move}"
    entries = verdict.replay.log.entries
    ends_in_a_move = entries and entries[-1].action.kind in MOVES and entries[-1].end == len(log)
    joint = ", " if ends_in_a_move and not (verdict.legal and verdict.leading) else "\n"
    return f"{log}{joint}{written}" if log else written


def undo(log: str) -> str:
    """Take away the last move."""
    log = _plain(log)
    entries = read_log(tidy(log))
    last = next((entry for entry in reversed(entries) if entry.action.kind in MOVES), None)
    if last is None:
        return log
    # Any "then", or the number of its line, goes with it.
    start = max([log.rfind("\n", 0, last.start) + 1, *(entry.end for entry in entries if entry.end <= last.start)])
    return (log[:start].rstrip(" \n,;") + log[last.end :]).rstrip(" \n,;.")


def seat(log: str, names: str) -> str:
    """Give the log a `players:` line. Those who have already moved are renamed, seat for seat, if they are gone."""
    log = _plain(log)
    players = [clean_name(tidy(name)) for name in names.split("," if "," in names else None) if name.strip()]
    header = next(line for line in write_log(Game(players)).splitlines() if line.startswith("players:"))
    replay = check(log).replay
    staying = {name.casefold(): name for name in players}
    before = [name.casefold() for name in (replay.game.players if replay.game else ())]
    newcomers = (name for name in players if name.casefold() not in before)
    now = staying | dict(zip((name for name in before if name not in staying), newcomers, strict=False))
    for entry in reversed(read_log(tidy(log))):
        kind, head, tail = entry.action.kind, log[: entry.start], log[entry.end :]
        if kind == "players":
            log = head + tail.lstrip(";").lstrip()
        elif kind in NAME_LISTS and replay.game:
            log = f"{head}{kind}: {write_names([_now(name, now) for name in replay.log.seating.listed(entry)])}{tail}"
        elif entry.name:
            log = head + _renamed(entry, log[entry.start : entry.end], now) + tail
    return f"{header}\n{log}"


def _now(name: str, names: dict[str, str]) -> str:
    if name.casefold() not in names:
        raise BadSetup(f"{name} is in the log, and so needs a seat.")
    return names[name.casefold()]


def _renamed(entry: Entry, written: str, names: dict[str, str]) -> str:
    name, (kind, cards, out, receiver) = _now(entry.name, names), entry.action
    if name.casefold() == entry.name.casefold() and not receiver:
        return written
    if kind == "holds":
        return f"{label(name)} holds {cards}"
    move = Gift(cards, _now(receiver, names) if receiver else None) if kind == "gives" else cards
    return write_move(label(name), move, out=out)


def _plain(log: str) -> str:
    """Without what `tidy` drops, so that an entry's offsets fit the text as it was typed."""
    return log.removeprefix("\ufeff").replace("\r\n", "\n")


CALLS: dict[str, Callable[..., object]] = {
    "decode": lambda data: decode(bytes(data)),
    "add-move": add_move,
    "undo": undo,
    "seat": seat,
}
