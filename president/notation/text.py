"""Text as phones and editors write it, brought to the forms that the grammar knows."""

import json
import unicodedata

from president.engine.memo import Memo
from president.errors import BadSyntax, TooLarge
from president.notation.entries import MAX_LOG

INVISIBLE = "\ufe0f"
_PLAIN = dict(zip("\t\r\v\f\x85\u2028\u2029−‘’‛ʼ´`′×✕✖♧♢♡♤❤、。", " \n\n\n\n\n\n-'''''''xxx♣♦♥♠♥,;", strict=True))
_BY_CATEGORY = {"Pd": "-", "Zs": " ", "Cf": INVISIBLE}


def _plain(code: int) -> str:
    character = INVISIBLE if code == 0xFE0E else chr(code)
    if unicodedata.east_asian_width(character) == "F":
        character = unicodedata.normalize("NFKC", character)[0]
    return _PLAIN.get(character) or _BY_CATEGORY.get(unicodedata.category(character), character)


_TRANSLATION = Memo(_plain)


def decode(data: bytes) -> str:
    """A saved log as text: UTF-8, or whichever Unicode form its byte-order mark names."""
    if len(data) > MAX_LOG:
        raise too_large()
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadSyntax(f"Line {line} is not UTF-8 text. If this is a move log, save it as UTF-8.") from None


def tidy(text: str) -> str:
    """One character for one, so that lines and columns stay where they were."""
    if not isinstance(text, str):
        raise BadSyntax(f"Moves and cards are given as text, such as Ada 5 5, not as {type(text).__name__}.")
    if len(text) > MAX_LOG:
        raise too_large()
    return text.removeprefix("\ufeff").replace("\r\n", "\n").translate(_TRANSLATION)


def too_large() -> TooLarge:
    return TooLarge(f"A log may be at most {MAX_LOG // 1_000_000} MB.")


def place(text: str, offset: int) -> tuple[int, int]:
    """The line and column of an offset, from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
