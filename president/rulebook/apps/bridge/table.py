"""The sheet for a rule string or, where its options clash, a way to settle them."""

import re
from typing import Any

from president.engine.errors import BadRules
from president.engine.options import OPTIONS
from president.engine.rules import Rules
from president.referee.changes import describe
from president.referee.sheet import sentence, sheet


def rule_sheet(rules: str, chosen: list[str]) -> dict[str, Any]:
    """`chosen` names the options that were just set, which a way out of a clash must leave alone."""
    if problem := _problem(rules):
        return {"clash": problem, "fix": _settled(rules, chosen)}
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


def _settled(rules: str, chosen: list[str]) -> dict[str, str] | None:
    """Each other option that the clash names takes its first value that is not blamed."""
    changes = {}
    for name in _blamed(rules) if chosen else ():
        if name in chosen or name not in _blamed(rules):
            continue
        others = [item for item in rules.split(", ") if not item.startswith(f"{name}=")]
        for value in OPTIONS[name].values:
            if name not in _blamed(tried := ", ".join([*others, f"{name}={value}"])):
                rules, changes[name] = tried, value
                break
    return None if _problem(rules) else {"rules": str(Rules.parse(rules)), "words": _words(changes)}
