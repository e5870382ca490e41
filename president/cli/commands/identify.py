import sys

import click

from president.cli.common import EXIT_STATUS, json_option, present, rules_option
from president.cli.kit import OPTIONS_HELP, RUNS_A_COMMAND, adapter_options, running
from president.rules.plays import PlayName
from president.rules.rule_set import Rules


@click.command("identify", context_settings=RUNS_A_COMMAND, epilog=OPTIONS_HELP)
@rules_option("The rules to ask for, if the adapter plays any that it is given.")
@json_option
@adapter_options
def command(words: tuple[str, ...], rules: str | None, timeout: float, set_aside: tuple[PlayName, ...]) -> None:
    """Which house rules does another implementation play?

    COMMAND starts its adapter, and is run without a shell. The exit status is 1 if some behaviour fits no known rule.

    \b
    Example:
      president identify -- node adapter.js
    """
    from president.conformance.identify.report import FindingReport
    from president.conformance.identify.search import identify

    asked = None if rules is None else Rules.parse(rules)
    with running(words, timeout, set_aside) as adapter:
        finding = identify(adapter, asked)
    present(FindingReport(finding, words))
    sys.exit(EXIT_STATUS[finding.run.passed])
