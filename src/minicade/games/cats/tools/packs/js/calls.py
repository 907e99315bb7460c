"""The built-in calls that people make lists and ids with. None of them changes anything."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from .budget import Budget
from .literals import calculate, is_truthy
from .values import Data, Function, Place, Special, Value, as_string


class NoResult(Exception):
    """The call's arguments are not of the usual kinds."""


class Unreadable(Exception):
    """The result depends on a value that could not be read."""

    def __init__(self, value: Value) -> None:
        super().__init__()
        self.value = value


@dataclass(frozen=True)
class Call:
    """`owner.name(arguments)`. `apply` works out one of the pack's own functions."""

    owner: Value
    arguments: list[Value]
    place: Place
    budget: Budget
    apply: Callable[[Function, Value], Value]

    def argument(self, index: int, default: Data = Special.UNDEFINED) -> Value:
        if index >= len(self.arguments) or self.arguments[index].data is Special.UNDEFINED:
            return Value(default, self.place)
        return _whole(self.arguments[index])

    def integer(self, index: int, default: int) -> int:
        return _integer(self.argument(index, float(default)))

    def each(self, items: list[Value], index: int = 0) -> list[Value]:
        """What the function in that argument gives for each item."""
        function, whole = self.argument(index).data, Value(items, self.place)
        if not isinstance(function, Function):
            raise NoResult
        rows = ([item, Value(float(n), self.place), whole] for n, item in enumerate(items))
        return [self.apply(function, Value(row, self.place)) for row in rows]

    def flattened(self, values: list[Value]) -> list[Value]:
        self.budget.spend(self.place, values=sum(len(value.items) for value in values))
        lists = [
            _whole(each).items if isinstance(each.data, list) else [_known(each)] for each in values
        ]
        return [item for items in lists for item in items]

    def joined(self, texts: list[str], between: str = "") -> str:
        self.budget.spend(self.place, characters=sum(len(text) + len(between) for text in texts))
        return between.join(texts)


def _known(value: Value) -> Value:
    if value.unknown:
        raise Unreadable(value)
    return value


def _whole(value: Value) -> Value:
    if value.damaged:
        raise Unreadable(value)
    return _known(value)


def _text(value: Value) -> str:
    text = as_string(_known(value).data)
    if text is None:
        raise NoResult
    return text


def _integer(value: Value) -> int:
    number = _known(value).data
    if not isinstance(number, float):
        raise NoResult
    return math.trunc(number)


def _slice(call: Call, length: int) -> slice:
    return slice(call.integer(0, 0), call.integer(1, length))


def _filter(call: Call) -> Data:
    pairs = zip(call.owner.items, call.each(call.owner.items))
    return [item for item, verdict in pairs if is_truthy(_known(verdict).data)]


def _join(call: Call) -> Data:
    texts = ["" if item.absent else _text(item) for item in call.owner.items]
    return call.joined(texts, _text(call.argument(0, ",")))


def _includes(call: Call) -> Data:
    wanted = call.argument(0).data
    return any(calculate("===", _known(item).data, wanted) for item in call.owner.items)


def _padding(call: Call) -> str:
    filler = _text(call.argument(1, " "))
    length = max(0, call.integer(0, 0) - len(_text(call.owner)))
    call.budget.spend(call.place, characters=length + len(filler))
    return (filler * (length // len(filler) + 1))[:length] if filler else ""


def _array_from(call: Call) -> Data:
    source = call.argument(0)
    if isinstance(source.data, list):
        call.budget.spend(call.place, values=len(source.data))
        items = list(source.data)
    elif isinstance(source.data, str):
        call.budget.spend(call.place, values=len(source.data))
        items = [Value(letter, source.place) for letter in source.data]
    elif list(source.entries) == ["length"]:
        length = max(0, _integer(source.entries["length"]))
        call.budget.spend(call.place, values=length)
        items = [Value(Special.UNDEFINED, call.place)] * length
    else:
        raise NoResult
    return items if call.argument(1).absent else call.each(items, 1)


def _to_string(call: Call) -> Data:
    if call.integer(0, 10) != 10:
        raise NoResult
    return _text(call.owner)


Reader = Callable[[Call], Data]

FUNCTIONS: dict[str, Reader] = {
    "Array.from": _array_from,
    "String": lambda call: _text(call.argument(0)),
    "Boolean": lambda call: is_truthy(call.argument(0).data),
}
METHODS: dict[type, dict[str, Reader]] = {
    list: {
        "map": lambda call: call.each(call.owner.items),
        "flatMap": lambda call: call.flattened(call.each(call.owner.items)),
        "filter": _filter,
        "slice": lambda call: call.owner.items[_slice(call, len(call.owner.items))],
        "concat": lambda call: call.flattened([call.owner, *call.arguments]),
        "join": _join,
        "includes": _includes,
    },
    str: {
        "slice": lambda call: _text(call.owner)[_slice(call, len(_text(call.owner)))],
        "concat": lambda call: call.joined([_text(each) for each in [call.owner, *call.arguments]]),
        "padStart": lambda call: _padding(call) + _text(call.owner),
        "padEnd": lambda call: _text(call.owner) + _padding(call),
    },
    float: {"toString": _to_string},
}


def result_of(reader: Reader, call: Call) -> Value:
    """Raises `NoResult`."""
    length = len(call.owner.data) if isinstance(call.owner.data, str) else 0
    call.budget.spend(call.place, values=len(call.owner.items), characters=length)
    try:
        _whole(call.owner)
        return Value(reader(call), call.place)
    except Unreadable as error:
        return error.value.lost_at(call.place)
