"""How `tests/engines` wins a level."""

LEVEL = "practice-classic"
CONTROLS = 5


def win(player, driver):
    """The simulated runner goes to each mark that is clicked. They lie in running order."""
    player.tap("simulate", "faster", "faster", "faster", "faster")
    for control in range(1, CONTROLS + 1):
        player.click(".map-mark", control)
        player.says(f"Controls: {control}/{CONTROLS}")
    player.click(".map-mark", CONTROLS + 1)
    player.says("OK · Finished")
