"""What `identify` found, for a terminal and as JSON."""

import shlex
from collections.abc import Iterator, Sequence

from president.conformance import wire
from president.conformance.identify.search import Finding
from president.conformance.messages import Json
from president.conformance.protocol import ANY_RULES
from president.conformance.report import fault_json
from president.conformance.run import BROKE, PASSED
from president.conformance.wording import cases, fault_lines, shown_command
from president.referee.report import Line


def finding_lines(finding: Finding, command: Sequence[str]) -> Iterator[Line]:
    run, said = finding.run, finding.run.greeting.rules
    yield "heading", f"It plays: {finding.rules}"
    if said == ANY_RULES:
        yield "note", f"It declares any rules, and was asked for: {finding.declared or 'standard'}"
    elif finding.declared and finding.declared != finding.rules:
        changes = finding.rules.changes_from(finding.declared)
        yield "", f"That differs from the rules that it declares: {changes}"
    elif said and not finding.declared:
        yield "note", f"The rule string that it declares cannot be read: {wire.excerpt(said, 80)}"

    yield "", ""
    yield "", "Could not be told, and so assumed:"
    for why in dict.fromkeys(finding.untold.values()):
        assumed = [f"{name}={finding.rules.value(name)}" for name, each in finding.untold.items() if each == why]
        yield "note", f"  {', '.join(assumed)} ({why})"
    if finding.alike:
        yield "", "No probe came out differently with any one of these:"
        yield "note", "  " + ", ".join(f"{name}={' or '.join(values)}" for name, values in finding.alike.items())

    yield "", ""
    if run.passed:
        yield "legal", f"These rules explain all {cases(len(run.results))} of a conformance run."
    else:
        explained = (
            f"These rules explain {len(run.having(PASSED)):,} of the {cases(len(run.results))} of a conformance run."
        )
        yield "illegal", explained + " Behaviour that fits no known rule:" * bool(run.faults)
    for fault in run.faults:
        yield "", ""
        yield from fault_lines(fault)
    if broke := run.having(BROKE):
        yield "", ""
        yield "illegal", f"The adapter broke down on {cases(len(broke))}. The first:"
        yield from (("", f"  {line}") for line in broke[0].note.splitlines())
    if not run.passed:
        yield "", ""
    next_step = shlex.join(["president", "conform", "--rules", str(finding.rules), "--", *command])
    yield "note", f"Next: {shown_command(next_step)}"


def finding_json(finding: Finding) -> Json:
    run = finding.run
    return {
        "rules": str(finding.rules),
        "declared": run.greeting.rules,
        "fits": run.passed,
        "untold": finding.untold,
        "alike": finding.alike,
        "misfits": [fault_json(fault) for fault in run.faults],
        "broke": {result.item.id: result.note for result in run.having(BROKE)},
        "probes": finding.probes,
    }
