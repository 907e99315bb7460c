"""Run every check on one game, and gather what fails."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from minicade.core.rng import Rng
from minicade.core.rules import Json, Move
from minicade.core.text import Text
from minicade.export.bundler import Program, bundle
from minicade.export.conformance.assets import asset_problems
from minicade.export.conformance.random_play import Nonconforming, play_at_random
from minicade.export.conformance.random_taps import tap_at_random
from minicade.export.conformance.runtimes import compare_replays, compare_saves
from minicade.export.conformance.texts import text_problems
from minicade.export.wasm import WasmError, can_run_wasm
from minicade.studio.blame import blaming
from minicade.studio.content import Content, ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import GameSource, build_content, load_game, tools_of
from minicade.studio.solve.proofs import level_problems
from minicade.support.problems import InputError, Problem, has_errors

_LEVELS = 6
_MOVES = 120
_ACTIONS = 80
_NO_LEVELS = Text(
    "the game has no level files, and its tools list no levels, so the rules cannot be checked",
    "游戏没有关卡文件，工具模块也没有列出关卡，因此无法检查规则",
)
_SKIPPED = Text(
    "the WebAssembly half was skipped, because neither Node nor Chromium is installed",
    "没有安装 Node 或 Chromium，已跳过 WebAssembly 部分的检查",
)


@dataclass
class Conformance:
    passed: list[str] = field(default_factory=list)  # the checks, by name
    problems: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)


def check_game(game: str | Path, content: Path | None = None, seed: int = 0) -> Conformance:
    """Check a game's texts, portability, rules, screens and assets, on both runtimes."""
    source = load_game(game, content)
    built = build_content(source, ContentRequest(content))
    result = Conformance(problems=list(source.project.warnings))
    program: Program | None = None
    games: list[tuple[Json, list[Move]]] = []
    drivers: list[Driver] = []
    with _checking("texts", source, result):
        if problems := list(text_problems(source.folder)):
            raise InputError(problems)
    with _checking("portability", source, result):
        program = bundle(source)
    with _checking("rules", source, result):
        games = _play_levels(source, built, seed)
        if not built.level_files:
            _check_levels(source, built, result)
    if built.level_files:
        with _checking("levels", source, result):
            _check_levels(source, built, result)
    with _checking("screens", source, result):
        drivers = _tap_screens(source, built, seed)
    # The screens may have met one of the same missing names.
    faults = asset_problems(source, program, built, drivers)
    result.problems += [problem for problem in faults if problem not in result.problems]
    if not can_run_wasm():
        result.problems.append(Problem(None, None, _SKIPPED, "warning"))
    elif program is not None and result.ok:
        with _checking("webassembly", source, result):
            compare_replays(source, games)
            for driver in drivers:
                compare_saves(program, driver)
    return result


def _spread(level_ids: list[str], count: int) -> list[str]:
    """Up to `count` ids, evenly from the first to the last."""
    last = len(level_ids) - 1
    return list(dict.fromkeys(level_ids[last * n // (count - 1)] for n in range(count)))


def _play_levels(source: GameSource, content: Content, seed: int) -> list[tuple[Json, list[Move]]]:
    if not content.levels:
        raise InputError([Problem(source.folder / "game.py", None, _NO_LEVELS)])
    games = []
    for name in _spread(list(content.levels), _LEVELS):
        level = content.levels[name]
        games.append(
            (level, play_at_random(source.game.rules, level, Rng.seeded(seed, name), _MOVES))
        )
    return games


def _check_levels(source: GameSource, content: Content, result: Conformance) -> None:
    problems = level_problems(source.game.rules, tools_of(source), content)
    if has_errors(problems):
        raise InputError(problems)
    result.problems += problems


def _tap_screens(source: GameSource, content: Content, seed: int) -> list[Driver]:
    launches: list[Json] = [{"language": "en"}, {"language": "zh-CN", "unlockAll": True}]
    if content.levels:
        launches += [{"level": name} for name in _spread(list(content.levels), 2)]
    project = source.project.to_boot()
    drivers = [Driver(source.game, content, project=project, **launch) for launch in launches]
    for place, driver in enumerate(drivers):
        tap_at_random(driver, Rng.seeded(seed, "taps", place), _ACTIONS)
    return drivers


@contextmanager
def _checking(name: str, source: GameSource, result: Conformance) -> Iterator[None]:
    try:
        with blaming(source.folder):
            try:
                yield
            except Nonconforming as error:
                raise InputError([Problem(source.folder, None, f"{name}: {error}")]) from None
            except WasmError as error:
                raise InputError([_at_its_line(source, str(error))]) from None
    except InputError as error:
        result.problems.extend(error.problems)
    else:
        result.passed.append(name)


def _at_its_line(source: GameSource, traceback: str) -> Problem:
    prefix = re.escape(source.package.replace(".", "/"))
    frames = re.findall(rf'File "/?{prefix}/([^"]+)", line (\d+)', traceback)
    if not frames:
        return Problem(source.folder, None, f"MicroPython: {traceback.strip()}")
    file, line = frames[-1]
    cause = traceback.strip().splitlines()[-1]
    return Problem(source.folder / file, int(line), f"MicroPython: {cause}")
