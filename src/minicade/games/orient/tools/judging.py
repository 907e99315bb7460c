"""One track or link becomes one entry of the results."""

import hashlib
import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from minicade.core.rules import Json, Move
from minicade.core.run import finish
from minicade.core.share import BadShare, decode_share
from minicade.core.text import Text
from minicade.support.files import MEGABYTE, decode_text
from minicade.support.names import readable
from minicade.support.problems import InputError, Problem

from ..game import GAME
from ..rules.course import course_id, same_layout
from ..rules.level import read_level
from ..rules.plugin import Miss, Tally
from ..rules.race import Race
from ..rules.recordings import OTHER_RULES, Recording, judge
from ..rules.result_format import codes_in, course_of, is_result, load_result
from ..rules.telemetry import WORST_ACCURACY_M
from .formats.fit_tracks import is_fit
from .formats.model import Track
from .results import Entry, Skipped

_ROUTE_POINTS = 900
_A_COURSE = Text("this link is a course, not a result", "这个链接是路线，不是成绩")
_OTHER_COURSE = Text(
    '{runner} ran another course or mode: "{name}" ({mode}); a link cannot be scored again',
    "{runner} 跑的是另一条路线或另一种玩法：“{name}”（{mode}）；链接无法重新计分",
)


def judge_track(levels: list[Json], track: Track) -> Entry:
    fixes = track.fixes()
    digest = hashlib.sha256(repr([fix[1:4] for fix in fixes]).encode()).hexdigest()
    judged = finish(judge(GAME.rules, levels, Recording(digest, lambda: fixes, track.details)))
    result = judged.result(readable(track.path.name))
    played = [move for move in judged.recording.moves() if move[0] == "fix"]
    if result.started is None and played:
        _measure_misses(judged.race, result.tally, played)
    warnings = [Problem(track.path, None, judged.warning, "warning")] if judged.warning else []
    return Entry(
        **vars(result),
        track=track.path,
        course=judged.course,
        route=_route(judged.race, played),
        warnings=track.warnings + warnings,
    )


def holds_links(data: bytes, path: Path) -> str | None:
    """The file's text, if it is no track and has share codes in it."""
    if len(data) <= 20 * MEGABYTE and not is_fit(data) and not data[:64].count(b"<"):
        with suppress(InputError):
            text = decode_text(data, path)
            return text if codes_in(text) else None
    return None


def judge_links(levels: list[Json], text: str, path: Path) -> Iterator[Entry | Skipped]:
    """A link holds a result and no track, so it is taken as it is."""
    courses = [read_level(level) for level in levels]
    ids = [course_id(course) for course in courses]
    for line, words in enumerate(text.splitlines(), 1):
        for code in codes_in(words) or (["?"] if "play=" in words else []):
            try:
                payload = decode_share(GAME.id, code)
                if not is_result(payload):
                    yield Skipped(path, _A_COURSE, line=line)
                    continue
                result = load_result(payload)
            except BadShare as error:
                yield Skipped(path, error.reason, is_error=True, line=line)
                continue
            name, mode = course_of(payload)
            alike = [at for at, one in enumerate(ids) if same_layout(one, result.course_id)]
            if not alike:
                reason = _OTHER_COURSE.format(runner=result.name, name=name, mode=mode)
                yield Skipped(path, reason, is_error=True, line=line)
                continue
            at = min(alike, key=lambda at: (ids[at] != result.course_id, courses[at].name != name))
            other = [Problem(path, line, OTHER_RULES, "warning")] * (ids[at] != result.course_id)
            yield Entry(**vars(result), track=path, course=at, warnings=other)


def _measure_misses(race: Race, tally: Tally, fixes: list[Move]) -> None:
    """With no start, nothing was measured. Say how near the track came, the start included."""
    places = [race.course.plane.metres(fix[2], fix[3]) for fix in fixes]
    if race.course.start is not None:
        tally.missed.insert(0, Miss(race.course.start.id, None))
    for miss in tally.missed:
        miss.closest = min(math.dist(race.course.by_id[miss.code].at, place) for place in places)


def _route(race: Race, fixes: list[Move]) -> list[list[float]]:
    started = race.timing.started
    if started is None:
        return []
    during = [
        fix
        for fix in fixes
        if -2 <= fix[1] - started <= race.timing.final_clock + 2 and fix[4] <= WORST_ACCURACY_M
    ]
    thinned = during[: -1 : len(during) // _ROUTE_POINTS + 1] + during[-1:]
    points = ((fix[1] - started, *race.course.plane.metres(fix[2], fix[3])) for fix in thinned)
    return [[round(value, 1) for value in point] for point in points]
