"""The lesson and the drawn examples. The page sends the `seeds` that the build gathered from the features."""

from president.rulebook import pictures
from president.rulebook.lesson import lesson
from president.rulebook.markup import Element
from president.rulebook.positions import Seed
from president.rules.rule_set import Rules

Seeds = list[list[str]]


def draw_rule(rules: str, option: str, seeds: Seeds) -> Element | None:
    return pictures.picture(option, _read(seeds), Rules.parse(rules))


def draw_difference(ours: str, theirs: str, option: str, seeds: Seeds) -> tuple[Element, Element] | None:
    return pictures.difference(option, _read(seeds), Rules.parse(ours), Rules.parse(theirs))


def teach(rules: str, seats: int, seeds: dict[str, Seeds], addresses: dict[str, str]) -> dict[str, object]:
    parsed, read = Rules.parse(rules), {name: _read(some) for name, some in seeds.items()}
    return {"rules": str(parsed), "lesson": lesson(parsed, read, addresses, seats)}


def _read(seeds: Seeds) -> list[Seed]:
    return [Seed(*each) for each in seeds]
