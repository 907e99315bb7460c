"""The rival: one HTML file with Phaser, which npm fetches into a temporary folder."""

import base64
import json
import subprocess
from pathlib import Path

from PIL import Image, ImageDraw

from minicade.art.images import png_bytes

PHASER = "phaser@4.3.0"
KINDS = 10
PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin:0"><script>{library}</script><script>const PICTURES = {pictures};
{scene}</script>"""


def phaser_library(folder: Path) -> bytes:
    install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder), PHASER]
    file = folder / "node_modules/phaser/dist/phaser.min.js"
    if not file.exists():
        subprocess.run(install, check=True)
    return file.read_bytes()


def phaser_page(folder: Path) -> Path:
    pictures = json.dumps([_tile(kind) for kind in range(KINDS)])
    scene = Path(__file__).with_name("phaser_scene.js").read_text("utf-8")
    page = PAGE.format(library=phaser_library(folder).decode(), pictures=pictures, scene=scene)
    (folder / "phaser.html").write_text(page, "utf-8")
    return folder / "phaser.html"


def _tile(kind: int) -> str:
    picture = Image.new("RGBA", (128, 128))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((2, 2, 126, 126), 22, "#fffaf0", "#5a3a22", 4)
    pen.regular_polygon((64, 64, 42), 3 + kind, fill=f"hsl({36 * kind},70%,50%)")
    return "data:image/png;base64," + base64.b64encode(png_bytes(picture)).decode()
