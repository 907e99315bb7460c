"""What happens on a run.

Every mode gets `started`, `zone_entered`, `zone_left`, `triggered` and `ended`. A plugin adds
names of its own, such as `control_punched`, `item_collected`, `hazard_hit`, `self_collision`,
`combo_started`, `combo_broken` and `area_cleared`.
"""

from minicade.core.rules import Event

from .course import Thing


class RunEvent(Event):
    """Something that happened in a run, for feedback to answer."""

    def __init__(self, name: str, thing: Thing | None = None, value: int = 0) -> None:
        self.name = name
        self.thing = thing
        self.value = value  # points, or a count


class Ended(RunEvent):
    """The run is over, `clock` seconds after its start. A plugin returns this to end it."""

    def __init__(self, reason: str, clock: float, finished: bool = True) -> None:
        super().__init__("ended")
        self.reason = reason
        self.clock = clock
        self.finished = finished
