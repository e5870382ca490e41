"""The sheet for a rule string or, where its options clash, a way to settle them."""

from collections.abc import Callable
from typing import Any

from president.errors import BadRules
from president.referee.changes import describe
from president.referee.sheet import sentence, sheet
from president.rules.options import OPTIONS
from president.rules.rule_set import Rules


def rule_sheet(rules: str, chosen: list[str]) -> dict[str, Any]:
    """`chosen` names the options that were just set, which a way out of a clash must leave alone."""
    try:
        parsed = Rules.parse(rules)
    except BadRules as error:
        values = _settled(rules, chosen) if chosen else None
        fix = values and {"rules": str(Rules.parse(_with(rules, values))), "words": _words(values)}
        return {"clash": str(error), "fix": fix}
    sentences = {name: sentence(option, parsed.value(name)) for name, option in OPTIONS.items()}
    return sheet(parsed).to_json() | {"preset": parsed.preset, "sentences": sentences}


def change_in_words(changed: Rules, base: Rules) -> dict[str, str]:
    return {"rules": str(changed), "change": describe(changed, base), "words": _words(changed.differences(base))}


def _words(values: dict[str, str]) -> str:
    return " ".join(sentence(OPTIONS[name], value) for name, value in values.items())


def _blamed(rules: str) -> tuple[str, ...] | None:
    """The options at fault, or None if the rules can be played."""
    try:
        Rules.parse(rules)
    except BadRules as error:
        return error.options
    return None


def _settled(rules: str, kept: list[str]) -> dict[str, str] | None:
    """Values for the other options in a clash, under which the rules can be played."""
    blamed = _blamed(rules)
    name = next((name for name in blamed or () if name not in kept), None)
    if name is None:
        return {} if blamed is None else None
    tried = {value: _with(rules, {name: value}) for value in OPTIONS[name].values}
    for value in sorted(tried, key=lambda value: name in (_blamed(tried[value]) or ())):
        if (rest := _settled(tried[value], [*kept, name])) is not None:
            return {name: value} | rest
    return None


def _with(rules: str, values: dict[str, str]) -> str:
    others = [item for item in rules.split(", ") if item.partition("=")[0] not in values]
    return ", ".join([*others, *map("=".join, values.items())])


CALLS: dict[str, Callable[..., object]] = {"sheet": rule_sheet}
