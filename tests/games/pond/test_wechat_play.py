from minicade.games.pond.rules import PondRules
from minicade.games.pond.rules.day import begin
from minicade.games.pond.tools.levels import read_levels
from minicade.games.pond.tools.replays import play_until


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
