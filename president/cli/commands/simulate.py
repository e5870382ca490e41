import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from president.cli.common import RULES_HELP, json_option, show, show_json
from president.cli.saving import save

if TYPE_CHECKING:
    from president.bots.simulation import Played, Simulation


@click.command("simulate")
@click.option(
    "--rules", "rule_sets", metavar="R", multiple=True, default=["standard"], help=f"{RULES_HELP} Repeat to compare."
)
@click.option("--hands", metavar="N", type=int, default=4000, show_default=True, help="Hands for each rule set.")
@click.option("--seed", metavar="N", type=int, default=1, show_default=True, help="Another seed gives other deals.")
@click.option("--players", metavar="N", type=int, help="Seats at the table.  [default: 4]")
@click.option(
    "--bots",
    metavar="NAMES",
    default="steady",
    show_default=True,
    help="random, steady or search, by seat, with commas. The last fills the table.",
)
@click.option(
    "--logs", metavar="DIR", type=click.Path(file_okay=False, path_type=Path), help="Write each game's log here."
)
@click.option("--jobs", metavar="N", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]")
@json_option
def command(
    rule_sets: tuple[str, ...],
    hands: int,
    seed: int,
    players: int | None,
    bots: str,
    logs: Path | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Is that rule unfair? Bots play it, and count what happens.

    A game is eight hands unless the rules say otherwise. The same seed gives the same result on any number of cores.

    \b
    Examples:
      president simulate --rules standard --rules "standard, exchange=none"
      president simulate --bots steady,random --hands 800 --logs games
    """
    from president.bots.simulation import Simulation, report, workers

    names = bots.lower().replace(",", " ").split()
    simulations = [Simulation(rules, hands, seed, players, names, logs=logs is not None) for rules in rule_sets]
    if logs:
        logs.mkdir(parents=True, exist_ok=True)
        if any(logs.glob("rules-*-game-*.plog")):
            raise FileExistsError(0, "It already holds simulated games. Name another folder.", logs)
    results = []
    for number, simulation in enumerate(simulations, 1):
        result = _run(simulation, jobs or workers.cores(), logs and logs / f"rules-{number}")
        results.append(result)
        if as_json:
            show_json(result)
        else:
            show([*[("", "")] * (number > 1), *report.report(result)])
    if len(results) > 1 and not as_json:
        show([("", ""), ("heading", "== Side by side"), *report.side_by_side(results)])


def _run(simulation: "Simulation", jobs: int, log_stem: Path | None) -> dict[str, Any]:
    with _progress(simulation.hands) as advance:

        def on_game(number: int, played: "Played") -> None:
            if log_stem:
                save(Path(f"{log_stem}-game-{number:06}.plog"), played.log, replace=False)
            advance(played.hands)

        return simulation.run(jobs, on_game)


@contextmanager
def _progress(hands: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=hands)
        yield lambda played: bar.advance(task, played)
