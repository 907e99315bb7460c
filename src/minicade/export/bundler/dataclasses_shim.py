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
    names: tuple[str, ...],
    written: Callable[[], Any] | None = None,
    eq: bool = True,
    frozen: bool = False,
    **ignored: bool,
) -> Callable[[Any], Any]:
    """`written` gives the maker of a quick initialiser, if the bundler could write one."""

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

        def initialise(self: Any, *values: Any, **named: Any) -> None:
            # The maker stands at the module's end, so the module's own values come before it.
            make = written and written()
            if make:
                cls.__init__ = make([spec.default for _, spec in fields])
                cls.__init__(self, *values, **named)
            else:
                _initialise(self, fields, list(values), named)

        cls.__init__ = initialise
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


def _initialise(
    self: Any, fields: list[tuple[str, _Field]], values: list[Any], named: dict[str, Any]
) -> None:
    for name, spec in fields:
        value = spec.default
        if spec.init and values:
            value = values.pop(0)
        elif spec.init and name in named:
            value = named.pop(name)
        elif spec.factory:
            value = spec.factory()
        if value is not _MISSING:
            setattr(self, name, value)
        elif spec.init:
            raise TypeError(f"{type(self).__name__}() needs a value for '{name}'")
    if values or named:
        raise TypeError(f"{type(self).__name__}() has no field for {values or sorted(named)}")
    if hasattr(self, "__post_init__"):
        self.__post_init__()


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
