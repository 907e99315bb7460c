"""Send items to workers in chunks, and hand their results back in order."""

import pickle
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Protocol

from minicade.core.text import Text

# Long enough to hide the cost of sending a chunk, short enough to lose little with it.
_CHUNK_SECONDS = 0.1
_MOST_ITEMS = 256
# How far each worker may run ahead of the oldest chunk. This bounds memory.
_CHUNKS_AHEAD = 8
_BYTES_AHEAD = 16 * 1024 * 1024

KEEPS_DYING = Text(
    "every worker that took one part of the work died, perhaps for lack of memory;"
    " run the same command again, with fewer workers, to resume. A script of your own must"
    ' start its sweep under `if __name__ == "__main__":`',
    "有一部分任务每次都导致工作进程退出，可能是内存不足；请减少进程数后再次运行同一命令，即可继续。"
    '自己写的脚本必须在 `if __name__ == "__main__":` 之下启动任务',
)


class Workers(Protocol):
    """Processes that call `work_on`. A chunk whose worker is lost goes to another."""

    count: int

    def are_worth_using(self, items: int) -> bool: ...

    def submit(self, chunk: bytes) -> Future[bytes]: ...

    def wait(self, future: Future[bytes]) -> None:
        """Return when it has its result. Raises `InputError` if it never will."""

    def close(self) -> None: ...


@dataclass
class _Outcome:
    results: list[Any]
    seconds: float = 0
    error: Exception | None = None  # of the item after the last result


def work_on(chunk: bytes) -> bytes:
    """What a worker does. Bytes go both ways, so that no transport can alter a value."""
    outcome = _Outcome([])
    try:
        task, items = pickle.loads(chunk)
        began = time.perf_counter()
        for item in items:
            outcome.results.append(task(item))
        outcome.seconds = time.perf_counter() - began
    except Exception as error:
        outcome.error = _sendable(error)
    try:
        return pickle.dumps(outcome)
    except Exception as error:
        return pickle.dumps(_Outcome([], error=_sendable(error)))


def _sendable(error: Exception) -> Exception:
    trace = "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(f"{type(error).__name__}: {error}")
    copy.add_note(f"In a worker:\n{trace}")
    return copy


def spread(
    workers: Workers, task: Callable[[Any], Any], items: Sequence[Any], left: range
) -> Generator[list[Any], None, None]:
    """The results for the indexes in `left`, a chunk at a time."""
    sent: deque[Future[bytes]] = deque()
    weights: deque[int] = deque()
    size = 1
    try:
        while left or sent:
            while left and _has_room(weights, workers.count):
                # Chunks shrink towards the end, so that the workers finish together.
                taken = max(1, min(size, len(left) // (2 * workers.count)))
                chunk = pickle.dumps((task, [items[index] for index in left[:taken]]))
                sent.append(workers.submit(chunk))
                weights.append(len(chunk))
                left = left[taken:]
            workers.wait(sent[0])
            weights.popleft()
            outcome: _Outcome = pickle.loads(sent.popleft().result())
            yield outcome.results
            if outcome.error is not None:
                raise outcome.error
            fitting = _CHUNK_SECONDS * len(outcome.results) / max(outcome.seconds, 1e-9)
            size = max(1, min(int(fitting), 2 * size, _MOST_ITEMS))
    finally:
        for future in sent:
            future.cancel()


def _has_room(weights: deque[int], workers: int) -> bool:
    is_light = sum(weights) < _BYTES_AHEAD * workers
    return len(weights) < (_CHUNKS_AHEAD if is_light else 1) * workers
