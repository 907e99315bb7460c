"""The properties that scene nodes take. Lengths are stage units, and angles are degrees."""

from typing import Any, Literal, TypeAlias, TypedDict

Ease: TypeAlias = Literal["linear", "in", "out", "in_out", "back", "bounce"]
Motion: TypeAlias = dict[str, Any]  # made by `motion`
Paint: TypeAlias = str | dict[str, Any]  # a CSS colour, or made by `linear` or `radial`


class NodeProps(TypedDict, total=False):
    key: str  # unique among siblings; without one, a node is known by its place
    x: float
    y: float
    scale: float
    scale_x: float
    scale_y: float
    rotate: float  # clockwise
    alpha: float
    tween: int  # milliseconds in which changed numbers and colours glide to their new values
    ease: Ease  # of the tween
    enter: Motion  # when the node appears
    exit: Motion  # when it has gone
    play: list[Motion]  # once, and again whenever the list changes
    loop: Motion
    hit: tuple[float, float]  # width and height of the area that takes input
    squish: bool  # shrinks a little while pressed
    disabled: bool  # a button that cannot be used now
    checked: bool  # a switch or a choice
    silent: bool  # hidden from screen readers


class PaintProps(NodeProps, total=False):
    fill: Paint
    stroke: Paint
    line_width: float
    cap: Literal["round", "butt", "square"]
    dash: list[float]
    dash_offset: float
    glow: tuple[str, float]  # colour, blur
    shadow: tuple[str, float, float]  # colour, blur, drop


class RectProps(PaintProps, total=False):
    radius: float


class PathProps(PaintProps, total=False):
    portion: float  # each subpath is drawn up to this share of its length
    portion_start: float


class TextProps(PaintProps, total=False):
    bold: bool
    display: bool  # in the theme's font; by default, bold text of size 15 or more is
    align: Literal["left", "center", "right"]
    valign: Literal["top", "middle"]
    width: float  # the text wraps, then shrinks, to fit this width
    lines: int  # and this many lines (default 1)


class ImageProps(NodeProps, total=False):
    crop: tuple[float, float, float, float]  # left, top, width and height in an atlas
    tint: str  # paints over the picture's opaque parts
    filter: Literal["smooth", "nearest"]  # "nearest" keeps hard pixels
    fps: float  # of an animation, in place of its own
    repeat: bool  # whether an animation starts again, in place of its own setting


class GroupProps(NodeProps, total=False):
    clip: tuple[float, float, float, float]  # left, top, width, height
    scroll: float  # the height of the content that scrolls within `clip`
    scroll_start: float  # how far it is scrolled when it appears
    modal: bool  # all that is drawn before this group takes no input
    cache: tuple[float, float, float, float]  # a still area, kept as a bitmap until it changes
