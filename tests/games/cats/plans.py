"""Orders of picks that win or jam a deal, and shorthands for playing them."""

from minicade.core.rng import Rng
from minicade.games.cats.rules import CatsRules
from minicade.games.cats.tools.deals.solver import solve
from tests.driving import tap

RULES = CatsRules()


def winning_picks(level):
    return solve(level).solution


def losing_picks(level, state, different=None):
    """Picks that end in a dead end, with this many different kinds in the tray if it is given."""
    rng = Rng.seeded("plan")
    for _ in range(5000):
        table, picks = RULES.load(level, state), []
        while free := table.pickable():
            rng.shuffle(free)
            held = [len(table.in_tray(table.kinds[tile])) for tile in free]
            picks.append(free[held.index(min(held))])
            RULES.apply(table, ["pick", picks[-1]])
        if table.tray and different in (None, len({table.kinds[tile] for tile in table.tray})):
            return picks
    raise AssertionError("no such order was found")


def clear_pile(driver):
    return [f"tile-{tile}" for tile in winning_picks(driver.app.run.level)]


def fill_tray(driver, different=None):
    run = driver.app.run
    return [f"tile-{tile}" for tile in losing_picks(run.level, RULES.dump(run.state), different)]


def win(driver):
    tap(driver, *clear_pile(driver)).wait(1000)
    return driver


def buttons(driver):
    return {node.props["key"] for node in driver.reachable() if node.props.get("on")}
