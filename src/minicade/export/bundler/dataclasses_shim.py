"""`dataclasses` for MicroPython, which keeps no annotations: the bundler passes the names in."""

from collections.abc import Callable
from typing import Any

_MISSING = object()


class _Field:
    def __init__(
        self,
        default: Any = _MISSING,
        default_factory: Any = None,
        init: bool = True,
        compare: bool = True,
        repr: bool = True,
    ) -> None:
        self.default = default
        self.factory = default_factory
        self.init = init
        self.compare = compare


field = _Field


def dataclass(
    names: tuple[str, ...], eq: bool = True, frozen: bool = False, **ignored: bool
) -> Callable[[Any], Any]:
    def build(cls: Any) -> Any:
        fields = list(getattr(cls, "__dataclass_fields__", ()))
        for name in names:
            declared = getattr(cls, name, _MISSING)
            entry = (name, declared if isinstance(declared, _Field) else _Field(declared))
            inherited = [known for known, _ in fields]
            if name in inherited:
                fields[inherited.index(name)] = entry
            else:
                fields.append(entry)
        cls.__dataclass_fields__ = fields

        # Compiling is slow, and most classes are not made until long after the start.
        def first_init(self: Any, *values: Any, **named: Any) -> None:
            scope: dict[str, Any] = {"_fields": fields, "_MISSING": _MISSING}
            exec(_init_source(cls, fields, ignored.get("kw_only", False)), scope)
            cls.__init__ = scope["__init__"]
            scope["__init__"](self, *values, **named)

        cls.__init__ = first_init
        _add_unless_own(cls, "__repr__", _describe)
        if eq:
            _add_unless_own(cls, "__eq__", _equal)
        if eq and frozen:
            _add_unless_own(cls, "__hash__", _hash)
        return cls

    return build


def replace(old: Any, **changes: Any) -> Any:
    values = {name: getattr(old, name) for name, spec in old.__dataclass_fields__ if spec.init}
    return type(old)(**(values | changes))


def _init_source(cls: Any, fields: list[tuple[str, _Field]], keywords_only: bool) -> str:
    parameters, body = ["self", "*"] if keywords_only else ["self"], ["pass"]
    for place, (name, spec) in enumerate(fields):
        fallback = f"_fields[{place}][1]." + ("factory()" if spec.factory else "default")
        if not spec.init:
            if spec.factory or spec.default is not _MISSING:
                body.append(f"self.{name} = {fallback}")
        elif spec.factory:
            parameters.append(f"{name}=_MISSING")
            body.append(f"self.{name} = {fallback} if {name} is _MISSING else {name}")
        else:
            parameters.append(name if spec.default is _MISSING else f"{name}={fallback}")
            body.append(f"self.{name} = {name}")
    if hasattr(cls, "__post_init__"):
        body.append("self.__post_init__()")
    return "def __init__(" + ", ".join(parameters) + "): " + "; ".join(body)


def _add_unless_own(cls: Any, name: str, method: Any) -> None:
    if name not in cls.__dict__:
        setattr(cls, name, method)


def _compared(value: Any) -> list[Any]:
    return [getattr(value, name) for name, spec in value.__dataclass_fields__ if spec.compare]


def _equal(first: Any, second: Any) -> bool:
    return first is second or (
        type(first) is type(second) and _compared(first) == _compared(second)
    )


def _hash(value: Any) -> int:
    return hash(tuple(_compared(value)))


def _describe(value: Any) -> str:
    shown = [name + "=" + repr(getattr(value, name)) for name, _ in value.__dataclass_fields__]
    return type(value).__name__ + "(" + ", ".join(shown) + ")"
