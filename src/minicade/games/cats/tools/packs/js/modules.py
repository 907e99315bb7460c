"""What a file exports, through CommonJS or ES modules, with imports kept inside the folder."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from minicade.core.text import Text
from minicade.support.folders import real_path
from minicade.support.problems import InputError, Problem

from ..folder import OUTSIDE, Folder, OutsideError
from .expressions import member
from .helpers import DECLARATIONS, Helpers
from .side_effects import SideEffect, side_effect
from .statements import NAMED_DECLARATIONS, guards_export, only_defines, reading_order, specifiers
from .syntax import Script, is_broken, part, parts, source
from .values import Place, Scope, Special, Value, merged, quote, within

_NOT_RELATIVE = Text(
    "{path} cannot be imported: only relative files in the content folder can, such as './x.js'",
    "不能导入 {path}：只能导入内容文件夹里的相对路径文件，例如 './x.js'",
)
_NOT_FOUND = Text("the imported file {path} does not exist", "找不到要导入的文件 {path}")
_CYCLE = Text("circular import: {path} leads back to this file", "循环导入：{path} 又导入了本文件")
_NOT_EXPORTED = Text("that file does not export {name}", "那个文件没有导出 {name}")
_ES_MODULE = "__esModule"


@dataclass(frozen=True)
class Module:
    file: Path
    exports: Value
    problems: list[Problem]  # warnings and syntax errors, also of the files it imports
    imports: set[Path]  # real paths, also of indirect imports
    side_effects: list[SideEffect]

    def problems_of(self, wanted: Iterable[Value]) -> list[Problem]:
        """Why these values cannot be wholly read, or might not be what the file would give."""
        values = list(within(wanted))
        causes = [cause for value in values for cause in value.causes]
        for effect in self.side_effects:
            if values and (effect.file == self.file or not effect.reach.isdisjoint(values)):
                causes += effect.problems
        return list(dict.fromkeys(causes))


def read_module(file: Path, folder: Folder, parse: Callable[[Path], Script]) -> Module:
    reader = _Reader(folder, parse)
    try:
        if folder.holds(file):
            exports = reader.load(file)
        else:
            exports = reader.fail(Place(file, 1), OUTSIDE.format(path=quote(file.name)))
    except InputError as error:
        exports = Value(Special.UNKNOWN, Place(file, 1), causes=tuple(error.problems))
    imports = set(reader.loaded) - {real_path(file)}
    return Module(file, exports, list(reader.problems), imports, reader.side_effects)


class _Reader(Helpers):
    def __init__(self, folder: Folder, parse: Callable[[Path], Script]) -> None:
        super().__init__()
        self._folder = folder
        self._parse = parse
        self.loaded: dict[Path, Value | None] = {}  # None while a file is being read
        self.side_effects: list[SideEffect] = []

    def report(self, problems: list[Problem]) -> None:
        for problem in problems:
            self.problems[Problem(problem.file, problem.line or 1, problem.message)] = None

    def load(self, file: Path) -> Value:
        start = Place(file, 1)
        self.loaded[real_path(file)] = None
        try:
            script = self._parse(file)
        except InputError as error:
            self.report(error.problems)
            exports = Value(Special.UNKNOWN, start)
        else:
            self.report(script.problems)
            with self.budget.step(start):
                exports = self._read_program(script.root, start)
        self.loaded[real_path(file)] = exports
        return exports

    def require(self, path: Value, scope: Scope, place: Place) -> Value:
        if path.unknown:
            return path
        written = path.data if isinstance(path.data, str) else ""
        if not written.startswith("."):
            return self.fail(place, _NOT_RELATIVE.format(path=quote(written)))
        self.budget.spend(place, values=100)  # looking on disk is that much slower
        try:
            file = self._folder.module(written, scope.file)
        except OutsideError:
            return self.fail(place, OUTSIDE.format(path=quote(written)))
        if file is None:
            return self.fail(place, _NOT_FOUND.format(path=quote(written)))
        if real_path(file) not in self.loaded:
            with self.budget.step(place):
                return self.load(file)
        return self.loaded[real_path(file)] or self.fail(place, _CYCLE.format(path=quote(written)))

    def _read_program(self, root: Node, start: Place) -> Value:
        exports = Value({}, start)
        module = Value({"exports": exports}, start)
        scope = Scope(start.file, names={"module": module, "exports": exports})
        statements = [] if root.is_error else parts(root)
        scope.damaged = is_broken(root) or any(map(is_broken, statements))
        # As in JavaScript, imports and functions are there before the first line, and an
        # export list sees the names declared after it.
        for statement in sorted(statements, key=reading_order):
            self.budget.spend(scope.place(statement), values=1)
            with self.gathering() as causes:
                self._read_statement(statement, scope, exports)
            if causes and not only_defines(statement):
                self.side_effects.append(side_effect(statement, scope, causes, self.budget))
        result = module.entries["exports"]
        if result is exports:
            result.damaged |= root.has_error
        return result

    def _read_statement(self, node: Node, scope: Scope, exports: Value) -> None:
        if node.type in DECLARATIONS:
            self.declare(node, scope)
        elif is_broken(node) or node.type in ("empty_statement", "hash_bang_line"):
            return
        elif node.type in NAMED_DECLARATIONS:
            scope.names[source(part(node, "name"))] = self.value(node, scope)
        elif node.type == "import_statement":
            self._import(node, scope)
        elif node.type == "export_statement":
            exports.put(_ES_MODULE, Value(True, exports.place), exports.place)
            self._export(node, scope, exports)
        elif node.type == "expression_statement":
            self._assign(parts(node)[0], scope)
        elif node.type == "if_statement" and guards_export(node):
            guarded = part(node, "consequence")
            for statement in parts(guarded) if guarded.type == "statement_block" else [guarded]:
                with self.budget.step(scope.place(statement)):
                    self._read_statement(statement, scope, exports)
        else:
            self.refuse(node, scope)

    def _assign(self, node: Node, scope: Scope) -> Value:
        if node.type != "assignment_expression":
            return self.value(node, scope)
        with self.budget.step(scope.place(node)):
            value = self._assign(part(node, "right"), scope)
        if is_broken(node):
            value = Value(Special.UNKNOWN, value.place)
        target = part(node, "left")
        if target.type == "identifier":
            scope.names[source(target)] = value
        elif target.type in ("member_expression", "subscript_expression"):
            owner = self.value(part(target, "object"), scope)
            key = self.key(target.child_by_field_name("index") or part(target, "property"), scope)
            if key is not None and isinstance(owner.data, dict):
                owner.put(key, value, scope.place(node))
            elif not owner.unknown:
                self.refuse(node, scope)
        else:
            self.refuse(node, scope)
        return value

    def _import(self, node: Node, scope: Scope) -> None:
        place = scope.place(node)
        other = self.require(self.value(part(node, "source"), scope), scope, place)
        clauses = [clause for clause in parts(node) if clause.type == "import_clause"]
        for binding in parts(clauses[0]) if clauses else ():
            if binding.type == "identifier":
                scope.names[source(binding)] = self._exported(other, "default", place)
            elif binding.type == "namespace_import":
                scope.names[source(parts(binding)[-1])] = other
            else:
                for name, alias in specifiers(binding):
                    scope.names[alias] = self._exported(other, name, place)

    def _export(self, node: Node, scope: Scope, exports: Value) -> None:
        place = scope.place(node)
        if written := node.child_by_field_name("value"):
            exports.put("default", self.exported_value(written, scope), place)
        elif declaration := node.child_by_field_name("declaration"):
            known = len(scope.names)
            self._read_statement(declaration, scope, exports)
            self.budget.spend(place, values=known // 100)
            is_default = any(child.type == "default" for child in node.children)
            for name in list(scope.names)[known:]:
                exports.put("default" if is_default else name, scope.names[name], place)
        else:
            self._export_names(node, scope, exports)

    def _export_names(self, node: Node, scope: Scope, exports: Value) -> None:
        place = scope.place(node)
        origin = Value(scope.names, place, damaged=scope.damaged)
        if path := node.child_by_field_name("source"):
            origin = self.require(self.value(path, scope), scope, place)
        clause = parts(node)[0]
        if clause.type == "export_clause":
            for name, alias in specifiers(clause):
                exports.put(alias, self._exported(origin, name, place), place)
        elif clause.type == "namespace_export":
            exports.put(source(clause.children[-1]), origin, place)
        else:
            self.budget.spend(place, values=len(origin.entries))
            exports.damaged |= origin.unknown or origin.damaged
            exports.causes = merged(exports.causes, origin.causes)
            for name in [name for name in origin.entries if name != "default"]:
                exports.put(name, origin.entries[name], place)

    def _exported(self, other: Value, name: str, place: Place) -> Value:
        if name == "default" and not {_ES_MODULE, "default"} & other.entries.keys():
            return other
        value = member(other, name, place)
        if value.data is Special.UNDEFINED:
            return self.fail(place, _NOT_EXPORTED.format(name=quote(name)))
        return value
