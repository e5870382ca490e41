"""The score sheet, which is a log of `result:` lines. With no `rules`, the log's own apply."""

from collections import Counter

from president.engine.game import Game
from president.errors import BadSetup
from president.notation.writer import write_names
from president.referee.between import next_hand
from president.referee.report import Json
from president.referee.verdict import Verdict, check
from president.referee.words import whose_turn
from president.rulebook.apps.bridge.editing import entries_of, plain, with_header
from president.rulebook.apps.bridge.following import first_of
from president.rulebook.apps.bridge.table import dealing_to
from president.rules.rule_set import Rules


def score(log: str, rules: str) -> Json:
    log, chosen = _whole(log, rules)
    verdict = check(log)
    game = _game(verdict)
    coming = next_hand(game)
    has_scores = game.scores_known
    wins = Counter(event.player for event in verdict.events if event.kind == "hand-over")
    standing = game.scores if has_scores else wins
    ranked = sorted(game.players, key=lambda name: (-standing[name], game.places.get(name, 0)))
    return {
        "log": log,
        "rules": str(chosen),
        "added": verdict.rules.changes_from(chosen),
        "players": game.history[0].players if game.history else game.players,
        "problem": verdict.ruling and f"Hand {game.hands_played + 1}: {verdict.ruling.message}",
        "hands": [record.result for record in game.history[: game.hands_played]],
        "totals": [{"name": name, "title": game.titles.get(name), "score": standing[name]} for name in ranked],
        "is_scored": has_scores,
        "next_hand": coming and {"sentences": coming.sentences, "log": _opening(game)},
        "standstill": None if coming else whose_turn(game),
    }


def add_result(log: str, rules: str, order: list[str]) -> str:
    log = f"{_whole(log, rules)[0].rstrip()}\nresult: {write_names(order)}"
    if error := check(log).replay.error:
        raise error
    return log


def _whole(log: str, rules: str) -> tuple[str, Rules]:
    """The log with a `rules:` line that can deal to its table, and the rules as they were chosen."""
    log = plain(log)
    entries = entries_of(log)
    own, header = first_of(entries, "rules"), first_of(entries, "players")
    chosen = Rules.parse(rules or (own.action.text if own else "standard"))
    players = _game(check(log[header.start : header.end] if header else log, chosen)).players
    return with_header(log, "rules", str(dealing_to(chosen, len(players)))), chosen


def _game(verdict: Verdict) -> Game:
    game = verdict.game
    if not game:
        raise verdict.replay.error or BadSetup("The log has no players.")
    # A log of headers alone is read as a position in mid-hand. Here it is a game that is yet to be dealt.
    if not game.hands_played and not game.record.moves:
        return Game(game.players, game.rules)
    return game


def _opening(game: Game) -> str:
    """The start of a log of the next hand alone."""
    players, dealer, previous = game.next_table()
    last = f"previous: {write_names(previous)}" if previous else f"dealer: {dealer}"
    return f"rules: {game.rules}\nplayers: {write_names(players)}\n{last}\nhand\n"
