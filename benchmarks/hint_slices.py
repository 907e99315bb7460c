"""The kit's hint on the shipped runtime in Node, in CPU time, when it has no solution to follow.

Usage: python -m benchmarks.hint_slices
"""

import json
import os
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.export.bundler.program import bundle
from minicade.export.new_game import STARTER
from minicade.export.wasm import run_on_wasm
from minicade.kit.hints import find_hint
from minicade.studio.levels.folder import read_level_folder
from minicade.studio.registry import GameSource, load_game

CRATES = Path(__file__).parents[1] / "examples" / "02_crates"
ENTRY = """
import json
from minicade.core.run import Run
from minicade.kit.hints import find_hint
from {package}.game import GAME
work = []
def call(text):
    if text:
        level = json.loads(text)
        work.append(find_hint(Run(GAME.rules, level, None, GAME.rules.start(level))))
    return str(next(work[-1]))
"""


def slices(source: GameSource, level: Json) -> int:
    rules = source.game.rules
    return len(list(find_hint(Run(rules, level, None, rules.start(level)))))


def milliseconds(source: GameSource, level: Json, count: int) -> float:
    before = sum(os.times()[2:4])
    run_on_wasm(bundle(source, ENTRY), [json.dumps(level)] + [""] * (count - 1))
    return 1000 * (sum(os.times()[2:4]) - before)


def main() -> None:
    crates = [file.level for file in read_level_folder(CRATES / "content" / "levels").levels]
    for folder, levels in ((CRATES, crates), (STARTER, [{"size": 4, "lit": [0]}])):
        source = load_game(folder)
        level = max(levels, key=lambda level: slices(source, level))
        count = slices(source, level)
        spent = milliseconds(source, level, count) - milliseconds(source, level, 1)
        print(f"{source.game.id}: {count} slices of {spent / count:.1f} ms, {spent:.0f} ms in all")


if __name__ == "__main__":
    main()
