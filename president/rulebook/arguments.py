"""Common arguments: each question with every preset's answer, as the referee gives it.

A question is a scenario outline with a row for each preset. The answer is yes if the last move stands and,
where the outline is tagged `@asks:KIND`, an event of that kind follows from it.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from president.catalogue.features import Feature, Rule, Scenario, tag_values
from president.english import listing
from president.referee.words import whose_turn
from president.rulebook.cards import readable
from president.rulebook.drawing import cite, draw_example, draw_table, folded
from president.rulebook.links import ARGUMENTS, DISPUTED, PRESETS_PAGE, outline_id, source
from president.rulebook.rule_pages import SEATING, linked
from president.rulebook.scenes import Scene, scenes
from president.rules.presets import PRESETS


class Answer(NamedTuple):
    yes: bool
    reason: str
    rule: str | None

    def shared_with(self, other: "Answer") -> "Answer | None":
        """What the referee says in both, if they rest on one rule and have any sentence in common."""
        mine, theirs = (re.split(r"(?<=\.) ", each.reason) for each in (self, other))
        shared = " ".join(sentence for sentence in mine if sentence in theirs)
        return self._replace(reason=shared) if shared and self.rule == other.rule else None


def arguments_page(feature: Feature) -> str:
    parts = [
        f"# {feature.title}",
        feature.prose,
        f"See also the [presets side by side]({source(PRESETS_PAGE, ARGUMENTS)}), "
        f"and the [disputed points]({source(DISPUTED, ARGUMENTS)}) in the written rules.",
        _index(feature),
        SEATING,
    ]
    for rule in feature.rules:
        parts += [f"## {rule.title} {{ #{rule.id} }}", rule.prose]
        for anchor, question, rows in questions(rule):
            parts += [f"### {question} {{ #{anchor} }}", _answers(rows), linked(rows[0].prose, ARGUMENTS)]
            parts.append(
                folded("Played out under each preset", (draw_example(row, ARGUMENTS, [row.id]) for row in rows))
            )
    return "\n\n".join(parts) + "\n"


def questions(rule: Rule) -> Iterator[tuple[str, str, list[Scenario]]]:
    """Each question's id, its words and its rows."""
    for anchor, group in groupby(rule.scenarios, outline_id):
        rows = list(group)
        yield anchor, rows[0].name.rpartition(" (")[0], rows


def answer(scenario: Scenario, scene: Scene) -> Answer:
    ruling, game = scene.verdict.ruling, scene.verdict.game
    if ruling:
        return Answer(False, ruling.message, ruling.rule)
    followed = scene.following(scene.entries[-1])
    asked = tag_values(scenario.tags, "asks")
    telling = [(event, words) for event, words in followed if not asked or event.kind in asked]
    reason = " ".join(words for _, words in telling or followed) or f"The move stands. {game and whose_turn(game)}"
    return Answer(bool(telling) or not asked, reason, telling[0][0].rule if telling else None)


def _index(feature: Feature) -> str:
    links = "\n".join(f"- [{words}](#{anchor})" for rule in feature.rules for anchor, words, _ in questions(rule))
    return (
        '<details class="more" markdown data-search-exclude><summary>All the questions</summary>\n\n'
        f"{links}\n\n</details>"
    )


def _answers(rows: list[Scenario]) -> str:
    """The table, then the presets on each side of the question."""
    played = [scenes(row)[-1] for row in rows]
    answers = [answer(row, scene) for row, scene in zip(rows, played, strict=True)]
    # Where presets need different moves to put the question, the table says whose moves it shows.
    shown = next((scene for each, scene in zip(answers, played, strict=True) if each.yes), played[0])
    table = draw_table(shown, show_rules=len({scene.lines for scene in played}) > 1, asking=True)
    presets = {scene.checkpoint.rules: each for each, scene in zip(answers, played, strict=True)}
    sides = dict.fromkeys(each.yes for each in answers)
    said = (_side({name: each for name, each in presets.items() if each.yes == yes}, yes=yes) for yes in sides)
    return f'<div class="example" data-search-exclude>{table}{"".join(said)}</div>'


def _side(answers: dict[str, Answer], *, yes: bool) -> str:
    """The presets that say yes, or no, and each of their reasons."""
    reasons: list[tuple[list[str], Answer]] = []
    for preset, each in answers.items():
        for index, (presets, earlier) in enumerate(reasons):
            if shared := earlier.shared_with(each):
                reasons[index] = [*presets, preset], shared
                break
        else:
            reasons.append(([preset], each))
    told = "".join(_reason(each, presets if len(reasons) > 1 else []) for presets, each in reasons)
    where = "every preset" if len(answers) == len(PRESETS) else listing(f"<b>{preset}</b>" for preset in answers)
    kind, word = ("yes", "✓ Yes") if yes else ("no", "✗ No")
    return f'<p class="outcome answer {kind}"><strong>{word}</strong> in {where} {told}</p>'


def _reason(answer: Answer, presets: list[str]) -> str:
    whose = f"<b>{listing(presets)}:</b> " if presets else ""
    return f"<small>{whose}{readable(answer.reason)} {cite(answer.rule, ARGUMENTS) if answer.rule else ''}</small>"
