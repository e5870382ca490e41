"""Writing a game's log to a file, whole or not at all."""

import os
from pathlib import Path


def save(path: Path, log: str, *, replace: bool = False) -> None:
    """Raises `FileExistsError` rather than overwrite a file, unless `replace` is set."""
    draft = path.parent / f".president-{os.getpid()}.tmp"
    try:
        try:
            draft.write_text(log, "utf-8")
            (os.replace if replace else os.link)(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None  # the user has never heard of the draft
