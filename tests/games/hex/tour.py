"""A route to each of Hex Trails' screens."""

from dataclasses import replace

from tests.tour import built_in, stops


def one_level(game):
    content = built_in(game)
    data = content.main.data | {"levels": content.main.data["levels"][:1]}
    return replace(content, main=replace(content.main, data=data))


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
            "HexTitle": [],
            "HexMap": ["levels"],
            "HexDaily": ["daily"],
            "HexPlay": ["daily", "play"],
            "HexPlay won": ["play", clear_hexes, 2000],
            "HexPlay lost": ["levels", "level-3", waste_moves, 2000],
            "HexEditor": ["editor"],
        },
    ),
    *stops("hex", {"HexEnding": ["play", clear_hexes, 2000, "next"]}, one_level),
]
