"""The known-failures file. A fault is listed by its shortest case, which is played again in every run."""

from pathlib import Path
from typing import NamedTuple

from president.conformance import wire
from president.conformance.protocol import Case, KitError
from president.errors import PresidentError

MAX_KNOWN_FAILURES = 5_000_000  # bytes
_HEADING = "# Known failures, one on each line: a rule and the case that breaks it. One that passes is an error."


class KnownFailure(NamedTuple):
    """`name` is a rule with the `case` that breaks it, or else the id of one case."""

    name: str
    case: Case | None = None

    def __str__(self) -> str:
        return f"{self.name} {wire.case_text(self.case)}" if self.case else self.name


def read_known_failures(path: Path) -> dict[KnownFailure, str]:
    """Each, with the comment after it."""
    with path.open("rb") as file:
        data = file.read(MAX_KNOWN_FAILURES + 1)
    if len(data) > MAX_KNOWN_FAILURES:
        raise KitError(f"{path}: a known-failures file may be at most {MAX_KNOWN_FAILURES // 1_000_000} MB.")
    try:
        lines = data.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise KitError(f"{path}: a known-failures file is UTF-8 text.") from None
    known = {}
    for number, line in enumerate(lines, 1):
        entry, _, comment = line.partition("#")
        if words := entry.split(maxsplit=1):
            try:
                case = wire.read_case(wire.read_line(words[1].encode())) if words[1:] else None
            except PresidentError as error:
                advice = "write a rule and its case, or one case's id, and # before a comment."
                raise KitError(f"{path}, line {number}: {advice} {error}") from None
            known[KnownFailure(words[0], case)] = comment.strip()
    return known


def known_failures_text(known: dict[KnownFailure, str]) -> str:
    lines = sorted(f"{entry}  # {comment}" if comment else str(entry) for entry, comment in known.items())
    return "\n".join([_HEADING, *lines, ""])
