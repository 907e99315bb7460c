"""How `tests/engines` wins a level."""

LEVEL = "1"


def win(player, driver):
    player.tap(*[f"tile-{tile}" for tile in driver.content.main.data["levels"][0]["solution"]])
    player.says("Perfect!")
