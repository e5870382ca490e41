"""The index that assets/search.js looks through: each section of each page, with what else it is called."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from markdown.extensions.toc import slugify  # type: ignore[import-untyped]

from president.rulebook.links import page_url
from president.rulebook.nicknames import nicknames_by_rule

INDEX = "assets/search.json"
_HEADING = re.compile(r"^(#{1,3}) (.+?)(?: \{ #(\S+) \})?$", re.MULTILINE)
_UNREAD = re.compile(r"^ *```.*?^ *```$|\A---\n.*?\n---$|^<[^\n]*$|^[^\n]*\n\{ \.label \}$", re.MULTILINE | re.DOTALL)
_MARKUP = re.compile(r"\]\([^)]*\)|\{ [.#][^}]*\}|</?small>|^ *[-|] |-{3,}|[`*\[|]", re.MULTILINE)
_UNLISTED = '<div id="follow-id">'


def index(pages: dict[str, str]) -> dict[str, Any]:
    """`pages` is the Markdown of each page."""
    names = nicknames_by_rule()
    entries = [
        entry | {"names": names.get(entry["url"].partition("#")[2], []) if page.startswith("rules/") else []}
        for page, markdown in pages.items()
        if _UNLISTED not in markdown
        for entry in _sections(page, markdown)
    ]
    return {"entries": entries}


def _sections(page: str, markdown: str) -> Iterator[dict[str, Any]]:
    _, *parts = _HEADING.split(_UNREAD.sub("", markdown))
    for level, heading, anchor, text in zip(*[iter(parts)] * 4, strict=True):
        title = _plain(heading)
        place = "" if level == "#" else f"#{anchor or slugify(title, '-')}"
        yield {"url": page_url(page) + place, "title": title, "page": _plain(parts[1]), "text": _plain(text)}


def _plain(markdown: str) -> str:
    return " ".join(unescape(_MARKUP.sub("", markdown.replace("<br>", " "))).split())
