"""Each game's own short way to win a level, found in `tests/games/GAME/way_to_win.py`.

That module has `LEVEL`, an id as for `--level`, and `win(player, driver)`, which ends by seeing the
win on the screen. The level is already open. `player` has `tap(*keys)`, `says(words)`, `keys()` and
`is_on(key)`; `driver` is a headless copy of the game on the same level, to work out moves from.
A game with host features runs only in browsers, where `player` also has `click(selector, index)`.
"""

from importlib import import_module
from pathlib import Path

from minicade.studio.driver import Driver
from minicade.studio.registry import load_game
from tests.tour import built_in

_FOLDERS = Path(__file__).parents[1] / "games"
GAMES = sorted(path.parent.name for path in _FOLDERS.glob("*/way_to_win.py"))


def headless(game, records=None, **launch):
    return Driver(load_game(game).game, built_in(game), records, **launch)


def plan(game):
    """The level to open, and a function that wins it. Plan first, since a clock may be running."""
    way = import_module(f"tests.games.{game}.way_to_win")
    driver = headless(game, level=way.LEVEL)
    return way.LEVEL, lambda player: way.win(player, driver)
