"""A city's cat: one flat, front-facing head, drawn from a few parameters."""

from .drawing import cat_svg, write_cat
from .look import ACCESSORIES, EXPRESSIONS, FEATURES, PATTERNS, CatLook

__all__ = [
    "ACCESSORIES",
    "EXPRESSIONS",
    "FEATURES",
    "PATTERNS",
    "CatLook",
    "cat_svg",
    "write_cat",
]
