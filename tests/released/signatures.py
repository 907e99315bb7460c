"""What a program or a script can see of a name or a command, and whether it still works."""

import ast
import inspect
import textwrap
from importlib import import_module

_PREFIXES = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def find(name):
    """What `from minicade.MODULE import NAME` gives."""
    module, _, last = f"minicade.{name}".rpartition(".")
    found = import_module(module)
    return getattr(found, last) if hasattr(found, last) else import_module(f"{module}.{last}")


def parameters_of(function):
    """Names in order. `a=` has a default, and `a:` can only be given by keyword."""
    return [
        _PREFIXES.get(each.kind, "")
        + each.name
        + (":" if each.kind == each.KEYWORD_ONLY else "")
        + ("" if each.default is each.empty else "=")
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def assert_takes(function, released):
    """Every call that the released parameters allowed still binds, to the same names."""
    now = parameters_of(function)
    for place, old in enumerate(released):
        name = old.rstrip(":=")
        if name.startswith("*"):
            assert any(new.count("*") == name.count("*") for new in now), f"{old} is gone"
        elif ":" in old:
            assert name in [new.rstrip(":=") for new in now], f"{name} is gone"
        else:
            assert now[place : place + 1] in ([name], [name + "="]), f"{name} has moved: {now}"
    required = {old.rstrip(":") for old in released}
    for new in now:
        assert new[0] == "*" or new[-1] == "=" or new.rstrip(":") in required, f"{new} is required"


def members_of(thing):
    """Its attributes, with those that a class only declares or sets on `self`."""
    names = set(dir(thing))
    for base in getattr(thing, "__mro__", ()):
        if base.__module__.startswith("minicade."):
            names.update(inspect.get_annotations(base))
            for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(base)))):
                if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self":
                    names.add(node.attr)
    return names


def assert_has(thing, released):
    assert set(released) - members_of(thing) == set()
    for name, parameters in released.items():
        if parameters is not None:
            assert_takes(getattr(thing, name), parameters)


def commands_of(command, path=()):
    """Each command's arguments and flags by its words. `?` marks what may be left out."""
    arguments, flags = [], {}
    for each in command.params:
        optional = "" if each.required else "?"
        if each.param_type_name == "argument":
            arguments.append(("many" if each.nargs < 0 else "one") + optional)
        else:
            kind = "switch" if each.is_flag else "many" if each.multiple else "one"
            flags |= dict.fromkeys(each.opts + each.secondary_opts, kind + optional)
    found = {" ".join(path): {"arguments": arguments, "flags": flags}}
    for name, child in getattr(command, "commands", {}).items():
        found |= commands_of(child, (*path, name))
    return found


def assert_accepts(now, released):
    """Every command line that was accepted still is."""
    for part, label in (("arguments", enumerate), ("flags", dict.items)):
        old, new = dict(label(released[part])), dict(label(now[part]))
        for name, kind in old.items():
            wider = kind.replace("one", "many")
            assert new.get(name) in (kind, kind + "?", wider, wider + "?"), f"{name} has changed"
        assert [name for name in new if name not in old and new[name][-1] != "?"] == []
