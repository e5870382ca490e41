"""Every option and named game, as a list to look through."""

from collections.abc import Iterator
from itertools import groupby

from president.referee.report import Json, Line, Page
from president.rules.option import Option
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.rules.rule_set import STANDARD


class OptionList(Page):
    def to_json(self) -> Json:
        return {"presets": PRESETS, "options": list(map(option_json, OPTIONS.values()))}

    def lines(self) -> Iterator[Line]:
        yield "", f"Presets: {', '.join(PRESETS)}."
        for group, options in groupby(OPTIONS.values(), lambda option: option.group):
            yield from [("", ""), ("heading", group)]
            for option in options:
                yield "", f"  {option.name:20}{option.meaning}"
                yield "note", f"  {'':20}{values_line(option)}"
        yield from [("", ""), ("", "For an example of one: president explain OPTION")]

    def markdown(self) -> str:
        rows = (f"| `{name}` | {option.meaning} | {values_line(option)} |" for name, option in OPTIONS.items())
        return "\n".join(["# Options", "", "| Option | Meaning | Values |", "|---|---|---|", *rows])


def values_line(option: Option) -> str:
    parents = " or ".join(option.refines).replace("|", " or ").replace("!=", " other than ")
    line = f"{option.form.description}. Standard: {STANDARD.value(option.name)}."
    return f"{line} Only with {parents}." if parents else line


def option_json(option: Option) -> Json:
    return {
        "name": option.name,
        "group": option.group,
        "meaning": option.meaning,
        "values": option.form.description,
        "standard": STANDARD.value(option.name),
        "refines": option.refines,
        "known_as": option.nicknames,
    }
