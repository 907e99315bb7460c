"""A player's saved data, as small named records.

A record is the text `FORMAT:VERSION:CHECKSUM:JSON`, where the version is the game's own.
Small records let two tabs save different progress without erasing each other's.
"""

import binascii
from collections.abc import Callable
from typing import TypeAlias

from minicade.core.json_text import dumps, loads
from minicade.core.rules import Json

Migrate: TypeAlias = Callable[[str, Json, int], Json]

FORMAT = 1
_ASIDE = "aside."


def _checksum(text: str) -> str:
    return f"{binascii.crc32(text.encode()):08x}"


class Saves:
    """`get`, `put`, `delete` and `names`. Writes reach storage at the end of the step."""

    def __init__(self, version: int, migrate: Migrate) -> None:
        self._version = version
        self._migrate = migrate
        self._writes: dict[str, str | None] = {}
        self.records: dict[str, str] = {}
        self.anything_set_aside = False

    def get(self, name: str, default: Json = None) -> Json:
        """A fresh copy of a record's value. Read it when you need it: other tabs write too."""
        if name not in self.records:
            return default
        _, version, _, text = self.records[name].split(":", 3)
        value = loads(text)
        return value if int(version) == self._version else self._migrate(name, value, int(version))

    def put(self, name: str, value: Json) -> None:
        text = dumps(value)
        self._write(name, f"{FORMAT}:{self._version}:{_checksum(text)}:{text}")

    def delete(self, name: str) -> None:
        self._write(name, None)

    def names(self, prefix: str) -> list[str]:
        return sorted([name for name in self.records if name.startswith(prefix)])

    def set_aside(self, name: str) -> None:
        """Keep a record that cannot be used under a name that nothing overwrites."""
        record = self.records[name]
        self._write(f"{_ASIDE}{name}.{_checksum(record)}", record)
        self.delete(name)
        self.anything_set_aside = True

    def is_usable(self, name: str, record: str) -> bool:
        parts = record.split(":", 3)
        return name.startswith(_ASIDE) or (
            len(parts) == 4
            and parts[0] == str(FORMAT)
            and parts[1] in [str(version) for version in range(1, self._version + 1)]
            and parts[2] == _checksum(parts[3])
        )

    def receive(self, records: dict[str, str | None]) -> None:
        """Take in what storage holds, at the start or after another tab wrote."""
        for name, record in records.items():
            if record is None:
                self.records.pop(name, None)
                continue
            self.records[name] = record
            if not self.is_usable(name, record):
                self.set_aside(name)

    def replacing(self, records: dict[str, str]) -> dict[str, str | None]:
        """The writes that make these the only records, apart from those that were set aside."""
        writes: dict[str, str | None] = {
            name: None for name in self.records if not name.startswith(_ASIDE)
        }
        writes.update(records)
        return writes

    def replace(self, records: dict[str, str]) -> None:
        for name, record in self.replacing(records).items():
            self._write(name, record)

    def _write(self, name: str, record: str | None) -> None:
        if self.records.get(name) == record:
            return
        self._writes[name] = record
        if record is None:
            del self.records[name]
        else:
            self.records[name] = record

    def take_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes
