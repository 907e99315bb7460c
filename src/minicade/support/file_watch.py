"""Know what a command has read, so that none of its outputs replaces an input."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from minicade.support.language import system_language
from minicade.support.problems import Problem


@dataclass(frozen=True)
class _Watch:
    warn: Callable[[Problem], object]
    before_change: Callable[[Path], object] | None
    before_read: Callable[[Path], object] | None
    inputs: set[Path] = field(default_factory=set)


_WATCH: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watching_files(
    warn: Callable[[Problem], object],
    before_change: Callable[[Path], object] | None = None,
    before_read: Callable[[Path], object] | None = None,
) -> Iterator[None]:
    """Around one command: what it reads counts as its input, and `warn` hears of each backup.

    `before_change` hears of each file that is about to be written or removed, and may refuse.
    So may `before_read`.
    """
    token = _WATCH.set(_Watch(warn, before_change, before_read))
    try:
        yield
    finally:
        _WATCH.reset(token)


def note_input(path: Path) -> None:
    if watch := _WATCH.get():
        if watch.before_read:
            watch.before_read(path)
        watch.inputs.add(path)


def note_change(path: Path) -> None:
    if (watch := _WATCH.get()) and watch.before_change:
        watch.before_change(path)


def inputs_so_far() -> set[Path]:
    watch = _WATCH.get()
    return watch.inputs if watch else set()


def tell_user(problem: Problem) -> None:
    if watch := _WATCH.get():
        watch.warn(problem)
    else:
        logging.getLogger("minicade").warning(problem.describe(system_language()))
