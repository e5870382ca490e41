"""Gathers, for each option, the logs of the scenarios that show it. `positions` makes its examples from them."""

from collections.abc import Iterator
from functools import cache

from president.catalogue.features import Rule, rules
from president.errors import ERROR_CODES
from president.rulebook.positions import Seed
from president.rules.options import OPTIONS
from president.rules.rule_set import Rules
from president.spec.steps import checkpoints, point_of

SEEDS = "assets/seeds.json"
_LONGEST = 200  # characters: a whole deal is too much for a picture
_MOST = 14  # for each value


@cache
def seeds() -> dict[str, list[Seed]]:
    logs = {rule.id: list(_logs(rule)) for rule in rules()}
    found = {}
    for name, option in OPTIONS.items():
        tagged = [rule.id for rule in rules() if name in rule.options]
        # The rule of the standard value comes last, as it is mostly about something else.
        own = [setting.rule for setting in option.settings.values()]
        by_value: dict[str, dict[str, Seed]] = {}
        for rule in dict.fromkeys([*own[1:], own[0], *tagged]):
            for seed in logs.get(rule, ()):
                by_value.setdefault(Rules.parse(seed.rules).value(name), {}).setdefault(seed.log, seed)
        found[name] = [seed for some in by_value.values() for seed in list(some.values())[:_MOST]]
    return found


def _logs(rule: Rule) -> Iterator[Seed]:
    for scenario in rule.scenarios:
        for checkpoint in (point_of(scenario), *checkpoints(scenario)):
            log = "\n".join(checkpoint.lines)
            if 0 < len(log) <= _LONGEST and checkpoint.code not in ERROR_CODES:
                yield Seed(checkpoint.rules, log)
