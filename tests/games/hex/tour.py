"""A route to each of Hex Trails' screens."""

from tests.tour import stops


def clear_hexes(driver):
    return [f"tile-{tile}" for tile in driver.content.main.data["levels"][0]["solution"]]


def waste_moves(driver):
    """Tap a tile that is stuck behind another, until the game is lost."""
    run = driver.app.run
    for tile in run.state.remaining():
        state, taps = run.rules.start(run.level), []
        while run.rules.outcome(state) == "playing" and tile in state.remaining():
            run.rules.apply(state, ["tap", tile])
            taps.append(f"tile-{tile}")
        if run.rules.outcome(state) == "lost":
            return taps
    raise AssertionError("every tile can leave")


TOUR = [
    *stops(
        "hex",
        {
            "LevelsScreen": [],
            "PlayScreen": ["daily"],
            "PlayScreen won": ["level-1", clear_hexes, 2000],
            "PlayScreen lost": ["level-3", waste_moves, 2000],
            "EditorScreen": ["editor"],
            "EditorMenu": ["editor", "share"],
        },
    ),
]
