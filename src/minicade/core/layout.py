"""Rows, columns and grids. Each is centred on its own origin, as shapes are."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from minicade.core.scene import Node, group
from minicade.core.text import say

Size: TypeAlias = tuple[float, float]
Align: TypeAlias = Literal["start", "centre", "end"]

_LINE_HEIGHT = 1.35
_LATIN_WIDTH = 0.58  # of a font's size; only the host can measure text
_ICON = 24
_SIDES = {"start": -1, "centre": 0, "end": 1}


class _Box(Node):
    """A group that says how much room it takes."""

    def __init__(self, children: list[Node], width: float, height: float) -> None:
        super().__init__("group", {}, children)
        self.size = (width, height)


class Flexible:
    """Takes the room that a row or a column has left. `build` gets its width and height."""

    def __init__(self, build: Callable[[float, float], Node | None] | None = None) -> None:
        self.build = build


Item: TypeAlias = Node | Flexible | None


def sized(children: Sequence[Node | None], width: float, height: float, key: str = "") -> Node:
    """Nodes drawn about the origin, which take this much room in a layout."""
    box = _Box([child for child in children if child is not None], width, height)
    if key:
        box.props["key"] = key
    return box


def size_of(node: Node) -> Size:
    """The room that a node takes. A plain group takes its first child's."""
    props = node.props
    kind, scale = props["kind"], props.get("scale", 1)
    if isinstance(node, _Box):
        width, height = node.size
    elif "w" in props:
        width, height = props["w"], props["h"]
    elif kind == "circle":
        width = height = 2 * props["r"]
    elif kind == "text":
        width = props.get("width") or props["size"] * _length(node)
        height = props["size"] * _LINE_HEIGHT * props.get("lines", 1)
    elif kind == "path":
        width = height = _ICON
    else:
        width, height = props.get("hit") or (size_of(node.children[0]) if node.children else (0, 0))
    return width * scale, height * scale


def placed(node: Node, x: float, y: float) -> Node:
    """A copy whose middle is moved by this much. The node itself may be one that a `Memo` keeps."""
    props = node.props.copy()
    if props["kind"] == "text":
        width, height = size_of(node)
        x += {"left": -width / 2, "right": width / 2}.get(props.get("align", ""), 0)
        y -= height / 2 if props.get("valign") == "top" else 0
    props["x"], props["y"] = props.get("x", 0) + x, props.get("y", 0) + y
    if isinstance(node, _Box):
        copy: Node = _Box(node.children or [], node.size[0], node.size[1])
    else:
        copy = Node(props["kind"], props, node.children)
    copy.props, copy.handlers = props, node.handlers
    return copy


def column(
    *items: Item,
    gap: float = 12,
    width: float = 0,
    height: float = 0,
    align: Align = "centre",
    key: str = "",
) -> Node:
    """Items from top to bottom. `None` is left out, and `Flexible`s share what `height` leaves."""
    return _line(items, 1, gap, (width, height), align, key)


def row(
    *items: Item,
    gap: float = 12,
    width: float = 0,
    height: float = 0,
    align: Align = "centre",
    key: str = "",
) -> Node:
    """Items from left to right. `None` is left out, and `Flexible`s share what `width` leaves."""
    return _line(items, 0, gap, (width, height), align, key)


def grid(items: Sequence[Node | None], columns: int, gap: float = 12, key: str = "") -> Node:
    """Cells as large as the largest item, row by row. `None` leaves its cell empty."""
    sizes = [size_of(item) for item in items if item is not None] or [(0, 0)]
    across, down = max([w for w, _ in sizes]) + gap, max([h for _, h in sizes]) + gap
    columns = max(1, min(columns, len(items)))
    rows = (len(items) + columns - 1) // columns
    left, top = (columns - 1) / 2, (rows - 1) / 2
    cells = [
        placed(item, (at % columns - left) * across, (at // columns - top) * down)
        for at, item in enumerate(items)
        if item is not None
    ]
    return sized(cells, columns * across - gap, max(0, rows * down - gap), key)


def fit(node: Node, width: float, height: float, largest: float = 1) -> Node:
    """The node scaled to lie within this room, and to at most `largest` times its size."""
    own_width, own_height = size_of(node)
    scale = max(0.01, min(width / max(own_width, 1), height / max(own_height, 1), largest))
    box = sized([placed(node, 0, 0)], own_width, own_height)
    box.props["scale"] = scale
    return box


def scrolling(
    node: Node, width: float, height: float, show: float | None = None, key: str = "list"
) -> Node:
    """A window on a tall node. At first, the node's own height `show` is in its middle."""
    tall = size_of(node)[1]
    start = 0 if show is None else max(0, tall / 2 + show - height / 2)
    window = group(
        [placed(node, 0, tall / 2)],
        key=key,
        y=-height / 2,
        clip=(-width / 2, 0, width, height),
        scroll=tall,
        scroll_start=start,
    )
    return sized([window], width, height)


def _length(node: Node) -> float:
    words = node.props["text"]
    lengths = [
        sum([_LATIN_WIDTH if ord(letter) < 0x2E80 else 1 for letter in shown])
        for shown in (say(words, "en"), say(words, "zh"))
    ]
    return max(lengths)


def _line(items: Sequence[Item], axis: int, gap: float, room: Size, align: Align, key: str) -> Node:
    """`axis` is 0 along a row, and 1 down a column."""
    present = [item for item in items if item is not None]
    sizes = [None if isinstance(item, Flexible) else size_of(item) for item in present]
    fixed = [size for size in sizes if size is not None]
    used = sum([size[axis] for size in fixed]) + gap * max(0, len(present) - 1)
    flexible = len(sizes) - len(fixed)
    share = max(0, room[axis] - used) / max(1, flexible)
    length = used + share * flexible
    breadth = max([room[1 - axis]] + [size[1 - axis] for size in fixed])
    free = (breadth, share) if axis else (share, breadth)
    start, children = -length / 2, []
    for item, own in zip(present, sizes):
        size = own or free
        node = item if isinstance(item, Node) else item.build and item.build(free[0], free[1])
        along, aside = start + size[axis] / 2, _SIDES[align] * (breadth - size[1 - axis]) / 2
        if node:
            children.append(placed(node, aside, along) if axis else placed(node, along, aside))
        start += size[axis] + gap
    length = max(length, room[axis])
    return sized(children, breadth, length, key) if axis else sized(children, length, breadth, key)
