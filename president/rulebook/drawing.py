"""Scenarios drawn as cards on a table, move by move."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from president.cards import SUITS
from president.catalogue.features import Scenario
from president.catalogue.titles import rule_titles
from president.english import listing, ordinal, suit_names
from president.notation.entries import MOVES, Entry
from president.notation.reader import read_action
from president.referee.verdict import Ruling
from president.rulebook.apps.link import fragment
from president.rulebook.cards import draw_cards, readable
from president.rulebook.links import REFEREE, page_url, url
from president.rulebook.scenes import Scene, scenes

_HEADERS = {
    "players": "The players, in order: {}.",
    "previous": "The last hand finished in the order {}.",
    "dealer": "{} deals.",
    "finished": "Already out: {}.",
    "revolution": "A revolution is in force.",
    "hand": "A new hand is dealt.",
}
_MARKS = {"refused": "✗ refused", "undecided": "? no ruling", "asked": "?"}
_VERDICT_STEP = re.compile("the (move stands|move is refused|referee stops|ruling mentions)")
_CARDS_STEP = re.compile("is left with|may choose from|is read as|answers|does not answer")


def draw_example(scenario: Scenario, here: str, anchors: Iterable[str] = ()) -> str:
    """A whole scenario on the page `here`, with its Gherkin folded away."""
    targets = "".join(f'<span id="{anchor}"></span>' for anchor in anchors)
    parts = [f'<figcaption>{targets}<a href="{url(scenario.id, here)}">{escape(scenario.name)}</a></figcaption>']
    played, rules = scenes(scenario), "standard"
    for scene in played:
        parts.append(draw_table(scene, show_rules=scene.checkpoint.rules != rules))
        parts.append(_outcome(scene, scenario.rule, here, goes_on=scene is not played[-1]))
        rules = scene.checkpoint.rules
    gherkin = escape(f"@id:{scenario.id}\n{scenario.gherkin}", quote=False).replace("\n", "&#10;")
    parts.append(f'<details class="gherkin"><summary>The test behind it</summary><pre>{gherkin}</pre></details>')
    parts.append(_referee_link(played, here))
    return f'<figure class="example" data-search-exclude>{"".join(parts)}</figure>'


def draw_table(scene: Scene, *, show_rules: bool = False, asking: bool = False) -> str:
    """The moves of a scene. When `asking`, nothing gives away what becomes of the last one."""
    rows = [f'<p class="agreed">Rules: <code>{escape(scene.checkpoint.rules)}</code></p>'] if show_rules else []
    if not scene.entries:
        rows += [f"<p><code>{escape(line)}</code></p>" for line in scene.lines]
    for is_move, run in groupby(scene.entries, lambda entry: entry.action.kind in MOVES):
        entries = list(run)
        rows += _moves(scene, entries, asking=asking) if is_move else _setting(entries)
    return f'<div class="felt">{"".join(rows)}</div>' if rows else ""


def cite(rule_id: str, here: str) -> str:
    return f'<a class="cite" href="{url(rule_id, here)}">Rule: {escape(rule_titles()[rule_id])}</a>'


def folded(summary: str, examples: Iterable[str]) -> str:
    return f'<details class="more" data-search-exclude><summary>{summary}</summary>{"".join(examples)}</details>'


def _referee_link(played: list[Scene], here: str) -> str:
    """The log up to its first refusal, which is what a reader would want to vary."""
    checkpoint = next((scene for scene in played if scene.verdict.ruling), played[-1]).checkpoint
    address = page_url(REFEREE, here) + fragment("\n".join(checkpoint.lines), checkpoint.rules)
    return f'<a class="try" href="{escape(address)}">Open in the referee</a>' if checkpoint.lines else ""


def _setting(entries: list[Entry]) -> Iterator[str]:
    headers = [entry.action for entry in entries if entry.action.kind != "holds"]
    if headers:
        said = (_HEADERS[header.kind].format(listing(header.text.split())) for header in headers)
        yield f"<p>{escape(' '.join(said))}</p>"
    for entry in entries:
        if entry.action.kind == "holds":
            yield f'<p class="holds"><span>{escape(entry.name)} holds</span> {draw_cards(entry.action.cards)}</p>'


def _moves(scene: Scene, entries: list[Entry], *, asking: bool) -> Iterator[str]:
    """A row of moves, broken wherever something follows from one."""
    verdict, row = scene.verdict, ""
    for entry in entries:
        mark = ""
        if asking and entry == scene.entries[-1]:
            mark = "asked"
        elif verdict.ruling and entry == verdict.replay.entry:
            mark = "refused" if verdict.legal is False else "undecided"
        followed = [] if mark else scene.following(entry)
        places = [f"out {ordinal(event.detail)}" for event, _ in followed if event.kind == "out"]
        notes = [_as_written(scene, entry), *(places or ["last play" * entry.action.out]), _MARKS.get(mark, "")]
        row += _move(entry, mark, notes)
        told = [words for event, words in followed if event.kind != "out"]
        if told or entry == entries[-1]:
            yield f'<ol class="moves">{row}</ol>'
            row = ""
        if told:
            yield f'<p class="follows">{readable(" ".join(told))}</p>'


def _as_written(scene: Scene, entry: Entry) -> str:
    """The log's own words for a play, where they are more than its cards."""
    written = scene.verdict.replay.log.written(entry).removeprefix(entry.name).removesuffix(" out").strip(": ")
    is_plain = sorted(written.replace("joker", "JK").split()) == sorted(map(str, entry.action.cards))
    return "" if is_plain or entry.action.kind != "play" else f"“{written}”"


def _move(entry: Entry, mark: str, notes: list[str]) -> str:
    action = entry.action
    who = "The rest" if action.kind == "all-pass" else entry.name
    if action.kind == "gives":
        who = f"{who} gives {action.text}".strip()
    shown = draw_cards(action.cards) if action.cards else '<span class="pass">pass</span>'
    beneath = "".join(f" <em>{escape(note)}</em>" for note in notes if note)
    opening = f'<li class="{mark}">' if mark else "<li>"
    return f"{opening}<span>{escape(who)}</span> {shown}{beneath}</li>"


def _outcome(scene: Scene, rule_id: str, here: str, *, goes_on: bool) -> str:
    ruling = scene.verdict.ruling
    said = " ".join(_sentence(step) for step in scene.outcomes if not _VERDICT_STEP.match(step))
    if ruling:
        kind, word = ("no", "✗ Not legal.") if scene.verdict.legal is False else ("maybe", "? No ruling.")
        reason = _reason(ruling, rule_id, here, ("The move is taken back. " * goes_on + said).strip())
        return f'<p class="outcome {kind}"><strong>{word}</strong> {reason}</p>'
    legal = "<strong>✓ Legal.</strong> " * any(entry.action.kind in MOVES for entry in scene.entries)
    return f'<p class="outcome{" yes" * bool(legal)}">{legal}{said}</p>'


def _reason(ruling: Ruling, rule_id: str, here: str, said: str) -> str:
    cited = cite(ruling.rule, here) if ruling.rule and ruling.rule != rule_id else ""
    return " ".join(filter(None, [readable(ruling.message), said, cited]))


def _sentence(step: str) -> str:
    """An outcome step as a sentence, with any cards in it drawn."""
    step = re.sub('(?<=locked to )"(.*)"', lambda found: suit_names(map(SUITS.index, found[1].split())), step)
    step = step.replace('may choose from "pass"', "can only pass")
    parts = (step[0].upper() + step[1:]).replace("may choose from", "may choose").split('"')
    quoted = _plays if _CARDS_STEP.search(step) else lambda text: f"“{escape(text)}”"
    return "".join(quoted(part) if index % 2 else escape(part) for index, part in enumerate(parts)) + "."


def _plays(text: str) -> str:
    plays = [read_action(play).cards for play in text.split(", ")]
    return listing((draw_cards(cards) if cards else "a pass" for cards in plays), "or")
