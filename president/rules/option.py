"""What the declaration of an option holds."""

import re
from dataclasses import field
from enum import Flag, auto
from typing import Any, NamedTuple

from president.english import capitalised
from president.rules.blanks import Blank
from president.rules.values import SWITCH, Form, words


class Setting(NamedTuple):
    """A value of an option: the rule that shows it, and how to say it at the table, with blanks that `blanks` fills."""

    rule: str
    sentence: str


class Part(Flag):
    """What an option acts on."""

    PACK = auto()
    TABLE = auto()  # who sits where, and how long they play: nothing within one hand
    FIRST_LEAD = auto()
    PLAYS = auto()  # which cards make a play
    STRENGTH = auto()  # which of two plays is the higher
    COUNT = auto()  # how many cards an answer needs, or whether it need be like the pile at all
    LIMITS = auto()  # what else bars an answer, such as a lock
    TURN = auto()  # who moves next, and who may pass
    SHEDDING = auto()
    FINISH = auto()
    NEXT_HAND = auto()  # what the last hand's places do, the exchange aside
    EXCHANGE = auto()
    SCORE = auto()
    ORDER = auto()  # of the ranks or of play, in later tricks too
    ANSWERS = STRENGTH | COUNT | LIMITS


ANY = "*"


class Option(NamedTuple):
    """`settings` is keyed by value, with ANY for the rest; `nicknames` gives the value that each means.

    The last four hold conditions: `bomb` holds if that option is on, `equal=skips|burns` at either value, and
    `equal!=burns` at any other.
    """

    name: str
    group: str
    acts_on: Part
    meaning: str
    form: Form
    settings: dict[str, Setting]
    samples: tuple[str, ...]
    nicknames: dict[str, str]
    other_names: tuple[str, ...]  # for the option itself, at no one value
    basic: bool | str  # a table is told of it at its standard value too: always, or if this holds
    refines: tuple[str, ...]  # it has no effect unless one of these holds
    needs: tuple[str, ...]  # when it is on, each of these must hold
    clashes: tuple[str, ...]  # and none of these

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")

    @property
    def values(self) -> tuple[str, ...]:
        """Every value or, where there is no end to them, a sample."""
        return (*(value for value in self.settings if value != ANY), *self.samples)

    @property
    def is_list(self) -> bool:
        """Whether its value is a list whose items stand each by itself, as in `clears=2/8`."""
        return self.form.is_list

    @property
    def parents(self) -> list[str]:
        """The options that it refines."""
        return [re.split("!?=", condition)[0] for condition in self.refines]

    def setting(self, value: str) -> Setting:
        return self.settings.get(value) or self.settings[ANY]

    def sentence(self, value: str) -> str:
        """How a table would say it."""
        return capitalised(self.setting(value).sentence.format(Blank(value)))


def option(
    acts_on: Part,
    meaning: str,
    settings: dict[str, tuple[str, str]],
    form: Form | None = None,
    *,
    default: str | None = None,
    samples: str = "",
    known_as: dict[str, str] | None = None,
    basic: bool | str = False,
    refines: str = "",
    needs: str = "",
    clashes: str = "",
) -> Any:
    """The default is the first setting unless one is given. `known_as` maps a value, or ANY, to its other names."""
    form = form or (SWITCH if "yes" in settings else words(*settings))
    names = {name: value for value, names in (known_as or {}).items() for name in names.split(", ")}
    nicknames = {name: value for name, value in names.items() if value != ANY}
    others = tuple(name for name in names if name not in nicknames)
    said = {value: Setting(*setting) for value, setting in settings.items()}
    conditions = (tuple(each.split()) for each in (refines, needs, clashes))
    declared = Option(
        "", "", acts_on, meaning, form, said, tuple(samples.split()), nicknames, others, basic, *conditions
    )
    return field(default=form.read((default or next(iter(settings))).lower()), metadata={"option": declared})
