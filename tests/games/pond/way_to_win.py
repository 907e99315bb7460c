"""How `tests/engines` wins a level."""

from minicade.games.pond.rules.day import begin
from minicade.games.pond.tools.levels import read_levels
from minicade.games.pond.tools.replays import play_until

LEVEL = "first-spore"


def win(player, driver):
    entry = read_levels()[0]
    pond = begin(entry.level)
    player.tap("close")
    while pond.outcome == "playing":
        for day, (tool, cell) in entry.solution:
            if day == pond.days_played:
                if not player.is_on("tool-" + tool):
                    player.tap("tool-" + tool)
                player.tap("cell-" + cell)
        player.tap("day")
        play_until(pond, entry.solution, pond.days_played + 1)
    player.tap("open-report")
    player.says("The pond did it")
