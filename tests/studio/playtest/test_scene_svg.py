import io
import re

import resvg_py
from lxml import etree
from PIL import Image

from minicade.core.geo_scene import Camera, geo_circle, geo_map
from minicade.core.scene import circle, group, image, linear, path, rect, text
from minicade.studio.content import Content, Package
from minicade.studio.driver import Shown
from minicade.studio.playtest.report.scene_svg import SvgScenes

RED, BLUE, NOTHING = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def shown(node):
    return Shown("", node.props, [shown(child) for child in node.children or []])


def svg_of(*nodes, files=None):
    scenes = SvgScenes(Content(Package(files=files or {})))
    scene = scenes.add(shown(group(nodes)))
    parts = re.findall(r"<g>(.*?)</g>(?=<g>|$)|<g/>", scenes.parts(), re.DOTALL)

    def assemble(part):
        return re.sub(r"<!--(\d+)-->", lambda found: assemble(int(found[1])), parts[part])

    root = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">'
    return f"{root}<defs>{scenes.definitions()}</defs>{assemble(scene)}</svg>"


def pixels(*nodes, files=None):
    data = resvg_py.svg_to_bytes(svg_string=svg_of(*nodes, files=files), skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(data))).convert("RGBA").load()


def test_shapes_are_centred_moved_turned_and_clipped():
    bar = rect(40, 10, x=20, fill="#ff0000")
    drawn = pixels(
        group([bar], x=50, y=10, rotate=90),
        group([circle(30, fill="#0000ff")], x=20, y=80, clip=(0, -10, 10, 20)),
        rect(100, 100, x=50, y=50, fill="#00ff00", alpha=0),
        group([rect(200, 200, fill="#00ff00")], modal=True),
    )
    assert [drawn[50, 45], drawn[70, 10]] == [RED, NOTHING]
    assert [drawn[25, 80], drawn[15, 80]] == [BLUE, NOTHING]


def test_a_gradient_runs_between_its_points():
    drawn = pixels(rect(100, 100, x=50, y=50, fill=linear(-20, 0, 20, 0, "#ff0000", "#0000ff")))
    assert [drawn[10, 50], drawn[90, 50]] == [RED, BLUE]


def test_a_sprite_is_cut_from_its_atlas_and_tinted():
    atlas, data = Image.new("RGBA", (40, 20), RED), io.BytesIO()
    atlas.paste(BLUE, (20, 0, 40, 20))
    atlas.save(data, "png")
    drawn = pixels(
        image("a.png", 80, 40, x=50, y=20, crop=(20, 0, 20, 20)),
        image("a.png", 20, 20, x=50, y=70, crop=(20, 0, 20, 20), tint="#ff0000"),
        files={"a.png": data.getvalue()},
    )
    assert [drawn[35, 20], drawn[20, 20], drawn[50, 70]] == [BLUE, NOTHING, RED]


def test_a_map_has_north_up_also_across_the_date_line():
    north_west, south_east = (10.001, 179.9995), (10, -179.9995)
    discs = [geo_circle(north_west, 20, fill="#ff0000"), geo_circle(south_east, 20, fill="#0000ff")]
    drawn = pixels(geo_map(discs, Camera([north_west, south_east]), (0, 0, 100, 100)))
    assert [drawn[25, 25], drawn[75, 75]] == [RED, BLUE]


def test_text_stays_text_and_wraps():
    words = '</svg><script>"a" & <!--0--> b'
    root = etree.fromstring(svg_of(text(words, 10, width=100, lines=3), path('M0 0"/><x')))
    lines = [span.text for span in root.iterfind(".//{*}tspan")]
    assert len(lines) > 1 and " ".join(lines) == words
    assert root.find(".//{*}path").get("d") == 'M0 0"/><x'


def test_a_part_that_frames_share_is_stored_once():
    scenes, ground = SvgScenes(Content()), path("M0 0" + "l1 1" * 200, fill="#000")
    for x in range(5):
        scenes.add(shown(group([ground, circle(5, x=x)])))
    assert scenes.parts().count("l1 1") == 200
