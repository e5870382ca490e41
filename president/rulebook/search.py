"""The index that assets/finder.js looks through: all that `president explain` finds, and the written pages.

The words, the topics and their weights are those of `president.spec`, so the two give the same answer.
"""

import re
from collections.abc import Iterator
from html import unescape

from markdown.extensions.toc import slugify  # type: ignore[import-untyped]

from president.catalogue.titles import rule_titles
from president.referee.report import Json
from president.rulebook.links import LEARN, NAMES_PAGE, game_page, page_url, pages_by_id, url
from president.rulebook.other_names import meaning, rule_of
from president.rules.accounts import ACCOUNTS
from president.rules.names import named
from president.spec import asking, vocabulary
from president.spec.topics import Topic
from president.spec.vocabulary import terms, words
from president.spelling import squash

INDEX = "assets/search.json"
_HEADING = re.compile(r"^(#{1,4}) (.+?)(?: \{ #(\S+) \})?$", re.MULTILINE)
_CODE = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
_UNREAD = re.compile(r"\A---\n.*?\n---$|^<[^\n]*$", re.MULTILINE | re.DOTALL)
_MARKUP = re.compile(r"\]\([^)]*\)|\{ [.#][^}]*\}|</?small>|^ *[-|] |-{3,}|[`*\[|]", re.MULTILINE)
_EXCERPT = 150
_PAGE_STANDING = 0.6  # a rule comes before a page that only speaks of it
_ALSO_ASKED = {LEARN: ("how to play", "how do you play", "how do I play", "rules", "the rules")}
_KINDS = {"argument": "Common argument", "rule": "Rule"}


def index(written: dict[str, str]) -> Json:
    """`written` is the Markdown of each page that is not made from a feature."""
    entries = [_topic(topic, *found) for topic, found in asking.index().items()]
    known = {term for entry in entries for term in entry["terms"]}
    entries += [entry for page, markdown in written.items() for entry in _sections(page, markdown)]
    return {
        "suffixes": vocabulary.SUFFIXES,
        "digits": vocabulary.DIGITS,
        "meanings": {" ".join(phrase): term for phrase, term in vocabulary.MEANINGS.items()},
        "stopStems": sorted(vocabulary.STOP_STEMS),
        "weights": {term: round(asking.weight({term}), 4) for term in ["", *sorted(known)]},
        "inText": asking.IN_TEXT,
        "inOrder": asking.IN_ORDER,
        "leastScore": asking.LEAST_SCORE,
        "entries": entries,
    }


def _topic(topic: Topic, titles: list[list[str]], text: set[str]) -> Json:
    # A name counts only where its words stand together in the question.
    name = {} if topic.kind in _KINDS else {"name": " ".join(words(topic.title))}
    scored = {"titles": titles, "terms": sorted(text), "standing": asking.standing(topic)}
    return _shown(topic) | name | scored | {"exact": [squash(topic.id)]}


def _shown(topic: Topic) -> dict[str, str]:
    name = named(topic.id)
    if topic.kind in _KINDS:
        return _result(url(topic.id), _KINDS[topic.kind], topic.title, _plain(topic.text))
    if topic.kind == "preset" or not name:
        preset = topic.id if topic.id in ACCOUNTS or not name else name.means
        label = "Named game" if preset == topic.id else f"Named game: {topic.id}"
        return _result(page_url(game_page(preset)), label, preset, f"Who plays it: {ACCOUNTS[preset].players}")
    if name.kind == "game":
        return _result(f"{page_url(NAMES_PAGE)}#the-game", "Other names", name.text, "It is a name for this game.")
    if name.kind == "not-modelled":
        return _result(f"{page_url(NAMES_PAGE)}#not-modelled", "Not modelled here", name.text, name.means)
    return _result(url(rule_of(name)), f"Rule: {name.text}", rule_titles()[rule_of(name)], meaning(name))


def _result(url: str, label: str, title: str, text: str) -> dict[str, str]:
    excerpt = text if len(text) <= _EXCERPT else f"{text[:_EXCERPT].rpartition(' ')[0]}…"
    return {"url": url, "label": label, "title": title, "text": excerpt}


def _sections(page: str, markdown: str) -> Iterator[Json]:
    if page in pages_by_id().values() or page.startswith("rules/") or page == NAMES_PAGE:
        return
    # Code is searched too, but a comment in it is no heading.
    text = _CODE.sub(lambda code: " ".join(code[0].split()), markdown)
    _, *parts = _HEADING.split(_UNREAD.sub("", text))
    for level, heading, anchor, body in zip(*[iter(parts)] * 4, strict=True):
        title = _plain(heading)
        place, label = ("", "Page") if level == "#" else (f"#{anchor or slugify(title, '-')}", _plain(parts[1]))
        scored = {"titles": [terms(title)], "terms": sorted({*terms(f"{title} {body}")}), "standing": _PAGE_STANDING}
        exact = [title, *_ALSO_ASKED.get(page + place, ()), *re.findall(r"\b[^\W_]+_\w+", body)]
        shown = _result(page_url(page) + place, label, title, _plain(body))
        yield shown | scored | {"exact": sorted({*map(squash, exact)}), "isPage": True}


def _plain(markdown: str) -> str:
    return " ".join(unescape(_MARKUP.sub("", markdown.replace("<br>", " "))).split())
