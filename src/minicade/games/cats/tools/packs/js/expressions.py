"""Work out the expressions that need no running. Any other becomes unknown, with its cause."""

from abc import abstractmethod
from collections.abc import Callable
from itertools import pairwise

from tree_sitter import Node

from minicade.core.text import Text

from .calls import FUNCTIONS
from .evaluator import NO_RESULT, Evaluator
from .literals import calculate, is_truthy, read_number, unescape
from .syntax import is_broken, part, parts
from .values import (
    Data,
    Function,
    Place,
    Scope,
    Special,
    Value,
    merged,
    quote,
)

_UNDEFINED = Text(
    "{name} is not defined above this line; if it is text, put it in quotes",
    "{name} 在这一行之前没有定义；如果它是文字，请加上引号",
)
_NO_MEMBERS = Text("{code} reads a field of nothing", "{code} 在读取一个不存在的对象的字段")
_EXTRA_COMMA = Text("syntax error: one comma too many", "语法错误：多了一个逗号")
_TWICE = Text("{key} is written twice; the last one counts", "{key} 写了两次，以最后一次为准")

_CONSTANTS: dict[str, Data] = {
    "true": True,
    "false": False,
    "null": None,
    "undefined": Special.UNDEFINED,
}
_RUNTIME_NAMES = ("process", "window", "globalThis", "global", "Math", "Date", "wx", "__dirname")


class Expressions(Evaluator):
    def __init__(self) -> None:
        super().__init__()
        self._readers: dict[str, Callable[[Node, Scope], Value]] = {
            "number": self._number,
            "string": self._string,
            "template_string": self._template,
            "identifier": self._name,
            "shorthand_property_identifier": self._name,
            "parenthesized_expression": lambda node, scope: self.value(parts(node)[0], scope),
            "array": self.sequence,
            "object": self._object,
            "member_expression": self._member,
            "subscript_expression": self._member,
            "unary_expression": self._unary,
            "binary_expression": self._binary,
            "ternary_expression": self._ternary,
        }

    @abstractmethod
    def compound(self, node: Node, scope: Scope) -> Value:
        """The value of any other expression: functions, calls and assignments."""

    def _read(self, node: Node, scope: Scope) -> Value:
        if node.type not in ("object", "array") and is_broken(node):
            return Value(Special.UNKNOWN, scope.place(node))
        if node.type in _CONSTANTS:
            return Value(_CONSTANTS[node.type], scope.place(node))
        return self._readers.get(node.type, self.compound)(node, scope)

    def sequence(self, node: Node, scope: Scope) -> Value:
        """A list, or a call's arguments."""
        result = Value([], scope.place(node), damaged=is_broken(node))
        for item in self._entries(node, scope):
            if item.type != "spread_element":
                result.items.append(self.value(item, scope))
            elif (spread := self._spread(item, scope, list)).unknown:
                result.damaged = True
            else:
                result.items.extend(spread.items)
                result.damaged |= spread.damaged
        return result

    def merge(self, target: Value, extra: Value) -> None:
        target.entries.update(extra.entries)
        target.key_places.update(extra.key_places)
        target.damaged |= extra.damaged or extra.unknown
        target.causes = merged(target.causes, extra.causes)

    def _entries(self, node: Node, scope: Scope) -> list[Node]:
        """What lies between the commas, of which the grammar allows any number."""
        self.budget.spend(scope.place(node), values=node.child_count // 4)
        for before, child in pairwise(c for c in node.children if c.is_error or not c.is_extra):
            if child.type == "," and before.type in (",", "[", "{"):
                self.problems[scope.place(child).problem(_EXTRA_COMMA)] = None
        return parts(node)

    def _spread(self, node: Node, scope: Scope, kind: type) -> Value:
        value = self.value(parts(node)[-1], scope)
        self.budget.spend(scope.place(node), values=len(value.items) + len(value.entries))
        adds_nothing = kind is dict and not is_truthy(value.data)
        if value.unknown or adds_nothing or isinstance(value.data, kind):
            return value
        return self.refuse(node, scope)

    def _object(self, node: Node, scope: Scope) -> Value:
        result = Value({}, scope.place(node), damaged=is_broken(node))
        written: set[str] = set()
        for entry in self._entries(node, scope):
            if is_broken(entry):
                result.damaged = True
            elif entry.type == "spread_element":
                self.merge(result, self._spread(entry, scope, dict))
            elif (key := self._put(result, entry, scope)) is None:
                result.damaged = True
            elif key in written:
                twice = scope.place(entry).problem(_TWICE.format(key=quote(key)), "warning")
                self.problems[twice] = None
            else:
                written.add(key)
        return result

    def _put(self, result: Value, entry: Node, scope: Scope) -> str | None:
        name = entry.child_by_field_name("key") or entry.child_by_field_name("name") or entry
        key = self.key(name, scope)
        value = self.value(entry.child_by_field_name("value") or entry, scope)
        if key is not None:
            result.put(key, value, scope.place(entry))
        return key

    def _number(self, node: Node, scope: Scope) -> Value:
        number = read_number(self.code(node, scope))
        if number is None:
            return self.refuse(node, scope, NO_RESULT)
        return Value(number, scope.place(node))

    def _string(self, node: Node, scope: Scope) -> Value:
        return Value(unescape(self.code(node, scope)[1:-1]), scope.place(node))

    def _template(self, node: Node, scope: Scope) -> Value:
        place = scope.place(node)
        pieces, raw = [], ""
        for piece in parts(node):
            if piece.type != "template_substitution":
                self.budget.spend(place, values=1)
                raw += self.code(piece, scope)
                continue
            text = None if piece.has_error else self.key(parts(piece)[0], scope)
            if text is None:
                return Value(Special.UNKNOWN, place)
            self.budget.spend(place, characters=len(text))
            pieces += [unescape(raw), text]
            raw = ""
        return Value("".join([*pieces, unescape(raw)]), place)

    def _name(self, node: Node, scope: Scope) -> Value:
        name = self.code(node, scope)
        if owner := scope.owner(name):
            return owner.names[name]
        if scope.damaged:
            return Value(Special.UNKNOWN, scope.place(node))
        if name in FUNCTIONS:  # as in `filter(Boolean)`
            return Value(Function(node, scope), scope.place(node))
        if name in _RUNTIME_NAMES:
            return self.refuse(
                node.parent if node.next_named_sibling and node.parent else node, scope
            )
        return self.fail(scope.place(node), _UNDEFINED.format(name=quote(name)))

    def _member(self, node: Node, scope: Scope) -> Value:
        owner = self.value(part(node, "object"), scope)
        key = self.key(node.child_by_field_name("index") or part(node, "property"), scope)
        if key is None:
            return Value(Special.UNKNOWN, scope.place(node))
        if owner.absent and not node.child_by_field_name("optional_chain"):
            return self.refuse(node, scope, _NO_MEMBERS)
        return member(owner, key, scope.place(node))

    def _unary(self, node: Node, scope: Scope) -> Value:
        sign, operand = part(node, "operator").type, self.value(part(node, "argument"), scope)
        if operand.unknown:
            return operand
        if sign == "!":
            return Value(not is_truthy(operand.data), scope.place(node))
        if sign in "+-" and isinstance(operand.data, float):
            return Value(-operand.data if sign == "-" else operand.data, scope.place(node))
        return self.refuse(node, scope)

    def _binary(self, node: Node, scope: Scope) -> Value:
        sign, left = part(node, "operator").type, self.value(part(node, "left"), scope)
        settled = {
            "||": is_truthy(left.data),
            "&&": not is_truthy(left.data),
            "??": not left.absent,
        }
        if sign in settled:
            return left if left.unknown or settled[sign] else self.value(part(node, "right"), scope)
        right = self.value(part(node, "right"), scope)
        if left.unknown or right.unknown:
            return Value(Special.UNKNOWN, scope.place(node))
        result = calculate(sign, left.data, right.data)
        if result is None:
            return self.refuse(node, scope, NO_RESULT)
        if isinstance(result, str):
            self.budget.spend(scope.place(node), characters=len(result))
        return Value(result, scope.place(node))

    def _ternary(self, node: Node, scope: Scope) -> Value:
        condition = self.value(part(node, "condition"), scope)
        if condition.unknown:
            return condition
        branch = "consequence" if is_truthy(condition.data) else "alternative"
        return self.value(part(node, branch), scope)


def member(owner: Value, key: str, place: Place) -> Value:
    """`owner[key]`."""
    if key in owner.entries:
        return owner.entries[key]
    if owner.unknown or owner.damaged:
        return owner.lost_at(place)
    if key == "length" and isinstance(owner.data, list | str):
        return Value(float(len(owner.data)), place)
    if key.isdecimal() and len(key) < 10 and int(key) < len(owner.items):
        return owner.items[int(key)]
    return Value(Special.UNDEFINED, place)
