"""Changes to a log's text, for people who tap instead of typing. Each returns the new text."""

from president.engine.errors import BadSetup
from president.engine.game import Game
from president.notation.builder import clean_name
from president.notation.entries import MOVES, Entry
from president.notation.reader import read_log
from president.notation.text import tidy
from president.notation.writer import label, write_log
from president.referee.seating import USUAL_TABLES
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
    moves = [entry for entry in read_log(tidy(log)) if entry.action.kind in MOVES]
    return (log[: moves[-1].start].rstrip(" \n,;") + log[moves[-1].end :]).rstrip(" \n,;.") if moves else log


def seat(log: str, names: str) -> str:
    """Give the log a `players:` line. Those who have already moved are renamed, seat for seat, if they are gone."""
    log = _plain(log)
    players = [clean_name(tidy(name)) for name in names.split("," if "," in names else None) if name.strip()]
    header = next(line for line in write_log(Game(players)).splitlines() if line.startswith("players:"))
    entries, game = read_log(tidy(log)), check(log).game
    staying = {name.casefold() for name in players}
    before = [name.casefold() for name in (game.players if game else ())]
    newcomers = (name for name in players if name.casefold() not in before)
    renamed = dict(zip((name for name in before if name not in staying), newcomers, strict=False))
    for entry in reversed(entries):
        if entry.action.kind == "players":
            log = log[: entry.start] + log[entry.end :].lstrip(";").lstrip()
        elif entry.name and entry.name.casefold() not in staying:
            log = log[: entry.start] + _renamed(entry, log[entry.start : entry.end], renamed) + log[entry.end :]
    return f"{header}\n{log}"


def _renamed(entry: Entry, written: str, renamed: dict[str, str]) -> str:
    name = renamed.get(entry.name.casefold())
    if name is None or not written.startswith(entry.name):
        raise BadSetup(f"{entry.name} is in the log, and so needs a seat.")
    return f"{label(name)} {written.removeprefix(entry.name).lstrip(': ')}"


def _plain(log: str) -> str:
    """Without what `tidy` drops, so that an entry's offsets fit the text as it was typed."""
    return log.removeprefix("\ufeff").replace("\r\n", "\n")
