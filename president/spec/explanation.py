"""What `explain` finds, as text and as JSON."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from president.catalogue.features import Rule, Scenario
from president.english import listing
from president.referee.option_list import option_json, values_line
from president.referee.report import Json, Line, Page
from president.rules.option import ANY, Option
from president.rules.presets import PRESETS
from president.rules.rule_set import Rules
from president.spec.topics import Topic


class Camp(NamedTuple):
    """The named games that give one answer to a common argument."""

    yes: bool
    presets: list[str]


@dataclass(frozen=True)
class Explanation(Page):
    """`kind` is rule, scenario, option, preset, code, nickname, game, argument or not-modelled.

    With a `question`, it is only the nearest match for that.
    """

    word: str
    kind: str
    meaning: str = ""
    rule: Rule | None = None
    example: Scenario | None = None
    options: list[Option] = field(default_factory=list)
    sides: list[Camp] = field(default_factory=list)
    question: str | None = None
    see_also: list[Topic] = field(default_factory=list)

    @property
    def topic(self) -> str:
        return self.rule.id if self.rule and self.kind != "preset" else self.word

    def to_json(self) -> Json:
        rule, example = self.rule, self.example
        return {
            "word": self.word,
            "kind": self.kind,
            "meaning": self.meaning or (rule and rule.title),
            "rule": rule and {"id": rule.id, "title": rule.title, "text": rule.prose, "house": rule.is_house_rule},
            "example": example and {"id": example.id, "name": example.name, "gherkin": example.gherkin},
            "options": list(map(option_json, self.options)),
            "answers": [side._asdict() for side in self.sides],
            "question": self.question,
            "see_also": [{"id": each.id, "title": each.title} for each in self.see_also],
        }

    def lines(self) -> Iterator[Line]:
        if self.question:
            yield "note", "The nearest thing in the rulebook:"
        for number, block in enumerate(self._blocks()):
            if number:
                yield "", ""
            yield from block

    def _blocks(self) -> Iterator[list[Line]]:
        if self.sides and self.example:
            yield [("heading", self.meaning), *map(_side, self.sides)]
            yield [("", _plain(self.example.prose))]
        elif self.meaning:
            yield [("", textwrap.fill(each, 100, break_on_hyphens=False)) for each in self.meaning.split("\n")]
        if rule := self.rule:
            heading = f"{rule.title} ({'house rule' if rule.is_house_rule else 'rule'} {rule.id})"
            yield [("heading", heading), ("", _plain(rule.prose))]
        yield from (list(_option(option)) for option in self.options)
        if self.example:
            yield [("", self.example.gherkin)]
        if self.see_also:
            yield [("heading", "See also"), *(("", f"  {e.title} (president explain {e.id})") for e in self.see_also)]


def _plain(markdown: str) -> str:
    return markdown.replace("`", "").replace("**", "")


def _side(side: Camp) -> Line:
    games = "every named game" if len(side.presets) == len(PRESETS) else listing(side.presets)
    return ("legal", f"Yes in {games}.") if side.yes else ("illegal", f"No in {games}.")


def _option(option: Option) -> Iterator[Line]:
    yield "heading", f"Option {option.name}: {option.meaning}"
    yield "", f"  Values: {values_line(option)}"
    played = (Rules.parse(preset).value(option.name) for preset in PRESETS)
    named = (value for value in option.settings if value != ANY)
    for value in dict.fromkeys([*named, *option.nicknames.values(), *played, *option.samples[:1]]):
        yield "", f"  {option.name}={value}: {option.sentence(value)}"
        if nicknames := [name for name, meant in option.nicknames.items() if meant == value]:
            yield "note", f"    Also known as: {', '.join(nicknames)}"
