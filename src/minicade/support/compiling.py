"""Numba's compiler, with a cache that can only ever cost time."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])


class _ForgivingCache(FunctionCache):
    """Unpickling a damaged file can raise any error at all."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)  # type: ignore[no-untyped-call]
        except Exception:
            with suppress(OSError):
                self.flush()  # type: ignore[no-untyped-call]
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)  # type: ignore[no-untyped-call]


def compiled(function: Function) -> Function:
    """`njit(cache=True)`, which compiles afresh if the cache is damaged or cannot be written."""
    dispatcher: Any = njit(function)
    with suppress(RuntimeError):  # Numba found no folder that it can write to
        dispatcher._cache = _ForgivingCache(function)  # type: ignore[no-untyped-call]
    return cast(Function, dispatcher)
