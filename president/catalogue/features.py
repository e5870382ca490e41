"""Features, rules and scenarios, in teaching order."""

import re
from dataclasses import dataclass
from functools import cache
from math import inf
from pathlib import Path
from textwrap import dedent
from typing import Any

from gherkin import Compiler, Parser

from president.data import FEATURES


@dataclass(frozen=True)
class Scenario:
    """A plain scenario, or one row of an outline; the row's first cell ends its id, after `--`."""

    id: str
    rule: str
    name: str
    prose: str
    tags: tuple[str, ...]
    steps: tuple[tuple[str, str], ...]  # keyword and text

    @property
    def gherkin(self) -> str:
        return "\n".join([f"Scenario: {self.name}", *(f"  {keyword} {text}" for keyword, text in self.steps)])


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    prose: str
    tags: tuple[str, ...]
    scenarios: tuple[Scenario, ...]

    @property
    def options(self) -> list[str]:
        return tag_values(self.tags, "option")

    @property
    def is_house_rule(self) -> bool:
        return "house" in self.tags


@dataclass(frozen=True)
class Feature:
    """`section` and `slug` are its folder and file, without the numbers that order them."""

    path: Path
    section: str
    slug: str
    title: str
    prose: str
    rules: tuple[Rule, ...]


def tag_values(tags: tuple[str, ...], key: str) -> list[str]:
    return [tag.removeprefix(f"{key}:") for tag in tags if tag.startswith(f"{key}:")]


@cache
def features(folder: Path = FEATURES) -> tuple[Feature, ...]:
    found = []
    for path in sorted(
        folder.glob("*/*.feature"), key=lambda path: [_numbered(path.parent.name), _numbered(path.stem)]
    ):
        try:
            found.append(_feature(path))
        except Exception as error:
            error.add_note(f"In {path}")  # Gherkin's errors give a line, but no file
            raise
    return tuple(found)


def rules() -> list[Rule]:
    return [rule for feature in features() for rule in feature.rules]


def scenarios() -> list[Scenario]:
    return [scenario for rule in rules() for scenario in rule.scenarios]


def _numbered(name: str) -> tuple[float, str]:
    """A folder's or file's place in the order, and the rest of its name. One with no number comes last."""
    number, _, rest = name.partition("-")
    return (int(number), rest) if number.isdecimal() else (inf, name)


def _feature(path: Path) -> Feature:
    document: Any = Parser().parse(path.read_text("utf-8"))
    pickles = Compiler().compile(document | {"uri": path.name})
    node = document["feature"]
    found = tuple(_rule(child["rule"], pickles) for child in node["children"] if "rule" in child)
    section, slug = (_numbered(name)[1] for name in (path.parent.name, path.stem))
    return Feature(path, section, slug, node["name"], _prose(node), found)


def _rule(node: Any, pickles: list[Any]) -> Rule:
    (rule_id,) = tag_values(_tags(node), "rule")
    nodes = {child["scenario"]["id"]: child["scenario"] for child in node["children"]}
    own = (_scenario(rule_id, nodes[each["astNodeIds"][0]], each) for each in pickles if each["astNodeIds"][0] in nodes)
    return Rule(rule_id, node["name"], _prose(node), _tags(node), tuple(own))


def _scenario(rule_id: str, node: Any, pickle: Any) -> Scenario:
    (scenario_id,) = tag_values(_tags(node), "id")
    for row in (row for table in node["examples"] for row in table["tableBody"]):
        if row["id"] == pickle["astNodeIds"][-1]:
            scenario_id += "--" + re.sub("[^a-z0-9]+", "-", row["cells"][0]["value"].lower()).strip("-")
    steps = zip(node["steps"], pickle["steps"], strict=True)
    written = tuple((step["keyword"].strip(), filled["text"]) for step, filled in steps)
    return Scenario(scenario_id, rule_id, pickle["name"], _prose(node), _tags(node), written)


def _tags(node: Any) -> tuple[str, ...]:
    return tuple(tag["name"].removeprefix("@") for tag in node["tags"])


def _prose(node: Any) -> str:
    return dedent(node["description"]).strip()
