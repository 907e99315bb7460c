"""An event's site on loopback, with its tiles."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from minicade.export.html import export_html
from tests.games.orient.outdoors import COURSES
from tests.games.orient.tools import files


class Site(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/game.html":
            return super().do_GET()
        self.send_response(200)
        self.end_headers()
        return self.wfile.write(files.picture(size=(256, 256)))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root, content = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("event")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Site, directory=root)) as server:
        server.handle_error = lambda *_: None  # Leaflet hangs up on tiles that it no longer needs
        address = f"http://127.0.0.1:{server.server_port}/"
        tiles = address + "tiles/{z}/{x}/{y}.png"
        (content / "event.toml").write_text(f'tiles = "{tiles}"\ncredit = "<b>Test</b> tiles"')
        for name, level in COURSES.items():
            (content / f"{name}.json").write_text(json.dumps(level))
        archive = files.kmz(files.kml([], files.overlay()), **{"map.png": files.picture()})
        (content / "map.kmz").write_bytes(archive)
        export_html("orient", root / "game.html", content)
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield address
        server.shutdown()
