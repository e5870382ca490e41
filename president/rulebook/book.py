"""The generated pages, and the generated parts of the written ones. Nothing here needs MkDocs."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from president.catalogue.features import features, scenarios
from president.rulebook import lesson, reference
from president.rulebook.arguments import arguments_page
from president.rulebook.drawing import draw_example
from president.rulebook.links import ARGUMENTS, CONTENTS, page_of, pages_by_id, url
from president.rulebook.rule_pages import contents, feature_page, sections
from president.rulebook.scenes import BrokenExample

IDS = "rules/ids.json"
_PARTS: dict[str, Callable[[], str]] = {
    "ladder": lesson.ladder,
    "quiz": lesson.quiz,
    "options": reference.options,
    "presets": reference.presets_table,
    "ruling-codes": reference.ruling_codes,
    "error-codes": reference.error_codes,
}


def pages() -> dict[str, str]:
    """Each generated file by its path. Raises BrokenExample if a scenario fails."""
    made = {CONTENTS: contents(), IDS: json.dumps({anchor: url(anchor) for anchor in pages_by_id()})}
    for feature in features():
        page = page_of(feature)
        made[page] = arguments_page(feature) if page == ARGUMENTS else feature_page(feature)
    return made


def write(folder: Path) -> None:
    for path, text in pages().items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def navigation() -> list[object]:
    """The rule pages, as MkDocs's `nav` has them."""
    return [CONTENTS, *({title: [{each.title: page_of(each)} for each in group]} for title, _, group in sections())]


def expand(markdown: str, here: str) -> str:
    """Fill in each `<!-- rulebook: NAME -->` line of a written page. NAME is a generated part, or a scenario's id."""

    def part(found: re.Match[str]) -> str:
        if found[1] in _PARTS:
            return _PARTS[found[1]]()
        for scenario in scenarios():
            if scenario.id == found[1]:
                return draw_example(scenario, here)
        raise BrokenExample(f"{here} asks for {found[1]}, which is neither a scenario nor one of: {', '.join(_PARTS)}.")

    return re.sub(r"^<!-- rulebook: (\S+) -->$", part, markdown, flags=re.MULTILINE)
