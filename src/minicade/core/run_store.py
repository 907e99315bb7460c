"""Save a run as a snapshot and a chunked log, so that a move costs the same however late."""

from typing import Any

from minicade.core.rules import Rules
from minicade.core.run import Run
from minicade.core.saves import Saves

PREFIX = "run."
_CHUNK = 64


class RunStore:
    """Every record of a run carries the run's stamp, which shows a mixed or half-written one."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._stored: Run[Any] | None = None
        self._stamp = 0
        self._chunks = 0

    def forget(self) -> None:
        """Something else has written a run, so the next save must write this one whole."""
        self._stored = None

    def save(self, run: Run[Any], now: int) -> None:
        if run.unsaved_from is None:
            return
        first = run.unsaved_from
        if run is not self._stored:
            for name in self._saves.names(PREFIX):
                self._saves.delete(name)
            self._stored, self._stamp, self._chunks, first = run, now, 0, 0
            self._put("level", run.level)
        chunks = (len(run.log) + _CHUNK - 1) // _CHUNK
        for chunk in range(first // _CHUNK, chunks):
            self._put(f"log.{chunk}", run.log[chunk * _CHUNK : (chunk + 1) * _CHUNK])
        for chunk in range(chunks, self._chunks):
            self._saves.delete(f"{PREFIX}log.{chunk}")
        head = {"moves": len(run.log), "notes": run.notes, "ended": run.ended, "slot": run.slot}
        self._put("state", head | {"state": run.rules.dump(run.state)})
        self._chunks, run.unsaved_from = chunks, None

    def load(self, rules: Rules[Any]) -> Run[Any] | None:
        """The stored run, if there is one. One that does not fit together raises an error."""
        if not self._saves.names(PREFIX):
            return None
        self._stamp = self._saves.get(PREFIX + "state")["stamp"]
        head, level = self._get("state"), self._get("level")
        run = Run(rules, level, head["notes"], rules.load(level, head["state"]))
        self._chunks = (head["moves"] + _CHUNK - 1) // _CHUNK
        for chunk in range(self._chunks):
            run.log.extend(self._get(f"log.{chunk}"))
        if len(run.log) != head["moves"]:
            raise ValueError("the log does not lead to the snapshot")
        run.slot = head.get("slot", "")
        run.ended, run.unsaved_from, self._stored = head["ended"], None, run
        return run

    def set_aside(self) -> None:
        self.forget()
        for name in self._saves.names(PREFIX):
            self._saves.set_aside(name)

    def _put(self, name: str, value: object) -> None:
        self._saves.put(PREFIX + name, {"stamp": self._stamp, "value": value})

    def _get(self, name: str) -> Any:
        record = self._saves.get(PREFIX + name)
        if record["stamp"] != self._stamp:
            raise ValueError("the records belong to different runs")
        return record["value"]
