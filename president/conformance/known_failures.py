"""The known-failures file."""

from pathlib import Path

from president.conformance.protocol import KitError
from president.conformance.run import BROKE, FAILED, KNOWN, Run

MAX_KNOWN_FAILURES = 5_000_000  # bytes
_HEADING = "# Cases that are known to fail. One id on each line; an id that no longer fails is an error."


def read_known_failures(path: Path) -> dict[str, str]:
    """Each id, with the comment after it."""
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
        if len(entry.split()) > 1:
            raise KitError(f"{path}, line {number}: write one id on a line, and # before a comment.")
        known[entry.strip()] = comment.strip()
    known.pop("", None)
    return known


def known_failures_text(run: Run, old: dict[str, str]) -> str:
    """Every case that failed, keeping the `old` file's comments and its entries that this run did not try."""
    tried = {result.item.id for result in run.results}
    entries = {key: note for key, note in old.items() if key not in tried and not run.selection.could_have(key)}
    rules = run.blamed
    for result in run.having(FAILED, BROKE, KNOWN):
        entries[result.item.id] = old.get(result.item.id) or rules.get(result.item.id, "")
    lines = [f"{key}  # {note}" if note else key for key, note in sorted(entries.items())]
    return "\n".join([_HEADING, *lines, ""])
