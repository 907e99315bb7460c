"""Size and start-up time of each game's single HTML file, beside a bare Pyodide.

Pyodide is fetched with npm into a temporary folder, and served from loopback. Each time is the
median of five openings in new profiles, from navigation to the frame after the first scene.
"""

import gzip
import statistics
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.web_pages import phone, workshop
from minicade.export.html import export_html
from minicade.studio.built_in import built_in_games

PYODIDE = "pyodide@314.0.8"
OPENINGS = 5
PYODIDE_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
window.minicade = {};
</script>"""
# The host sets `minicade` once it has asked for its first frame, so this runs after that paint.
TIMER = """window.started = new Promise((done) => Object.defineProperty(window, "minicade", {
    set: () => requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
}));"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def start_ms(browser: Browser, address: str) -> float:
    times = []
    for _ in range(OPENINGS):
        page = phone(browser)
        page.context.set_offline(address.startswith("file:"))
        page.add_init_script(TIMER)
        page.goto(address)
        times.append(page.evaluate("started"))
        page.context.close()
    return statistics.median(times)


def pyodide(browser: Browser, folder: Path) -> tuple[int, float]:
    install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder), PYODIDE]
    subprocess.run(install, check=True)
    files = folder / "node_modules/pyodide"
    needed = [files / "pyodide.mjs", files / "python_stdlib.zip", *files.glob("pyodide.asm.*")]
    (files / "index.html").write_text(PYODIDE_PAGE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=files)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        time = start_ms(browser, f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
    return sum(len(gzip.compress(file.read_bytes())) for file in needed), time


def main() -> None:
    with workshop() as (browser, folder):
        size, baseline = pyodide(browser, folder)
        print(f"{'pyodide':8} {size / 1000:6.0f} KB gzipped {baseline:5.0f} ms")
        for game in built_in_games():
            exported = export_html(game, folder / f"{game}.html")
            time = start_ms(browser, exported.path.as_uri())
            print(
                f"{game:8} {exported.total / 1000:6.0f} KB {time:13.0f} ms {baseline / time:5.1f}x"
            )


if __name__ == "__main__":
    main()
