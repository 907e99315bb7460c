"""A player's own levels in the making, each a record, and the open one's undo."""

from minicade.core.rules import Json
from minicade.core.saves import Saves
from minicade.core.text import Text, Words

_UNDO_DEPTH = 50
_UNNAMED = Text("Draft {number}", "草稿 {number}")


class Drafts:
    """A draft's record is named `PREFIX` or `PREFIX.N`, and holds just its data."""

    def __init__(self, saves: Saves, prefix: str = "draft") -> None:
        self._saves, self._prefix = saves, prefix
        self._names, self._open, self._undo = [
            "names." + prefix,
            "open." + prefix,
            "undo." + prefix,
        ]

    def records(self) -> list[str]:
        """The oldest first."""
        first = [self._prefix] if self._prefix in self._saves.records else []
        return first + sorted(self._saves.names(self._prefix + "."), key=lambda n: (len(n), n))

    def current(self) -> str | None:
        records, chosen = self.records(), self._saves.get(self._open)
        return chosen if chosen in records else records[-1] if records else None

    def name(self, record: str) -> Words:
        named: str = self._saves.get(self._names, {}).get(record, "")
        return named or _UNNAMED.format(number=self.records().index(record) + 1)

    def rename(self, record: str, name: str) -> None:
        self._saves.put(self._names, self._saves.get(self._names, {}) | {record: name.strip()[:40]})

    def open(self, record: str) -> None:
        if record != self.current():
            self._forget_undo()
        self._saves.put(self._open, record)

    def add(self, data: Json, now: int) -> str:
        """A new draft, which becomes the open one."""
        while f"{self._prefix}.{now}" in self._saves.records:
            now += 1
        record = f"{self._prefix}.{now}"
        self._forget_undo()
        self._saves.put(record, data)
        self._saves.put(self._open, record)
        return record

    def delete(self, record: str) -> None:
        if record == self.current():
            self._forget_undo()
        names = self._saves.get(self._names, {})
        if names.pop(record, None) is not None:
            self._saves.put(self._names, names)
        self._saves.delete(record)

    def edit(self, record: str, data: Json) -> None:
        """Each earlier state is a record of its own, so an edit costs the same however late."""
        earlier = self._saves.names(self._undo + ".")
        number = int(earlier[-1].split(".")[-1]) + 1 if earlier else 0
        self._saves.put(f"{self._undo}.{number:08d}", self._saves.get(record))
        for name in earlier[: 1 - _UNDO_DEPTH]:
            self._saves.delete(name)
        self._saves.put(record, data)

    def can_undo(self) -> bool:
        return bool(self._saves.names(self._undo + "."))

    def undo(self, record: str) -> None:
        last = self._saves.names(self._undo + ".")[-1]
        self._saves.put(record, self._saves.get(last))
        self._saves.delete(last)

    def _forget_undo(self) -> None:
        for name in self._saves.names(self._undo + "."):
            self._saves.delete(name)
