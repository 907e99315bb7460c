"""CPU time in Chromium from picking a GPX file to its replay, and to its place in a list."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.orient_fixes import endless_level, laps
from minicade.core.run import finish
from minicade.core.share import encode_share
from minicade.export.html import export_html
from minicade.games.orient.rules.gpx import write_gpx
from minicade.games.orient.screens.modes.mode import MODES
from tests.browser.player import PHONE, Player, launch_chromium

HOURS = (8, 32, 60)


def cost(player: Player, button: str, file: Path, done: str) -> float:
    session = player.page.context.new_cdp_session(player.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    with player.page.expect_file_chooser() as chooser:
        player.tap(button)
    before = spent()
    chooser.value.set_files(file)
    player.node(done).wait_for(state="attached", timeout=600_000)
    return spent() - before


def main() -> None:
    code = encode_share("orient", endless_level(MODES[0]))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page, file = export_html("orient", Path(folder, "game.html")).path, Path(folder, "run.gpx")
        browser = launch_chromium(playwright)
        for hours in HOURS:
            file.write_text(finish(write_gpx("run", laps(hours))))
            with browser.new_context(**PHONE) as context:
                player = Player(context.new_page()).open(f"{page.as_uri()}#play={code}")
                replay = cost(player, "replay", file, "abandon")
                for key in ("back", "results"):
                    player.tap(key)
                listed = cost(player, "add-files", file, "entry-0")
            size = file.stat().st_size / 1e6
            print(
                f"{size:4.1f} MB, {hours} h: replay after {replay:.1f} s, scored in {listed:.1f} s"
            )


if __name__ == "__main__":
    main()
