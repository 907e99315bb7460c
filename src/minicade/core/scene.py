"""What a view is made of. Shapes, pictures and text are centred on their `x` and `y`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, Unpack

from minicade.core.props import (
    Ease,
    GroupProps,
    ImageProps,
    Motion,
    Paint,
    PaintProps,
    PathProps,
    RectProps,
    TextProps,
)
from minicade.core.stage import WIDTH
from minicade.core.text import Words

Handler: TypeAlias = Callable[..., object]


class Node:
    """One drawn thing. Once a view has returned it, it must not be changed."""

    def __init__(self, kind: str, props: Any, children: "list[Node] | None" = None) -> None:
        props["kind"] = kind
        self.props: dict[str, Any] = props
        self.children = children
        self.handlers: dict[str, Handler] | None = None

    def on(self, label: Words, keys: Sequence[str] = (), **handlers: Handler) -> "Node":
        """Give the node a spoken label, keyboard shortcuts and handlers.

        The handlers are `tap()`, `hold()`, `press()`, `release()`, `drag(x, y)` in the
        node's own coordinates, and `hover(inside)`.
        """
        self.props["label"] = label
        if keys:
            self.props["keys"] = keys
        if handlers:
            self.props["on"] = sorted(handlers)
            self.handlers = handlers
        return self


def group(children: Iterable[Node | None], **props: Unpack[GroupProps]) -> Node:
    """Nodes that move together, drawn in order. `None` children are left out."""
    return Node("group", props, [child for child in children if child is not None])


def scroller(
    nodes: Iterable[Node | None], top: float, bottom: float, height: float, key: str = "list"
) -> Node:
    """A list `height` tall that scrolls between two heights. Its nodes count from its own top."""
    return group(nodes, key=key, y=top, clip=(0, 0, WIDTH, bottom - top), scroll=height)


def rect(w: float, h: float, **props: Unpack[RectProps]) -> Node:
    """A rectangle, rounded by `radius`."""
    node = Node("rect", props)
    node.props["w"], node.props["h"] = w, h
    return node


def circle(r: float, **props: Unpack[PaintProps]) -> Node:
    """A circle of radius `r`."""
    node = Node("circle", props)
    node.props["r"] = r
    return node


def path(d: str, **props: Unpack[PathProps]) -> Node:
    """An outline in SVG's path syntax."""
    node = Node("path", props)
    node.props["d"] = d
    return node


def text(words: Words, size: float, **props: Unpack[TextProps]) -> Node:
    """Words at a font size. With a `width`, they wrap and shrink to fit. A `stroke` outlines."""
    node = Node("text", props)
    node.props["text"], node.props["size"] = words, size
    return node


def image(file: str, w: float, h: float, **props: Unpack[ImageProps]) -> Node:
    """A picture or animation from `assets/` or a loaded package, fitted within `w` by `h`."""
    node = Node("image", props)
    node.props["file"], node.props["w"], node.props["h"] = file, w, h
    return node


def polyline(points: Iterable[tuple[float, float]], closed: bool = False) -> str:
    """Path data through the points."""
    return "M" + "L".join([f"{x:.2f} {y:.2f}" for x, y in points]) + ("Z" if closed else "")


def linear(x0: float, y0: float, x1: float, y1: float, *colours: str) -> Paint:
    """A gradient of evenly spaced colours between two points of the node."""
    return {"linear": [x0, y0, x1, y1], "colours": colours}


def radial(x: float, y: float, radius: float, *colours: str) -> Paint:
    """A gradient of evenly spaced colours from a point of the node outwards."""
    return {"radial": [x, y, radius], "colours": colours}


def motion(
    ms: float,
    ease: Ease = "out",
    delay: float = 0,
    token: int = 0,
    essential: bool = False,
    **tracks: Sequence[float | str | None],
) -> Motion:
    """Evenly spaced keyframes for properties, such as `alpha=[0, None]`.

    `None` is the node's own value. A new `token` plays the same motion again. Only an
    `essential` motion plays when the player has asked for reduced motion.
    """
    return {
        "ms": ms,
        "ease": ease,
        "delay": delay,
        "token": token,
        "essential": essential,
        "tracks": tracks,
    }


def repeated(once: Motion, times: int, token: int = 0) -> list[Motion]:
    """For `play`. Unlike a `loop` it ends, and a screen that has come to rest costs no battery."""
    turns = [once.copy() for _ in range(times)]
    for count, turn in enumerate(turns):
        turn["delay"], turn["token"] = once["delay"] + count * once["ms"], token
    return turns


class Memo:
    """Keeps nodes between views, so that unchanged parts cost nothing to build or send."""

    def __init__(self) -> None:
        self._kept: dict[str | int, tuple[object, Node]] = {}

    def get(self, name: str | int, inputs: object, build: Callable[[], Node]) -> Node:
        """The node last built for `name` if `inputs` are equal to that time's, else a new one."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != inputs:
            kept = self._kept[name] = (inputs, build())
        return kept[1]
