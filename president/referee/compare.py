"""One log under several rule sets: where they part, and which options decide it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import zip_longest
from typing import Any

from president.english import listing
from president.notation.entries import MOVES
from president.notation.text import place
from president.referee.changes import Change, bearing_on_log, cost, remedies, remedies_by_way_of
from president.referee.game import Game
from president.referee.replay import Log, Replay
from president.referee.report import Line
from president.referee.verdict import Verdict, report
from president.referee.way_out import missing_passes, ways_at_the_table
from president.referee.words import tell_scores, whose_turn
from president.rules.neighbours import Rarity
from president.rules.presets import PRESETS
from president.rules.rule_set import Rules
from president.spelling import printable

_MOST_SHOWN = 6


def outcome(game: Game | None) -> tuple[object, ...]:
    """What a table would notice: the turn, the places, who was skipped, and what binds the next play."""
    if game is None:
        return ()
    pile = game.terms
    order = pile.reversed, pile.revolution_due, game.backwards
    owed = [(debt.kind, debt.size, debt.optional) for debt in game.debts]
    binds = () if game.hand_over else (order, pile.lock, pile.number_lock, pile.demand, game.top_play, owed)
    skipped = [event.player for event in game.record.events if event.kind == "skipped"]
    return game.to_move, game.leading, game.places, game.over, skipped, binds


@dataclass(frozen=True)
class Parting:
    """The first move that does not turn out the same under every rule set. `number` counts from 1."""

    number: int
    move: str
    line: int
    column: int
    results: dict[str, str]
    groups: list["Group"]


@dataclass(frozen=True)
class Turn:
    """A change of options, the whole rule string that has it, and what it leads to."""

    change: str
    rules: str
    legal: bool
    result: str


@dataclass(frozen=True)
class Group:
    """The rule sets that agree on a log, and what is true under them all."""

    rules: list[str]
    legal: bool | None
    result: str


class Comparison:
    """`changes` are relative to the first rule set. `legal` is true if the log is legal under any of them."""

    def __init__(self, log: Log, rule_sets: Sequence[Rules]) -> None:
        base = Replay(log, rule_sets[0] if rule_sets else None, watch=outcome)
        self.unreadable = bool(log.error or (base.error and base.error.code in ("syntax", "bad-rules", "too-large")))
        presets = [rules for rules in map(Rules.parse, PRESETS) if rules != base.rules]
        others = [] if self.unreadable else rule_sets[1:] if rule_sets else presets
        replays = [base, *(Replay(log, rules, watch=outcome) for rules in others)]
        self.verdicts = [Verdict(replay) for replay in replays]
        results = {verdict.legal for verdict in self.verdicts}
        self.legal = True if True in results else False if False in results else None
        self.parting = None if self.unreadable else _parting(log, replays)
        self.complete = True
        self.changes = [] if self.unreadable else list(map(_turn, self._search(base, replays)))
        self.passes = missing_passes(base)
        self._ways = ways_at_the_table(base)
        self.groups = _groups(self.verdicts)

    @property
    def summary(self) -> str:
        """One sentence that leads into the changes, or says that there are none."""
        base = self.verdicts[0]
        if self.changes:
            aim = "turn out differently" if base.legal else "be legal"
            return f"Starting from {base.rules}, it would {aim} with:"
        if not self.complete:
            return "No house rule that turns it was found, but the search was cut short. Try a shorter log."
        if base.legal:
            return "No single house rule changes how this turns out."
        return "No house rule makes this legal."

    def to_json(self) -> dict[str, Any]:
        first = self.verdicts[0].to_json(ways_out=False)
        return {
            "legal": self.legal,
            "ruling": first["ruling"] if self.legal is None else None,
            "verdicts": [each.to_json(ways_out=False) | {"result": result(each)} for each in self.verdicts],
            "groups": [asdict(group) for group in self.groups],
            "parting": self.parting and asdict(self.parting),
            "changes": [vars(change) for change in self.changes],
            "summary": None if self.unreadable else self.summary,
            "complete": self.complete,
            "missing_passes": self.passes,
        }

    def lines(self) -> Iterator[Line]:
        base = self.verdicts[0]
        if self.unreadable:
            yield from report(base)
            return
        yield from _grouped(self.groups)
        if parting := self.parting:
            where = f"They first part at move {parting.number}, {printable(parting.move)} (line {parting.line})"
            is_told = all(group in self.groups for group in parting.groups)
            yield from [("", ""), ("heading", f"{where}{'.' if is_told else ':'}")]
            if not is_told:
                yield from (("", f"  {text}") for _, text in _grouped(parting.groups))
        yield "", ""
        yield "heading", self.summary
        yield from _table([("", f'  --rules "{each.rules}"', each.result) for each in self.changes[:_MOST_SHOWN]])
        if more := self.changes[_MOST_SHOWN:]:
            yield "note", f"  and with {listing([each.change for each in more], 'or')}"
        if self._ways:
            yield "", f"Under {base.rules}, the refused move would be legal {listing(self._ways, 'or')}."
        yield from (("note", f"Assumed: {item}.") for item in base.assumed)

    def __str__(self) -> str:
        return "\n".join(text for _, text in self.lines())

    def __repr__(self) -> str:
        changes = [each.change for each in self.changes]
        return f"<Comparison legal={self.legal} rule_sets={len(self.verdicts)} changes={changes}>"

    def _search(self, base: Replay, replays: Sequence[Replay]) -> list[Change]:
        log = base.log
        budget = min(80_000 + 600 * len(log.entries), 160_000)
        if base.error:
            found, self.complete = remedies(base, budget // 2)
            return found or remedies_by_way_of(base, replays, budget // 2)
        # Any rank can be made to clear or skip; that is worth saying only if nothing better known does.
        return self._turning(base, Rarity.KNOWN, budget) or self._turning(base, Rarity.FAR_FETCHED, budget)

    def _turning(self, base: Replay, rarest: Rarity, budget: int) -> list[Change]:
        """The changes that make a difference to a legal log."""
        found: list[Change] = []
        before = _final(base)
        for rules, _, _, rarity in bearing_on_log(base, rarest):
            text = rules.changes_from(base.rules)
            if any(other.text in text.split(", ") for other in found):
                continue
            if budget <= 0:
                self.complete = False
                break
            replay = Replay(base.log, rules)
            budget -= cost(replay)
            if Verdict(replay).legal is not None and _final(replay) != before:
                found.append(Change(text, rarity, replay))
        return found


def compare(log: str, *rule_sets: Rules | str | Iterable[Rules | str]) -> Comparison:
    """Referee a log under each rule set, given singly or in a list; with none, under its own rules and every preset."""
    lists = (each if isinstance(each, Iterable) and not isinstance(each, str) else [each] for each in rule_sets)
    return Comparison(Log(log), [Rules.parse(rules) for some in lists for rules in some])


def result(verdict: Verdict) -> str:
    """A verdict in a line or so."""
    replay, ruling, game = verdict.replay, verdict.ruling, verdict.game
    if ruling and replay.entry and verdict.legal is False:
        return f"Not legal at {printable(replay.log.written(replay.entry))}: {ruling.message}"
    if ruling or not game:
        return f"Cannot rule. {ruling and ruling.message}"
    quiet = ("winner-leads", "wild-jokers", "wild-rank")
    told = [event.message for event in verdict.events if event.hand == len(game.history) and event.rule not in quiet]
    if game.hand_over:
        bottom = [event.message for event in verdict.events[-6:] if event.kind == "sent-to-bottom"]
        scores = [tell_scores(game)] if game.scores_known else []
        return " ".join(["Legal.", *bottom, told[-1], *scores, *[whose_turn(game)] * game.over])
    return " ".join(["Legal.", *told[-3:], whose_turn(game)])


def _final(replay: Replay) -> object:
    return replay.error is None and replay.game and (outcome(replay.game), replay.game.scores)


def _turn(change: Change) -> Turn:
    verdict = Verdict(change.replay)
    return Turn(change.text, str(verdict.rules), bool(verdict.legal), result(verdict))


def _parting(log: Log, replays: list[Replay]) -> Parting | None:
    moves = [entry for entry in log.entries if entry.action.kind in MOVES]
    traces = [[*replay.trace, Verdict(replay).legal] for replay in replays]
    for number, (entry, outcomes) in enumerate(zip(moves, zip_longest(*traces), strict=False), 1):
        # A rule set that cannot be decided here has nothing to disagree with.
        decided = [(replay, each) for replay, each in zip(replays, outcomes, strict=True) if each is not None]
        if any(each != decided[0][1] for _, each in decided):
            so_far = [each for each in log.entries if each.start <= entry.start]
            verdicts = [Verdict(Replay(log, replay.rules, so_far)) for replay, _ in decided]
            results = {str(verdict.rules): result(verdict) for verdict in verdicts}
            return Parting(number, log.written(entry), *place(log.text, entry.start), results, _groups(verdicts))
    return None


def _groups(verdicts: list[Verdict]) -> list[Group]:
    """Two agree if they refuse the same move by the same rule, or else have the same to tell."""
    alike: dict[object, list[Verdict]] = {}
    for verdict in verdicts:
        ruling = verdict.ruling
        key = (
            (ruling.code, ruling.rule, ruling.line, ruling.column)
            if ruling and verdict.legal is False
            else result(verdict)
        )
        alike.setdefault(key, []).append(verdict)
    return [Group([str(each.rules) for each in some], some[0].legal, _agreed(some)) for some in alike.values()]


def _agreed(verdicts: list[Verdict]) -> str:
    """The sentences that they all have; failing the first, the rule that they all cite."""
    first, *others = (re.split(r"(?<=\.) ", result(verdict)) for verdict in verdicts)
    shared, ruling = [said for said in first if all(said in other for other in others)], verdicts[0].ruling
    if ruling and first[0] not in shared:
        shared.insert(0, f"{first[0].partition(': ')[0]}: {ruling.title}.")
    return " ".join(shared)


def _grouped(groups: list[Group]) -> Iterator[Line]:
    roles = {True: "legal", False: "illegal", None: "undecided"}
    joint = " | " if any("," in rules for group in groups for rules in group.rules) else ", "
    return _table([(roles[group.legal], joint.join(group.rules), group.result) for group in groups])


def _table(rows: list[tuple[str, str, str]]) -> Iterator[Line]:
    """Two columns; a name too long for the first stands on a line of its own."""
    width = max((len(name) for _, name, _ in rows if len(name) <= 20), default=2)
    for role, name, text in rows:
        yield from (
            [(role, f"{name:{width}}  {text}")]
            if len(name) <= width
            else [(role, name), (role, f"{'':{width}}  {text}")]
        )
