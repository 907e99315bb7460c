"""Drop typing-only code and lower `@dataclass`, keeping every other line where it is."""

import ast
from collections.abc import Iterator
from itertools import accumulate

from minicade.export.bundler.initialisers import has_plain_fields, initialiser_maker

TYPING_MODULES = frozenset({"__future__", "typing", "typing_extensions", "collections.abc", "abc"})
GENERIC_TYPES = frozenset(
    {"list", "dict", "tuple", "set", "frozenset", "type", "deque", "defaultdict", "OrderedDict"}
)
_PLAIN_TYPES = frozenset({"int", "float", "str", "bytes", "bool"})
_DROPPED_BASES = frozenset({"Generic", "Protocol", "ABC"})
_DROPPED_DECORATORS = frozenset({"abstractmethod", "final", "overload", "override"})
_TYPE_MAKERS = frozenset({"TypeVar", "ParamSpec"})


class Lowering:
    """The edits for one module. `running` walks the code that is left to run."""

    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source, feature_version=(3, 11))
        self.typing_names: dict[str, str] = {}
        self._bytes = source.encode()
        self._line_starts = [0, *accumulate(map(len, self._bytes.splitlines(keepends=True)))]
        self._edits: list[tuple[int, int, str]] = []
        self._initialisers: list[str] = []
        self._dropped: set[ast.AST] = set()
        self._types = set(_PLAIN_TYPES)
        for node in self.running():
            self._lower(node)

    def running(self, node: ast.AST | None = None) -> Iterator[ast.AST]:
        node = node or self.tree
        if node in self._dropped:
            return
        yield node
        for child in ast.iter_child_nodes(node):
            if node not in self._dropped:
                yield from self.running(child)

    def source(self) -> str:
        lowered = self._bytes
        for start, end, text in sorted(self._edits, reverse=True):
            lowered = lowered[:start] + text.encode() + lowered[end:]
        return "\n".join([lowered.decode(), *self._initialisers])

    def segment(self, node: ast.expr) -> str:
        start, end = self._span(node)
        return self._bytes[start:end].decode()

    def _lower(self, node: ast.AST) -> None:
        for name in ("annotation", "returns"):
            if getattr(node, name, None) is not None:
                self._dropped.add(getattr(node, name))
        match node:
            case ast.ImportFrom(module=module, level=0) if module in TYPING_MODULES:
                self.typing_names |= {name.asname or name.name: name.name for name in node.names}
                self._replace(node, "pass")
            case ast.Import(names=[only]) if only.name in TYPING_MODULES:
                self.typing_names[only.asname or only.name] = only.name
                self._replace(node, "pass")
            case ast.Expr(value=ast.Constant(value=str())):
                self._replace(node, "pass")
            case ast.If() if self._typing_name(node.test) == "TYPE_CHECKING":
                self._replace(node.test, "0")
                self._dropped.update(node.body)
            case ast.AnnAssign(value=ast.expr() as value) if self._is_alias(node):
                self._types.add(ast.unparse(node.target))
                self._replace(value, "None")
            case ast.Assign(targets=[ast.Name(id=alias)]) if self._is_type(node.value):
                self._types.add(alias)
                self._replace(node.value, "None")
            case ast.Call(args=[wanted, _]) if self._typing_name(node.func) == "cast":
                self._replace(node.func, "(lambda _, value: value)")
                self._replace(wanted, "0")
            case ast.ClassDef():
                self._lower_class(node)
            case ast.FunctionDef():
                self._lower_decorators(node)

    def _lower_class(self, node: ast.ClassDef) -> None:
        self._types.add(node.name)
        if any(self._typing_name(base) == "TypedDict" for base in node.bases):
            self.typing_names[node.name] = "TypedDict"
            self._replace(node, f"{node.name} = dict")
            return
        self._lower_decorators(node)
        kept = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        kept = [base for base in kept if self._typing_name(base) not in _DROPPED_BASES]
        if kept != node.bases:
            self._dropped.update(node.bases)
            start, end = self._span(node.bases[0])[0], self._span(node.bases[-1])[1]
            bases = ", ".join(map(ast.unparse, kept)) or "object"
            self._edits.append((start, end, bases + "\n" * self._bytes.count(b"\n", start, end)))

    def _lower_decorators(self, node: ast.ClassDef | ast.FunctionDef) -> None:
        for decorator in node.decorator_list:
            called = decorator.func if isinstance(decorator, ast.Call) else decorator
            name = ast.unparse(called)
            if self._typing_name(called) in _DROPPED_DECORATORS:
                self._dropped.add(decorator)
                start, end = self._span(decorator)
                self._edits.append((self._bytes.rindex(b"@", 0, start), end, ""))
            elif name in ("dataclass", "dataclasses.dataclass"):
                options = decorator.keywords if isinstance(decorator, ast.Call) else []
                fields = self._fields(node.body)
                arguments = [repr(tuple(ast.unparse(field.target) for field in fields))]
                if isinstance(node, ast.ClassDef) and has_plain_fields(node, fields):
                    maker = f"_init_{node.lineno}"
                    self._initialisers.append(initialiser_maker(maker, node, fields))
                    arguments.append(f"lambda: globals().get({maker!r})")
                arguments += map(ast.unparse, options)
                self._replace(decorator, f"{name}({', '.join(arguments)})", keep=True)

    def _fields(self, body: list[ast.stmt]) -> list[ast.AnnAssign]:
        annotated = [line for line in body if isinstance(line, ast.AnnAssign)]
        return [line for line in annotated if self._typing_name(line.annotation) != "ClassVar"]

    def _is_alias(self, node: ast.AnnAssign) -> bool:
        names_a_class = isinstance(node.value, ast.Name) and not self._typing_name(node.value)
        return self._typing_name(node.annotation) == "TypeAlias" and not names_a_class

    def _is_type(self, node: ast.expr) -> bool:
        match node:
            case ast.Subscript(value=ast.Name(id=name)) if name in GENERIC_TYPES | self._types:
                return True
            case ast.Subscript():
                return self._typing_name(node) is not None
            case ast.BinOp(op=ast.BitOr(), left=left):
                return ast.unparse(left) in self._types or self._is_type(left)
            case ast.Call():
                return self._typing_name(node.func) in _TYPE_MAKERS
        return False

    def _typing_name(self, node: ast.expr) -> str | None:
        """The `typing` name that an expression such as `X`, `X[T]` or `typing.X` starts with."""
        match node:
            case ast.Subscript():
                return self._typing_name(node.value)
            case ast.Attribute(value=ast.Name(id=module)) if module in self.typing_names:
                return node.attr
            case ast.Name():
                return self.typing_names.get(node.id)
        return None

    def _replace(self, node: ast.stmt | ast.expr, text: str, keep: bool = False) -> None:
        start, end = self._span(node)
        self._edits.append((start, end, text + "\n" * self._bytes.count(b"\n", start, end)))
        if not keep:
            self._dropped.add(node)

    def _span(self, node: ast.stmt | ast.expr) -> tuple[int, int]:
        start = self._line_starts[node.lineno - 1] + node.col_offset
        return start, self._line_starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
