"""What the conformance kit's commands share."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from president.conformance.protocol import DEFAULT_GENERATED, EXTRAS, FULL_DEALS, TABLE_SIZES, TIMEOUT, KitError
from president.conformance.wire import read_plays
from president.rules.plays import PlayName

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


def _plays(_ctx: click.Context, _parameter: click.Parameter, texts: tuple[str, ...]) -> tuple[PlayName, ...]:
    try:
        return read_plays(texts)
    except KitError as error:
        raise click.BadParameter(str(error)) from None


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


OPTIONS_HELP = "president rules --options lists the options of a rule string, and president explain OPTION shows one."
except_option = click.option(
    "--except",
    "set_aside",
    metavar="PLAYS",
    multiple=True,
    callback=_plays,
    help="Plays for which the game has rules of its own, as in 7/any-8/9x2. No case holds one.",
)
adapter_options = _together(
    except_option,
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
    click.option(
        "--needs",
        "full_deals",
        type=click.Choice([FULL_DEALS]),
        callback=lambda *given: bool(given[-1]),
        help="Every case deals the whole pack.",
    ),
    except_option,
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
        help="How many random cases to play. With 0, only the rulebook's are played, and no sweeps.",
    ),
    click.option("--seed", metavar="N", type=click.IntRange(0), default=1, show_default=True, help="For those cases."),
)


@contextmanager
def running(words: tuple[str, ...], timeout: float, set_aside: tuple[PlayName, ...]) -> Iterator["Adapter"]:
    """The adapter has a process group of its own, so a signal that ends the kit has to go through the clean-up."""
    from president.conformance.client import Adapter

    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    endings = [each for each in known if signal.getsignal(each) == signal.SIG_DFL]
    for each in endings:
        signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        with Adapter(words, timeout) as adapter:
            both = tuple(dict.fromkeys(adapter.greeting.set_aside + set_aside))
            adapter.greeting = adapter.greeting._replace(set_aside=both)
            yield adapter
    finally:
        for each in endings:
            signal.signal(each, signal.SIG_DFL)
