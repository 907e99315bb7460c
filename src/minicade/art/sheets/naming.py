"""Name a sheet's sprites, and gather named frames into animations."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from minicade.art.geometry import Grid
from minicade.art.names import is_safe_name
from minicade.art.sheets.layout import Layout
from minicade.core.text import Text
from minicade.support.problems import refuse

_BAD_NAME = Text(
    "“{name}” cannot be a file's name; use letters, digits, - and _",
    "“{name}”不能用作文件名，请使用文字、数字、- 和 _",
)
_REPEATED = Text("the name “{name}” is given twice", "名称“{name}”重复了")
_MISCOUNT = Text(
    "{found} sprites were found, but {named} names were given; check the names, or try "
    "--grid {rows}x{columns}",
    "找到了 {found} 个精灵，但给出了 {named} 个名称；请检查名称，或试试 --grid {rows}x{columns}",
)


def plain_stem(path: Path) -> str:
    return re.sub(r"\W+", "-", path.stem)[:48].strip("-") or "sheet"


def check_names(names: Sequence[str], path: Path) -> None:
    seen = set()
    for name in names:
        if not is_safe_name(name):
            raise refuse(_BAD_NAME.format(name=name), path)
        if name.casefold() in seen:  # one file, on Windows and macOS
            raise refuse(_REPEATED.format(name=name), path)
        seen.add(name.casefold())


def name_sprites(
    layout: Layout, grid: Grid | None, names: Sequence[str], path: Path, frames: bool
) -> list[str]:
    """Names are for each sprite or each cell. Frames may also share one, or one for each row."""
    cells = [one.cell for one in layout.sprites]
    rows = sorted({row for row, _ in cells})
    if not names:
        return _numbered([plain_stem(path)] * len(cells))
    if grid and len(names) == grid[0] * grid[1] and len(set(cells)) == len(cells):
        return [names[(row - 1) * grid[1] + column - 1] for row, column in cells]
    if len(names) == len(cells):
        return list(names)
    if frames and len(names) == 1:
        return _numbered([names[0]] * len(cells))
    if frames and len(names) == len(rows):
        return _numbered([names[rows.index(row)] for row, _ in cells])
    down, across = _likely_grid(layout, len(names))
    raise refuse(
        _MISCOUNT.format(found=len(cells), named=len(names), rows=down, columns=across), path
    )


def animations_of(frames: Sequence[str], fallback: str) -> dict[str, list[str]]:
    """Frames named `walk-1`, `walk-2` make `walk`. Any other names make one animation."""
    animations: dict[str, list[str]] = {}
    for frame in frames:
        numbered = re.fullmatch(r"(.*?[^\d_ .-])[_ .-]*\d+", frame)
        animations.setdefault(numbered[1] if numbered else fallback, []).append(frame)
    return animations


def _numbered(stems: Sequence[str]) -> list[str]:
    digits = max(2, len(str(len(stems))))
    counts: Counter[str] = Counter()
    names = []
    for stem in stems:
        counts[stem] += 1
        names.append(f"{stem}-{counts[stem]:0{digits}}")
    return names


def _likely_grid(layout: Layout, count: int) -> Grid:
    """The grid of `count` cells that fits the picture, or else the one that its sprites make."""
    drawn = layout.owners > 0

    def crossed(grid: Grid) -> float:
        """How much paint lies on the grid's lines, and a little for cells that are not square."""
        height, width = drawn.shape
        lines = [drawn[height * row // grid[0]].mean() for row in range(1, grid[0])]
        lines += [drawn[:, width * column // grid[1]].mean() for column in range(1, grid[1])]
        sides = height / grid[0], width / grid[1]
        return float(sum(lines) / max(len(lines), 1) + 0.05 * max(sides) / min(sides))

    best = min(((n, count // n) for n in range(1, count + 1) if count % n == 0), key=crossed)
    if not layout.sprites:
        return best
    rows, columns = (max(axis) for axis in zip(*(one.cell for one in layout.sprites)))
    return best if crossed(best) <= crossed((rows, columns)) + 0.2 else (rows, columns)
