"""A rule set: a preset and its changes, read from and written as a rule string."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from president.errors import BadRules, TooLarge
from president.rules import values
from president.rules.options import OPTIONS, PRESETS, Option, Options
from president.spelling import did_you_mean, nearest, quote

MAX_RULE_STRING = 2_000
NICKNAMES = {
    nickname: f"{name}={value}" for name, each in OPTIONS.items() for nickname, value in each.nicknames.items()
}


@dataclass(frozen=True, repr=False, kw_only=True)
class Rules(Options):
    """Make one with `Rules.parse`. Rule sets with the same options are equal, whatever their preset."""

    preset: str = field(default="standard", compare=False)

    def __post_init__(self) -> None:
        if clashes := list(self._clashes()):
            raise BadRules(" ".join(clashes))

    @staticmethod
    def parse(text: "str | Rules" = "standard") -> "Rules":
        """Read a rule string such as `standard, equal=skips, clears=2/8`. A rule set is given back as it is."""
        if isinstance(text, Rules):
            return text
        if len(text) > MAX_RULE_STRING:
            raise TooLarge(f"A rule string may have at most {MAX_RULE_STRING:,} characters.")
        return _parse(text)

    def changed(self, changes: str) -> "Rules":
        """These rules with further changes, such as `equal=burns, bomb=2`."""
        return replace(self, **read_changes(changes))

    def value(self, name: str) -> str:
        """An option's value, as a rule string has it."""
        return values.write(getattr(self, OPTIONS[name].attribute))

    def differences(self, base: "Rules") -> dict[str, str]:
        """The options that differ from `base`, with their values here."""
        return {name: value for name in OPTIONS if (value := self.value(name)) != base.value(name)}

    def __str__(self) -> str:
        changes = self.differences(_parse(self.preset))
        return ", ".join([self.preset, *(f"{name}={value}" for name, value in changes.items())])

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Rules.parse, (str(self),)

    def _clashes(self) -> Iterator[str]:
        def named(name: str) -> str:
            return f"{name}={self.value(name)}"

        if self.poker_hands:
            if self.suit_order == "none":
                yield "poker-hands=yes needs a suit-order, to rank straights and flushes."
            barred = {
                "jokers": self.jokers,
                "wild-rank": self.wild_rank != "none",
                "sequences": self.sequences != "none",
                "multiple-sequences": self.multiple_sequences,
                "longer-plays": self.longer_plays,
                "suit-lock": self.suit_lock,
                "max-set": self.max_set > 4,
                "revolution": self.revolution,
                "reverse-trick": self.reverse_trick,
            }
            if clashing := [named(name) for name, is_on in barred.items() if is_on]:
                yield f"poker-hands=yes cannot be played with {' or '.join(clashing)}."
        if self.suit_lock and self.longer_plays:
            yield "suit-lock=yes cannot be played with longer-plays=yes."
        if self.ranked_jokers and self.jokers != 2:
            yield f"ranked-jokers=yes needs jokers=2, not {named('jokers')}: add ranked-jokers=no, or use two."
        if self.min_players > self.max_players:
            yield f"{named('min-players')} is above {named('max-players')}."


@lru_cache(maxsize=512)
def _parse(text: str) -> Rules:
    items = _items(text)
    preset = "standard"
    if items and (first := items[0].replace(" ", "-")) in PRESETS:
        preset, items = first, items[1:]
    return Rules(preset=preset, **read_changes(PRESETS[preset]) | _read_changes(items))


@lru_cache(maxsize=2_048)
def read_changes(text: str) -> dict[str, Any]:
    """Changes such as `equal=burns, bomb=2`, as values by attribute."""
    return _read_changes(_items(text))


def _items(text: str) -> list[str]:
    tidy = re.sub(r" ?([=/]) ?", r"\1", " ".join(re.sub("[\u2010-\u2015\u2212]", "-", text).lower().split()))
    # A space does for a comma where the next word starts a change.
    return [item for part in re.split(r"[,;]| (?=[\w-]+=)", tidy) if (item := part.strip(" ."))]


def _read_changes(items: list[str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for item in items:
        name, equals, text = item.partition("=")
        if name not in OPTIONS or not equals:
            raise BadRules(_unknown(name, text))
        option = OPTIONS[name]
        value = option.form.read(text)
        if value is None:
            raise BadRules(_bad_value(option, text))
        if changes.setdefault(option.attribute, value) != value:
            raise BadRules(f"{name} is given two different values. Keep one; join the items of a list with /.")
    return changes


def _unknown(name: str, value: str) -> str:
    if name in OPTIONS:
        return f"{name} needs a value, as in {name}={OPTIONS[name].values[1]}."
    if name in PRESETS:
        return f"The preset {name} must come first, and a rule string has only one."
    meant = NICKNAMES | {known: known for known in (*OPTIONS, *([] if value else PRESETS))}
    problem = f"There is no {'option' if value else 'preset or option'} called {quote(name)}."
    for match in nearest(name, meant, cutoff=0.67):
        return f"{problem} Did you mean {meant[match]}?"
    if re.fullmatch(r"\S+ (pass|holds|[\djqka]).*", name):
        return f"{problem} If that is a move, end the rules with ; or a new line."
    return f"{problem} Write a preset ({', '.join(PRESETS)}), then changes such as equal=skips; join a list with /."


def _bad_value(option: Option, text: str) -> str:
    wrong = next((part for part in text.split("/") if option.form.read(part) is None), text)
    choices = [f"{option.name}={word}" for word in nearest(wrong, option.form.words, cutoff=0.5)]
    hint = did_you_mean(f"{option.name}={wrong}", choices)
    return f"{option.name} cannot be {quote(text)}.{hint} Its values are: {option.form.description}."
