"""What the conformance kit's commands share."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from president.conformance.protocol import DEFAULT_GENERATED, EXTRAS, TABLE_SIZES, TIMEOUT

if TYPE_CHECKING:
    from president.conformance.client import Adapter

Command = TypeVar("Command", bound=Callable[..., Any])
# The kit's options end at the command's first word, so that `--` may be left out.
RUNS_A_COMMAND = {"allow_interspersed_args": False}
MOST_GENERATED = 100_000


def _seconds(_ctx: click.Context, _parameter: click.Parameter, value: float) -> float:
    if not 0 < value <= 3600:
        raise click.BadParameter("It must be above 0, and at most 3600.")
    return value


def _names(_ctx: click.Context, _parameter: click.Parameter, text: str) -> frozenset[str]:
    names = set(text.replace(",", " ").split()) - {"none"}
    if not names <= {"all", *EXTRAS}:
        raise click.BadParameter(f"Write all, none, or some of these with commas between: {', '.join(EXTRAS)}.")
    return frozenset(EXTRAS if "all" in names else names)


def _sizes(_ctx: click.Context, _parameter: click.Parameter, text: str | None) -> tuple[int, ...]:
    words = set(map(str, TABLE_SIZES) if text is None else text.replace(",", " ").split())
    if not words or not words <= set(map(str, TABLE_SIZES)):
        raise click.BadParameter("Write table sizes from 2 to 12 with commas between, such as 4,5.")
    return tuple(sorted(map(int, words)))


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


adapter_options = _together(
    click.option(
        "--timeout", metavar="SECONDS", default=TIMEOUT, show_default=True, callback=_seconds, help="For each reply."
    ),
    click.argument("words", metavar="-- COMMAND...", nargs=-1, required=True, type=click.UNPROCESSED),
)
greeting_options = _together(
    click.option("--players", metavar="N,N", callback=_sizes, help="The table sizes to use.  [default: 2 to 12]"),
    click.option(
        "--can",
        metavar="EXTRAS",
        default="all",
        show_default=True,
        callback=_names,
        help="The protocol's extras: all, none, or a list.",
    ),
)
selection_options = _together(
    click.option("--id", "ids", metavar="ID", multiple=True, help="Only these cases; * matches anything. Repeatable."),
    click.option(
        "--rule", "rule_ids", metavar="RULE-ID", multiple=True, help="Only the cases of this rule. Repeatable."
    ),
    click.option(
        "--generated",
        metavar="N",
        type=click.IntRange(0, MOST_GENERATED),
        default=DEFAULT_GENERATED,
        show_default=True,
        help="How many cases to generate beyond the rulebook's.",
    ),
    click.option("--seed", metavar="N", type=click.IntRange(0), default=1, show_default=True, help="For those cases."),
)


@contextmanager
def running(words: tuple[str, ...], timeout: float) -> Iterator["Adapter"]:
    """The adapter has a process group of its own, so a signal that ends the kit has to go through the clean-up."""
    from president.conformance.client import Adapter

    endings = [each for each in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(each) == signal.SIG_DFL]
    for each in endings:
        signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        with Adapter(words, timeout) as adapter:
            yield adapter
    finally:
        for each in endings:
            signal.signal(each, signal.SIG_DFL)
