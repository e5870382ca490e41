"""With no `players:` line any word could be seated, so a name that is more likely a slip is asked about."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import combinations

from president.errors import BadSetup, BadSyntax
from president.notation.entries import MOVES, Entry
from president.notation.slips import HEADING
from president.rules.options import OPTIONS
from president.spelling import quote

# Each name in order of appearance, by its case-folded form: as it was first written, and where.
Newcomers = dict[str, tuple[str, Entry]]

STARTS_A_MOVE = re.compile(r"\S+ (pass|-|(10|[2-9tjqka])[cdhs♣♦♥♠]?)( |$)", re.IGNORECASE)
_AFTER_COMMA = re.compile(r", *(and +)?$", re.IGNORECASE)
# A small "a" is the article. A capital is an initial, as J and K are.
_MORE_CARDS = re.compile(r"(an?|(?i:[tjqka][cdhs]|[cdhs]([2-9tjqka]|10)|and|with|plus|pair|(two|three)(?= .0?s$))) ")
_LISTED = re.compile(r"(\d+[.)]|[-*•>]) ")
_SEVERAL = re.compile(r"all|both|they|we|every(one|body)|\w+(( and | ?[&+/] ?)\w+)+")
_OF_A_PLAYER = re.compile(r"(.+?)('s\b.*| \(.*| hand| cards)")
_LOG_WORDS = ("pass", "passes", "lead", "leads", "plays", "out")


def question(newcomers: Newcomers, entries: list[Entry], speakers: set[str], text: str, usual: Sequence[str]) -> None:
    """Raise for the first name that should not be seated on trust. `usual` are the names that everyone knows."""
    for name, entry in newcomers.values():
        if doubt := _no_name(name, entry, speakers) or _punctuation(name, entry, speakers, text):
            raise BadSyntax(doubt).at(entry.start, entry.end - entry.start)
    for key, meant in _misspelt(newcomers, entries, usual)[:1]:
        name, entry = newcomers[key]
        message = f"{quote(name)} is not at the table. Did you mean {meant}? If not, add a players: line."
        raise BadSetup(message).at(entry.start, len(name))


def _no_name(name: str, entry: Entry, speakers: set[str]) -> str | None:
    key, asking = name.casefold(), f"Is {quote(name)} a player? If so, add a players: line; if not,"
    if key in OPTIONS:
        return f"{asking} set the option on a rules line, as in rules: {key}={OPTIONS[key].values[-1]}"
    if _SEVERAL.fullmatch(key) and entry.action.kind == "pass":
        return f"{asking} write all pass, or one pass for each player."
    if key in _LOG_WORDS or ((owner := _OF_A_PLAYER.fullmatch(key)) and owner[1] in speakers):
        return f"{asking} start with the name alone, as in Ada 5 5 or Ada holds 5 5."
    if _LISTED.match(name):
        return f"{asking} give each move of a list its own line."
    return None


def _punctuation(name: str, entry: Entry, speakers: set[str], text: str) -> str | None:
    written = text[entry.start : entry.end]
    if not entry.name and " " in name and name.casefold() not in speakers:
        return f"Is {quote(name)} one player? If so, add a players: line; if not, end the header with ;"
    if STARTS_A_MOVE.match(name) and name.count(" ") > 1:
        return f"Is a comma missing in {quote(name)}? If that is a name, add a players: line."
    if heading := HEADING.match(written):
        return f"Is {quote(heading[0])} a heading? If so, start it with #; if it is a move, add a players: line."
    after_comma = _AFTER_COMMA.search(text, max(entry.start - 16, 0), entry.start)
    all_initials = max(map(len, speakers)) == 1
    if after_comma and not all_initials and name == entry.name and ":" not in written and _MORE_CARDS.match(written):
        return f"Is {quote(name)} a player, or more cards? A play has no commas; a player so named needs a colon."
    return None


def _misspelt(newcomers: Newcomers, entries: list[Entry], usual: Sequence[str]) -> list[tuple[str, str]]:
    """Each name that looks like a slip for another, with that other."""
    strangers = newcomers.keys() - {name.casefold() for name in usual}
    alone = strangers if len(strangers) == 1 < len(newcomers) else ()
    found = [(key, name) for key in alone for name in usual if sorted(key) == sorted(name.casefold())]
    neighbours = _neighbours(entries)
    for pair in combinations(neighbours, 2):
        first, second = map(_unaccented, pair)
        same_seat = any(name not in ("", *pair) for _, name in neighbours[pair[0]] & neighbours[pair[1]])
        both_listed = all(newcomers[key][1].action.kind not in MOVES for key in pair)
        if not both_listed and (first == second or (same_seat and _one_slip_apart(first, second))):
            meant, slip = sorted(pair, key=lambda key: key in strangers)
            found.append((slip, newcomers[meant][0]))
    return found


def _unaccented(name: str) -> str:
    return re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", name))


def _one_slip_apart(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    if len(short) < 3 or not (short + long).isalpha():
        return False  # initials and numbered names are alike on purpose
    if len(short) < len(long):
        return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))
    return sorted(short) == sorted(long) or sum(map(str.__ne__, short, long)) == 1


def _neighbours(entries: list[Entry]) -> dict[str, set[tuple[int, str]]]:
    """Who moves just before and just after each player's first turn."""
    movers = ["", *(each.name.casefold() for each in entries if each.action.kind in ("play", "pass", "all-pass")), ""]
    firsts = {name: movers.index(name) for name in dict.fromkeys(movers) if name}
    return {name: {(-1, movers[at - 1]), (1, movers[at + 1])} for name, at in firsts.items()}
