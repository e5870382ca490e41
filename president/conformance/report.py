"""A run's report, for a terminal and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from president.catalogue.titles import rule_titles
from president.conformance import oracle, scope, sweeps, wire
from president.conformance.faults import Fault
from president.conformance.generate import PREFIX
from president.conformance.known_failures import KnownFailure
from president.conformance.mismatch import Mismatch
from president.conformance.protocol import ANY_RULES, DEFAULT_GENERATED, EXTRAS, FULL_DEALS
from president.conformance.run import BROKE, FAILED, KNOWN, NOT_RUN, PASSED, SKIPPED, STATUSES, CaseResult, SuiteRun
from president.conformance.wording import cases, command_line, fault_lines, in_one_line, moves_text, shown_command
from president.referee.report import Json, Line, Page
from president.spelling import did_you_mean

MOST_SHOWN = 5
_WORDS = {BROKE: "broke the adapter", KNOWN: "failed as known", NOT_RUN: "not run"}


@dataclass(frozen=True)
class Report(Page):
    """`options` are those of the command line that a repeat needs too."""

    run: SuiteRun
    command: Sequence[str]
    options: Sequence[str] = ()

    def repeat(self, item_id: str) -> str:
        selection, words = self.run.selection, ["president", "conform", *self.options, "--id", item_id]
        if item_id.startswith(PREFIX) and selection.seed != 1:
            words += ["--seed", str(selection.seed)]
        if item_id.startswith(PREFIX) and selection.generated > DEFAULT_GENERATED:
            words += ["--generated", str(selection.generated)]
        return command_line([*words, "--", *self.command])

    def lines(self) -> Iterator[Line]:
        run, greeting = self.run, self.run.greeting
        yield "heading", f"Rules: {run.rules or 'any, so each case has its own'}"
        extras = ", ".join(wire.write_greeting(greeting)["can"]) or "none"
        deals = " Every case is a full deal." if greeting.full_deals else ""
        yield "note", f"Players: {', '.join(map(str, greeting.players))}. Extras: {extras}.{deals}"
        for name in greeting.unknown:
            yield (
                "undecided",
                f'"{name}" is no extra or need there, and is ignored.{did_you_mean(name, [*EXTRAS, FULL_DEALS])}',
            )
        for fault in run.faults:
            yield "", ""
            yield from self.fault_lines(fault)
        yield from self._adapter_lines()
        if run.stale:
            yield "", ""
            yield "illegal", f"Stale known failures, to be taken off the list ({len(run.stale):,}):"
            yield from _first_few([f"{stale_name(entry)} {why}" for entry, why in run.stale.items()])
        yield "", ""
        yield from self._summary()

    def fault_lines(self, fault: Fault) -> Iterator[Line]:
        yield from fault_lines(fault)
        if fault.as_if:
            yield "", f"  Hint:     The game seems to play {fault.as_if}."
        yield "note", f"  Request:  {wire.case_text(fault.shortest.case)}"
        yield "note", f"  Rule:     president explain {fault.rule}"
        yield "note", f"  Repeat:   {shown_command(self.repeat(fault.items[0].id))}"

    def to_json(self) -> Json:
        run, blamed = self.run, self.run.blamed
        return {
            "passed": run.passed,
            "rules": str(run.rules or ANY_RULES),
            "greeting": wire.write_greeting(run.greeting),
            "seed": run.selection.seed,
            "counts": counts_json(run),
            "faults": [fault_json(fault) | {"repeat": self.repeat(fault.items[0].id)} for fault in run.faults],
            "known_faults": list(map(fault_json, run.known_faults)),
            "set_aside": set_aside_json(run),
            "stale": {str(entry): why for entry, why in run.stale.items()},
            "gave_up": run.gave_up,
            "cases": [_result_json(result, blamed.get(result.item.id)) for result in run.results],
            "left_out": [each._asdict() for each in run.left_out],
        }

    def known_failures(self, old: dict[KnownFailure, str]) -> dict[KnownFailure, str]:
        """Every fault and breakdown, with the `old` comments, and the old entries that this run did not try."""
        run = self.run
        tried = {result.item.id for result in run.results}
        entries = {
            entry: comment
            for entry, comment in old.items()
            if not entry.case and entry.name not in tried and not run.selection.could_have(entry.name)
        }
        if run.selection.ids or run.selection.rule_ids:
            entries |= {entry: comment for entry, comment in old.items() if entry.case and entry not in run.stale}
        for fault in run.faults + run.known_faults:
            for each in (fault, *fault.variants):
                entry = KnownFailure(each.rule, each.shortest.case)
                entries[entry] = old.get(entry) or moves_text(each.shortest.case)
        in_faults = run.blamed
        for result in run.having(BROKE, KNOWN):
            if result.item.id not in in_faults:
                entries[KnownFailure(result.item.id)] = old.get(KnownFailure(result.item.id), "")
        return entries

    def _adapter_lines(self) -> Iterator[Line]:
        kinds: dict[str, list[CaseResult]] = {}
        for result in self.run.having(BROKE):
            kinds.setdefault(result.note.partition("\n")[0].partition(":")[0], []).append(result)
        for results in sorted(kinds.values(), key=len, reverse=True)[:MOST_SHOWN]:
            shortest = min(results, key=lambda result: len(result.item.case.moves))
            first, *rest = shortest.note.splitlines()
            yield "", ""
            yield "illegal", f"{first} ({cases(len(results))})"
            yield from (("", f"  {line}") for line in rest)
            yield "note", f"  Request:  {wire.case_text(shortest.item.case)}"
            yield "note", f"  Repeat:   {shown_command(self.repeat(shortest.item.id))}"
        if self.run.gave_up:
            yield "", ""
            yield "illegal", f"The run stopped early. {self.run.gave_up}"

    def _summary(self) -> Iterator[Line]:
        run = self.run
        yield from untested_lines(run)
        if run.passed is None:
            why = "The adapter skipped every case." if run.results else "No case that applies was chosen."
            yield "undecided", f"Nothing was tested. {why}"
            return
        if run.known_faults:
            yield "note", f"Known faults: {len(run.known_faults)}"
            yield from (("note", f"  {each.rule}: {moves_text(each.shortest.case)}") for each in run.known_faults)
        if run.faults:
            yield "note", "If your game plays other rules on purpose, president identify finds their rule string."
            yield "note", "president rules --options lists the options; --except sets aside a rule that is not there."
        verdict = "Passed" if run.passed else "Failed"
        yield "legal" if run.passed else "illegal", f"{verdict}. {tally(run)}"


def tally(run: SuiteRun) -> str:
    """Every case that was chosen, by where it comes from and by its status."""
    generated = sum(result.item.id.startswith((PREFIX, sweeps.PREFIX)) for result in run.results)
    counts = Counter(result.status for result in run.results)
    told = [
        f"{counts[each]:,} {_WORDS.get(each, each)}" for each in STATUSES if counts[each] or each in (PASSED, FAILED)
    ]
    sources = f"{len(run.results) - generated:,} from the rulebook, {generated:,} generated"
    return f"{cases(len(run.results))} ({sources}): {', '.join(told)}."


def untested_lines(run: SuiteRun) -> Iterator[Line]:
    if run.left_out:
        yield "note", f"Left out: {len(run.left_out):,}"
        reasons = Counter(each.reason for each in run.left_out).most_common()
        yield from (("note", f"  {count:>5,} {reason}") for reason, count in reasons)
    if cost := set_aside_json(run):
        lost = f" These rules have no case left: {', '.join(cost['rules_lost'])}." if cost["rules_lost"] else ""
        plays = "/".join(cost["plays"])
        yield "note", f"Set aside: {plays}. That cost {cases(cost['cases_lost'])}, and random play avoids them.{lost}"
    if skips := Counter(result.note for result in run.having(SKIPPED)):
        yield "undecided", f"Skipped by the adapter: {skips.total():,}"
        yield from (("note", f"  {count:>5,} {why}") for why, count in skips.most_common(MOST_SHOWN))


def counts_json(run: SuiteRun) -> Json:
    return {status: len(run.having(status)) for status in STATUSES} | {"left-out": len(run.left_out)}


def set_aside_json(run: SuiteRun) -> Json | None:
    if not run.greeting.set_aside:
        return None
    lost = [each.rule for each in run.left_out if each.reason == scope.SET_ASIDE]
    rules = sorted(set(lost) - {result.item.rule for result in run.results})
    return {"plays": list(map(str, run.greeting.set_aside)), "cases_lost": len(lost), "rules_lost": rules}


def stale_name(entry: KnownFailure) -> str:
    name = wire.shortened(entry.name, 80)
    return f"{name} ({moves_text(entry.case)})" if entry.case else name


def fault_json(fault: Fault) -> Json:
    return {
        "rule": fault.rule,
        "title": rule_titles()[fault.rule],
        "symptom": fault.shortest.symptom,
        "log": fault.log,
        "moves": len(fault.shortest.case.moves),
        **_mismatch_json(fault.shortest),
        "message": in_one_line(fault),
        "as_if": fault.as_if,
        "instead": fault.instead and str(oracle.as_move(fault.instead)),
        "rank": fault.rank,
        "also": [each.log for each in fault.variants],
        "further": fault.further and oracle.write_case_log(fault.further.case),
        "ids": [item.id for item in fault.items],
    }


def _result_json(result: CaseResult, broken_rule: str | None) -> Json:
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
