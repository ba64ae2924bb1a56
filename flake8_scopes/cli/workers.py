"""Check files in worker processes, and give the results in order.

The standard library's pools hang or give up when a worker dies, so this one is built on pipes.
"""

from __future__ import annotations

import gc
import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from ..findings import Finding
from .linting import Job, Result, Task, lint
from .sources import INTERNAL

# Each batch costs a round trip, and the last ones leave the other workers idle.
_BATCH_BYTES = 400_000
_BATCH_FILES = 100
_BATCHES_PER_SHARE = 3


class Workers:
    def __init__(self, job: Job, count: int, warn: Callable[[str], None]) -> None:
        self._job = job
        self._count = count
        self._warn = warn
        self._processes: dict[Connection, Any] = {}
        self._busy: dict[Connection, list[int]] = {}
        # This process has no threads, so it can fork, which saves each worker its imports.
        chosen = multiprocessing.get_start_method(allow_none=True)
        self._context: Any = multiprocessing.get_context(
            chosen or ("fork" if sys.platform == "linux" else None)
        )

    def run(self, tasks: Sequence[Task], sizes: Sequence[int]) -> Iterator[Result]:
        batches = deque(_batches(sizes, self._count))
        done: dict[int, Result] = {}
        try:
            for wanted in range(len(tasks)):
                self._hand_out(batches, tasks)
                while wanted not in done:
                    for pipe in wait(list(self._busy)):
                        done.update(self._collect(pipe, batches, tasks))
                    self._hand_out(batches, tasks)
                yield done.pop(wanted)
        finally:
            for process in self._processes.values():
                process.terminate()
            for pipe, process in self._processes.items():
                pipe.close()
                process.join()

    def _hand_out(self, batches: deque[list[int]], tasks: Sequence[Task]) -> None:
        while batches and len(self._processes) < self._count:
            self._start()
        for pipe in self._processes:
            if batches and pipe not in self._busy:
                self._busy[pipe] = batch = batches.popleft()
                with suppress(OSError):  # it has died, which reading will show
                    pipe.send([tasks[index] for index in batch])

    def _start(self) -> None:
        ours, theirs = self._context.Pipe()
        process = self._context.Process(target=_work, args=(self._job, theirs, ours), daemon=True)
        with _interrupts_held(self._context.get_start_method()):
            process.start()
            self._processes[ours] = process
        theirs.close()

    def _collect(
        self, pipe: Any, batches: deque[list[int]], tasks: Sequence[Task]
    ) -> dict[int, Result]:
        batch = self._busy.pop(pipe)
        with suppress(EOFError, OSError):
            return dict(zip(batch, pipe.recv()))
        pipe.close()
        process = self._processes.pop(pipe)
        process.join()
        status = process.exitcode
        how = f"killed by signal {-status}" if status < 0 else f"exit status {status}"
        if len(batch) > 1:
            self._warn(f"a worker process died ({how}); its files are checked again")
            batches.extendleft([index] for index in reversed(batch))
            return {}
        problem = f"the worker process died ({how}), so scopes were not checked in this file"
        return {batch[0]: Result(tasks[batch[0]].path, [Finding(1, 0, INTERNAL, problem, "", "")])}


def _batches(sizes: Sequence[int], workers: int) -> Iterator[list[int]]:
    """The indices of the files: huge ones first, then the rest in order, in shrinking batches."""
    remaining = sum(sizes)
    huge = min(_BATCH_BYTES // 2, remaining // (workers * _BATCHES_PER_SHARE))
    order = sorted(range(len(sizes)), key=lambda file: -sizes[file] * (sizes[file] > huge))
    batch: list[int] = []
    size = 0
    for index in order:
        batch.append(index)
        size += sizes[index]
        limit = min(_BATCH_BYTES, remaining // (workers * _BATCHES_PER_SHARE))
        if size > limit or len(batch) == _BATCH_FILES or index == order[-1]:
            yield batch
            remaining -= size
            batch, size = [], 0


@contextmanager
def _interrupts_held(start_method: str) -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C cannot hit it while it starts."""
    if sys.platform == "win32":
        yield
        return
    if start_method != "fork":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # which lets interrupts through when it starts
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(job: Job, pipe: Connection, other_end: Connection) -> None:
    other_end.close()  # or the pipe would stay open if the main process is killed
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if job.action != "check":
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # leave no half-written file behind
    gc.freeze()
    with suppress(EOFError, OSError):
        while True:
            pipe.send([lint(job, task) for task in pipe.recv()])
