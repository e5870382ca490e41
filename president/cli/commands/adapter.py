import sys

import click

from president.cli.common import RULES_HELP, json_option
from president.cli.kit import OPTIONS_HELP, greeting_options
from president.conformance.protocol import ANY_RULES, Greeting
from president.rules.plays import PlayName
from president.rules.rule_set import Rules


@click.command("adapter", epilog=OPTIONS_HELP)
@click.option("--rules", metavar="R", help=f"{RULES_HELP} Without it, each case is played under its own rules.")
@greeting_options
@json_option
def command(
    rules: str | None,
    players: tuple[int, ...],
    can: frozenset[str],
    needs: str | None,
    set_aside: tuple[PlayName, ...],
    as_json: bool,
) -> None:
    """Serve this engine over the conformance protocol.

    It reads one line of JSON and answers with one, until its input ends. The output is JSON with or without --json.

    \b
    Example:
      president conform -- president adapter --rules daifugo
    """
    from president.conformance.serve import serve

    fixed = ANY_RULES if rules is None or rules.lower() == ANY_RULES else str(Rules.parse(rules))
    for line in serve(sys.stdin.buffer, Greeting(fixed, players, can, full_deals=bool(needs), set_aside=set_aside)):
        click.echo(line)
