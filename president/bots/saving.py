"""Writing a game's log to a file, whole or not at all."""

from pathlib import Path
from tempfile import TemporaryDirectory


def save(path: Path, log: str, *, replace: bool = False) -> None:
    """Raises `FileExistsError` rather than overwrite a file, unless `replace` is set."""
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".") as folder:
            draft = Path(folder, "draft")
            draft.write_text(log, "utf-8")
            if replace:
                draft.replace(path)
            else:
                path.hardlink_to(draft)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None  # the user has never heard of the draft
