"""Says what was probably meant where the grammar gave up."""

import re
from collections.abc import Callable

from president.english import NUMBERS
from president.errors import BadSyntax, PresidentError
from president.rules.presets import PRESETS
from president.spelling import nearest, quote

_HEADERS = ("rules", "players", "previous", "finished", "dealer", "revolution")
_WORDS = ("pass", "holds", "gives", "joker", "out", "plays", "jack", "queen", "king", "ace")
_CARD_HELP = "Cards are 3 to 10, J, Q, K, A, 2 and JK, with an optional suit: 5, 10H, ♠Q."
HEADING = re.compile(rf"(round|trick|game|deal|hand|turn|move):? +(\d+|{'|'.join(NUMBERS)})\b", re.IGNORECASE)
_MEANT = {"1": "A or 10", "0": "10", "1o": "10", "11": "J", "12": "Q", "13": "K", "14": "A", "p": "pass"}
_NOT_CARDS = {word: f"Did you mean {meant}?" for word, meant in _MEANT.items()}
_NOT_CARDS |= dict.fromkeys(("then", "->", "=>", "→", ">", "/", "|"), "Moves are parted by commas.")
_NOT_CARDS |= dict.fromkeys(("skip", "skips", "skipped"), "For a pass write pass; leave out a player who was skipped.")


def explain_slip(
    piece: str, offset: int, previous: str, is_cards: Callable[[str], bool], *, named: bool
) -> PresidentError:
    """`piece` is the entry, `previous` the one before it on the same line, and `named` whether it needs a name."""
    if odd := re.search(r"[\x00-\x1f\x7f-\x9f\ufffd]", piece):
        return BadSyntax(f"There is a stray character here (U+{ord(odd[0]):04X}). Is this a text file?").at(odd.start())
    if named and (message := _whole_entry(piece, previous, is_cards)):
        return BadSyntax(message).at(0, len(piece))
    start = max(piece.rfind(" ", 0, offset), piece.rfind(":", 0, offset)) + 1 if offset < len(piece) else offset
    word = piece[start:].partition(" ")[0]
    if not word:
        return BadSyntax(_cut_short(piece, is_cards)).at(0, len(piece))
    return BadSyntax(_one_word(piece, start, word, is_cards)).at(start, len(word))


def _whole_entry(piece: str, previous: str, is_cards: Callable[[str], bool]) -> str | None:
    first = re.split("[ :=]", piece)[0]
    if is_cards(piece) and previous:
        return (
            f"A comma starts a new move, so {quote(piece)} has no player. Did you mean {quote(f'{previous} {piece}')}?"
        )
    if is_cards(piece) or piece.lower() in ("pass", "-"):
        return f"A move starts with the player's name, as in {quote(f'Ada {piece}')}."
    if heading := HEADING.match(piece):
        return f"{quote(heading[0])} looks like a heading. Give it a line of its own, and start that line with #."
    if first.lower() in _HEADERS:
        return f"A header needs a colon. Did you mean {quote(f'{first}: ' + piece[len(first) :].lstrip(' ='))}?"
    if piece.lower() in PRESETS or re.fullmatch(r"[\w-]{4,} ?= ?[\w/-]+", piece):
        return f"Rules go on a rules line. Did you mean {quote(f'rules: {piece}')}?"
    for header in nearest(first, _HEADERS, cutoff=0.75) if ":" in piece else ():
        return f"There is no header {quote(first)}. Did you mean {header}:?"
    for phrase in nearest(piece, ("all pass", "hand"), cutoff=0.75):
        return f"{quote(piece)} is not a move. Did you mean {quote(phrase)}?"
    if not first[:1].isalpha() and ":" not in piece:
        return f"A move starts with a name, and a name with a letter, as in Ada 5 5; this starts with {quote(first)}."
    return None


def _cut_short(piece: str, is_cards: Callable[[str], bool]) -> str:
    for cut in range(2, len(piece)) if " " not in piece else ():
        rest = piece[cut:].lstrip("-")
        if not rest[:1].islower() and is_cards(rest):
            return f"{quote(piece)} has no cards. Did you mean {quote(f'{piece[:cut]} {rest}')}?"
    if not piece:
        return f"No cards are given. {_CARD_HELP}"
    return f"{quote(piece)} stops short. A move is a name, then cards or pass, as in Ada 5 5."


def _one_word(piece: str, start: int, word: str, is_cards: Callable[[str], bool]) -> str:
    before, after, lower = piece[:start].rstrip(), piece[start + len(word) :].strip(), word.lower()
    singular = re.sub("'?s$", "", lower)
    if lower == "1" and after and " " not in before and ":" not in before:
        return f"{quote(word)} is not a card. A name with a space needs a colon: {quote(f'{before} {word}: {after}')}."
    if lower in _NOT_CARDS:
        return f"{quote(word)} is not a card. {_NOT_CARDS[lower]}"
    if singular != lower and is_cards(f"two {lower}"):
        count = before.rpartition(" ")[2]
        number = NUMBERS[int(count) - 1] if re.fullmatch("[2-8]", count) else "two"
        return f"Say how many with a word. Did you mean {quote(f'{number} {word}')}?"
    if lower.startswith("pass") and after:
        return f"Nothing follows a pass. Is a comma missing before {quote(after)}?"
    if lower in _WORDS or is_cards(word):
        return f"{quote(word)} is out of place here. A move is a name, then cards or pass; moves are parted by commas."
    for meant in nearest(word, _WORDS, cutoff=0.7):
        return f"{quote(word)} is not a card. Did you mean {meant}?"
    follower = after.partition(" ")[0]
    if word[0].isalpha() and (is_cards(follower) or follower.lower() in ("pass", "-", "gives", "holds")):
        if " " in before:
            return f"{quote(word)} is not a card. If it is a name, a comma is missing before it."
        return f"{quote(word)} is not a card. A name with a space needs a colon: {quote(f'{before} {word}: {after}')}."
    return f"{quote(word)} is not a card. {_CARD_HELP}"
