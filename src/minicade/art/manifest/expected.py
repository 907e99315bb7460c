"""What each setting of a manifest takes, in words for its error message."""

from minicade.core.text import Text

_TEXT = Text("text in quotes", "带引号的文字")
_SWITCH = Text("true or false", " true 或 false")
_PATH = Text("a file's path in quotes", "带引号的文件路径")
_SIZE = Text("[width, height] in pixels", " [宽, 高]（像素）")
_RECT = Text("[x, y, width, height] in whole pixels", " [x, y, 宽, 高]（整数像素）")
_POINTS = Text("a list of points, such as [[120, 48]]", "坐标列表，例如 [[120, 48]]")
_TABLES = Text("a list of [[tables]]", " [[表]] 的列表")


def _whole(least: int, most: int) -> Text:
    return Text(f"a whole number from {least} to {most}", f" {least} 到 {most} 的整数")


def _one_of(*choices: str) -> Text:
    quoted = [f'"{choice}"' for choice in choices]
    return Text(f"one of {', '.join(quoted)}", f" {'、'.join(quoted)} 之一")


EXPECTED = {
    "format": Text("1", " 1"),
    "tokens": _PATH,
    "atlas": Text("an [[atlas]] table or, in a sprite, its name", " [[atlas]] 表或其名称"),
    "source": Text("a [[source]] table or, in a sprite, its id", " [[source]] 表或其 id"),
    "sprite": _TABLES,
    "animation": _TABLES,
    "frames": Text('a list of sprites\' names, such as ["run-1", "run-2"]', "精灵名称的列表"),
    "fps": Text("a number of frames a second from 0.1 to 120", " 0.1 到 120 的每秒帧数"),
    "loop": _SWITCH,
    "filter": _one_of("smooth", "nearest"),
    "frame": _RECT,
    "name": Text("a name of letters, digits, - and _", "由文字、数字、- 和 _ 组成的名称"),
    "kind": _one_of("packed", "original"),
    "max_size": _whole(16, 8192),
    "padding": _whole(0, 64),
    "extrude": _whole(0, 16),
    "trim": _SWITCH,
    "rotate": _SWITCH,
    "power_of_two": _SWITCH,
    "id": _TEXT,
    "file": _PATH,
    "sha256": Text("64 hexadecimal digits", " 64 位十六进制数"),
    "generator": _TEXT,
    "prompt": _TEXT,
    "requested_size": _SIZE,
    "size": _SIZE,
    "grid": Text("[rows, columns]", " [行数, 列数]"),
    "version": Text("a number or text", "数字或文字"),
    "status": _one_of("current", "retired", "rejected"),
    "reason": _TEXT,
    "each": Text("a table of sprite settings", "精灵设置表"),
    "rect": _RECT,
    "cell": Text("[row, column], counted from 1", " [行, 列]（从 1 起）"),
    "anchor": Text("[x, y], such as [0.5, 0.5]", " [x, y]，例如 [0.5, 0.5]"),
    "ratio": Text('width over height, such as 1.5 or "2:sqrt3"', '宽高比，例如 1.5 或 "2:sqrt3"'),
    "width": _whole(1, 8000),
    "game_width": _whole(1, 8000),
    "square": _SWITCH,
    "sample": Text("a share above 0 and up to 1, such as 0.2", "大于 0 且不超过 1 的比例，如 0.2"),
    "mask": _one_of("hexagon", "rectangle", "circle"),
    "corner": Text("a share from 0 to 0.5", " 0 到 0.5 的比例"),
    "clean": Text(
        'true, false or a list of "background", "specks", "glow", "fringe" and "alpha"',
        ' true、false，或 "background"、"specks"、"glow"、"fringe"、"alpha" 的列表',
    ),
    "clear_at": _POINTS,
    "keep_at": _POINTS,
    "holes": _one_of("auto", "keep", "clear"),
}
