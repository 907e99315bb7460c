"""Stop a search before it takes too much memory.

The memory is estimated from the positions and not asked of the system, so that a search stops at
the same position in any process.
"""

import gc
import sys
from collections.abc import Generator
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from minicade.core.search import Answer, Search

_BOOKKEEPING = 300  # bytes for each position, in the search's own tables
_CODE = (type, ModuleType, FunctionType, BuiltinFunctionType)


def finish_within(search: Search[Any], work: Generator[None, None, Answer], memory: int) -> Answer:
    """The answer of one of the search's methods, or "unknown" once it holds `memory` bytes."""
    shared = _parts((search.start, search.level, search.rules), {})
    before, sample_at, size = search.positions, 0, 0
    try:
        while (held := search.positions - before) * size <= memory:
            if held >= sample_at:  # states may grow as the game goes on
                state = search.newest
                own = _parts((state, search.rules.search_key(state)), shared)
                size = max(size, _BOOKKEEPING + sum(map(sys.getsizeof, own.values())))
                sample_at = held + held // 2 + 1
            next(work)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
    except MemoryError:
        pass
    work.close()
    return Answer("unknown", positions=search.positions)


def _parts(value: object, shared: dict[int, object]) -> dict[int, object]:
    """The objects that a value is made of, by identity, but not those that it shares."""
    found: dict[int, object] = {}
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if id(part) not in found and id(part) not in shared and not isinstance(part, _CODE):
            found[id(part)] = part
            waiting += gc.get_referents(part)
    return found
