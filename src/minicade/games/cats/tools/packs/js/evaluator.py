"""Keep each value's cost, and the reasons why it could not be worked out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from tree_sitter import Node

from minicade.core.text import Text
from minicade.support.problems import Problem

from .budget import Budget
from .syntax import parts, source
from .values import Place, Scope, Special, Value, as_string, merged, quote

_NEEDS_RUNNING = Text(
    "{code} would need running, and packs are never run; write its result instead",
    "{code} 需要运行才有结果，而内容包从不运行；请直接写出结果",
)
NO_RESULT = Text("{code} gives no usable number or text", "{code} 得不出可用的数字或文字")


class Evaluator(ABC):
    def __init__(self) -> None:
        self.problems: dict[Problem, None] = {}  # reported whatever the packs need
        self.causes: dict[Problem, None] = {}  # met in what is being worked out now
        self.budget = Budget()

    @abstractmethod
    def _read(self, node: Node, scope: Scope) -> Value:
        """The value, by the kind of node."""

    def value(self, node: Node, scope: Scope) -> Value:
        with self.budget.step(scope.place(node)), self.gathering() as causes:
            result = self._read(node, scope)
        if result.unknown:
            result = Value(result.data, result.place, causes=merged(result.causes, causes))
        elif result.damaged:
            result.causes = merged(result.causes, causes)
        self.causes.update(dict.fromkeys(result.causes))
        return result

    @contextmanager
    def gathering(self) -> Iterator[dict[Problem, None]]:
        """Keep the causes that the block meets apart from those met before."""
        outer, self.causes = self.causes, {}
        try:
            yield self.causes
        finally:
            self.causes = outer

    def fail(self, place: Place, message: Text) -> Value:
        self.causes[place.problem(message)] = None
        return Value(Special.UNKNOWN, place, causes=(place.problem(message),))

    def refuse(self, node: Node, scope: Scope, message: Text = _NEEDS_RUNNING) -> Value:
        if node.has_error:
            return Value(Special.UNKNOWN, scope.place(node))
        return self.fail(scope.place(node), message.format(code=quote(self.code(node, scope))))

    def code(self, node: Node, scope: Scope) -> str:
        self.budget.spend(scope.place(node), characters=node.end_byte - node.start_byte)
        return source(node)

    def key(self, node: Node, scope: Scope) -> str | None:
        """The field that a key, a `.name` or an `[index]` names."""
        if node.type.endswith(("property_identifier", "property_identifier_pattern")):
            return self.code(node, scope)
        value = self.value(parts(node)[0] if node.type == "computed_property_name" else node, scope)
        key = as_string(value.data)
        if key is None and not value.unknown:
            self.refuse(node, scope, NO_RESULT)
        return key
