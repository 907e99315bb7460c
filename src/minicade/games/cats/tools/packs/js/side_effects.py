"""Statements that would need running, and the lists and objects that they might change."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from minicade.support.problems import Problem

from .budget import Budget
from .syntax import source
from .values import Function, Scope, Value, within

_NAMES = ("identifier", "shorthand_property_identifier")


@dataclass(frozen=True)
class SideEffect:
    file: Path
    problems: list[Problem]
    reach: set[Value]


def side_effect(
    node: Node, scope: Scope, problems: Iterable[Problem], budget: Budget
) -> SideEffect:
    """A statement reaches all that it names, and all that the functions among those name."""
    reach: set[Value] = set()
    pending = [(node, scope)]
    while pending:
        code, home = pending.pop()
        pending += [(child, home) for child in code.named_children]
        owner = home.owner(source(code)) if code.type in _NAMES else None
        named = owner.names[source(code)] if owner else None
        found = set(within([named])) if named and named not in reach else set()
        budget.spend(home.place(code), values=1 + len(found))
        functions = [value.data for value in found - reach if isinstance(value.data, Function)]
        pending += [(function.node, function.scope) for function in functions]
        reach |= found
    return SideEffect(scope.file, list(problems), reach)
