"""The sheet for a rule string or, where its options clash, a way to settle them."""

from president.engine.game import Game
from president.errors import BadRules, BadSetup
from president.referee.report import Json
from president.referee.sheet import sheet
from president.rules.options import OPTIONS
from president.rules.rule_set import Rules


def rule_sheet(rules: str, chosen: list[str]) -> Json:
    """`chosen` names the options that were just set, which a way out of a clash must leave alone."""
    try:
        parsed = Rules.parse(rules)
    except BadRules as error:
        values = _settled(rules, chosen) if chosen else None
        if not values:
            return {"clash": str(error), "fix": None}
        parsed = Rules.parse(_with(rules, values))
        # An option that the choice leaves with nothing to act on lapses unasked.
        if any(map(parsed.applies, values)):
            return {"clash": str(error), "fix": {"rules": str(parsed), "words": _words(values)}}
    if chosen:
        parsed = without_idle_changes(parsed)
    sentences = {name: parsed.sentence(name) for name, option in OPTIONS.items()}
    return sheet(parsed).to_json() | {"preset": parsed.preset, "sentences": sentences, "idle": idle(parsed)}


def idle(rules: Rules) -> list[str]:
    """The options that refine one which is off."""
    return [name for name in OPTIONS if not rules.applies(name)]


def without_idle_changes(rules: Rules) -> Rules:
    """The form hides an idle option, so it must not stay behind in the rule string."""
    preset = Rules.parse(rules.preset)
    changes = (f"{name}={value}" for name, value in rules.differences(preset).items() if rules.applies(name))
    return preset.changed(", ".join(changes))


def fitted(rules: Rules, players: tuple[str, ...]) -> Rules:
    """The rules, with what it takes to deal to these players."""
    seats = len(players)
    rules = rules.changed(f"min-players={min(rules.min_players, seats)}, max-players={max(rules.max_players, seats)}")
    try:
        Game(players, rules).next_table()
    except BadSetup:
        return rules.changed("decks=2")
    return rules


def change_in_words(changed: Rules, base: Rules) -> dict[str, str]:
    return {"rules": str(changed), "change": changed.changes_from(base), "words": _words(changed.differences(base))}


def _words(values: dict[str, str]) -> str:
    return " ".join(OPTIONS[name].sentence(value) for name, value in values.items())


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
