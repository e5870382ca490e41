"""A verdict as lines of plain text."""

import unicodedata
from collections.abc import Iterator

from president.notation.text import INVISIBLE
from president.referee.verdict import Ruling, Verdict
from president.referee.words import listing, tell_scores, what_is_next
from president.spelling import printable

# A line with its role, which a terminal may colour: legal, illegal, undecided, quote, note, or none.
Line = tuple[str, str]
_CONTEXT = 60


def report(verdict: Verdict) -> Iterator[Line]:
    ruling, game = verdict.ruling, verdict.game
    if ruling:
        yield from _excerpt(verdict.replay.log.text, ruling)
    if ruling and verdict.legal is None:
        yield "undecided", f"Cannot rule. {ruling.message}"
        return
    if ruling:
        yield "illegal", f"Not legal. {ruling.message}"
        yield "", f"Rule: {ruling.title} (president explain {ruling.rule})"
    elif game:
        yield "legal", f"Legal. {what_is_next(game)}"
    yield from _story(verdict)
    if verdict.ways_out:
        yield "", f"It would be legal {listing(verdict.ways_out, 'or')}."


def _story(verdict: Verdict) -> Iterator[Line]:
    game = verdict.game
    # Of earlier hands only the results are told, and before a refusal only what still bears on it.
    hand = len(game.history) if game else 0
    events = [event for event in verdict.events if event.hand == hand or event.kind == "hand-over"]
    if verdict.ruling:
        events = [
            event for event in events if event.rule != "winner-leads" and event.message not in verdict.ruling.message
        ]
    for event in events:
        yield "", f"- {event.message}"
    if game and game.hands_played:
        yield "", tell_scores(game)
    for item in verdict.unchecked:
        yield "note", f"Not checked: {item}."
    for item in verdict.assumed:
        yield "note", f"Assumed: {item}."


def _excerpt(text: str, ruling: Ruling) -> Iterator[Line]:
    if not (text.strip() and ruling.line and ruling.column):
        return
    line, start = text.split("\n", ruling.line)[ruling.line - 1], ruling.column - 1
    end = start + min(ruling.length, _CONTEXT)
    before = f"line {ruling.line}: {'…' * (start > _CONTEXT)}{line[max(start - _CONTEXT, 0) : start]}"
    after = line[end : end + _CONTEXT] + "…" * (len(line) > end + _CONTEXT)
    yield "quote", printable((before + line[start:end] + after).replace(INVISIBLE, "").rstrip())
    yield "quote", " " * width(before) + "^" * max(width(line[start:end]), 1)


def width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return sum(
        0 if unicodedata.category(each) == "Mn" else 2 if unicodedata.east_asian_width(each) in "WF" else 1
        for each in text
    )
