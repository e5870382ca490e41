"""Looks up a word: a rule, scenario, option, preset, ruling code or nickname."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from president.catalogue.features import Rule, Scenario, rules
from president.english import listing
from president.errors import ERROR_CODES, RULING_CODES, PresidentError
from president.referee.report import Line
from president.referee.sheet import sentence
from president.rules.names import NAMES
from president.rules.option import Option
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.rules.rule_set import STANDARD, Rules
from president.rules.strings import items_of, read_changes
from president.rules.values import write
from president.spelling import nearest, quote, squash

# Rules that many tables know, and that no option gives.
NOT_MODELLED = {
    "7 pass, seven pass, 7-watashi, nana-watashi": "Whoever plays 7s hands as many cards to the next player.",
    "10 discard, ten discard, 10-sute": "Whoever plays 10s throws away as many cards.",
    "or nothing, ou rien": "After an equal play, the next player must match the rank too or miss the turn.",
    "queen bomber, 12 bomber": "Whoever plays queens names ranks, which everyone throws away.",
    "number lock, geki-shibari, kazu-shibari": "Two plays one rank apart bind the trick to rise one rank at a time.",
    "sandstorm, suna-arashi": "Three 3s answer anything, and clear the pile.",
    "ambulance, kyukyusha": "A pair of 9s clears the pile; the nearest option is clears=9x2.",
    "gekokujo": "If the last hand's loser finishes first, every place is turned upside down.",
    "transparent threes, invisible threes": "A 3 takes the rank of the play that it covers.",
}


class UnknownWord(PresidentError):
    code = "unknown-word"

    def __init__(self, word: str, suggestions: list[str]) -> None:
        hint = f"Did you mean {listing(suggestions, 'or')}?" if suggestions else "president rules lists the rules."
        super().__init__(f"{quote(word)} is no rule, option, ruling code or nickname. {hint}")
        self.suggestions = suggestions


@dataclass(frozen=True)
class Explanation:
    """`kind` is rule, scenario, option, preset, code, nickname or not-modelled."""

    word: str
    kind: str
    meaning: str = ""
    rule: Rule | None = None
    example: Scenario | None = None
    options: list[Option] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        rule, example = self.rule, self.example
        return {
            "word": self.word,
            "kind": self.kind,
            "meaning": self.meaning or (rule and rule.title),
            "rule": rule and {"id": rule.id, "title": rule.title, "text": rule.prose, "house": rule.is_house_rule},
            "example": example and {"id": example.id, "name": example.name, "gherkin": example.gherkin},
            "options": [
                {
                    "name": each.name,
                    "meaning": each.meaning,
                    "values": each.form.description,
                    "known_as": each.nicknames,
                }
                for each in self.options
            ],
        }

    def lines(self) -> Iterator[Line]:
        blocks: list[list[Line]] = [[("", textwrap.fill(self.meaning, 100))]] if self.meaning else []
        if rule := self.rule:
            heading = f"{rule.title} ({'house rule' if rule.is_house_rule else 'rule'} {rule.id})"
            blocks.append([("heading", heading), ("", rule.prose.replace("`", "").replace("**", ""))])
        for option in self.options:
            known = [("", f"  Also known as: {', '.join(option.nicknames)}")] if option.nicknames else []
            values = f"  Values: {option.form.description} (standard: {Rules().value(option.name)})"
            blocks.append([("heading", f"Option {option.name}: {option.meaning}"), ("", values), *known])
        if self.example:
            blocks.append([("", self.example.gherkin)])
        for number, block in enumerate(blocks):
            yield from [("", "")] * bool(number) + block


def explain(word: str) -> Explanation:
    if "=" in word:
        for name, value in read_changes(items_of(word), STANDARD).items():
            return _setting(word, "option", name.replace("_", "-"), write(value))
    index = _index()
    if found := index.get(squash(word[:200])):
        return found
    words = [each.word for each in index.values() if each.kind != "scenario"]
    containing = [each for each in words if len(squash(word)) > 2 and squash(word) in squash(each)]
    raise UnknownWord(word, list(dict.fromkeys(nearest(word, words, 3) + containing))[:4])


@cache
def _rules() -> dict[str, Rule]:
    return {rule.id: rule for rule in rules()}


def _showing(text: str, candidates: list[Rule]) -> Scenario | None:
    """The first scenario that has these words in a step."""
    wanted = re.compile(rf"(?<![\w-]){re.escape(text)}(?![\w-])")
    scenarios = (each for rule in candidates for each in rule.scenarios)
    return next((each for each in scenarios if any(wanted.search(step) for _, step in each.steps)), None)


def _setting(word: str, kind: str, name: str, value: str) -> Explanation:
    option = OPTIONS[name]
    rule = _rules()[option.setting(value).rule]
    meaning = f"{name}={value}: {sentence(option, value)}"
    meaning = f"{word} is the rule {meaning}" if kind == "nickname" else meaning
    return Explanation(word, kind, meaning, rule, _showing(f"{name}={value}", [rule]) or rule.scenarios[0], [option])


def _entries() -> Iterator[Explanation]:
    """Where two share a word, the earlier one has it."""
    meanings = RULING_CODES | ERROR_CODES
    for rule in _rules().values():
        options = [OPTIONS[name] for name in rule.options[:3]]
        kind = "option" if rule.id in OPTIONS else "rule"
        yield Explanation(rule.id, kind, "", rule, _showing(f'"{rule.id}"', [rule]) or rule.scenarios[0], options)
    for code, meaning in meanings.items():
        example = _showing(f'"{code}"', list(_rules().values()))
        yield Explanation(code, "code", f"{code}: {meaning}", _rules()[example.rule] if example else None, example)
    for name, option in OPTIONS.items():
        value = next(value for value in option.values if value != Rules().value(name))
        yield _setting(name, "option", name, value)
    for name, changes in PRESETS.items():
        whole = _rules().get(f"{name}-game")
        meaning = f"{name} is the standard game with {changes}." if changes else f"{name} is the default game."
        example = (whole or _rules()["winner-leads"]).scenarios[0]
        yield Explanation(name, "preset", f"{meaning} See: president rules {name}", whole, example)
    for each in NAMES:
        if each.kind == "nickname":
            yield _setting(each.text, "nickname", *each.means.split(", ")[0].split("="))
    for names, meaning in NOT_MODELLED.items():
        for name in names.split(", "):
            yield Explanation(
                name, "not-modelled", f"{name} is a known house rule that is not modelled here. {meaning}"
            )
    for rule in _rules().values():
        yield from (Explanation(each.id, "scenario", "", rule, each) for each in rule.scenarios)


@cache
def _index() -> dict[str, Explanation]:
    return {squash(entry.word): entry for entry in reversed(list(_entries()))}
