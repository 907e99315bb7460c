"""Limits that keep the reading of any pack short and small."""

from collections.abc import Iterator
from contextlib import contextmanager

from minicade.core.text import Text
from minicade.support.problems import InputError

from .values import Place

MAX_VALUES = 200_000  # an ordinary pack needs about 200
MAX_CHARACTERS = 8_000_000
MAX_DEPTH = 130
_MOST_REFUNDS = 2

_TOO_MUCH = Text(
    "the pack grows too large here: the limit is {values:,} values and {characters:,} characters",
    "内容在这里展开得过大：上限是 {values:,} 个值、{characters:,} 个字符",
).format(values=MAX_VALUES, characters=MAX_CHARACTERS)
_TOO_DEEP = Text(
    "expressions, helpers or imports are nested too deep here; does a helper call itself?",
    "这里的表达式、函数或导入嵌套得太深；是不是有函数调用了自己？",
)


class OverBudget(InputError):
    pass


class Budget:
    """Raises `OverBudget` once a pack and its imports have used it up."""

    def __init__(self) -> None:
        self._values = 0
        self._characters = 0
        self._depth = 0
        self._refunds = 0

    @property
    def has_room(self) -> bool:
        return self._values <= MAX_VALUES and self._characters <= MAX_CHARACTERS

    def spend(self, place: Place, values: int = 0, characters: int = 0) -> None:
        self._values += values
        self._characters += characters
        if not self.has_room:
            raise OverBudget([place.problem(_TOO_MUCH)])

    @contextmanager
    def refunding(self) -> Iterator[None]:
        """Give back what the block spent if it used everything up, but only a few times."""
        before = self._values, self._characters
        try:
            yield
        finally:
            if not self.has_room and self._refunds < _MOST_REFUNDS:
                self._refunds += 1
                self._values, self._characters = before

    @contextmanager
    def step(self, place: Place) -> Iterator[None]:
        """One value, one level further in."""
        self.spend(place, values=1)
        if self._depth >= MAX_DEPTH:
            raise OverBudget([place.problem(_TOO_DEEP)])
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
