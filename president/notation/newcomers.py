"""With no `players:` line, a name must look like one. A pronoun, a heading or a name with more words is asked about."""

import re
from collections import Counter

from president.errors import BadSyntax
from president.notation.entries import Entry
from president.notation.names import is_ordinary
from president.notation.slips import is_cards
from president.notation.vocabulary import ALSO_NAMES, NO_NAMES, WORDS, fold, is_letters
from president.notation.words import CARD_KINDS, whole_word
from president.rules.options import OPTIONS
from president.spelling import quote

_INSTEAD = {
    "PRONOUN": "write the player's name.",
    "HEADING": "start its line with #, as for any heading.",
    "NUMBERED": 'put a colon after the whole name, as in "Player 2: 5 5".',
    "": "start with the name alone, as in Ada 5 5 or Ada holds 5 5.",
}


def question_newcomers(newcomers: list[tuple[str, Entry]], entries: list[Entry], text: str) -> None:
    """Raise for the first name that should not be seated on trust. Each comes with its first mention."""
    names, speakers = [name for name, _ in newcomers], Counter(entry.name.casefold() for entry in entries)
    for name, entry in newcomers:
        written = text[entry.start : entry.end]
        if not entry.name:
            is_run_on = " " in name and name.casefold() not in speakers and not is_letters(name)
            instead = "end the header with ;" if is_run_on else None
        elif speakers[name.casefold()] == 1 and _is_heading(entry, entries, text):
            instead = _INSTEAD["HEADING"]
        elif is_ordinary(name) and name.lower() not in OPTIONS:
            continue
        elif name == entry.name and _may_be_more_cards(entry, entries, text):
            message = (
                f"Is {quote(name)} a player, or more cards? A play has no commas; a player so named needs a colon."
            )
            raise entry.blamed(BadSyntax(message))
        else:
            instead = _other_meaning(name, names) or _odd_shape(name, names, labelled=":" in written)
        if instead == _INSTEAD["HEADING"]:
            raise entry.blamed(is_it_a_heading(written))
        if instead:
            raise entry.blamed(BadSyntax(f"Is {quote(name)} a player? If so, add a players: line; if not, {instead}"))


def is_it_a_heading(written: str) -> BadSyntax:
    advice = f"If it is a move, add a players: line; if not, {_INSTEAD['HEADING']}"
    return BadSyntax(f"Is {quote(written)} a move, or a heading? {advice}")


def _other_meaning(name: str, names: list[str]) -> str | None:
    key = fold(name)
    if (key in ALSO_NAMES and (name.istitle() or key in ("jack", "ace"))) or max(map(len, names)) == 1 == len(
        key.encode()
    ):
        return None
    if key in OPTIONS:
        return f"set the option on a rules line, as in rules: {key}={OPTIONS[key].values[-1]}"
    if kind := NO_NAMES.get(key):
        return _INSTEAD[kind]
    if NO_NAMES.get(key.split()[0]) == "HEADING":
        return _INSTEAD["HEADING"]
    is_word = len(key) > 1 and key in WORDS and WORDS[key].kind not in ("NUMBER", "RANK", "SUIT") and key != "one"
    return _INSTEAD[""] if is_word else None


def _odd_shape(name: str, names: list[str], *, labelled: bool) -> str | None:
    """A name is letters and a final number. It is not another player's with more words."""
    stem = name.rstrip("0123456789")
    number, words = name[len(stem) :], fold(name).replace("'s", " 's").split()
    if not is_letters(stem):
        return _INSTEAD[""]
    others = [fold(other) for other in names if other != name]
    if len(words) > 1:
        has_a_name = any(f" {other} " in f" {' '.join(words)} " for other in others)
        trails_off = name[0].isupper() and stem.split()[-1].islower() and whole_word(words[-1]).kind != "NUMBER"
        if has_a_name or "'s" in words or (trails_off and words[-1] != "one"):
            return _INSTEAD[""]
    is_one_of_several = any(other.rstrip("0123456789") == fold(stem) != other for other in others)
    if number and not (labelled or is_one_of_several) and whole_word(number).kind in CARD_KINDS:
        return f"put a space before the cards, as in {stem} {number}."
    return None


def _may_be_more_cards(entry: Entry, entries: list[Entry], text: str) -> bool:
    """As in `Ada KH, KS KD`: all of it is cards, it follows some on its line, and it is unlike the name before it."""
    place = entries.index(entry)
    before = entries[max(place - 1, 0)]
    if not (place and before.action.cards and is_cards(text[entry.start : entry.end])):
        return False
    if re.search("[\n;]", text[before.end : entry.start]):
        return False
    name = entry.name
    if len(name) == 1:
        return len(before.name) > 1
    return not (name.istitle() and name.isalpha() and len(name) > 2) and not (name == "jack" and before.name.islower())


def _is_heading(entry: Entry, entries: list[Entry], text: str) -> bool:
    """A word and a number alone on a line, unlike the next line: that has a colon, or several moves."""
    is_alone = re.fullmatch(r" *\w+ \d+ *\n", text[text.rfind("\n", 0, entry.start) + 1 : entry.end + 1])
    following = [each for each in entries[entries.index(entry) + 1 :][:2] if each.name] if is_alone else []
    if len(following) < 2:
        return False
    has_colons = all(":" in text[each.start : each.end] for each in following)
    return has_colons or "\n" not in text[following[0].end : following[1].start]
