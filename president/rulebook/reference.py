"""The options, the presets and the ruling codes, from their declarations."""

from collections.abc import Iterator
from html import escape

from president.catalogue.features import scenarios
from president.catalogue.titles import rule_titles
from president.english import listing
from president.errors import ERROR_CODES, RULING_CODES
from president.referee.sheet import sentence
from president.rulebook.drawing import draw_example, folded
from president.rulebook.links import CODES_PAGE, OPTIONS_PAGE, PRESETS_PAGE, page_url, rule_link
from president.rules.option import ANY, Option
from president.rules.options import GROUPS, OPTIONS
from president.rules.presets import PRESETS
from president.rules.rule_set import STANDARD, Rules
from president.spec.steps import build


def options() -> str:
    parts = []
    for group in GROUPS:
        parts.append(f"## {group}")
        for option in (each for each in OPTIONS.values() if each.group == group):
            values = f" Values: {option.form.description}." * (ANY in option.settings)
            parts += [f"### `{option.name}` {{ #{option.name} }}", f"{option.meaning}.{values}"]
            parts.append("\n".join(_values(option)) + "\n")
    return "\n\n".join(parts)


def _values(option: Option) -> Iterator[str]:
    played = {preset: Rules.parse(preset).value(option.name) for preset in PRESETS}
    named = (value for value in option.settings if value != ANY)
    for value in dict.fromkeys([*played.values(), *named, *option.nicknames.values(), *option.samples[:1]]):
        rule = option.setting(value).rule
        presets = [preset for preset in PRESETS if played[preset] == value]
        nicknames = [f"*{name}*" for name, meant in option.nicknames.items() if meant == value]
        notes = [f"In {'every preset' if len(presets) == len(PRESETS) else listing(presets)}."] * bool(presets)
        notes += [f"Also known as: {', '.join(nicknames)}."] * bool(nicknames)
        notes.append(f"Rule: {rule_link(rule, rule_titles()[rule], OPTIONS_PAGE)}.")
        default = " **default**{ .badge }" * (value == played["standard"])
        yield f"- `{option.name}={value}`{default} {sentence(option, value)}<br><small>{' '.join(notes)}</small>"


def presets_table() -> str:
    """Each option on which the presets differ. Its name has a row of its own, so that five columns fit a phone."""
    columns = [Rules.parse(preset) for preset in PRESETS]
    head = "".join(f'<th scope="col">{preset}</th>' for preset in PRESETS)
    bodies = []
    for name, option in OPTIONS.items():
        values = [rules.value(name) for rules in columns]
        if len(set(values)) > 1:
            link = f'<a href="{page_url(OPTIONS_PAGE, PRESETS_PAGE)}#{name}">{escape(option.meaning)}</a>'
            cells = "".join(_cell(value, differs=value != STANDARD.value(name)) for value in values)
            heading = f'<th scope="rowgroup" colspan="{len(values)}">{link} <code>{name}</code></th>'
            bodies.append(f"<tbody><tr>{heading}</tr><tr>{cells}</tr></tbody>")
    return f'<table class="presets" data-search-exclude><thead><tr>{head}</tr></thead>{"".join(bodies)}</table>'


def _cell(value: str, *, differs: bool) -> str:
    text = escape(value).replace("/", "/<wbr>")
    return f'<td class="differs"><strong>{text}</strong></td>' if differs else f"<td>{text}</td>"


def ruling_codes() -> str:
    return _codes(RULING_CODES)


def error_codes() -> str:
    return _codes(ERROR_CODES)


def _codes(meanings: dict[str, str]) -> str:
    """Each code, with the first scenario that shows it."""
    examples = {
        checkpoint.code: scenario
        for scenario in reversed(scenarios())
        for checkpoint in build(text for _, text in scenario.steps).checkpoints
    }
    parts = []
    for code, meaning in meanings.items():
        parts += [f"### `{code}` {{ #{code} }}", meaning]
        if code in examples:
            parts.append(folded("An example", [draw_example(examples[code], CODES_PAGE)]))
    return "\n\n".join(parts)
