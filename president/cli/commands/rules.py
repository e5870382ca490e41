import click

from president.cli.common import json_option, show, show_json
from president.referee.sheet import sheet


@click.command("rules")
@click.argument("rules", metavar="[R]", nargs=-1)
@click.option("--markdown", is_flag=True, help="Print Markdown instead of plain text.")
@json_option
def command(rules: tuple[str, ...], markdown: bool, as_json: bool) -> None:
    """This table's rules on one page, to agree on before the deal.

    R is a preset (standard, classic, college, daifugo, big-two), then any changes.

    \b
    Example:
      president rules "standard, equal=skips, clears=8" --markdown
    """
    page = sheet(" ".join(rules))
    if as_json:
        show_json(page.to_json())
    else:
        show([("", page.markdown())] if markdown else page.lines())
