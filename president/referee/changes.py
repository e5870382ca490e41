"""The search for changes of options that turn a log's outcome."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from president.cards import JOKER, RANKS
from president.engine.errors import IllegalMove
from president.errors import RULING_CODES, BadRules
from president.notation.entries import MAX_LOG, Entry
from president.referee.replay import Replay
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.rules.rule_set import Rules

# Options that do nothing, or make no sense, without another.
_TOGETHER = (
    "jokers=2, ranked-jokers=yes",
    "jokers=0, ranked-jokers=no",
    "jokers=3, ranked-jokers=no",
    "jokers=4, ranked-jokers=no",
    "poker-hands=yes, suit-order=big-two",
    "poker-hands=yes, suit-order=bridge",
    "poker-hands=no, suit-order=none",
    "poker-hands=no, sequences=any-suit",
    "poker-hands=no, multiple-sequences=yes",
    "poker-hands=no, jokers=2",
    "revolution=four, revolution-lasts=next-trick",
    "revolution=three, revolution-lasts=next-trick",
    "suit-lock=no, longer-plays=yes",
    "suit-lock=yes, longer-plays=no",
)
_TRIGGERED = ("clears", "skips", "reverse-trick", "reverse-direction", "revolution")
_LISTS = (*_TRIGGERED, "forbidden-finish")
MOST_CHANGES = 4
_COMPILING = 25  # what compiling a rule set costs, in entries replayed
_FRONTIER = 5


class Change(NamedTuple):
    """A rule set near another. `rarity` is 0 if a preset has the change, 1 if it is a known rule, else 2."""

    text: str
    rarity: int
    replay: Replay


@cache
def _in_presets() -> set[tuple[str, str]]:
    presets = [Rules.parse(name) for name in PRESETS]
    return {
        (name, item)
        for rules in presets
        for name in OPTIONS
        for item in {rules.value(name), *rules.value(name).split("/")}
    }


def _rarity(name: str, value: str) -> int:
    option = OPTIONS[name]
    if (name, value) in _in_presets():
        return 0
    by_rank = name in (*_LISTS, "bomb", "wild-rank", "first-lead")
    return 2 if by_rank and value not in (*option.values, *option.nicknames.values()) else 1


def _values(replay: Replay, entries: list[Entry]) -> Iterator[tuple[str, str]]:
    """Each option's declared values, and the open-ended ones that this log gives a reason to try."""
    for name, option in OPTIONS.items():
        yield from ((name, value) for value in option.values)
    plays = [entry.action.cards for entry in entries if entry.action.kind == "play"]
    ranks = dict.fromkeys(RANKS[card.rank] for cards in reversed(plays) for card in cards if card.rank != JOKER)
    yield from ((name, rank) for name in (*_LISTS, "bomb", "wild-rank") for rank in ranks)
    if any(len({card.rank for card in cards}) > 1 for cards in plays):
        yield from ((name, kind) for name in _TRIGGERED for kind in ("sequence", "poker-hand"))
    stop = replay.entry.start if replay.error and replay.entry else 0
    recent = [card.printed for entry in entries if entry.start < stop for card in entry.action.cards][-4:]
    named = [
        "joker" if card.rank == JOKER else str(card) for card in recent if card.suit is not None or card.rank == JOKER
    ]
    yield from ((name, trigger) for name in _TRIGGERED for trigger in named)
    sizes = {min(len(cards), 8) for cards in plays if len(cards) > 2}
    yield from ((name, word) for name in _TRIGGERED for word in ("three", "four") if sizes)
    yield from (("max-set", str(size)) for size in sorted(sizes))
    yield from (("first-lead", str(card.printed)) for cards in plays[:1] for card in cards if card.suit is not None)
    yield from ((name, str(len(replay.log.seating.players))) for name in ("min-players", "max-players"))
    gifts = [len(entry.action.cards) for entry in entries if entry.action.kind == "gives"][:6]
    for counts in (gifts[::2], gifts[: (len(gifts) + 1) // 2]) if gifts else ():
        yield "exchange", "/".join(map(str, sorted(counts, reverse=True)))


def neighbours(replay: Replay, entries: list[Entry]) -> list[tuple[int, str, Rules]]:
    """The rule sets one change away, each with the change and its rarity, the best known first."""
    rules, texts = replay.rules, dict.fromkeys(_TOGETHER, 1)
    for name, value in _values(replay, entries):
        held = getattr(rules, OPTIONS[name].attribute) if name in _LISTS else ()
        items = (
            set(held) ^ {value} if held and value != "none" else {value}
        )  # one item is added to a list, or taken out
        texts.setdefault(f"{name}={'/'.join(items) or 'none'}", 0 if value in held else _rarity(name, value))
    found: dict[Rules, tuple[int, str, Rules]] = {}
    for text, rarity in sorted(texts.items(), key=lambda item: (item[0].count("="), item[1])):
        try:
            changed = rules.changed(text)
        except BadRules:
            continue
        if changed != rules and changed not in found:
            found[changed] = rarity, describe(changed, rules), changed
    return list(found.values())


def describe(changed: Rules, base: Rules) -> str:
    return ", ".join(f"{name}={value}" for name, value in changed.differences(base).items())


def _progress(replay: Replay) -> tuple[int, int]:
    """How far a replay got: to which entry, and how far down the list of codes."""
    error = replay.error
    if error is None or replay.entry is None:
        return (MAX_LOG if error is None else 0), 0
    return replay.entry.start, list(RULING_CODES).index(error.code) if isinstance(error, IllegalMove) else -1


def remedies(start: Replay, entries: list[Entry], budget: int) -> tuple[list[Change], bool]:
    """The fewest changes that make these entries legal, and whether the search ran to its end.

    Each further change is tried only on rule sets that got further than the last. `budget` is in entries replayed.
    """
    frontier, seen = [Change("", 0, start)], {start.rules}
    found: list[Change] = []
    for _ in range(MOST_CHANGES):
        further = []
        for parent in frontier:
            for rarity, _, rules in neighbours(parent.replay, entries):
                if rules in seen:
                    continue
                if budget <= 0:
                    return _smallest(found), False
                seen.add(rules)
                replay = Replay(start.log, rules, entries)
                budget -= _COMPILING + sum(map(len, replay.sources))
                change = Change(describe(rules, start.rules), max(rarity, parent.rarity), replay)
                if replay.error is None:
                    found.append(change)
                elif _progress(replay) > _progress(parent.replay):
                    further.append(change)
        if found or not further:
            return _smallest(found), True
        frontier = _distinct(sorted(further, key=lambda each: (-_progress(each.replay)[0], each.rarity)))[:_FRONTIER]
    return [], False


def remedies_by_way_of(base: Replay, others: Sequence[Replay], budget: int) -> list[Change]:
    """For a log that is many changes away: start from the rule set that got furthest, and work back."""
    nearest = max(others, key=_progress)
    if nearest.error is None:
        return [_trimmed(base, nearest)]
    found, _ = remedies(nearest, base.log.entries, budget) if nearest is not base else ([], True)
    return [_trimmed(base, change.replay) for change in found[:1]]


def _trimmed(base: Replay, legal: Replay) -> Change:
    """A rule set under which the log is legal, brought as near to the base as it will go."""
    changes = describe(legal.rules, base.rules).split(", ")
    for change in changes * 2:  # a change may become needless once a later one is gone
        fewer = [each for each in changes if each != change]
        with suppress(BadRules):
            if Replay(base.log, base.rules.changed(", ".join(fewer))).error is None:
                changes = fewer
    return Change(", ".join(changes), 0, Replay(base.log, base.rules.changed(", ".join(changes))))


def _smallest(changes: list[Change]) -> list[Change]:
    """Those that change the fewest options and, if they are all far-fetched, the smallest that are not."""
    ranked = sorted(changes, key=lambda each: (each.text.count("="), each.rarity))
    known = [each for each in ranked if each.rarity < 2]
    sizes = {each.text.count("=") for each in ranked[:1] + known[:1]}
    kept = [each for each in ranked if each.text.count("=") in sizes]
    return _distinct(sorted(kept, key=lambda each: each.rarity == 2))


def _distinct(changes: list[Change]) -> list[Change]:
    """Without those that differ from an earlier one only in a number, or in the items of a list."""
    kept: dict[str, Change] = {}
    for change in changes:
        kept.setdefault(re.sub(rf"=\d+(?![^,])|(?:(?<={')|(?<='.join(_LISTS)}))=[^,]*", "", change.text), change)
    return list(kept.values())
