"""Use a game's screens at random, as a restless player would."""

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.export.conformance.random_play import Nonconforming
from minicade.studio.driver import Driver, Shown

VIEWPORTS = ([390, 844, 47, 34], [320, 568, 0, 0], [1280, 800, 0, 0], [844, 390, 0, 0])
_ANSWERS: dict[str, Json] = {
    "ask_text": "</script> 猫",
    "pick_file": {"name": "notes.txt", "text": "not a game file"},
}


def tap_at_random(driver: Driver, rng: Rng, actions: int) -> None:
    """Tap, hold, drag, wait and resize; then check that a reload gives the same game."""
    for _ in range(actions):
        _act(driver, rng)
        while driver.requests:
            _answer(driver, rng)
    run, reloaded = driver.app.run, driver.reloaded()
    if any(name.startswith("aside.") for name in reloaded.records):
        raise Nonconforming("the game could not resume from its own save")
    again = reloaded.app.run
    if run is not None and (again is None or again.log[: len(run.log)] != run.log):
        raise Nonconforming("a reload lost moves")


def _act(driver: Driver, rng: Rng) -> None:
    nodes = [node for node in driver.reachable() if node.props.get("on")]
    roll = rng.below(100)
    if roll < 2:
        driver.send({"type": "resize", "viewport": rng.choice(VIEWPORTS)})
    elif roll < 4:
        driver.send({"type": "visibility", "hidden": True})
        driver.send({"type": "visibility", "hidden": False})
    elif roll < 8 and driver.keys:
        key = rng.choice(driver.keys)
        driver.send({"type": "key", "key": key, "down": True})
        driver.wait(300)
        driver.send({"type": "key", "key": key, "down": False})
    elif roll < 40 and (mapped := [n for n in driver.reachable() if n.props.get("events")]):
        _use_map(driver, rng.choice(mapped), rng)
    elif roll < 20 or not nodes:
        driver.wait(rng.choice((100, 700, 2500)))
    else:
        _touch(driver, rng.choice(nodes), rng)


def _touch(driver: Driver, node: Shown, rng: Rng) -> None:
    point = (rng.between(-200, 400), rng.between(-200, 400))
    held = "hold" in node.props["on"] and rng.below(4) == 0
    gesture = [("hover", True), ("press",), ("drag", *point)]
    gesture += [("hold",), ("release",)] if held else [("release",), ("tap",)]
    for event, *values in [*gesture, ("hover", False)]:
        if event in node.props.get("on", ()):
            driver.input(node, str(event), *values)
    driver.wait(40)


def _use_map(driver: Driver, node: Shown, rng: Rng) -> None:
    """One of a map's or a mark's gestures, within some 200 m of what it shows."""
    event = rng.choice(node.props["events"])
    near = node.props.get("at") or rng.choice(node.props["fit"])
    place = [degrees + rng.between(-200, 200) / 100_000 for degrees in near]
    driver.input(node, event, *(place if event in ("point", "move") else ()))
    driver.wait(rng.choice((40, 2500)))


def _answer(driver: Driver, rng: Rng) -> None:
    request = driver.requests[-1]
    if request["kind"] == "share":
        driver.answer(None)
        driver.send({"type": "open", "code": request["code"]})
    elif request["kind"] in _ANSWERS and rng.below(2):
        driver.answer(_ANSWERS[request["kind"]])
    else:
        driver.answer("cancelled", "failed")
