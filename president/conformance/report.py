"""A run's report, for a terminal and as JSON."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from president.catalogue.titles import rule_titles
from president.conformance import wire
from president.conformance.faults import Fault
from president.conformance.generate import PREFIX
from president.conformance.messages import Json
from president.conformance.protocol import ANY_RULES, DEFAULT_GENERATED, EXTRAS
from president.conformance.run import BROKE, FAILED, KNOWN, NOT_RUN, PASSED, SKIPPED, STATUSES, Result, Run
from president.conformance.shrink import Mismatch
from president.conformance.wording import cases, fault_lines, in_one_line, shown_command
from president.referee.report import Line
from president.spelling import did_you_mean

MOST_SHOWN = 5
_WORDS = {BROKE: "broke the adapter", KNOWN: "failed as known", NOT_RUN: "not run"}


@dataclass(frozen=True)
class Report:
    """`options` are those of the command line that a repeat needs too."""

    run: Run
    command: Sequence[str]
    options: Sequence[str] = ()

    def repeat(self, item_id: str) -> str:
        selection, words = self.run.selection, ["president", "conform", *self.options, "--id", item_id]
        if item_id.startswith(PREFIX):
            words += ["--seed", str(selection.seed)] * (selection.seed != 1)
            words += ["--generated", str(selection.generated)] * (selection.generated > DEFAULT_GENERATED)
        return shlex.join([*words, "--", *self.command])

    def lines(self) -> Iterator[Line]:
        run, greeting = self.run, self.run.greeting
        yield "heading", f"Rules: {run.rules or 'any, so each case has its own'}"
        extras = ", ".join(wire.write_greeting(greeting)["can"]) or "none"
        yield "note", f"Players: {', '.join(map(str, greeting.players))}. Extras: {extras}."
        for name in greeting.unknown:
            yield "undecided", f'"{name}" is not an extra, and is ignored.{did_you_mean(name, EXTRAS)}'
        for fault in run.faults:
            yield "", ""
            yield from self.fault_lines(fault)
        yield from self._adapter_lines()
        if run.stale:
            yield "", ""
            yield "illegal", f"Stale known failures, to be taken off the list ({len(run.stale):,}):"
            yield from _first_few([f"{wire.excerpt(item_id, 80)} {why}" for item_id, why in run.stale.items()])
        yield "", ""
        yield from self._summary()

    def fault_lines(self, fault: Fault) -> Iterator[Line]:
        yield from fault_lines(fault)
        if fault.as_if:
            yield "", f"  Hint:     The game seems to play {fault.as_if}."
        yield "note", f"  Request:  {json.dumps(wire.write_case(fault.shortest.case), separators=(',', ':'))}"
        yield "note", f"  Rule:     president explain {fault.rule}"
        yield "note", f"  Repeat:   {shown_command(self.repeat(fault.items[0].id))}"

    def to_json(self) -> Json:
        run, blamed = self.run, self.run.blamed
        return {
            "passed": run.passed,
            "rules": str(run.rules or ANY_RULES),
            "greeting": wire.write_greeting(run.greeting),
            "seed": run.selection.seed,
            "counts": {status: len(run.having(status)) for status in STATUSES} | {"left-out": len(run.left_out)},
            "faults": [fault_json(fault) | {"repeat": self.repeat(fault.items[0].id)} for fault in run.faults],
            "stale": run.stale,
            "gave_up": run.gave_up,
            "cases": [_result_json(result, blamed.get(result.item.id)) for result in run.results],
            "left_out": [each._asdict() for each in run.left_out],
        }

    def _adapter_lines(self) -> Iterator[Line]:
        kinds: dict[str, list[Result]] = {}
        for result in self.run.having(BROKE):
            kinds.setdefault(result.note.partition("\n")[0].partition(":")[0], []).append(result)
        for results in sorted(kinds.values(), key=len, reverse=True)[:MOST_SHOWN]:
            shortest = min(results, key=lambda result: len(result.item.case.moves))
            first, *rest = shortest.note.splitlines()
            yield "", ""
            yield "illegal", f"{first} ({cases(len(results))})"
            yield from (("", f"  {line}") for line in rest)
            yield "note", f"  Request:  {json.dumps(wire.write_case(shortest.item.case), separators=(',', ':'))}"
            yield "note", f"  Repeat:   {shown_command(self.repeat(shortest.item.id))}"
        if self.run.gave_up:
            yield "", ""
            yield "illegal", f"The run stopped early. {self.run.gave_up}"

    def _summary(self) -> Iterator[Line]:
        run = self.run
        if run.left_out:
            yield "note", f"Left out, of the rulebook's cases: {len(run.left_out):,}"
            reasons = Counter(each.reason for each in run.left_out).most_common()
            yield from (("note", f"  {count:>5,} {reason}") for reason, count in reasons)
        if skips := Counter(result.note for result in run.having(SKIPPED)):
            yield "note", f"Skipped by the adapter: {skips.total():,}"
            yield from (("note", f"  {count:>5,} {why}") for why, count in skips.most_common(MOST_SHOWN))
        if run.passed is None:
            why = "The adapter skipped every case." if run.results else "No case that applies was chosen."
            yield "undecided", f"Nothing was tested. {why}"
            return
        if len(run.faults) > 1:
            yield "note", "If your game plays other rules on purpose, president identify finds their rule string."
        generated = sum(result.item.id.startswith(PREFIX) for result in run.results)
        counts = Counter(result.status for result in run.results)
        told = [
            f"{counts[each]:,} {_WORDS.get(each, each)}"
            for each in STATUSES
            if counts[each] or each in (PASSED, FAILED)
        ]
        sources = f"{len(run.results) - generated:,} from the rulebook, {generated:,} generated"
        verdict = "Passed" if run.passed else "Failed"
        yield (
            "legal" if run.passed else "illegal",
            f"{verdict}. {cases(len(run.results))} ({sources}): {', '.join(told)}.",
        )


def fault_json(fault: Fault) -> Json:
    return {
        "rule": fault.rule,
        "title": rule_titles()[fault.rule],
        "symptom": fault.shortest.symptom,
        "log": fault.log,
        "moves": len(fault.shortest.case.moves),
        **_mismatch_json(fault.shortest),
        "message": in_one_line(fault.shortest),
        "as_if": fault.as_if,
        "ids": [item.id for item in fault.items],
    }


def _result_json(result: Result, broken_rule: str | None) -> Json:
    found: Json = {"id": result.item.id, "rule": result.item.rule, "status": result.status}
    if result.mismatch:
        found |= _mismatch_json(result.mismatch)
    return found | {key: value for key, value in {"breaks": broken_rule, "note": result.note}.items() if value}


def _mismatch_json(found: Mismatch) -> Json:
    replies = {"expected": wire.write_reply(found.expected), "actual": wire.write_reply(found.actual)}
    return {"request": wire.write_case(found.case), **replies}


def _first_few(texts: list[str]) -> Iterator[Line]:
    yield from (("", f"  {text}") for text in texts[: 2 * MOST_SHOWN])
    if len(texts) > 2 * MOST_SHOWN:
        yield "", f"  and {len(texts) - 2 * MOST_SHOWN:,} more"
