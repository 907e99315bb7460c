"""Follow the tour in Chromium, and use a page at random."""

import re
from functools import cache

from minicade.export.archives import build_archives
from minicade.export.page import Launch, game_page
from minicade.studio.registry import load_game

SIZES = [(320, 568), (844, 390), (390, 844), (1280, 800)]
CLICK = """async (key) => {
    const find = () => document.querySelector(`.mirror button:enabled[data-key="${key}"]`);
    for (let tries = 0; !find() && tries < 1000; tries++) await new Promise(requestAnimationFrame);
    find().click();
}"""
CANCEL_PICKERS = """HTMLInputElement.prototype.click = function () {
    setTimeout(() => this.dispatchEvent(new Event("cancel")));
}"""
OFFERS = """(keys) => keys.every(
    key => document.querySelector(`.mirror button:enabled[data-key="${key}"]`))"""
TARGETS = """() => [...document.querySelectorAll('.veil button, .mirror button:enabled')]
    .map(button => [button.dataset.key ?? '', button.getBoundingClientRect()])
    .map(([key, box]) => [key, box.x + box.width / 2, box.y + box.height / 2])
    .filter(([, x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight)"""


class _SavedLaunch(Launch):
    """Unlocking all would keep no save, and then a reload would have nothing to resume."""

    def save_prefix(self, game):
        return Launch().save_prefix(game)


@cache
def _page_file(game, content, folder):
    source, path = load_game(game), folder / f"{game}-{content.__name__}.html"
    archives = build_archives(source, content(game))
    path.write_text(game_page(source.game, archives, _SavedLaunch(unlock_all=True)), "utf-8")
    return path


def visit(player, stop, folder):
    """Take the driver's route, and wait until the page offers the driver's buttons."""
    page, (driver, steps) = player.page, stop.arrive()
    # A map must not reach a tile server, and no file picker may block the page.
    page.route(re.compile("^https?:"), lambda route: route.fulfill(status=204))
    page.add_init_script(CANCEL_PICKERS)
    page.clock.install(time=driver.now / 1000)
    link = f"#play={stop.code}" if stop.code else ""
    player.open(_page_file(stop.game, stop.content, folder).as_uri() + link)
    for step in steps:
        if isinstance(step, int):
            page.clock.fast_forward(step)
        else:
            page.evaluate(CLICK, step)
    buttons = [node.props for node in driver.reachable() if "tap" in node.props.get("on", ())]
    keys = [props["key"] for props in buttons if "key" in props and not props.get("silent")]
    assert keys
    page.wait_for_function(OFFERS, arg=keys)


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size)))
    page.evaluate("new Promise(requestAnimationFrame)")


def act_at_random(page, rng):
    roll = rng.random()
    if roll < 0.04:
        resize(page, rng.choice(SIZES))
    elif roll < 0.15 or not (targets := page.evaluate(TARGETS)):
        page.mouse.click(*(rng.uniform(0, side) for side in page.viewport_size.values()))
    else:
        # Leaving is rarer than staying, so that most taps land on the screen under test.
        weights = [0.2 if key in ("back", "settings") else 1 for key, _, _ in targets]
        page.mouse.click(*rng.choices(targets, weights)[0][1:])
