"""The games in progress: the current one, and one that waits in each other slot."""

from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.run import Run
from minicade.core.run_store import RunStore
from minicade.core.saves import Saves

_KEPT = "kept."


class Runs:
    """A slot is any name that a game chooses, such as `level.7` or `daily.2027-01-15`."""

    def __init__(self, saves: Saves, rules: Rules[Any]) -> None:
        self.current: Run[Any] | None = None
        self.store = RunStore(saves)
        self._saves = saves
        self._rules = rules

    def slots(self) -> list[str]:
        """Those that hold an unfinished game, the current one first."""
        run, kept = self.current, [name[len(_KEPT) :] for name in self._saves.names(_KEPT)]
        return ([run.slot] if run is not None and run.unfinished else []) + kept

    def level_in(self, slot: str) -> Json:
        """The level of the game in one of `slots()`, for a list of the games in progress."""
        run = self.current
        if run is not None and run.slot == slot and run.unfinished:
            return run.level
        return self._saves.get(_KEPT + slot)["level"]

    def start(self, level: Json, notes: Json, slot: str) -> Run[Any]:
        run = Run(self._rules, level, notes, self._rules.start(level))
        run.slot = slot
        return self._make_current(run)

    def resume(self, slot: str) -> Run[Any] | None:
        """Make the slot's game the current one, if there is one."""
        run = self.current
        if run is not None and run.slot == slot and not run.ended:
            return run
        kept = self._saves.get(_KEPT + slot)
        if kept is None:
            return None
        try:
            state = self._rules.load(kept["level"], kept["state"])
            run = Run(self._rules, kept["level"], kept["notes"], state)
            run.log, run.slot = list(kept["log"]), slot
        except Exception:
            # Whatever is wrong with it, it must not lock the player out of that level.
            self._saves.set_aside(_KEPT + slot)
            return None
        return self._make_current(run)

    def discard(self, slot: str) -> None:
        self._saves.delete(_KEPT + slot)
        if self.current is not None and self.current.slot == slot:
            self.current.end()

    def _make_current(self, run: Run[Any]) -> Run[Any]:
        old = self.current
        if old is not None and old.unfinished and old.slot != run.slot:
            game = {"level": old.level, "notes": old.notes, "log": old.log}
            self._saves.put(_KEPT + old.slot, game | {"state": self._rules.dump(old.state)})
        self._saves.delete(_KEPT + run.slot)
        self.current = run
        return run
