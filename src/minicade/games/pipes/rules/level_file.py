"""The level format. A designer's files, the editor's saves and share codes all hold it."""

from collections.abc import Generator

from minicade.core.checks import BadLevel
from minicade.core.fields import check_version
from minicade.core.rng import stable_hash
from minicade.core.rules import Json
from minicade.core.text import Text

from .board import read_board
from .proof import fit_timing, too_fast_on
from .solver import solve
from .timing import read_timing, timing_overrides

VERSION = 1
MAX_NAME = 40
MAX_FILE_BYTES = 256 * 1024

UNSOLVABLE = Text(
    "no turns lead the water from S to every E", "无论怎么转，水都无法从起点流到所有终点"
)
ALREADY_SOLVED = Text(
    "it starts solved; turn some pieces out of line", "管道一开始就是通的，请转乱几节"
)
_BAD_NAME = Text(
    '"{field}" must be plain text of 1 to {most} characters, or such text under "en" and "zh"',
    '"{field}" 应是 1 到 {most} 个字的纯文本，或在 "en" 和 "zh" 下分别给出',
)


def check_file_version(data: Json) -> None:
    """Levels and skins need not give one."""
    if isinstance(data, dict):
        check_version(data.get("version", VERSION), VERSION)


def read_name(name: Json, field: str = "name", most: int = MAX_NAME) -> Json:
    """`{"en", "zh"}`. A name in one language serves for both."""
    given = name if isinstance(name, dict) else {"en": name}
    names = {"en": given.get("en", given.get("zh")), "zh": given.get("zh", given.get("en"))}
    for language in ("en", "zh"):
        words = names[language]
        words = " ".join(words.split()) if isinstance(words, str) else ""
        if not 0 < len(words) <= most or min(words) < " ":
            raise BadLevel(_BAD_NAME.format(field=field, most=most), [field])
        names[language] = words
    return names


def read_level(data: Json) -> Json:
    """The level that untrusted data describes, and nothing else in it. Raises `BadLevel`."""
    check_file_version(data)
    level = read_board(data).to_json()
    level["version"], level["timing"] = VERSION, timing_overrides(data)
    if "name" in data:
        level["name"] = read_name(data["name"])
    return level


def with_solution(level: Json, taps: list[int]) -> Json:
    board = read_board(level)
    return dict(level, minRotations=len(taps), solution=[board.place(cell) for cell in taps])


def taps_of(level: Json) -> list[int]:
    """The cells of a solved level's `solution`."""
    return [y * len(level["grid"][0]) + x for x, y in level["solution"]]


def examine(level: Json) -> Generator[None, None, tuple[Json, Text | None]]:
    """The level with its solution, and why it is no puzzle if it is not."""
    taps = yield from solve(read_board(level))
    if taps is None:
        return level, UNSOLVABLE
    return with_solution(level, taps), None if taps else ALREADY_SOLVED


def make_playable(level: Json) -> Generator[None, None, tuple[Json, Text | None]]:
    """As `examine`, with other timings if the level's own are too fast for its solution."""
    level, fault = yield from examine(level)
    if fault is None and too_fast_on(level, taps_of(level)):
        level["timing"] = yield from fit_timing(level, taps_of(level))
    return level, fault


def fingerprint(level: Json) -> str:
    """Names a level's records, so that they follow it when it moves and end when it changes."""
    timing = read_timing(level)
    digest = stable_hash(str(level["grid"]), str(level["start"]), timing.fill, timing.level)
    return f"{digest:08x}"
