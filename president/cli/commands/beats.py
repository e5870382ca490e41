import sys

import click

from president.cli.common import EXIT_STATUS, RULES_HELP, json_option, show, show_json
from president.referee.beats import beats

_OPENINGS = {True: ("legal", "Yes."), False: ("illegal", "No."), None: ("undecided", "Cannot rule.")}


@click.command("beats")
@click.argument("play")
@click.argument("pile")
@click.option("--rules", metavar="R", default="standard", help=RULES_HELP)
@json_option
def command(play: str, pile: str, rules: str, as_json: bool) -> None:
    """Does the first play answer the second?

    Ada leads PILE, and Ben answers with PLAY. Copies of a card are not counted.

    \b
    Example:
      president beats "9 9 9" "9 9 JK" --rules classic
    """
    answer = beats(play, pile, rules)
    if as_json:
        show_json(answer.to_json())
    else:
        role, opening = _OPENINGS[answer.answers]
        ruling = answer.ruling
        cited = (
            [("", f"Rule: {ruling.title} (president explain {ruling.rule})")]
            if ruling and answer.answers is False
            else []
        )
        show([(role, f"{opening} {answer.message}"), *cited])
    sys.exit(EXIT_STATUS[answer.answers])
