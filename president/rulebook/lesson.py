"""The generated parts of the first lesson: the ladder of ranks, and a quiz from the scenarios tagged `@quiz`."""

from html import escape

from president.cards import JOKER, card
from president.catalogue.features import Scenario, scenarios
from president.engine.ranking import ranking_of
from president.rulebook.cards import draw_cards, readable
from president.rulebook.drawing import cite, draw_table
from president.rulebook.links import LEARN
from president.rulebook.scenes import BrokenExample, scenes
from president.rules.rule_set import STANDARD

_CHOICES = (
    '<p class="choices" hidden><button type="button" class="md-button" value="yes">Legal</button> '
    '<button type="button" class="md-button" value="no">Not legal</button></p>'
)


def ladder() -> str:
    ranks = sorted(range(JOKER), key=ranking_of(STANDARD).height)
    ends = '<p class="ends"><span>lowest</span> <span>highest</span></p>'
    return f'<div class="felt ladder" data-search-exclude>{draw_cards(map(card, ranks))}{ends}</div>'


def quiz() -> str:
    chosen = [scenario for scenario in scenarios() if "quiz" in scenario.tags]
    asked = "".join(_question(each, f"{number} of {len(chosen)}") for number, each in enumerate(chosen, 1))
    return f'<div class="quiz" data-search-exclude>{asked}</div>'


def _question(scenario: Scenario, number: str) -> str:
    scene = scenes(scenario)[0]
    ruling = scene.verdict.ruling
    if scene.checkpoint.rules != "standard" or scene.verdict.legal is None or not scene.entries:
        raise BrokenExample(f"The scenario {scenario.id} is tagged @quiz, but is no move under the standard rules.")
    kind, word = ("no", "It is not legal.") if ruling else ("yes", "It is legal.")
    reason, rule = (ruling.message, ruling.rule or scenario.rule) if ruling else (f"{scenario.name}.", scenario.rule)
    last = scene.entries[-1]
    move = {"gives": "gift", "pass": "pass"}.get(last.action.kind, "play")
    return (
        f'<div class="example question" data-scenario="{scenario.id}" data-answer="{kind}">'
        f'<p class="ask" tabindex="-1"><small>{number}</small> Is {escape(last.name)}\'s {move} legal?</p>'
        f"{draw_table(scene, asking=True)}{_CHOICES}"
        f'<details class="gherkin"><summary>The answer</summary><p class="outcome"><b>{word}</b> '
        f"{readable(reason)} {cite(rule, LEARN)}</p></details></div>"
    )
