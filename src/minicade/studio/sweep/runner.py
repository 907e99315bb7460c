"""Run a task over many items: resume what was done, and send the rest to the workers."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import TypeVar

from minicade.studio.sweep.chunks import Workers, spread
from minicade.studio.sweep.journal import Journal, Journals
from minicade.studio.sweep.processes import Processes, usable_cores
from minicade.support.cache import cache_folder
from minicade.support.progress import Progress, no_progress

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class _Shared:
    """What the sweeps of one `open_runner` block have in common."""

    workers: Workers
    journals: Journals


@dataclass(frozen=True)
class Runner:
    """Where a sweep runs, and who hears of its progress. Only `open_runner`'s can resume."""

    jobs: int | None = 1  # None for all cores
    progress: Progress = no_progress
    _shared: _Shared | None = None

    @property
    def resumed(self) -> int:
        """How many results so far were taken from an interrupted run."""
        return self._shared.journals.resumed if self._shared else 0

    def map(self, task: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """`task(item)` for each item, in order.

        The task must be importable and depend on its item alone, so that results never
        depend on the workers. A file that it reads must be in the task or the item as a `Path`.
        """
        self.progress(0, len(items))
        with closing(self._results(task, items)) as results:
            for done, result in enumerate(results, 1):
                self.progress(done, len(items))
                yield result

    def _results(
        self, task: Callable[[Item], Result], items: Sequence[Item]
    ) -> Generator[Result, None, None]:
        with ExitStack() as stack:
            if self._shared:
                workers, journal = self._shared.workers, self._shared.journals.of(task, items)
            else:
                workers, journal = stack.enter_context(_processes(self.jobs)), Journal(None)
            stack.callback(journal.close)
            yield from journal.replay()
            left = range(journal.count, len(items))
            if workers.are_worth_using(len(left)):
                groups = spread(workers, task, items, left)
            else:
                groups = ([task(items[index])] for index in left)
            for group in stack.enter_context(closing(groups)):
                journal.append(group)
                yield from group


IN_PROCESS = Runner()


@contextmanager
def open_runner(
    jobs: int | None = None, progress: Progress = no_progress, scheduler: str | None = None
) -> Iterator[Runner]:
    """A runner for all the sweeps of one piece of work, on this machine or a Dask cluster.

    If the block does not end well, its results are kept, and the same sweeps resume from them.
    Raises `InputError` if the cluster cannot be used.
    """
    with _processes(jobs) if scheduler is None else _cluster(scheduler) as workers:
        journals = Journals(cache_folder() / "sweeps")
        yield Runner(jobs, progress, _Shared(workers, journals))
        journals.discard()


def _processes(jobs: int | None) -> "closing[Workers]":
    return closing(Processes(jobs or usable_cores()))


def _cluster(address: str) -> "closing[Workers]":
    from minicade.studio.sweep.cluster import Cluster

    return closing(Cluster(address))
