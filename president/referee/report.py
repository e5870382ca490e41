"""Lines of plain text for a terminal, and the excerpt that points at a place in a log."""

import unicodedata
from collections.abc import Iterator

from president.notation.text import INVISIBLE
from president.spelling import printable

# A line with its role, which a terminal may colour: legal, illegal, undecided, quote, note, or none.
Line = tuple[str, str]
_CONTEXT = 60


def excerpt(text: str, number: int, column: int, length: int) -> Iterator[Line]:
    line, start = text.split("\n", number)[number - 1], column - 1
    end = start + min(length, _CONTEXT)
    before = f"line {number}: {'…' * (start > _CONTEXT)}{line[max(start - _CONTEXT, 0) : start]}"
    after = line[end : end + _CONTEXT] + "…" * (len(line) > end + _CONTEXT)
    yield "quote", printable((before + line[start:end] + after).replace(INVISIBLE, "").rstrip())
    yield "quote", " " * width(before) + "^" * max(width(line[start:end]), 1)


def width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return sum(
        0 if unicodedata.category(each) == "Mn" else 2 if unicodedata.east_asian_width(each) in "WF" else 1
        for each in text
    )
