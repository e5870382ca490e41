"""The sheet for a rule string or, where its options clash, a way to settle them."""

import re
from collections.abc import Callable
from typing import Any

from president.errors import BadRules
from president.referee.changes import describe
from president.referee.sheet import sentence, sheet
from president.rules.options import OPTIONS
from president.rules.rule_set import Rules


def rule_sheet(rules: str, chosen: list[str]) -> dict[str, Any]:
    """`chosen` names the options that were just set, which a way out of a clash must leave alone."""
    if problem := _problem(rules):
        values = _settled(rules, chosen) if chosen else None
        fix = values and {"rules": str(Rules.parse(_with(rules, values))), "words": _words(values)}
        return {"clash": problem, "fix": fix}
    parsed = Rules.parse(rules)
    sentences = {name: sentence(option, parsed.value(name)) for name, option in OPTIONS.items()}
    return sheet(parsed).to_json() | {"preset": parsed.preset, "sentences": sentences}


def change_in_words(changed: Rules, base: Rules) -> dict[str, str]:
    return {"rules": str(changed), "change": describe(changed, base), "words": _words(changed.differences(base))}


def _words(values: dict[str, str]) -> str:
    return " ".join(sentence(OPTIONS[name], value) for name, value in values.items())


def _problem(rules: str) -> str:
    try:
        Rules.parse(rules)
    except BadRules as error:
        return str(error)
    return ""


def _blamed(rules: str) -> list[str]:
    return [word for word in dict.fromkeys(re.findall("[a-z-]+", _problem(rules))) if word in OPTIONS]


def _settled(rules: str, kept: list[str]) -> dict[str, str] | None:
    """Values for the other options that the clash names, under which the rules can be played."""
    name = next((name for name in _blamed(rules) if name not in kept), None)
    if name is None:
        return None if _problem(rules) else {}
    tried = {value: _with(rules, {name: value}) for value in OPTIONS[name].values}
    for value in sorted(tried, key=lambda value: name in _blamed(tried[value])):
        if (rest := _settled(tried[value], [*kept, name])) is not None:
            return {name: value} | rest
    return None


def _with(rules: str, values: dict[str, str]) -> str:
    others = [item for item in rules.split(", ") if item.partition("=")[0] not in values]
    return ", ".join([*others, *map("=".join, values.items())])


CALLS: dict[str, Callable[..., object]] = {"sheet": rule_sheet}
