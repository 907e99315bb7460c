"""Any game's scene as SVG. Like parts are stored once, so a frame costs only what changed.

Nodes are drawn at rest, without glows or shadows. The page's script puts a scene together from
its numbered parts when it is looked at: a browser would expand nested `<use>`s all at once.
"""

import base64
import io
import mimetypes
import re

from markupsafe import Markup
from PIL import Image

from minicade.core.rules import Json
from minicade.studio.content import Content
from minicade.studio.driver import Shown
from minicade.studio.playtest.report import flat_map
from minicade.studio.playtest.report.svg import element, text_lines, transform

_WORTH_SHARING = 90  # characters


class SvgScenes:
    def __init__(self, content: Content) -> None:
        packages = [content.main, *content.packages.values()]
        self._files = {name: data for one in packages for name, data in one.files.items()}
        self._assets = (content.assets or {}).get("pictures", {})
        self._ids: dict[str, str] = {}
        self._parts: dict[str, int] = {}
        self._pictures: dict[tuple[str, bool], str] = {}

    def add(self, screen: Shown) -> int:
        """Draw a screen, and give the number of the part that holds it."""
        return self._part(self._node(screen))

    def document(self, screen: Shown, width: int, height: int) -> bytes:
        """One screen as an SVG file that stands alone."""
        body, parts = self._node(screen), list(self._parts)
        while "<!--" in body:
            body = re.sub(r"<!--(\d+)-->", lambda found: parts[int(found[1])], body)
        frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        style = 'font-family="system-ui, sans-serif"'
        return f"<svg {frame} {style}><defs>{self.definitions()}</defs>{body}</svg>".encode()

    def parts(self) -> Markup:
        return Markup("".join(element("g", part) for part in self._parts))

    def definitions(self) -> Markup:
        """The gradients, clips, filters and pictures that the parts refer to."""
        parts = [re.sub(r"^<\w+", rf'\g<0> id="{name}"', svg) for svg, name in self._ids.items()]
        return Markup("".join(parts))

    def _part(self, svg: str) -> int:
        return self._parts.setdefault(svg, len(self._parts))

    def _define(self, svg: str) -> str:
        return self._ids.setdefault(svg, f"s{len(self._ids):x}")

    def _node(self, node: Shown) -> str:
        props = node.props
        # A sheet over the board would hide what the picture is for.
        if props.get("alpha", 1) <= 0 or props.get("modal"):
            return ""
        body = self._body(node)
        if len(body) > _WORTH_SHARING:
            body = f"<!--{self._part(body)}-->"
        placed = {"transform": transform(props), "opacity": props.get("alpha")}
        return element("g", body, **placed) if body and any(placed.values()) else body

    def _body(self, node: Shown) -> str:
        props, kind = node.props, node.props["kind"]
        if kind == "group":
            return self._clipped("".join(map(self._node, node.children)), props.get("clip"))
        if kind == "rect":
            w, h = max(0, props["w"]), max(0, props["h"])
            radius = min(props.get("radius", 0), w / 2, h / 2) or None
            box: Json = {"x": -w / 2, "y": -h / 2, "width": w, "height": h, "rx": radius}
            return element("rect", **box, **self._paints(props))
        if kind == "circle":
            return element("circle", r=max(0, props["r"]), **self._paints(props))
        if kind == "path":
            return self._path(props)
        if kind == "text":
            return text_lines(props, self._paints({"fill": "#000"} | props))
        if kind == "image":
            return self._image(props)
        if kind == "map":
            area = (-props["w"] / 2, -props["h"] / 2, props["w"], props["h"])
            drawn = flat_map.draw(node, self._node, lambda file: self._picture(file, True))
            return self._clipped(drawn, area)
        return ""

    def _clipped(self, body: str, area: Json) -> str:
        if not area:
            return body
        box = element("rect", **dict(zip(("x", "y", "width", "height"), area)))
        return element("g", body, clip_path=f"url(#{self._define(element('clipPath', box))})")

    def _paints(self, props: Json) -> dict[str, Json]:
        paints = {"fill": self._paint(props.get("fill")) or "none"}
        if props.get("stroke"):
            paints |= {
                "stroke": self._paint(props["stroke"]),
                "stroke_width": props.get("line_width"),
                "stroke_linecap": props.get("cap"),
                "stroke_dasharray": " ".join(map(str, props.get("dash") or ())) or None,
            }
        return paints

    def _paint(self, paint: Json) -> Json:
        if not isinstance(paint, dict):
            return paint
        last = max(1, len(paint["colours"]) - 1)
        stops = "".join(
            element("stop", offset=place / last, stop_color=colour)
            for place, colour in enumerate(paint["colours"])
        )
        shape = "linear" if "linear" in paint else "radial"
        names = ("x1", "y1", "x2", "y2") if shape == "linear" else ("cx", "cy", "r")
        place = dict(zip(names, paint[shape]))
        gradient = element(f"{shape}Gradient", stops, gradientUnits="userSpaceOnUse", **place)
        return f"url(#{self._define(gradient)})"

    def _path(self, props: Json) -> str:
        start, end, paints = (
            props.get("portion_start", 0),
            props.get("portion", 1),
            self._paints(props),
        )
        if (start, end) == (0, 1):
            return element("path", d=props["d"], **paints)
        part = {
            "pathLength": 1,
            "stroke_dasharray": f"{end - start} 2",
            "stroke_dashoffset": -start,
        }
        subpaths = re.findall(r"[Mm][^M]*", props["d"]) if start < end else []
        return "".join(element("path", d=d, **paints | part) for d in subpaths)

    def _image(self, props: Json) -> str:
        w, h, crop = props["w"], props["h"], props.get("crop")
        href = "#" + self._picture(props["file"], False)
        if crop:
            fit = min(w / crop[2], h / crop[3])
            w, h = crop[2] * fit, crop[3] * fit
        box = {"x": -w / 2, "y": -h / 2, "width": w, "height": h}
        if crop:
            width, height = Image.open(io.BytesIO(self._files[self._file_of(props["file"])])).size
            whole = element("use", href=href, width=width, height=height)
            drawn = element("svg", whole, viewBox=" ".join(map(str, crop)), **box)
        else:
            drawn = element("use", href=href, **box)
        if not props.get("tint"):
            return drawn
        flood = element("feFlood", flood_color=props["tint"])
        tint = element(
            "filter", flood + element("feComposite", in2="SourceGraphic", operator="atop")
        )
        return element("g", drawn, filter=f"url(#{self._define(tint)})")

    def _file_of(self, name: str) -> str:
        """A package's file, or an asset's first frame. A string in the index is another name."""
        if name in self._files:
            return name
        entry = self._assets[name]
        return str((self._assets[entry] if isinstance(entry, str) else entry)["files"][0])

    def _picture(self, name: str, stretched: bool) -> str:
        """The id of a symbol that takes the size of its `<use>`."""
        file = self._file_of(name)
        if (file, stretched) not in self._pictures:
            data = base64.b64encode(self._files[file]).decode()
            image = element(
                "image",
                href=f"data:{mimetypes.guess_type(file)[0] or 'image/png'};base64,{data}",
                width="100%",
                height="100%",
                preserveAspectRatio="none" if stretched else None,
            )
            self._pictures[file, stretched] = self._define(element("symbol", image))
        return self._pictures[file, stretched]
