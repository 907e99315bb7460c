"""Play the real screens with no browser."""

from dataclasses import replace

from minicade.games.pipes.game import GAME
from minicade.studio.driver import Driver
from tests.driving import tap
from tests.games.pipes.boards import connect_pipes
from tests.tour import built_in


def opened(*taps, records=None, **launch):
    return tap(Driver(GAME, built_in("pipes"), records, **launch), *taps)


def with_levels(*ids):
    """The built-in content, cut down to these levels."""
    content = built_in("pipes")
    levels = [level for level in content.main.data["levels"] if level["id"] in ids]
    return replace(content, main=replace(content.main, data=content.main.data | {"levels": levels}))


def play_out(player):
    """Wait until the attempt ends, and give it."""
    screen = player.app.screen
    while screen.outcome() == "playing":
        player.wait(max(player.wake, 1))
    return screen.attempt


def clear(player):
    """Solve the level, wait for whatever follows, and give the points."""
    tap(player, *connect_pipes(player))
    player.input(player.find("hurry"), "press")
    score = play_out(player).score()
    assert score
    player.wait(1600)
    return score


def keys(player):
    return [node.props.get("key") for node in player.reachable() if node.props.get("on")]


def marks(player):
    """The cells that have a `!`."""
    names = [node.props.get("key", "") for node in player.root.walk()]
    return [int(name.removeprefix("alarm-")) for name in names if name.startswith("alarm-")]


def particles(player):
    return sum(effect["count"] for effect in player.effects if effect.get("speed") == 300)
