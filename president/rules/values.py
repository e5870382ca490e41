"""The forms that an option's value can take: how each is read, written and described."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from president.rules.plays import PlayName

_SWITCH = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_PLAY_FORMS = {
    "rank": "a rank (8)",
    "sized": "a rank and least size (2x3)",
    "card": "a card (QH)",
    "size": "three, four",
}


@dataclass(frozen=True)
class Form:
    """`read` takes lower-case text to a value, or to None if the text is not of this form."""

    description: str
    read: Callable[[str], Any]
    words: tuple[str, ...] = ()


def write(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple | list):
        return "/".join(map(str, value)) or "none"
    return str(value)


def words(*choices: str) -> Form:
    return Form(", ".join(choices), {each.lower(): each for each in choices}.get, choices)


def number(least: int, most: int) -> Form:
    def read(text: str) -> int | None:
        fits = re.fullmatch(r"-?[0-9]{1,9}", text) and least <= int(text) <= most
        return int(text) if fits else None

    return Form(f"{least} to {most}", read)


def plays(*forms: str) -> Form:
    """A `PlayName` of one of these forms."""

    def read(text: str) -> PlayName | None:
        # Where a rank is any set of it, 8x1 is only 8.
        name = PlayName.read(re.sub("[x×]1$", "", text) if "sized" in forms else text)
        return name if name and (name.form in forms or name in forms) else None

    description = ", ".join(_PLAY_FORMS.get(form, form) for form in forms)
    return Form(description, read, tuple(each for each in description.split(", ") if " " not in each))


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


SWITCH = Form("no, yes", _SWITCH.get, ("no", "yes"))
RANK, CARD = plays("rank"), plays("card")
TRIGGER_FORMS = ("rank", "sized", "card", "size", "joker", "sequence", "poker-hand")
