"""The other games, each won by real touches."""

from minicade.games.hex.tools.levels import built_in_levels
from minicade.games.pond.rules import PondRules
from minicade.games.pond.rules.day import begin
from minicade.games.pond.rules.history import play_until
from minicade.games.pond.tools.levels import read_levels


def test_hex_is_won_at_par(launch, project):
    phone = launch(project("hex"))
    phone.tap("play", *[f"tile-{tile}" for tile in built_in_levels()[0].solution])
    phone.says("3 of 3 stars")
    assert phone.get("sounds") > 0


def test_pond_is_won_and_ends_as_on_cpython(launch, project):
    entry = read_levels()[0]
    pond = begin(entry.level)
    phone = launch(project("pond"))
    phone.tap("play", "close")
    while pond.outcome == "playing":
        for day, (tool, cell) in entry.solution:
            if day == pond.days_played:
                if not phone.is_on("tool-" + tool):
                    phone.tap("tool-" + tool)
                phone.tap("cell-" + cell)
        phone.tap("day")
        play_until(pond, entry.solution, pond.days_played + 1)
    phone.tap("open-report")
    phone.says("The pond did it")
    assert phone.run()["state"] == PondRules().dump(pond)
