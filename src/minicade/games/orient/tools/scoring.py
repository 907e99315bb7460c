"""Score tracks and handed-in results, and account for every file."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.studio.sweep.files import FileContents, FileRead
from minicade.support.folders import files_under, natural_order
from minicade.support.names import readable
from minicade.support.problems import InputError

from ..rules.recordings import runner_of
from .formats.model import NOT_A_TRACK, NotATrack
from .judging import holds_links, judge_links, judge_track
from .results import Entry, Results, Skipped
from .tracks import (
    ARCHIVE_SUFFIXES,
    KML_SUFFIXES,
    TRACK_SUFFIXES,
    files_in,
    has_suffix,
    is_track_file,
    parse_track,
    track_bytes,
)

_LINK_SUFFIXES = (".txt", ".url")
_NO_TRACKS = Text("the folder holds no track or result", "文件夹里没有轨迹或成绩")
_EMPTY_ARCHIVE = Text("the archive holds no track", "压缩包里没有轨迹")
_SAME = Text("the same run as {other}", "与 {other} 是同一次跑步")


def score_tracks(
    levels: list[Json], tracks: Sequence[Path], runner: Runner = IN_PROCESS
) -> Results:
    """Score each track on the level that it fits best.

    A path may also be a folder, an archive, a text file of result links, or such a link itself.
    """
    found: list[Entry | Skipped] = []
    files: list[Path] = []
    for count, path in enumerate(tracks, 1):
        if _is_link(path):
            found += judge_links(levels, str(path), Path(f"link {count}"))
        elif path.is_dir():
            inside = sorted(files_under(path, follow_links=True))
            files += filter(_may_hold_runs, inside)
            found += [Skipped(file, NOT_A_TRACK) for file in inside if not _may_hold_runs(file)]
        else:
            files.append(path)
    for scored in runner.map(partial(_score_file, levels), FileContents(files, track_bytes)):
        found += scored
    entries, repeats = _once_each([one for one in found if isinstance(one, Entry)])
    skipped = [one for one in found if isinstance(one, Skipped)] + repeats
    holding = {folder for one in found if isinstance(one, Entry) for folder in one.track.parents}
    folders = [path for path in tracks if not _is_link(path) and path.is_dir()]
    skipped += [Skipped(path, _NO_TRACKS, is_error=True) for path in folders if path not in holding]
    return Results(levels, entries, skipped)


def count_files(paths: Sequence[Path]) -> int:
    folders = [path for path in paths if not _is_link(path) and path.is_dir()]
    return len(paths) + sum(len(list(files_under(folder))) - 1 for folder in folders)


def _is_link(path: Path) -> bool:
    return "#play=" in str(path)


def _may_hold_runs(file: Path) -> bool:
    return has_suffix(file, *TRACK_SUFFIXES, *ARCHIVE_SUFFIXES, *KML_SUFFIXES, *_LINK_SUFFIXES)


def _score_file(levels: list[Json], file: FileRead) -> list[Entry | Skipped]:
    path = file.path
    try:
        members = list(files_in(file.data(), path))
    except InputError as error:
        return list(_failure(path, error))
    alone = sum(is_track_file(member, path) for member, _ in members) == 1
    found: list[Entry | Skipped] = []
    for member, data in members:
        if is_track_file(member, path) or has_suffix(member, *_LINK_SUFFIXES):
            # A watch names its file by a number, so the archive's name is the better one.
            found += _score(levels, data, path if alone and is_track_file(member, path) else member)
        elif not has_suffix(path, ".kmz"):
            found.append(Skipped(member, NOT_A_TRACK))
    return found or [Skipped(path, _EMPTY_ARCHIVE)]


def _score(levels: list[Json], data: bytes, path: Path) -> Iterator[Entry | Skipped]:
    try:
        if text := holds_links(data, path):
            yield from judge_links(levels, text, path)
        else:
            yield judge_track(levels, parse_track(data, path))
    except InputError as error:
        if isinstance(error, NotATrack) and has_suffix(path, *KML_SUFFIXES, *_LINK_SUFFIXES):
            yield Skipped(path, NOT_A_TRACK)
        else:
            yield from _failure(path, error)


def _failure(path: Path, error: InputError) -> Iterator[Entry | Skipped]:
    """A runner whose file cannot be used stays on the list, where someone will notice."""
    name = runner_of(readable(path.name))
    yield Entry(str(path), name, "file", "", "DidNotStart", track=path, problems=error.problems)
    first = error.problems[0]
    yield Skipped(path, first.message, is_error=True, line=first.line)


def _once_each(entries: list[Entry]) -> tuple[list[Entry], list[Skipped]]:
    """Of one run's copies, keep a track before a link, and `run` before `run (1)`."""
    kept: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda one: (not one.route, natural_order(one.track))):
        kept.setdefault(entry.id, entry)
    repeats = [
        Skipped(one.track, _SAME.format(other=readable(other.track)), same_as=other.track)
        for one in entries
        if (other := kept[one.id]) is not one
    ]
    return [entry for entry in entries if kept[entry.id] is entry], repeats
