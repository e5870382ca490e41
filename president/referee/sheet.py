"""A table's rules on one page, in plain sentences."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from president.cards import CARDS
from president.catalogue.titles import rule_titles
from president.english import card_name, listing
from president.referee.report import Line
from president.rules.option import Option
from president.rules.options import GROUPS, OPTIONS
from president.rules.plays import PlayName
from president.rules.rule_set import STANDARD, Rules

DEAL, _, PLAYING, EFFECTS, FINISH = GROUPS
# The rules that no option changes.
_ALWAYS = {
    DEAL: ("deal",),
    PLAYING: ("must-lead", "beat-the-rank", "winner-leads", "lead-after-out"),
    FINISH: ("going-out",),
}
_OFF = ("none", "no", "0")


class Item(NamedTuple):
    group: str
    sentence: str
    rule: str
    option: str | None = None
    value: str | None = None
    house: bool = False  # it differs from `standard`


class Sheet:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        changed, idle = rules.differences(STANDARD), _idle(rules)
        self.items: list[Item] = []
        for group in GROUPS:
            self.items += [Item(group, f"{rule_titles()[rule]}.", rule) for rule in _ALWAYS.get(group, ())]
            for name, option in OPTIONS.items():
                if option.group == group and (name in changed or name not in idle):
                    value = rules.value(name)
                    said = sentence(option, value), option.setting(value).rule
                    self.items.append(Item(group, *said, name, value, name in changed))

    def sections(self) -> dict[str, list[Item]]:
        return {group: [item for item in self.items if item.group == group] for group in GROUPS}

    def to_json(self) -> dict[str, Any]:
        options = {name: self.rules.value(name) for name in OPTIONS}
        return {"rules": str(self.rules), "options": options, "items": [item._asdict() for item in self.items]}

    def lines(self) -> Iterator[Line]:
        yield "heading", f"Our rules: {self.rules}"
        for group, items in self.sections().items():
            yield from [("", ""), ("heading", group)]
            for item in items:
                yield "", f"* {item.sentence} ({item.option}={item.value})" if item.house else f"  {item.sentence}"
        if any(item.house for item in self.items):
            yield from [("", ""), ("note", "* House rule: it differs from the standard game.")]

    def markdown(self) -> str:
        lines = ["# Our rules", "", f"`{self.rules}`"]
        for group, items in self.sections().items():
            lines += ["", f"## {group}", ""]
            for item in items:
                marked = f"**House rule:** {item.sentence} (`{item.option}={item.value}`)"
                lines.append(f"- {marked if item.house else item.sentence}")
        return "\n".join(lines)

    def __str__(self) -> str:
        return "\n".join(text for _, text in self.lines())


def sheet(rules: Rules | str = STANDARD) -> Sheet:
    return Sheet(Rules.parse(rules))


def sentence(option: Option, value: str) -> str:
    """How a table would say one value of an option."""
    items, said = value.split("/"), value
    names = [name for item in items if (name := PlayName.read(item.lower()))]
    if option.name == "forbidden-finish":
        said = listing(map(PlayName.as_cards, names), "or")
    elif option.name == "bomb":
        said = listing(map(PlayName.as_bomb, names), "or")
    elif option.group == EFFECTS and names:
        said = listing(map(PlayName.as_plays, names), "or")
    elif option.name in ("first-lead", "top-card") and value in CARDS:
        said = card_name(CARDS[value]).removeprefix("the ")
    elif len(items) > 1:
        said = ", ".join(items)
    return option.setting(value).sentence.format(said)


def _idle(rules: Rules) -> set[str]:
    """The options that are not worth a line at their standard value."""
    worth_saying = {
        "jokers",
        "suit-order",
        "must-play",
        "longer-plays",
        "sequences",
        "revolution",
        "clears",
        "game-hands",
    }
    in_play = {
        "scoring": False,
        "clears": not (rules.bomb or rules.completion or rules.spade_three),
        "sequences": not (rules.poker_hands or rules.multiple_sequences),
    }
    in_play |= {name: rules.applies(name) for name, option in OPTIONS.items() if option.refines}
    off = {name for name in OPTIONS if STANDARD.value(name) in _OFF and name not in worth_saying | in_play.keys()}
    return off | {name for name, matters in in_play.items() if not matters}
