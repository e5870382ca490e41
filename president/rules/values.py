"""The forms that an option's value can take: how each is read, written and described."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from president.cards import CARDS, JOKER, RANKS, SUITS

_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤×", "CDHSCDHSX", "\ufe0e\ufe0f")
_SWITCH = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


@dataclass(frozen=True)
class Form:
    """`read` takes lower-case text to a value, or to None if the text is not of this form."""

    description: str
    read: Callable[[str], Any]
    words: tuple[str, ...] = ()


def write(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return "/".join(map(str, value)) or "none"
    return str(value)


def words(*choices: str) -> Form:
    return Form(", ".join(choices), lambda text: text if text in choices else None, choices)


def number(least: int, most: int) -> Form:
    def read(text: str) -> int | None:
        fits = re.fullmatch(r"-?[0-9]{1,9}", text) and least <= int(text) <= most
        return int(text) if fits else None

    return Form(f"{least} to {most}", read)


def either(*forms: Form) -> Form:
    def read(text: str) -> Any:
        return next((value for form in forms if (value := form.read(text)) is not None), None)

    names = tuple(word for form in forms for word in form.words)
    return Form(", ".join(form.description for form in forms), read, names)


def listed(item: Form, *, ordered: bool = False) -> Form:
    """Items joined by `/`. Where their order means nothing, equal lists are made the same."""

    def read(text: str) -> tuple[Any, ...] | None:
        if text == "none":
            return ()
        items = [item.read(part) for part in text.split("/")]
        if None in items:
            return None
        return tuple(items if ordered else sorted(set(items), key=lambda i: (not i.islower(), i)))

    return Form(f"none, or any of these joined by /: {item.description}", read, ("none", *item.words))


def _face(text: str) -> str:
    face = text.upper().translate(_SUIT_SYMBOLS)
    face = face[1:] + face[0] if face[:1] in SUITS and len(face) > 1 else face
    return re.sub("^T", "10", face)


def _rank(text: str) -> str | None:
    return face if (face := _face(text)) in RANKS[:JOKER] else None


def _card(text: str) -> str | None:
    named = CARDS.get(_face(text))
    return str(named) if named and named.suit is not None and named.rank != JOKER else None


def _sized_rank(text: str) -> str | None:
    rank, _, size = _face(text).partition("X")
    if rank in RANKS[:JOKER] and re.fullmatch("[1-8]", size):
        return rank if size == "1" else f"{rank}x{size}"
    return None


SWITCH = Form("no, yes", _SWITCH.get, ("no", "yes"))
RANK = Form("a rank (8)", _rank)
CARD = Form("a card (QH)", _card)
HIGH_RANK = Form("2, A", {"2": "2", "a": "A"}.get, ("2", "A"))
LONE_SPADE_THREE = Form("3S", lambda text: "3S" if _card(text) == "3S" else None, ("3S",))
TRIGGER = either(
    RANK,
    Form("a rank and least size (2x3)", _sized_rank),
    CARD,
    words("three", "four", "joker", "sequence", "poker-hand"),
)
