"""The results that runners have handed in, one list for each course."""

from minicade.core.rules import Json
from minicade.core.saves import Saves

from ...rules.course import checksum
from ...rules.result_format import course_of, load_result
from ...rules.results import Result, with_credit

_ENTRY, _COURSE = "list.entry.", "list.course."


class ResultList:
    """Each entry is a record of its own, since each scanned link may open in a new tab."""

    def __init__(self, saves: Saves, course_id: str) -> None:
        self.course_id = course_id
        self._saves = saves
        self._prefix = f"{_ENTRY}{course_id}."
        self._read: tuple[list[str], list[Result]] = ([], [])

    def records(self) -> list[str]:
        return self._saves.names(self._prefix)

    def course(self) -> tuple[str, str]:
        """Its name and mode, as the first result gives them."""
        records = self.records()
        return course_of(self._saves.get(records[0])["result"]) if records else ("", "")

    def level(self) -> Json:
        """The course as it was when results first came, if this phone has had it."""
        return self._saves.get(_COURSE + self.course_id)

    def add(self, data: Json, level: Json) -> bool:
        """Add a result as a link carries it, and say whether it is new."""
        if level is not None:
            self._saves.put(_COURSE + self.course_id, level)
        record = self._record(load_result(data).id)
        is_new = self._saves.get(record) is None
        if is_new:
            self._saves.put(record, {"result": data, "credited": []})
        return is_new

    def results(self) -> list[Result]:
        """With the organiser's names and credits. The same list, until a record changes."""
        names = self.records()
        stored = [self._saves.records[name] for name in names]
        if stored != self._read[0]:
            self._read = (stored, [_corrected(self._saves.get(name)) for name in names])
        return self._read[1]

    def correct(self, run_id: str, **changes: Json) -> None:
        """Set an entry's `name`, or the codes that are `credited`."""
        entry = self._saves.get(self._record(run_id))
        if entry is not None:
            self._saves.put(self._record(run_id), entry | changes)

    def remove(self, run_id: str) -> None:
        self._saves.delete(self._record(run_id))

    def clear(self) -> None:
        for name in self.records() + [_COURSE + self.course_id]:
            self._saves.delete(name)

    def _record(self, run_id: str) -> str:
        return self._prefix + checksum([run_id])


def result_lists(saves: Saves) -> list[ResultList]:
    """Those that have results, by their courses' names."""
    lists = [ResultList(saves, one) for one in {name.split(".")[2] for name in saves.names(_ENTRY)}]
    return sorted(lists, key=lambda one: (one.course()[0], one.course_id))


def _corrected(entry: Json) -> Result:
    result = load_result(entry["result"])
    result.name = entry.get("name", result.name)
    for code in entry["credited"]:
        result = with_credit(result, code) or result
    return result
