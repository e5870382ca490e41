"""What else each rule is called, for its label and for the site's search."""

import json
from pathlib import Path

from president.rulebook.links import url
from president.rules.options import OPTIONS

_WEIGHT = 1_000  # as much as a heading; any more, and nicknames crowd out plain searches


def nicknames_by_rule() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for option in OPTIONS.values():
        for nickname, value in option.nicknames.items():
            found.setdefault(option.setting(value).rule, []).append(nickname)
    return found


def tag_search_index(path: Path) -> None:
    """Make nicknames the tags of their rule. Material tags only whole pages, and prose counts for too little."""
    index = json.loads(path.read_text("utf-8"))
    tags = {url(rule): nicknames for rule, nicknames in nicknames_by_rule().items()}
    for section in index["docs"]:
        if section["location"] in tags:
            section["tags"] = tags[section["location"]]
    index["config"]["fields"]["tags"]["boost"] = _WEIGHT
    path.write_text(json.dumps(index, separators=(",", ":")), "utf-8")
