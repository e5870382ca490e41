"""The topics that come nearest to a question in words."""

from collections import Counter
from functools import cache
from itertools import pairwise
from math import log

from president.spec.topics import Topic, topics
from president.spec.vocabulary import terms, words

_LONGEST_QUESTION = 300
IN_TEXT = 0.45  # what a term is worth in a topic's text, against its title
IN_ORDER = 0.12  # for each two terms that follow each other in the title too
LEAST_SCORE = 0.3
_STANDING = {"argument": 1.1, "game": 0.8, "preset": 0.8, "not-modelled": 1.3}
_MINOR = 0.7


def nearest_topics(question: str) -> list[Topic]:
    """The best first, and none that has little to do with it."""
    question = question[:_LONGEST_QUESTION]
    asked, spoken = terms(question), f" {' '.join(words(question))} "
    scores = {}
    for topic, (titles, text) in index().items():
        is_name = topic.kind not in ("argument", "rule")
        if asked and (not is_name or f" {' '.join(words(topic.title))} " in spoken):
            scores[topic] = standing(topic) * max(_score(asked, title, text) for title in titles)
    return [topic for topic in sorted(scores, key=lambda each: -scores[each]) if scores[topic] >= LEAST_SCORE]


def standing(topic: Topic) -> float:
    return _MINOR if topic.minor else _STANDING.get(topic.kind, 1)


def _score(asked: list[str], title: list[str], text: set[str]) -> float:
    """How much of the question the topic covers, lessened by how much of its title the question leaves out."""
    wanted = set(asked)
    in_title = weight(wanted.intersection(title))
    covered = (in_title + IN_TEXT * weight(wanted.intersection(text).difference(title))) / weight(wanted)
    in_order = len(set(pairwise(asked)) & set(pairwise(title)))
    return covered * (0.7 + 0.3 * in_title / (weight(set(title)) or 1) + IN_ORDER * in_order)


def weight(some: set[str]) -> float:
    """A term tells more the fewer topics have it. One that none has may be chatter, so it counts as a middling one."""
    return sum(log(1 + len(index()) / (_spread()[term] or 12)) for term in some)


@cache
def index() -> dict[Topic, tuple[list[list[str]], set[str]]]:
    """The terms of each title, and of all that the topic says."""
    return {
        topic: (
            [terms(title) for title in (topic.title, *topic.also_asked)],
            set(terms(f"{topic.id} {topic.title} {topic.text}")),
        )
        for topic in topics()
    }


@cache
def _spread() -> Counter[str]:
    return Counter(term for _, text in index().values() for term in text)
