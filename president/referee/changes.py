"""The search for changes of options that turn a log's outcome."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from president.engine.errors import IllegalMove
from president.errors import RULING_CODES, BadRules
from president.notation.entries import MAX_LOG, Entry
from president.referee.replay import Replay
from president.rules.neighbours import Neighbour, neighbours
from president.rules.options import OPTIONS
from president.rules.rule_set import Rules
from president.rules.values import write

_LISTS = [name for name, option in OPTIONS.items() if option.is_list]
MOST_CHANGES = 4
_COMPILING = 25  # what compiling a rule set costs, in entries replayed
_FRONTIER = 5


class Change(NamedTuple):
    """A rule set near another. `rarity` is 0 if a preset has the change, 1 if it is a known rule, else 2."""

    text: str
    rarity: int
    replay: Replay


def near(replay: Replay, entries: list[Entry]) -> Iterator[Neighbour]:
    """The rule sets one change away, with the open-ended values that this log gives a reason to try."""
    plays = [entry.action.cards for entry in entries if entry.action.kind == "play"]
    gifts = [len(entry.action.cards) for entry in entries if entry.action.kind == "gives"][:6]
    sizes = (sorted(counts, reverse=True) for counts in (gifts[::2], gifts[: (len(gifts) + 1) // 2]))
    return neighbours(replay.rules, plays[:1] + plays[-4:], also=[("exchange", write(each)) for each in sizes])


def describe(changed: Rules, base: Rules) -> str:
    return changed.changes_from(base)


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
            for rules, _, _, rarity in near(parent.replay, entries):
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
