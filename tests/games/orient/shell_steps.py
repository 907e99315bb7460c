"""The steps that `tests/browser/test_shell_in_games.py` takes."""

from tests.browser.paused import HERE


def walk_north(degrees):
    place = HERE | {"latitude": HERE["latitude"] + degrees}
    return lambda page: page.context.set_geolocation(place)


LEVEL = ["quick", "run"]
RETURN = ["runs", "going-0"]
MOVES = [walk_north(0.0005), walk_north(0.001)]
ANOTHER = ["practice", "simulate", 1000]
DISCARD = ["abandon"]
SHARE = ["practice", "share"]
WIN_DAILY = None
