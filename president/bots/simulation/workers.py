"""Runs numbered jobs in other processes, and yields their results in order, holding only a few at a time."""

import os
import signal
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import TypeVar

from president.errors import PresidentError

Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(job: Callable[[int], Result], count: int, processes: int) -> Generator[Result, None, None]:
    """Closing the generator ends the workers, as does an error of ours in a job. Call it from the main thread."""
    # Unlike a Pool, a pipe for each worker lets either end notice that the other has died.
    context, pipes = get_context("spawn"), []
    with ExitStack() as stack:
        # Workers inherit this, so that Ctrl-C reaches only the parent, even while they are starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for first in range(processes):
                receiver, sender = context.Pipe(duplex=False)
                pipes.append(stack.enter_context(receiver))
                with sender:
                    worker = context.Process(target=_work, args=(job, range(first, count, processes), sender))
                    worker.daemon = True
                    worker.start()
                stack.callback(worker.join)
                stack.callback(worker.kill)
        finally:
            signal.signal(signal.SIGINT, handler)
        for number in range(count):
            try:
                result = pipes[number % processes].recv()
            except EOFError:
                raise ChildProcessError("A worker process ended before its games were played.") from None
            if isinstance(result, PresidentError):
                raise result
            yield result


def _work(job: Callable[[int], object], numbers: range, sender: Connection) -> None:
    with suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            for number in numbers:
                sender.send(job(number))
        except PresidentError as error:
            sender.send(error)
