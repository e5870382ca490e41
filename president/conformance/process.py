"""An adapter's process: one line in and one line out, against the clock."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from president.conformance.protocol import Trouble
from president.conformance.wire import MAX_LINE, excerpt

STDERR_KEPT = 4_000  # bytes
STDERR_LINES = 10
TIME_TO_EXIT = 1.0  # seconds
_POLL = 0.05  # seconds between looks at whether it is alive, as its children may keep the pipes open
_CHUNK = 65_536


class Process:
    """It runs without a shell, in a process group of its own, all of which `stop` ends."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        try:
            self._child = subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        except OSError as error:
            hint = " It is run without a shell: do not put quotes round the whole command." * (" " in command[0])
            raise Trouble(f'"{excerpt(command[0])}" cannot be run: {error.strerror}.{hint}') from None
        assert self._child.stdin and self._child.stdout and self._child.stderr
        self._stdin, self._stdout, self._stderr = self._child.stdin, self._child.stdout, self._child.stderr
        self._selector = selectors.PollSelector()
        for stream in (self._stdin, self._stdout, self._stderr):
            os.set_blocking(stream.fileno(), False)
        self._selector.register(self._stdout, selectors.EVENT_READ)
        self._selector.register(self._stderr, selectors.EVENT_READ)
        self._unsent, self._output, self._errors = b"", bytearray(), b""

    @property
    def last_errors(self) -> list[str]:
        lines = self._errors.decode(errors="replace").expandtabs(4).splitlines()
        return [excerpt(line) for line in lines if line.strip()][-STDERR_LINES:]

    def exchange(self, request: bytes, timeout: float) -> bytes:
        deadline = time.monotonic() + timeout
        self._pump(0)
        if self._output:
            shown = excerpt(self._output[:500].decode(errors="replace").strip(), 120) or "an empty line"
            raise Trouble(f"The adapter printed something that was not asked for: {shown}")
        self._unsent = request + b"\n"
        self._selector.register(self._stdin, selectors.EVENT_WRITE)
        while (end := self._output.find(b"\n")) < 0 and len(self._output) <= MAX_LINE:
            left = deadline - time.monotonic()
            if left <= 0:
                cause = "end it with a newline" if self._output else "flush standard output"
                raise Trouble(f"The adapter did not reply within {timeout:g} s. Does it hang, or fail to {cause}?")
            ended = self._child.poll() is not None or self._stdout not in self._selector.get_map()
            if not self._pump(0 if ended else min(left, _POLL)) and ended:
                raise Trouble(f"The adapter {self._fate()} before it replied.")
        if not 0 <= end <= MAX_LINE:
            raise Trouble(f"The adapter's reply is longer than {MAX_LINE // 1_000_000} MB.")
        if self._unsent:
            raise Trouble("The adapter replied before it had read the request.")
        line = bytes(self._output[:end])
        del self._output[: end + 1]
        return line

    def stop(self, patience: float = 0) -> None:
        """Close its input, give it some time to exit by itself, and end whatever is left."""
        try:
            self._stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(patience)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
            self._note_errors(self._stderr.read(_CHUNK) or b"")
            self._stdout.close()
            self._stderr.close()

    def _pump(self, timeout: float) -> bool:
        """Move whatever bytes are ready, and say whether any of the request or the reply moved."""
        moved = False
        for key, _ in self._selector.select(timeout):
            if key.fileobj is self._stdin:
                try:
                    self._unsent = self._unsent[os.write(key.fd, self._unsent) :]
                except BrokenPipeError:
                    self._unsent = b""
                if not self._unsent:
                    self._selector.unregister(self._stdin)
            elif not (data := os.read(key.fd, _CHUNK)):
                self._selector.unregister(key.fileobj)
            elif key.fileobj is self._stdout:
                self._output += data
            else:
                self._note_errors(data)
            moved |= key.fileobj is not self._stderr
        return moved

    def _note_errors(self, data: bytes) -> None:
        self._errors = (self._errors + data)[-STDERR_KEPT:]

    def _fate(self) -> str:
        try:
            status = self._child.wait(TIME_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its standard output"
        return f"exited with status {status}" if status >= 0 else f"was ended by signal {-status}"
