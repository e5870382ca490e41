"""Reads a log.

Entries and names are cut off with the grammar's own terminals, so that Lark parses each distinct
action only once. A property test holds the result equal to Lark's parse of the whole log.
"""

import re
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, UnexpectedInput

from president.cards import LARGEST_PACK, Move
from president.data import GRAMMAR
from president.errors import BadSyntax, PresidentError, TooLarge
from president.notation.builder import Builder, clean_name
from president.notation.entries import MAX_ENTRY, Action, Entry
from president.notation.slips import explain_slip
from president.notation.text import INVISIBLE, tidy

_BLANK = " " + INVISIBLE
_CARD = "(?:(?:10|[2-9JQKA])[CDHS]?|[BR]J|JK)"
_LISTED_CARDS = re.compile(f"(holds |gives )?({_CARD}(?: {_CARD}){{0,{LARGEST_PACK - 1}}})( out| to .+)?")


class _Grammar(NamedTuple):
    lark: Lark
    entries: re.Pattern[str]
    name: re.Pattern[str]
    word: re.Pattern[str]


@cache
def grammar() -> _Grammar:
    lark = Lark(GRAMMAR.read_text("utf-8"), parser="lalr", start=["log", "entry", "action"], transformer=Builder())
    names = "HEADER", "HAND", "ALL_PASS", "LABEL", "NAME", "_BREAK", "_LEAD_IN"
    terminal = {name: lark.get_terminal(name).pattern.to_regexp() for name in names}
    keyword = f"{terminal['HEADER']}|{terminal['HAND']}|{terminal['ALL_PASS']}"
    text = r"[^,;\n#.]*+(?:\.(?=[^\s,;#])[^,;\n#.]*+)*+"
    entry = rf"{terminal['HEADER']}|(?![{_BLANK},;\n]|{terminal['_BREAK']})(?=.){text}"
    return _Grammar(
        lark,
        re.compile(rf"#[^\n]*|{terminal['_LEAD_IN']}|(?P<entry>{entry})(?:, )?"),  # the last part saves time
        re.compile(f"(?!{keyword})(?:{terminal['LABEL']}|{terminal['NAME']})"),
        re.compile(terminal["NAME"]),
    )


def read_log(text: str) -> list[Entry]:
    """The entries of a log that has been through `tidy`."""
    entries: list[Entry] = []
    for found in grammar().entries.finditer(text):
        piece = found["entry"]
        if piece:
            start = found.start()
            try:
                name, action, length = _entry(piece)
            except PresidentError as error:
                raise _placed(error, text, start, piece, entries) from None
            entries.append(tuple.__new__(Entry, (name, action, start, start + length)))  # quicker than Entry()
    return entries


def read_action(text: str) -> Action:
    """One action with no name before it, such as `5 5` or `gives 2C to Ada`."""
    piece = tidy(text).strip(_BLANK + "\n.")
    try:
        return _action(piece)
    except PresidentError as error:
        raise _placed(error, piece, 0, piece, None) from None


def read_cards(text: str) -> Move:
    action = read_action(text)
    if action.kind != "play":
        raise BadSyntax("Cards are needed here, such as 5 5 or KH.").at(0, len(text))
    return action.cards


class _Unreadable(BadSyntax):
    """The grammar stopped here; `explain_slip` has yet to say why."""


@lru_cache(maxsize=16_384)
def _entry(piece: str) -> tuple[str, Action, int]:
    piece = _limited(piece).rstrip(_BLANK)
    named = grammar().name.match(piece)
    if not named:
        entry = _parse(piece, "entry")
        return entry.name, entry.action, len(piece)
    name, rest = clean_name(named[0].removesuffix(":")), piece[named.end() :].lstrip(_BLANK)
    try:
        return name, _action(rest), len(piece)
    except PresidentError as error:
        if error.offset is not None:
            error.offset += len(piece) - len(rest)
        raise


@lru_cache(maxsize=16_384)
def _action(text: str) -> Action:
    # Few lists of cards are alike, but their cards and the words round them are: parse those instead.
    found = _LISTED_CARDS.fullmatch(_limited(text))
    if found and " " in text and found[2] != "3C":
        verb, cards, rest = found.groups("")
        with suppress(PresidentError):
            listed = Move.of([_action(word).cards[0] for word in cards.split()])
            return _action(f"{verb}3C{rest}")._replace(cards=listed)
    action: Action = _parse(text, "action")
    return action


def _limited(text: str) -> str:
    if len(text) > MAX_ENTRY:
        raise TooLarge(f"A move or header may have at most {MAX_ENTRY:,} characters.")
    return text


def _parse(text: str, start: str) -> Any:
    try:
        return grammar().lark.parse(text, start)
    except UnexpectedInput as error:
        at_end = getattr(getattr(error, "token", None), "type", None) == "$END"
        raise _Unreadable().at(len(text) if at_end else error.pos_in_stream or 0) from None


def _placed(error: PresidentError, text: str, start: int, piece: str, before: list[Entry] | None) -> PresidentError:
    piece = piece.rstrip(_BLANK)
    if isinstance(error, _Unreadable):
        earlier = before[-1] if before else None
        on_line = earlier and earlier.name and "\n" not in text[earlier.end : start]
        previous = text[earlier.start : earlier.end] if earlier and on_line else ""
        error = explain_slip(piece, error.offset or 0, previous, _reads_as_cards, named=before is not None)
    error.at(0, len(piece))
    error.offset = start + (error.offset or 0)
    return error


def _reads_as_cards(text: str) -> bool:
    try:
        return _action(text).kind == "play"
    except PresidentError:
        return False
