"""Constants, destructuring, calls, and helpers that only declare and return."""

from abc import abstractmethod

from tree_sitter import Node

from .budget import OverBudget
from .calls import FUNCTIONS, METHODS, Call, NoResult, Reader, result_of
from .expressions import Expressions, member
from .syntax import is_broken, part, parts, source
from .values import Function, Place, Scope, Special, Value

DECLARATIONS = ("lexical_declaration", "variable_declaration")
_FUNCTIONS = ("arrow_function", "function_expression", "function_declaration", "method_definition")
_MODULE_CALLS = ("require", "Object.freeze", "Object.seal", "Object.assign")
_CHANGING = ("push", "pop", "shift", "unshift", "splice", "sort", "reverse", "fill", "copyWithin")
_NOT_PLAIN = ("async", "get", "set", "*")


class Helpers(Expressions):
    @abstractmethod
    def require(self, path: Value, scope: Scope, place: Place) -> Value:
        """What another file exports."""

    def compound(self, node: Node, scope: Scope) -> Value:
        if node.type in _FUNCTIONS and not any(c.type in _NOT_PLAIN for c in node.children):
            return Value(Function(node, scope), scope.place(node))
        if node.type == "call_expression" and part(node, "arguments").type == "arguments":
            return self._call(node, scope)
        return self.refuse(node, scope)

    def declare(self, declaration: Node, scope: Scope) -> None:
        exported = declaration.parent and declaration.parent.type == "export_statement"
        for declarator in parts(declaration):
            if declarator.type != "variable_declarator":
                continue
            written = declarator.child_by_field_name("value")
            if is_broken(declarator) or written is None:
                nothing = Special.UNKNOWN if declaration.has_error else Special.UNDEFINED
                value = Value(nothing, scope.place(declarator))
            else:
                value = (self.exported_value if exported else self.value)(written, scope)
            self._bind(part(declarator, "name"), value, scope)

    def exported_value(self, node: Node, scope: Scope) -> Value:
        """An export that passes a limit is only unknown, since no pack may need it."""
        try:
            with self.budget.refunding():
                return self.value(node, scope)
        except OverBudget as error:
            if not self.budget.has_room:
                raise
            return Value(Special.UNKNOWN, scope.place(node), causes=tuple(error.problems))

    def _call(self, node: Node, scope: Scope) -> Value:
        callee, place = part(node, "function"), scope.place(node)
        name = self.code(callee, scope)
        if name in _MODULE_CALLS:
            return self._module_call(name, node, scope)
        start = callee
        while start.type == "member_expression":
            start = part(start, "object")
        if start.type == "identifier" and not scope.owner(self.code(start, scope)):
            if name in FUNCTIONS:
                return self._built_in(FUNCTIONS[name], Value(None, place), node, scope)
            return Value(Special.UNKNOWN, place) if scope.damaged else self.refuse(node, scope)
        if callee.type == "member_expression":
            owner = self.value(part(callee, "object"), scope)
            key = self.code(part(callee, "property"), scope)
            if reader := METHODS.get(type(owner.data), {}).get(key):
                return self._built_in(reader, owner, node, scope)
            if key in _CHANGING and isinstance(owner.data, list):
                # Nobody may need the call's result, but the list is no longer what was written.
                self.merge(owner, self.refuse(node, scope))
            function = member(owner, key, place)
        else:
            function = self.value(callee, scope)
        if not (function.unknown or isinstance(function.data, Function)):
            return self.refuse(node, scope)
        arguments = self.sequence(part(node, "arguments"), scope)
        if arguments.damaged or not isinstance(function.data, Function):
            return function.lost_at(place)
        return self._expand(function.data, arguments)

    def _built_in(self, reader: Reader, owner: Value, node: Node, scope: Scope) -> Value:
        arguments, place = self.sequence(part(node, "arguments"), scope), scope.place(node)
        if arguments.damaged:
            return Value(Special.UNKNOWN, place)
        call = Call(owner, arguments.items, place, self.budget, self._expand)
        return self._result(reader, call, node, scope)

    def _result(self, reader: Reader, call: Call, node: Node, scope: Scope) -> Value:
        try:
            return result_of(reader, call)
        except NoResult:
            return self.refuse(node, scope)

    def _module_call(self, name: str, node: Node, scope: Scope) -> Value:
        arguments, place = self.sequence(part(node, "arguments"), scope), scope.place(node)
        if arguments.damaged:
            return Value(Special.UNKNOWN, place)
        if not arguments.items:
            return self.refuse(node, scope)
        first, *others = arguments.items
        if name == "require":
            return self.require(first, scope, place)
        for other in others if name == "Object.assign" else ():
            self.budget.spend(place, values=len(other.entries))
            self.merge(first, other)
        return first

    def _expand(self, function: Function, arguments: Value) -> Value:
        if function.node.type == "identifier":
            nothing = Value(None, arguments.place)
            call = Call(nothing, arguments.items, arguments.place, self.budget, self._expand)
            return self._result(
                FUNCTIONS[source(function.node)], call, function.node, function.scope
            )
        outer = function.scope
        scope = Scope(outer.file, outer, damaged=outer.damaged)
        if single := function.node.child_by_field_name("parameter"):
            self._bind(single, member(arguments, "0", arguments.place), scope)
        else:
            self._bind(part(function.node, "parameters"), arguments, scope)
        body = part(function.node, "body")
        if body.type != "statement_block":
            return self.value(body, scope)
        for statement in parts(body):
            self.budget.spend(scope.place(statement), values=1)
            if statement.type in DECLARATIONS:
                self.declare(statement, scope)
            elif statement.type == "return_statement" and parts(statement):
                return self.value(parts(statement)[-1], scope)
            elif statement.type != "empty_statement":
                return self.refuse(statement, scope)
        return Value(Special.UNDEFINED, scope.place(body))

    def _bind(self, pattern: Node, value: Value, scope: Scope) -> None:
        with self.budget.step(scope.place(pattern)):
            if pattern.has_error:
                scope.damaged = True
            elif pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
                scope.names[self.code(pattern, scope)] = value
            elif pattern.type in ("assignment_pattern", "object_assignment_pattern"):
                if value.data is Special.UNDEFINED:
                    value = self.value(part(pattern, "right"), scope)
                self._bind(part(pattern, "left"), value, scope)
            elif pattern.type in ("array_pattern", "formal_parameters"):
                self._bind_items(pattern, value, scope)
            elif pattern.type == "object_pattern":
                self._bind_fields(pattern, value, scope)
            else:
                self.refuse(pattern, scope)

    def _bind_items(self, pattern: Node, value: Value, scope: Scope) -> None:
        place, index = scope.place(pattern), 0
        self.budget.spend(place, values=pattern.child_count + len(value.items))
        for target in pattern.children:
            if target.type == ",":
                index += 1
            elif target.type == "rest_pattern":
                rest = Value(value.items[index:], place, damaged=value.damaged or value.unknown)
                rest.causes = value.causes
                self._bind(parts(target)[0], rest, scope)
            elif target.is_named and not target.is_extra:
                self._bind(target, member(value, str(index), place), scope)

    def _bind_fields(self, pattern: Node, value: Value, scope: Scope) -> None:
        place = scope.place(pattern)
        self.budget.spend(place, values=len(value.entries))
        rest = Value({}, place)
        self.merge(rest, value)
        for target in parts(pattern):
            if target.type == "rest_pattern":
                self._bind(parts(target)[0], rest, scope)
                continue
            name = target.child_by_field_name("key") or target.child_by_field_name("left") or target
            key = self.key(name, scope) or ""
            rest.entries.pop(key, None)
            self._bind(
                target.child_by_field_name("value") or target, member(value, key, place), scope
            )
