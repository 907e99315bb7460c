"""Find icons that a player could mix up, with full colour vision or without it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from minicade.art.vision import Eye, oklab_as_seen

Pixels: TypeAlias = NDArray[np.float64]
Vision: TypeAlias = Literal["full", "red-green", "blue-yellow"]
Likeness: TypeAlias = Vision | Literal["outline"]

# The correlation of two icons' edges. Different icons of the built-in cities stay under 0.6.
_SAME_OUTLINE = 0.92
_CLOSE_OUTLINE = 0.72
# The share of the drawn area that is seen to differ. For those icons it stays over 0.5.
_SAME_PICTURE = 0.04
_CLOSE_COLOURS = 0.4

_SIZE = 48
_VISIBLE = 0.1  # a step in Oklab that a glance notices; black to white is 1

_EYES: dict[Eye, Vision] = {
    "full": "full",
    "protan": "red-green",
    "deutan": "red-green",
    "tritan": "blue-yellow",
}


@dataclass(frozen=True)
class _Impression:
    edges: Pixels  # of unit length
    colours: list[Pixels]  # as each of `_EYES` sees them
    drawn: NDArray[np.bool_]


def find_lookalikes(icons: Sequence[Image.Image]) -> list[tuple[int, int, Likeness]]:
    """Pairs of indexes, each with the vision that confuses them, or else "outline"."""
    subjects = [_subject(icon) for icon in icons]
    straight = [_impression(subject) for subject in subjects]
    mirrored = [_impression(subject[:, ::-1]) for subject in subjects]
    # Two plain discs that differ by a speck would pass for different subjects on a backing.
    whole = [_impression(_on_white(icon, _SIZE)[0]) for icon in icons]
    found = []
    for first, second in combinations(range(len(icons)), 2):
        likeness = (
            _confused_by(whole[first], whole[second], _SAME_PICTURE)
            or _likeness(straight[first], straight[second])
            or _likeness(straight[first], mirrored[second])
        )
        if likeness:
            found.append((first, second, likeness))
    return found


def _likeness(one: _Impression, other: _Impression) -> Likeness | None:
    outline = np.vdot(one.edges, other.edges)
    if outline < _CLOSE_OUTLINE:
        return None
    vision = _confused_by(one, other, _CLOSE_COLOURS)
    return vision or ("outline" if outline > _SAME_OUTLINE else None)


def _confused_by(one: _Impression, other: _Impression, limit: float) -> Vision | None:
    for eye, vision in enumerate(_EYES.values()):
        if _share_that_differs(one, other, eye) < limit:
            return vision
    return None


def _share_that_differs(one: _Impression, other: _Impression, eye: int) -> float:
    drawn = one.drawn | other.drawn
    steps = np.linalg.norm(one.colours[eye] - other.colours[eye], axis=-1)[drawn]
    return float(np.mean(np.clip(steps / _VISIBLE, 0, 1) ** 2)) if steps.size else 0.0


def _on_white(icon: Image.Image, side: int) -> tuple[Pixels, NDArray[np.bool_]]:
    """The icon's colours over white, and where it is solid."""
    rgba = np.asarray(icon.resize((side, side), Image.Resampling.LANCZOS), dtype=float) / 255
    alpha = rgba[..., 3:]
    return rgba[..., :3] * alpha + (1 - alpha), alpha[..., 0] > 0.5


def _subject(icon: Image.Image) -> Pixels:
    """What is drawn, on white: without a magnet's backing, centred and at one size."""
    picture, solid = _on_white(icon, 128)
    drawn = _on_backing(picture, solid)
    if drawn is None:
        drawn = solid
    else:
        picture = np.where(ndimage.binary_dilation(drawn)[..., None], picture, 1.0)
    if not drawn.any():
        return np.ones((_SIZE, _SIZE, 3))
    rows, columns = np.nonzero(drawn)
    radius = 0.55 * (max(np.ptp(rows), np.ptp(columns)) + 1)
    x, y = 128.5 + (columns.min() + columns.max()) / 2, 128.5 + (rows.min() + rows.max()) / 2
    padded = np.pad(picture, ((128, 128), (128, 128), (0, 0)), constant_values=1)
    box = (x - radius, y - radius, x + radius, y + radius)
    framed = Image.fromarray((padded * 255).round().astype(np.uint8)).convert("RGBA")
    return _on_white(framed.resize((_SIZE, _SIZE), Image.Resampling.LANCZOS, box), _SIZE)[0]


def _on_backing(picture: Pixels, solid: NDArray[np.bool_]) -> NDArray[np.bool_] | None:
    """What is drawn on a backing: a large plate with a plain margin. None without one."""
    if solid.mean() < 0.55:
        return None
    depth = np.asarray(ndimage.distance_transform_edt(np.pad(solid, 1)))[1:-1, 1:-1]
    margin = (depth > 4) & (depth <= 9)
    if not margin.any():
        return None
    differs = np.abs(picture - np.median(picture[margin], axis=0)).max(axis=-1) > 0.1
    drawn: NDArray[np.bool_] = differs & (depth > 4)
    return drawn if differs[margin].mean() < 0.25 and drawn.mean() > 0.005 else None


def _impression(subject: Pixels) -> _Impression:
    seen = [oklab_as_seen(subject, eye) for eye in _EYES]
    colours = [ndimage.gaussian_filter(oklab, (1.5, 1.5, 0)) for oklab in seen]
    return _Impression(_edges(seen[0]), colours, subject.min(axis=-1) < 0.9)


def _edges(oklab: Pixels) -> Pixels:
    """Where edges are and which way they run, whatever the colours on either side."""
    down, across = np.gradient(oklab, axis=(0, 1))
    strength = (down**2 + across**2).sum(axis=-1)
    # Doubling the angle makes a dark-to-light edge the same as a light-to-dark one.
    doubled = np.stack([(across**2 - down**2).sum(axis=-1), 2 * (across * down).sum(axis=-1)])
    edges = ndimage.gaussian_filter(doubled / (strength + (_VISIBLE / 4) ** 2), (0, 1, 1))
    return edges / max(float(np.linalg.norm(edges)), 1e-9)
