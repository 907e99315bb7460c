"""How `tests/engines` wins a level."""

from tests.games.pipes.boards import connect_pipes

LEVEL = "13"


def win(player, driver):
    player.tap(*connect_pipes(driver))
    player.says("CLEAR!")
