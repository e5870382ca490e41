import click

from president.cli.common import json_option, present
from president.spec.explain import explain


@click.command("explain")
@click.argument("word", nargs=-1, required=True)
@json_option
def command(word: tuple[str, ...]) -> None:
    """What a rule, option, ruling code or name means, with an example; or ask in your own words.

    \b
    Examples:
      president explain same-count
      president explain eight cut
      president explain "can I come back in after passing"
    """
    present(explain(" ".join(word)))
