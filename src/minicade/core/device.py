"""Requests to the platform. Their answers come back in a later step."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.rules import Json

Answer: TypeAlias = Callable[[Json], object]

FILE_LIMIT = 8_000_000


class Device:
    """Each `failed` callback gets a short reason, such as `cancelled` or `too-large`."""

    def __init__(self) -> None:
        self._queued: list[dict[str, Json]] = []
        self._waiting: dict[int, tuple[Answer | None, Answer | None, Answer | None]] = {}
        self._count = 0

    def request(
        self,
        kind: str,
        fields: dict[str, Json],
        done: Answer | None = None,
        failed: Answer | None = None,
        update: Answer | None = None,
    ) -> None:
        """Ask the host or one of its features. `update` hears of anything before the end."""
        self._count += 1
        self._waiting[self._count] = (done, failed, update)
        self._queued.append(fields | {"kind": kind, "id": self._count})

    def download(self, name: str, text: str) -> None:
        """Give the player a text file."""
        self.request("download", {"name": name, "text": text})

    def pick_file(self, done: Answer, failed: Answer, limit: int = FILE_LIMIT) -> None:
        """Ask for a text file of at most `limit` bytes. `done` gets `{"name", "text"}`."""
        self.request("pick_file", {"limit": limit}, done, failed)

    def keep_awake(self, awake: bool) -> None:
        self.request("keep_awake", {"awake": awake})

    def answer(self, request: int, status: str, value: Json) -> bool:
        """Pass an answer on, and say whether anything was listening."""
        if request not in self._waiting:
            return False
        done, failed, update = self._waiting[request]
        if status != "update":
            del self._waiting[request]
        callback = {"done": done, "failed": failed, "update": update}[status]
        if callback is not None:
            callback(value)
        return callback is not None

    def has_queued(self, kind: str) -> bool:
        return any(request["kind"] == kind for request in self._queued)

    def take(self) -> list[dict[str, Json]]:
        queued, self._queued = self._queued, []
        return queued
