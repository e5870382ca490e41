"""The puzzles, from their scenarios, as the page that plays them needs them."""

from president.cards import cards_of, spell
from president.catalogue.features import Rule, Scenario, features
from president.referee.report import Json
from president.referee.sheet import sheet
from president.referee.verdict import check
from president.spec.steps import checkpoints


def listed() -> list[Json]:
    levels = (rule for feature in features() if feature.section == "puzzles" for rule in feature.rules)
    return [_puzzle(level, scenario) for level in levels for scenario in level.scenarios]


def _puzzle(level: Rule, scenario: Scenario) -> Json:
    start, *_, end = checkpoints(scenario)
    solved = check(end.log).game
    assert solved
    return {
        "id": scenario.id.removeprefix("puzzle-"),
        "title": scenario.name,
        "level": level.title.removeprefix("Puzzles: ").capitalize(),
        "idea": " ".join(scenario.prose.split()),
        "house": [{"sentence": item.sentence, "rule": item.rule} for item in sheet(start.rules).items if item.house],
        "log": start.log,
        "line": [spell(card.bare for card in cards_of(move)) for _, move in solved.record.moves],
    }
