"""The ruling on a log, and how it would go under other rules. With no `rules`, the log's own apply."""

from collections.abc import Iterator
from dataclasses import asdict

from president.cards import AnyMove, Discard, Gift, cards_of
from president.engine.errors import Refused
from president.engine.game import Game
from president.referee.compare import compare
from president.referee.report import Json, around
from president.referee.verdict import Verdict, check
from president.rulebook.apps.bridge.following import first_of, for_the_pad
from president.rulebook.apps.bridge.table import change_in_words, dealing_to
from president.rules.presets import PRESETS
from president.rules.rule_set import Rules

_MOVES_DRAWN = 16
_CONTEXT = 40  # characters on each side of the marked place


def rule(log: str, rules: str) -> Json:
    verdict = check(log, rules or None)
    ruling, game, entries = verdict.ruling, verdict.game, verdict.replay.log.entries
    own, pad = first_of(entries, "rules"), for_the_pad(verdict, log)
    is_misfit = ruling and ruling.rule in ("table-size", "player-limits")
    fit = dealing_to(verdict.rules, len(pad["players"])) if pad and is_misfit else None
    return verdict.to_json(ways_out=False) | {
        "message": ruling.message if ruling else next(verdict.lines())[1].removeprefix("Legal. "),
        "place": _place(verdict),
        "events": list(_story(game, verdict)) if game else [],
        "hands_played": game.hands_played if game else 0,
        "own_rules": own and own.action.text,
        "own_names": pad["players"] if pad and pad["is_named"] else [],
        "fit": fit and change_in_words(fit, verdict.rules),
        "pad": pad,
    }


def alternatives(log: str, rules: str) -> Json | None:
    """The slow part, which the page asks for once the ruling is shown."""
    verdict = check(log, rules or None)
    base = verdict.rules
    comparison = compare(log, base, *(preset for preset in PRESETS if Rules.parse(preset) != base))
    if comparison.unreadable or (verdict.ruling and verdict.ruling.code == "bad-rules"):
        return None
    ways = [way.removeprefix("with ") for way in verdict.ways_out if way.startswith("with ")]
    return {
        "conditions": [way for way in verdict.ways_out if way.startswith("if ")],
        "ways_out": [change_in_words(base.changed(way), base) for way in ways],
        "presets": [asdict(group) for group in comparison.groups],
        "parting": comparison.parting and asdict(comparison.parting),
        "summary": comparison.summary,
        "changes": [
            change_in_words(Rules.parse(each.rules), base) | {"result": each.result}
            for each in comparison.changes
            if each.change not in ways
        ],
    }


def _place(verdict: Verdict) -> Json | None:
    ruling, text = verdict.ruling, verdict.replay.log.text
    if not (ruling and ruling.line and ruling.column and text.strip()):
        return None
    before, marked, after = around(text, ruling.line, ruling.column, ruling.length, _CONTEXT)
    return {"line": ruling.line, "before": before, "marked": marked, "after": after}


def _story(game: Game, verdict: Verdict) -> Iterator[Json]:
    """The latest hand: its holdings and last moves, what followed from each, and the move that did not stand."""
    record = game.record
    for name, held in record.holdings().items():
        if len(record.moves) <= _MOVES_DRAWN:
            yield {"kind": "holds", "player": name, "cards": list(map(str, held))}
    hidden = max(len(record.moves) - _MOVES_DRAWN, 0)
    for count in range(len(record.moves) + 1):
        if count > hidden:
            seat, move = record.moves[count - 1]
            yield _move(record.players[seat], move)
        for event in record.following(count):
            # Of the moves that are not drawn, only what may still bear on the ruling is told.
            if count > hidden or event.kind not in ("cleared", "wild", "skipped"):
                yield {"kind": "event", "text": event.message, "rule": event.rule}
        if count == hidden > 0:
            yield {"kind": "event", "text": f"From move {hidden + 1} of this hand:", "rule": None}
    error = verdict.replay.error
    if isinstance(error, Refused) and error.player:
        yield _move(error.player, error.move) | {"stopped": "refused" if verdict.legal is False else "undecided"}


def _move(player: str, move: AnyMove) -> Json:
    drawn = {"player": player, "cards": list(map(str, cards_of(move)))}
    if isinstance(move, Gift):
        return drawn | {"kind": "gives", "to": move.to}
    if isinstance(move, Discard):
        return drawn | {"kind": "discards"}
    return drawn | {"kind": "play" if move else "pass"}
