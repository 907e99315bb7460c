"""A city's pictures in the form that ships."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from minicade.art.images import png_bytes, read_image
from minicade.art.svg import read_svg, render_svg
from minicade.core.rng import Rng

from .art.cat import CatLook, cat_svg
from .art.magnet import magnet_face
from .model import BUILT_IN_CONTENT, City

ELEMENT_PX = 160
LARGE_PX = 256

_FULL_COLOUR_BYTES = 12_000
_STRAY_COATS = ("#ffa53d", "#c9c2bb", "#f4e3c1", "#b98a62")


@dataclass
class Pictures:
    """The files of one package. Each method adds a picture and gives its name there."""

    vectors: bool  # the target can show SVG
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, name: str, path: Path, pixels: int) -> str:
        if path.suffix.lower() != ".svg":
            picture = magnet_face(read_image(path))
            picture.thumbnail((pixels, pixels), Image.Resampling.LANCZOS)
            return self._add_bitmap(name, picture)
        # A designer's SVG is drawn here, since browsers differ on what they make of one.
        if self.vectors and path.resolve().is_relative_to(BUILT_IN_CONTENT.resolve()):
            return self._add_file(f"{name}.svg", path.read_bytes())
        return self._add_bitmap(name, read_svg(path, pixels, pixels))

    def add_first(self, name: str, paths: Sequence[Path], pixels: int) -> str | None:
        return self.add(name, paths[0], pixels) if paths else None

    def add_cat(self, city: City) -> str:
        """The pack's cat picture, or else one drawn from its `cat` block, or else a stray."""
        name = f"cats/{city.id}"
        if city.cat_image is not None:
            return self.add(name, city.cat_image, LARGE_PX)
        stray = {"baseColor": Rng.seeded(city.id).choice(_STRAY_COATS), "pattern": "tabby"}
        svg = cat_svg(CatLook.from_block(city.cat_look or stray))
        if self.vectors:
            return self._add_file(f"{name}.svg", svg)
        return self._add_bitmap(name, render_svg(svg, LARGE_PX, LARGE_PX))

    def _add_bitmap(self, name: str, picture: Image.Image) -> str:
        data = png_bytes(picture)
        if len(data) > _FULL_COLOUR_BYTES:
            data = png_bytes(picture.quantize(256, Image.Quantize.FASTOCTREE))
        return self._add_file(f"{name}.png", data)

    def _add_file(self, name: str, data: bytes) -> str:
        self.files[name] = data
        return name
