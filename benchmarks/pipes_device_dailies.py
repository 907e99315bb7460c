"""Make three years of dailies on the shipped WebAssembly build, and compare them with CPython's.

Run `python -m benchmarks.pipes_device_dailies`. It exits with 1 if any differs.
"""

import json
import os
import sys
from datetime import date, timedelta

from minicade.export.bundler import bundle
from minicade.export.wasm import run_on_wasm
from minicade.games.pipes.tools.levels import daily
from minicade.studio.registry import load_game

ENTRY = """
from minicade.core.json_text import dumps
from minicade.core.run import finish
from minicade.games.pipes.rules.daily import daily_level
call = lambda day: dumps(dict(finish(daily_level(day)), date=day))
"""


def main() -> None:
    days = [(date(2026, 12, 1) + timedelta(day)).isoformat() for day in range(1096)]
    made = run_on_wasm(bundle(load_game("pipes"), ENTRY), days)
    spent = os.times().children_user + os.times().children_system
    different = [
        day for day, level in zip(days, made, strict=True) if json.loads(level) != daily(day)
    ]
    print(f"{len(days)} dailies, {spent * 1000 / len(days):.0f} ms of CPU each on WebAssembly")
    print(f"{len(different)} differ from CPython's", *different[:10])
    sys.exit(bool(different))


if __name__ == "__main__":
    main()
