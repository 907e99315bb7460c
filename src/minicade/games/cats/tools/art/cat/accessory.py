"""What a cat wears, as SVG to draw behind its head and in front of it."""

import base64
import io
from dataclasses import dataclass
from pathlib import Path

from lxml import etree

from minicade.art.svg import read_svg
from minicade.core.text import Text
from minicade.support.problems import refuse

_BUILT_IN = Path(__file__).parent / "accessories"
_CANVAS = 'width="256" height="256"'
_HAT = 'x="68" y="8" width="120" height="96" preserveAspectRatio="xMidYMax"'
_FACE = (160, 260, 352, 380)  # eyes and mouth, at twice the canvas's size

_EMPTY = Text("this accessory draws nothing", "这个配饰是空白的")


@dataclass(frozen=True)
class Layers:
    behind: str = ""
    front: str = ""


def accessory_layers(accessory: str | Path) -> Layers:
    if isinstance(accessory, Path):
        return Layers(front=_users_own(accessory))
    if accessory == "none":
        return Layers()
    groups = etree.fromstring((_BUILT_IN / f"{accessory}.svg").read_bytes()).findall("{*}g")
    return Layers(**{str(g.get("id")): etree.tostring(g, encoding="unicode") for g in groups})


def _users_own(path: Path) -> str:
    """Drawn where it lies on the cat's canvas or, if that would hide the face, worn as a hat.

    It goes in as pixels, so that its ids, styles and scripts stay out of the cat's SVG.
    """
    picture = read_svg(path, 512, 512)
    if picture.getbbox() is None:
        raise refuse(_EMPTY, path)
    over_face = picture.getchannel("A").crop(_FACE)
    is_hat = sum(over_face.histogram()[200:]) > 0.6 * over_face.width * over_face.height
    if is_hat:
        picture = picture.crop(picture.getbbox())
    png = io.BytesIO()
    picture.save(png, "PNG")
    encoded = base64.b64encode(png.getvalue()).decode()
    return f'<image {_HAT if is_hat else _CANVAS} href="data:image/png;base64,{encoded}"/>'
