"""What `identify` found, for a terminal and as JSON."""

from collections.abc import Iterator, Sequence

from president.conformance import oracle, wire
from president.conformance.identify.grounds import Ground
from president.conformance.identify.search import Finding
from president.conformance.messages import Json
from president.conformance.protocol import ANY_RULES, Case
from president.conformance.report import counts_json, fault_json, set_aside_json, tally, untested_lines
from president.conformance.run import BROKE, PASSED, SKIPPED
from president.conformance.wording import cases, command_line, fault_lines, log_lines, outcome_text, shown_command
from president.referee.report import Line


def finding_lines(finding: Finding, command: Sequence[str]) -> Iterator[Line]:
    run, said = finding.run, finding.run.greeting.rules
    is_explained = len(run.having(PASSED)) == len(run.results)
    yield "heading", f"{'It plays' if is_explained else 'Closest fit'}: {finding.rules}"
    if said == ANY_RULES:
        yield "note", f"It declares any rules, and was asked for: {finding.declared or 'standard'}"
    elif finding.declared and finding.declared != finding.rules:
        changes = finding.rules.changes_from(finding.declared)
        yield "", f"That differs from the rules that it declares: {changes}"
    elif said and not finding.declared:
        yield "note", f"The rule string that it declares cannot be read: {wire.excerpt(said, 80)}"

    for ground in finding.grounds:
        yield from _ground_lines(finding, ground)
    yield from _assumed_lines(finding)
    yield "", ""
    yield from untested_lines(run)
    if is_explained:
        yield "legal", f"These rules explain all {cases(len(run.results))} of a conformance run."
    else:
        yield "undecided" if run.passed else "illegal", f"A conformance run under these rules had {tally(run)}"
    if run.faults:
        yield "illegal", "Behaviour that fits no known rule:"
    for fault in run.faults:
        yield "", ""
        yield from fault_lines(fault)
    if broke := run.having(BROKE):
        yield "", ""
        yield "illegal", f"The adapter broke down on {cases(len(broke))}. The first:"
        yield from (("", f"  {line}") for line in broke[0].note.splitlines())
    if not run.passed:
        yield "", ""
    set_aside = ["--except", "/".join(run.greeting.set_aside)] if run.greeting.set_aside else []
    next_step = command_line(["president", "conform", "--rules", str(finding.rules), *set_aside, "--", *command])
    yield "note", f"Next: {shown_command(next_step)}"


def finding_json(finding: Finding) -> Json:
    run = finding.run
    return {
        "rules": str(finding.rules),
        "declared": run.greeting.rules,
        "fits": run.passed,
        "grounds": {
            ground.change: {
                "log": oracle.write_case_log(_witness(finding, ground)),
                "explained": len(ground.explained),
                "unexplained": ground.unexplained,
            }
            for ground in finding.grounds
        },
        "untold": finding.untold,
        "alike": finding.alike,
        "misfits": [fault_json(fault) for fault in run.faults],
        "broke": {result.item.id: result.note for result in run.having(BROKE)},
        "skipped": {result.item.id: result.note for result in run.having(SKIPPED)},
        "counts": counts_json(run),
        "set_aside": set_aside_json(run),
        "probes": finding.probes,
    }


def _witness(finding: Finding, ground: Ground) -> Case:
    return ground.witness(finding.rules, finding.run.greeting.usual_table)


def _ground_lines(finding: Finding, ground: Ground) -> Iterator[Line]:
    witness = _witness(finding, ground)
    explained, touched = len(ground.explained), len(ground.explained) + ground.unexplained
    yield "", ""
    yield "", f"{ground.change} explains {explained:,} of the {cases(touched)} that it touches, such as:"
    yield from log_lines(oracle.write_case_log(witness))
    yield "note", f"  {outcome_text(witness, finding.run.greeting.can)}"


def _assumed_lines(finding: Finding) -> Iterator[Line]:
    yield "", ""
    yield "", "Could not be told, and so assumed:"
    for why in dict.fromkeys(finding.untold.values()):
        assumed = [
            f"{name}={finding.rules.value(name)}"
            for name, each in finding.untold.items()
            if each == why and finding.rules.applies(name)
        ]
        if assumed:
            yield "note", f"  {', '.join(assumed)} ({why})"
    if finding.alike:
        yield "", "No probe came out differently with any one of these:"
        yield "note", "  " + ", ".join(f"{name}={' or '.join(values)}" for name, values in finding.alike.items())
