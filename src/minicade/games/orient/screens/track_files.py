"""Tracks from the player's files. The host's `tracks` feature unpacks and parses them."""

from collections.abc import Callable, Iterator

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.json_text import loads
from minicade.core.rules import Json, Move
from minicade.core.text import Text

from ..rules.course import checksum
from ..rules.gpx import read_details
from ..rules.recordings import Recording

_CUT_SHORT = Text(
    "the file is damaged or cut short, and the points before that are used",
    "文件已损坏或不完整，已使用此前的轨迹点",
)
_ABOUT_FILE = Text("{file}: {cause}", "{file}：{cause}")
_LIMIT = 20_000_000
_NO_TRACK = Text(
    "it holds no track with times; GPX, TCX, FIT and KML can be read, also as .gz or .zip",
    "里面没有带时间的轨迹；可以读取 GPX、TCX、FIT、KML，以及它们的 .gz 或 .zip",
)
_PROBLEMS = {
    "too-large": Text("it is over the limit of 20 MB", "超过了 20 MB 的上限"),
    "unreadable": Text("the archive is damaged or encrypted", "压缩包已损坏或已加密"),
}
_UNREADABLE = Text("The file could not be read. Try again.", "文件读取失败，请重试。")


def pick_tracks(app: App, done: Callable[[list[Json]], object], multiple: bool = False) -> None:
    """`done` gets one item for each file, or for each track of an archive."""

    def failed(reason: str) -> None:
        if reason != "cancelled":
            app.notify(_UNREADABLE)

    app.device.request("pick_tracks", {"limit": _LIMIT, "multiple": multiple}, done, failed)


def about_file(file: Json, cause: Text | None) -> list[Text]:
    """The cause, if there is one, and any damage, each under the file's name."""
    causes = cause, _CUT_SHORT if file.get("cut") else None
    return [_ABOUT_FILE.format(file=file["name"], cause=one) for one in causes if one]


def recording_of(file: Json) -> Recording:
    """Raises `BadLevel` with the reason why the file cannot be played."""
    chunks = file.get("chunks")
    if not chunks or (loads(chunks[0])[0][0] == loads(chunks[-1])[-1][0] and not file.get("run")):
        raise BadLevel(_PROBLEMS.get(file.get("problem"), _NO_TRACK))

    def fixes() -> Iterator[Move]:
        # A long track as lists would fill the memory, so each chunk is parsed in its turn.
        for chunk in chunks:
            for point in loads(chunk):
                yield ["fix"] + point

    details = read_details(file["run"]) if file.get("run") else None
    return Recording("file-" + checksum(chunks), fixes, details)
