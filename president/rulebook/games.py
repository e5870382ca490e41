"""The named games: how each differs from the standard one, and all of them side by side."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from president.catalogue.titles import rule_titles
from president.english import listing
from president.rulebook.cards import with_suits
from president.rulebook.drawing import cite
from president.rulebook.lesson import house_rules
from president.rulebook.links import LEARN, OPTIONS_PAGE, fragment, game_page, page_url, rule_link, source
from president.rulebook.markup import Element, element, spaced
from president.rulebook.pictures import ladder
from president.rulebook.seeds import seeds
from president.rules.accounts import ACCOUNTS
from president.rules.options import GROUPS, OPTIONS
from president.rules.presets import PRESETS
from president.rules.rule_set import STANDARD, Rules

_USES = {LEARN: "Learn it", "table.md": "Its rule sheet", "practice.md": "Practise it"}


def game(here: str) -> str:
    """The generated part of a game's page, which is named after its preset."""
    preset = PurePosixPath(here).stem
    rules = Rules.parse(preset)
    uses = (
        element("a.md-button", label, href=page_url(page, here) + fragment(rules=preset))
        for page, label in _USES.items()
    )
    account = ACCOUNTS[preset]
    parts: list[object] = [
        f"**Who plays it.** {account.players}",
        f"**Our account.** {account.source} It is not official.",
        element("p.uses", spaced(uses)),
    ]
    if rules == STANDARD:
        in_full = f"Read [its rules in full]({source('rules/basics/the-cards.md', here)})."
        parts += [ladder(rules), f"{in_full} Each other game is told by how it differs from this one."]
        return "\n\n".join(map(str, parts))
    parts.append("## How it differs from the standard game")
    for name, drawn in house_rules(rules, seeds()).items():
        parts.append(element("div.house-rule", drawn, cite(rules.rule(name), here)))
    parts += [
        "## As a rule string",
        f"Write `{preset}`, which stands for:",
        f"```text\nstandard, {PRESETS[preset]}\n```",
    ]
    if f"{preset}-game" in rule_titles():
        parts.append(f"See also {rule_link(f'{preset}-game', 'these rules played together', here)}.")
    return "\n\n".join(map(str, parts))


def side_by_side(here: str) -> str:
    """Each option on which the games differ, with the games that agree on it together."""
    parts = []
    for group in GROUPS:
        parts.append(f"## {group}")
        for name, option in OPTIONS.items():
            sides = games_by_value(name) if option.group == group else {}
            if sides.keys() - {STANDARD.value(name)}:
                rows = (
                    element("p.outcome", with_suits(option.sentence(value)), " ", game_names(presets, here))
                    for value, presets in sides.items()
                )
                heading = element("p.ask", element("a", option.meaning, href=f"{page_url(OPTIONS_PAGE, here)}#{name}"))
                parts.append(str(element("div.example.sides", heading, rows, id=name)))
    return "\n\n".join(parts)


def games_by_value(name: str) -> dict[str, list[str]]:
    """Of the games on which the option bears."""
    sides: dict[str, list[str]] = {}
    for preset in PRESETS:
        if (rules := Rules.parse(preset)).applies(name):
            sides.setdefault(rules.value(name), []).append(preset)
    return sides


def game_names(presets: Iterable[str], here: str) -> Element:
    return element("span.games", spaced(element("a", each, href=page_url(game_page(each), here)) for each in presets))


def played_in(presets: list[str], here: str) -> str:
    """In Markdown, and as few names as will do."""
    others = [each for each in PRESETS if each not in presets]
    if not others:
        return "every named game"
    named = listing(f"[{each}]({source(game_page(each), here)})" for each in min(presets, others, key=len))
    return named if len(presets) <= len(others) else f"every named game but {named}"
