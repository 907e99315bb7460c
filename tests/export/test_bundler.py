import importlib
import json
import shutil

import pytest

from minicade.export.bundler import Program, bundle, runtime_facts
from minicade.export.wasm import WasmError, can_run_wasm, run_on_wasm
from minicade.studio.built_in import PACKAGE, built_in_games
from minicade.studio.registry import load_game
from minicade.support.problems import InputError

OTHER_GAME = f"{PACKAGE}.{built_in_games()[0]}"
MODERN = '''"""Ordinary modern Python,
with a long docstring: 猫."""
from __future__ import annotations

import dataclasses
import json
from abc import ABC, abstractmethod
from collections.abc import (
    Callable,
)
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeAlias, TypedDict, TypeVar, cast

if TYPE_CHECKING:
    from pathlib import Path

T = TypeVar("T")
Point = tuple[
    int, int
]
Side: TypeAlias = Literal["猫", "dog"]
Maybe = int | None


class Row(TypedDict):
    name: str


class Box(ABC, Generic[T]):
    @abstractmethod
    def get(self, then: Callable[[T], Path]) -> T: ...


@dataclass(frozen=True)
class Spot:
    x: int
    y: int = 2
    LIMIT: ClassVar[int] = 9


ORIGIN = Spot(0, y=0)


@dataclass
class Sum:
    first: int
    second: int = Spot.LIMIT

    def __post_init__(self) -> None:
        self.total = self.first + self.second


def refuses(make, *values, **named):
    try:
        make(*values, **named)
    except TypeError:
        return True
    return False


@dataclasses.dataclass
class Trail(Box[int]):
    start: Spot
    steps: list[Point] = field(default_factory=list)
    length: int = field(init=False, default=0)

    def __post_init__(self) -> None:
        self.length = len(self.steps)

    def get(self, then):
        return cast("int", self.length)


@dataclass
class Loop(Trail):
    laps: int = 1


def call(text: str) -> str:
    if text == "fail":
        raise KeyError(text)
    first, second = Trail(Spot(1)), Loop(Spot(1, y=3), [(0, 1)], laps=4)
    first.steps.append((5, 5))
    return json.dumps([
        Trail(Spot(1)).steps, second.get(None), second.laps, repr(replace(Spot(1), y=7)),
        Spot(1) == Spot(1, 2), Spot(1) != Spot(2), first == second, len({Spot(1), Spot(1)}),
        Row(name=text), Spot.LIMIT, repr(ORIGIN), Sum(1).total, Sum(second=2, first=3).total,
        [[refuses(make), refuses(make, 1, 2, 3, 4), refuses(make, 1, z=0)] for make in (Sum, Loop)],
    ])
'''


def bundled(folder, source):
    (folder / "extra.py").write_text(source, encoding="utf-8")
    return bundle(load_game(folder), "from {package}.extra import call")


def test_lowered_code_does_what_cpython_does_and_keeps_its_lines(folder):
    program = bundled(folder, MODERN)
    on_cpython = importlib.import_module("my_game.extra").call("猫😀")
    assert json.loads(run_on_wasm(program, ["猫😀"])[0]) == json.loads(on_cpython)
    line = MODERN.splitlines().index("        raise KeyError(text)") + 1
    with pytest.raises(WasmError, match=rf'my_game/extra.py", line {line},'):
        run_on_wasm(program, ["fail"])


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("match x:\n case 1: pass", "match"),
        ("y = [*x]", "[*a, b]"),
        ("y = {**x}", "{**a, **b}"),
        ("def f(a, /): pass", "/"),
        ("y = x[::-1]", "step"),
        ("y = zip(x, x, strict=True)", "strict"),
        ("y = x.bit_count()", "bit_count"),
        ("import math; y = math.hypot(1, 2)", "math.hypot"),
        ("from itertools import product", "itertools.product"),
        ("import enum", "enum"),
        ("import random", "random"),
        ("from minicade.studio import driver", "minicade.studio"),
        (f"from {OTHER_GAME} import rules", OTHER_GAME),
        ("y = open('file')", "open"),
        ("y = isinstance(x, int | str)", "isinstance"),
        ("y = list[int]()", "list[int]"),
        ("from typing import NamedTuple; y = NamedTuple", "NamedTuple"),
        ("y = f'{x}' '{z}'", 'f"…"'),
        ("y = (", "SyntaxError"),
    ],
)
def test_unsupported_code_is_refused_with_its_file_and_line(folder, code, named):
    with pytest.raises(InputError) as raised:
        bundled(folder, f"x = 1\n{code}\n")
    [problem] = raised.value.problems
    assert (problem.file, problem.line) == (folder / "extra.py", 2)
    assert named in problem.describe()


def test_the_tools_module_is_never_bundled(folder):
    names = {name for name in bundle(load_game(folder)).files if name.startswith("my_game/")}
    assert names == {f"my_game/{name}.py" for name in ("__init__", "game", "rules", "screens")}


def test_what_the_bundler_allows_is_in_the_runtime():
    wanted = {name: sorted(names) for name, names in runtime_facts.MODULES.items()}
    wanted |= {"builtins": sorted(runtime_facts.BUILTINS), "dataclasses": []}
    entry = """
import json
def call(text):
    wanted, missing = json.loads(text)
    absent = [n for m in wanted for n in wanted[m] if not hasattr(__import__(m), n)]
    return str(absent + [n for n in missing for t in (str, int, float) if hasattr(t, n)])
"""
    question = json.dumps([wanted, sorted(runtime_facts.MISSING_METHODS)])
    assert run_on_wasm(Program({}, entry), [question]) == ["[]"]


def test_without_node_the_runtime_runs_in_chromium(monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if name == "node" else which(name))
    if not can_run_wasm():
        pytest.skip("Chromium is not on PATH")
    assert run_on_wasm(Program({}, "call = lambda text: text * 2"), ["<猫>"]) == ["<猫><猫>"]
