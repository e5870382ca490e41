"""Writes a game as a log, in one canonical form that reads back the same."""

from collections.abc import Iterable, Iterator, Sequence

from president.cards import AnyMove, Gift, Move, spell
from president.engine.game import Game
from president.engine.record import Record
from president.errors import BadSyntax, PresidentError
from president.notation.reader import grammar, read_log
from president.notation.text import tidy
from president.spelling import quote


def write_log(game: Game) -> str:
    """The whole game so far, with one trick on each line."""
    players = game.history[0].players if game.history else game.players
    labels = {name: label(name) for name in players}
    if len({name.casefold() for name in players}) < len(players):
        raise BadSyntax("In a log, names must differ by more than letter case.")
    lines = [f"rules: {game.rules}", f"players: {write_names(players)}"]
    for record in game.history[:1]:
        lines += _headers(record)
    for record in game.history:
        is_reseated = game.rules.seating == "free" and record.players != players
        if is_reseated or not record.result:
            lines += ["", "hand"] if record.is_deal else [""]
        if is_reseated:
            players = record.players
            lines.append(f"players: {write_names(players)}")
        if record.result:
            lines.append(f"result: {write_names(record.result)}")
        lines += [f"{labels[name]} holds {spell(cards)}" for name, cards in record.holdings().items()]
        lines += _tricks(record, labels)
    return "\n".join(lines) + "\n"


def label(name: str) -> str:
    """A name as it starts a move: with a colon, if it needs one."""
    for written in (name, f"{name}:") if grammar().word.fullmatch(name) else (f"{name}:",):
        try:
            entries = read_log(tidy(f"{written} pass, {written} 5"))
        except PresidentError:
            continue
        if [entry.name for entry in entries] == [name, name]:
            return written
    raise BadSyntax(f"The name {quote(name)} cannot be written in a log. Avoid , ; : # and the log's own words.")


def write_names(names: Sequence[str]) -> str:
    return (", " if any(" " in name or name.lower() in ("and", "&") for name in names) else " ").join(names)


def _headers(record: Record) -> Iterator[str]:
    if record.previous:
        yield f"previous: {write_names(record.previous)}"
    elif record.dealer not in (None, record.players[-1]):
        yield f"dealer: {record.dealer}"
    if record.finished:
        yield f"finished: {write_names(record.finished)}"
    if record.revolution:
        yield "revolution: on"


def _tricks(record: Record, labels: dict[str, str]) -> Iterable[str]:
    ends = {event.moves for event in record.events if event.kind == "cleared"}
    outs = record.last_moves()
    line: list[str] = []
    has_begun = False
    for count, (seat, move) in enumerate(record.moves, 1):
        has_begun = has_begun or isinstance(move, Move)
        line.append(write_move(labels[record.players[seat]], move, out=count in outs))
        if count in ends or (isinstance(move, Gift) and not has_begun) or count == len(record.moves):
            yield ", ".join(line)
            line = []


def write_move(labelled: str, move: AnyMove, *, out: bool = False) -> str:
    return f"{labelled} {move}{' out' * out}"
