"""Compares what a scenario expects with what the referee finds. Tests, rulebook and kit all use this."""

from collections.abc import Callable
from typing import Any

from president.cards import SUITS, AnyMove, Move, cards_of, spell
from president.engine.game import Game
from president.english import ranks_read
from president.errors import RULING_CODES
from president.events import Event
from president.notation.reader import read_action
from president.referee.beats import beats
from president.referee.verdict import Verdict, check
from president.spec.case import Checkpoint, Expectation


def _latest(game: Game, kind: str) -> list[Event]:
    """The events of one kind that followed from the last move."""
    record = game.record
    return [event for event in record.events if event.kind == kind and event.moves == len(record.moves)]


def _read_as(game: Game, _subject: str) -> str:
    wild = _latest(game, "wild")
    ranks = sorted(game.last_play[1], key=lambda card: game.ranking.height(card.rank))
    return ranks_read(wild[0].detail) if wild else spell(card.bare for card in ranks)


def _unchecked(game: Game, rule: str) -> bool:
    return any(rule in (event.rule, "") for record in game.history for event in record.unchecked)


def _choices(game: Game, name: str) -> object:
    """The player to move can be asked for with or without a name, and the two lists must agree."""
    named = _alike(game, game.legal_moves(name))
    unnamed = _alike(game, game.legal_moves()) if name == game.to_move else named
    return named if named == unnamed else (named, unnamed)


def _reports(verdict: Verdict, subject: str) -> bool:
    """Whether an event of some kind, or of a kind and a rule, followed from the log's last line."""
    last = verdict.replay.log.text.count("\n") + 1
    return any(subject in (each.kind, f"{each.kind} {each.rule}") for each in verdict.events if each.line == last)


_OF_GAME: dict[str, Callable[[Game, str], object]] = {
    "to_move": lambda game, _: game.to_move,
    "leading": lambda game, _: game.leading,
    "cleared": lambda game, _: bool(_latest(game, "cleared")),
    "skipped": lambda game, _: [event.player for event in _latest(game, "skipped")],
    "sent_to_bottom": lambda game, name: any(event.player == name for event in _latest(game, "sent-to-bottom")),
    "read_as": _read_as,
    "reversed": lambda game, _: game.terms.reversed,
    "lock": lambda game, _: " ".join(SUITS[suit] for suit in game.terms.lock if suit is not None),
    "place": lambda game, name: game.places.get(name),
    "hand_over": lambda game, _: game.hand_over,
    "finish": lambda game, _: game.finish and list(game.finish),
    "title": lambda game, name: game.titles.get(name),
    "scores": lambda game, _: game.scores,
    "winners": lambda game, _: sorted(game.winners) if game.over else None,
    "players": lambda game, _: list(game.players),
    "deals": lambda game, name: game.record.dealer == name,
    "sizes": lambda game, _: [len(game.holding(name)) for name in game.players],
    "holding": lambda game, name: spell(game.holding(name)),
    "choices": _choices,
    "unchecked": _unchecked,
    "rules": lambda game, _: str(game.rules),
}


def _alike(game: Game, moves: list[AnyMove]) -> list[str]:
    """Moves without the suits that no rule reads."""
    cards = (cards_of(move) for move in moves)
    return sorted(str(Move.of(map(game.ranking.alike, each))) for each in cards)


def _compare(verdict: Verdict, rules: str, expectation: Expectation) -> tuple[object, object]:
    """What is expected, and what is found."""
    fact, subject, game, ruling = expectation.fact, expectation.subject, verdict.game, verdict.ruling
    expected: Any = expectation.expected
    if fact == "answers":
        play, _, pile = subject.partition(" on ")
        return expected, beats(play, pile, rules).answers
    if fact == "rule":
        return expected, ruling and ruling.rule
    if fact == "mentions":
        return expected, bool(ruling and subject in ruling.message)
    if fact == "reports":
        return expected, _reports(verdict, subject)
    if game and fact == "choices":
        expected = _alike(game, [read_action(text).cards for text in expected])
    return expected, _OF_GAME[fact](game, subject) if game else "no game"


def mismatches(checkpoint: Checkpoint, rules: str | None = None) -> list[str]:
    """Each way in which the referee disagrees with a checkpoint, under its own rules or others."""
    verdict = check(checkpoint.log, rules)
    ruling = verdict.ruling
    if (ruling and ruling.code) != checkpoint.code or (verdict.legal is False) != (checkpoint.code in RULING_CODES):
        return [f"expected {checkpoint.code or 'a legal log'}, but:\n{verdict}"]
    if ruling and verdict.legal is False and verdict.replay.entry != verdict.replay.log.entries[-1]:
        return [f"an earlier move was refused:\n{verdict}"]
    found = [(each, *_compare(verdict, rules or checkpoint.rules, each)) for each in checkpoint.expectations]
    return [
        f"{each.fact} {each.subject}: expected {expected!r}, found {actual!r}"
        for each, expected, actual in found
        if expected != actual
    ]
