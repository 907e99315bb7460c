"""How `tests/engines` wins a level."""

from tests.games.cats.plans import winning_picks

LEVEL = "beijing-1"


def win(player, driver):
    player.tap(*[f"tile-{tile}" for tile in winning_picks(driver.app.run.level)])
    player.says("Cleared!")
