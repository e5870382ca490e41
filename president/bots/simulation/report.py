"""A simulation's figures as lines of plain text."""

from collections.abc import Iterator, Sequence
from typing import Any

from president.english import ordinal
from president.referee.report import Line

Json = dict[str, Any]
_BARS = " ▏▎▍▌▋▊▉█"
_CHART_WIDTH = 62


def report(result: Json) -> Iterator[Line]:
    seats, titles, players = result["players"], result["places_by_title"], result["by_player"]
    bots = dict.fromkeys(player["bot"] for player in players)
    yield "heading", f"== {result['rules']}"
    yield (
        "",
        (
            f"{_many(result['hands'], 'hand')} in {_many(result['games'], 'game')}, "
            f"between {seats} bots ({', '.join(bots)}), seed {result['seed']}."
        ),
    )
    yield "note", "In brackets: 95% intervals." if result["games"] > 1 else "One game is too few for intervals."
    yield "", ""
    if result["president_stays"]["cases"]:
        first, *_, last = titles
        yield from _columns([
            [f"The {first} stays", _share(result["president_stays"]), f"by chance alone {1 / seats:.0%}"],
            [f"The {last} escapes", _share(result["scum_escapes"]), f"by chance alone {1 - 1 / seats:.0%}"],
        ])  # fmt: skip
        yield from _section(_chart(titles, seats))
    else:
        yield "note", "No game had a second hand, so nobody played with a title."
    yield from _section([["A hand takes", ""], *([unit, _mean(each)] for unit, each in result["hand_length"].items())])
    twos = [[str(row["twos"]), *_results(row), f"{row['place']['cases']:,}"] for row in result["by_twos_dealt"]]
    yield from _section([["2s dealt", "Comes first", "Average place", "Holdings"], *twos])
    if len(bots) > 1:
        rows = [[f"{player['name']} ({player['bot']})", *_results(player)] for player in players]
        yield from _section([["Player", "Comes first", "Average place"], *rows])


def side_by_side(results: Sequence[Json]) -> Iterator[Line]:
    rows = [
        [_share(each["president_stays"]), _share(each["scum_escapes"]), _mean(each["hand_length"]["tricks"])]
        for each in results
    ]
    named = [[*row, each["rules"]] for row, each in zip(rows, results, strict=True)]
    return _columns([["First stays", "Last escapes", "Tricks", "Rules"], *named], headed=True)


def _chart(titles: dict[str, list[Json]], seats: int) -> list[list[str]]:
    width = max(_CHART_WIDTH // seats - 7, 1)
    most = max(share["value"] for shares in titles.values() for share in shares)

    def bar(share: float) -> str:
        whole, eighths = divmod(int(share / most * width * 8 + 0.5), 8)
        return f"{share:4.0%} " + (_BARS[-1] * whole + _BARS[eighths]).rstrip()

    rows = [["Next place of", *(f"{ordinal(place):>4}" for place in range(1, seats + 1))]]
    rows += [[title, *(bar(share["value"]) for share in shares)] for title, shares in titles.items()]
    shares = [share for row in titles.values() for share in row if share["low"] is not None]
    margin = max((max(share["high"] - share["value"], share["value"] - share["low"]) for share in shares), default=0)
    return [*rows, [f"(each to within {margin * 100:.1f} points)"]] if shares else rows


def _results(row: Json) -> list[str]:
    return [_share(row["president"]), _mean(row["place"], 2)]


def _share(estimate: Json) -> str:
    return _written(estimate, "{:6.1%}", "{:.1%}")


def _mean(estimate: Json, decimals: int = 1) -> str:
    return _written(estimate, f"{{:4.{decimals}f}}", f"{{:.{decimals}f}}")


def _written(estimate: dict[str, float | None], value: str, limit: str) -> str:
    if estimate["value"] is None:
        return "no cases"
    interval = "" if estimate["low"] is None else f" ({limit} to {limit})".format(estimate["low"], estimate["high"])
    return value.format(estimate["value"]) + interval


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _section(rows: list[list[str]]) -> Iterator[Line]:
    yield "", ""
    yield from _columns(rows, headed=True)


def _columns(rows: list[list[str]], *, headed: bool = False) -> Iterator[Line]:
    """A row with a single cell is a note, and sets no width."""
    widths = [max(map(len, column)) for column in zip(*(row for row in rows if len(row) > 1), strict=True)]
    for number, row in enumerate(rows):
        role = "heading" if headed and not number else "" if len(row) > 1 else "note"
        yield role, "  ".join(map(str.ljust, row, widths)).rstrip()
