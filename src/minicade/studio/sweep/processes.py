"""Workers on this machine.

`ProcessPoolExecutor` fails all of its work when one process dies, and cannot stop a running
task. Here each process has its own pipe, so its death concerns only the chunk that it held.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait

from minicade.studio.sweep.chunks import KEEPS_DYING, work_on
from minicade.support.problems import refuse

_MOST_LOSSES = 5  # of one chunk, before the chunk itself is blamed
_MOST_ON_WINDOWS = 60  # it cannot wait on more pipes at once


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass
class _Job:
    chunk: bytes
    future: Future[bytes] = field(default_factory=Future)
    losses: int = 0


class _Worker:
    def __init__(self) -> None:
        # Forking is unsafe beside the progress bar's thread.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.job: _Job | None = None
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end, _deaf_to_ctrl_c():
            self._process.start()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


class Processes:
    """Up to `count` processes, started when there is work for them."""

    def __init__(self, count: int) -> None:
        self.count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
        self._workers: list[_Worker] = []
        self._queue: deque[_Job] = deque()

    def are_worth_using(self, items: int) -> bool:
        return min(self.count, items) > 1

    def submit(self, chunk: bytes) -> Future[bytes]:
        self._queue.append(_Job(chunk))
        return self._queue[-1].future

    def wait(self, future: Future[bytes]) -> None:
        self._hand_out()
        # Even if this one is done, workers that have finished should get their next chunk.
        self._collect(timeout=0)
        while not future.done():
            self._collect(timeout=None)

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()

    def _hand_out(self) -> None:
        self._queue = deque(job for job in self._queue if not job.future.cancelled())
        wanted = len(self._queue) + sum(worker.job is not None for worker in self._workers)
        while len(self._workers) < min(self.count, wanted):
            self._workers.append(_Worker())
        for worker in self._workers:
            if worker.job is None and self._queue:
                worker.job = self._queue.popleft()
                with suppress(OSError):  # a dead worker is noticed when its pipe is read
                    worker.pipe.send_bytes(worker.job.chunk)

    def _collect(self, timeout: float | None) -> None:
        ready = wait([worker.pipe for worker in self._workers if worker.job], timeout)
        for worker in [worker for worker in self._workers if worker.pipe in ready]:
            job, worker.job = worker.job, None
            assert job is not None
            try:
                answer = worker.pipe.recv_bytes()
            except (EOFError, OSError):
                self._workers.remove(worker)
                worker.stop()
                self._try_again(job)
            else:
                if not job.future.cancelled():
                    job.future.set_result(answer)
        self._hand_out()

    def _try_again(self, job: _Job) -> None:
        job.losses += 1
        if job.losses < _MOST_LOSSES:
            self._queue.appendleft(job)
        elif not job.future.cancelled():
            job.future.set_exception(refuse(KEEPS_DYING))


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback while it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which stops us
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            answer = work_on(pipe.recv_bytes())
            sys.stdout.flush()  # what a task printed would be lost when we are stopped
            pipe.send_bytes(answer)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
