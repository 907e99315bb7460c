"""Open what the first release stored, through public names alone.

Every `fixtures` folder here was written by that release, and is never regenerated or edited.
Later releases may add records, fields and optional parameters, and may redraw any screen.
"""

import json
from collections import deque
from functools import cache
from importlib import import_module
from pathlib import Path

from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import load_game

FOLDER = Path(__file__).parent
_MOST_ROUTES = 400


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


@cache
def _built(name):
    source = load_game(name)
    tools = import_module(source.game.tools, source.package)
    return source.game, tools.build_content(ContentRequest())


def open_game(name, records=None, **launch):
    return Driver(*_built(name), records, **launch)


def value_of(record):
    return json.loads(record.split(":", 3)[3])


def as_released(now, released):
    """`now` as JSON, without the fields that `released` does not have."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: as_released(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list | tuple) and isinstance(released, list) and len(now) == len(released):
        return [as_released(*pair) for pair in zip(now, released)]
    return json.loads(json.dumps(now))


def assert_keeps(now, released):
    assert as_released(now, released) == released


def controls(driver):
    return [node for node in driver.reachable() if "tap" in (node.props.get("on") or ())]


def routes(start):
    """Taps that lead from `start()` to other screens, the shortest first."""
    queue, seen = deque([()]), set()
    for _ in range(_MOST_ROUTES):
        if not queue:
            return
        route = queue.popleft()
        driver = follow(start(), route)
        yield route, driver
        ids = [node.id for node in controls(driver)]
        screen = frozenset(node_id.rpartition("/")[2] for node_id in ids)
        if screen not in seen:
            seen.add(screen)
            queue.extend((*route, node_id) for node_id in ids)


def follow(driver, route):
    for node_id in route:
        for node in controls(driver):
            if node.id == node_id:
                driver.input(node, "tap")
    return driver


def is_noticed(name, records, record):
    """Whether some screen of the game looks different for having this record."""
    without = {key: value for key, value in records.items() if key != record}
    return any(
        driver.root != follow(open_game(name, without), route).root
        for route, driver in routes(lambda: open_game(name, records))
    )
