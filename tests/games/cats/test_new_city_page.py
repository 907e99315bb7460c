"""Follow docs/new-city.md, command by command."""

import re
import shlex
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from minicade.art.images import read_image
from minicade.games.cats.tools.packs import check, read_world
from tests.games.cats.tools.packs.test_images import icons

PAGE = Path(__file__).parents[3] / "docs/new-city.md"


def generated_sheet():
    """As a generator returns it: the wrong size, on magenta, and off its grid."""
    sheet = Image.new("RGBA", (750, 600), "#fa08f0")
    for n, icon in enumerate(icons()):
        sheet.alpha_composite(icon, (20 + n % 4 * 185 + n * 7 % 20, 25 + n // 4 * 195 + n * 5 % 22))
    return sheet.convert("RGB")


def distance(one, other):
    def flat(image):
        white = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(white, image).convert("RGB").resize((16, 16))

    return sum(ImageStat.Stat(ImageChops.difference(flat(one), flat(other))).mean)


def test_the_page_leads_to_a_playable_city(cli, play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    generated_sheet().save("sheet.png")
    blocks = re.findall(r"```sh\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    for command in "".join(blocks).splitlines():
        program, *arguments = shlex.split(command)
        done = cli(*arguments)
        assert (program, done.code) == ("minicade", 0), f"{command}\n{done.out}{done.err}"

    assert check([Path("my-content")]).problems == []
    (city,) = read_world(Path("my-content"))[0].cities
    assert city.cat_image.name == "cat_lisbon.png"
    for element, drawn in zip(city.elements, icons(), strict=True):
        face = read_image(element.image).crop((12, 12, 116, 116))
        assert min(icons(), key=lambda icon: distance(icon, face)) is drawn

    player = play(tmp_path / "lisbon.html")
    for key in ("continent-europe", "city-lisbon", "level-1"):
        player.tap(key)
    player.says("Lisbon · Level 1")
    player.tap(player.keys("tile-")[0])
    player.says("Tray, 1 of 7")
