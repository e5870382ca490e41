"""The pinned Pyodide, fetched once with npm and kept in a cache."""

import shutil
import subprocess
import tarfile
from base64 import b64encode
from contextlib import suppress
from hashlib import sha256, sha512
from pathlib import Path
from tempfile import TemporaryDirectory

VERSION = "314.0.8"
INTEGRITY = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
PREPARE = Path(__file__).with_name("prepare.mjs")
# It names the folder in the cache and on the site, so neither can hold a stale copy.
NAME = f"pyodide-{VERSION}-{sha256(PREPARE.read_bytes()).hexdigest()[:8]}"
_PATIENCE = 300  # seconds


class Unavailable(Exception):
    """Pyodide is not in the cache, and cannot be fetched."""


def runtime(cache: Path) -> Path:
    """The folder of files that the browser loads. It appears whole or not at all."""
    folder = cache / NAME
    if folder.is_dir():
        return folder
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as scratch:
        work = Path(scratch)
        _run(work, "npm", "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0")
        unpack(work / f"pyodide-{VERSION}.tgz", INTEGRITY)
        _run(work, "node", str(PREPARE), "package", "ready")
        with suppress(OSError):  # another build got there first
            (work / "ready").rename(folder)
    for older in set(cache.glob("pyodide-*")) - {folder}:
        shutil.rmtree(older, ignore_errors=True)
    return folder


def unpack(archive: Path, integrity: str) -> None:
    """Unpack an npm package beside itself, if it is the one that was pinned."""
    if b64encode(sha512(archive.read_bytes()).digest()).decode() != integrity:
        raise Unavailable(f"{archive.name} does not have its pinned checksum")
    with tarfile.open(archive) as package:
        package.extraction_filter = getattr(tarfile, "data_filter", None)  # Python has it from 3.11.4
        package.extractall(archive.parent)


def _run(folder: Path, program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise Unavailable(f"{program} is not installed")
    try:
        subprocess.run([path, *arguments], cwd=folder, check=True, capture_output=True, text=True, timeout=_PATIENCE)
    except subprocess.TimeoutExpired:
        raise Unavailable(f"{program} did not finish in {_PATIENCE} seconds") from None
    except subprocess.CalledProcessError as error:
        raise Unavailable(f"{program} failed: {error.stderr.strip()[:500]}") from None
