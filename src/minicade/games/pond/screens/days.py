"""Letting days pass: one at a time, or running at a chosen speed until something happens."""

from minicade.core.app import App
from minicade.core.scene import Handler, Node
from minicade.core.text import Text, Words

from ..records import record_species
from ..rules.day import play_ahead
from ..rules.weather import forecast
from ..session import PlaySession
from ..wording.names import DAY
from ..wording.progress import goals_text
from ..wording.story import notable
from .drawing.sky import DAY_MS, passing_day

_SPEEDS = (1, 2, 4)
_SETTLE_MS = 450  # by then the creatures have come to their new cells
_GUIDED_STEP = Text("Paused for the guide's next step.", "已暂停，轮到引导的下一步了。")


class Days:
    def __init__(self, app: App, session: PlaySession, play: Handler, clear_note: Handler) -> None:
        self._app, self._session, self._play, self._clear_note = app, session, play, clear_note
        self.speed, self.stops = app.saves.get("pace", [1, True])
        self.running = False
        self.land, self.stirs = session.picture, 0  # as `Board.draw` takes them
        self._next_at: int | None = None
        self._settle_at: int | None = app.clock + _SETTLE_MS
        self.sky: Node | None = None
        self.news: list[Words] = []

    def wake_times(self) -> list[int | None]:
        return [self._next_at, self._settle_at]

    def wake(self) -> None:
        """What a move's first frame can do without is done a moment later."""
        if self._settle_at is not None and self._app.clock >= self._settle_at:
            self.land, self.stirs, self._settle_at = self._session.picture, self.stirs + 1, None
            play_ahead(self._session.pond)
        if self._next_at is not None and self._app.clock >= self._next_at:
            self.next_day()

    def moved(self) -> None:
        self._settle_at = self._settle_at or self._app.clock + _SETTLE_MS

    def guide_waits(self) -> bool:
        return self._session.guide() not in (None, ["day"])

    def toggle_running(self) -> None:
        self.running, self._next_at = not self.running, None
        if self.running:
            self.next_day()

    def change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
        self._app.saves.put("pace", [self.speed, self.stops])

    def toggle_stops(self) -> None:
        self.stops = not self.stops
        self._app.saves.put("pace", [self.speed, self.stops])

    def next_day(self) -> None:
        app, pond, effects = self._app, self._session.pond, self._app.effects
        (_, sky, _, _), known = forecast(pond, 1)[0], len(pond.species) if pond.days_played else 0
        hurried, season = self.running and self.speed > 1, pond.season
        self._play(["day"])
        # Nights that follow each other quickly would flash.
        self.sky, self.news = passing_day(pond.day, sky, not hurried), notable(pond)
        if len(pond.species) > known:
            record_species(app.saves, pond.species[known:])
            effects.sound("species", 200)
        if pond.season != season:
            effects.sound("season", 500)
        if not hurried:
            effects.sound("rain" if sky == "rain" else "day")
        if self.running and self.guide_waits():
            self.news, self.running = [_GUIDED_STEP] + self.news, False
        if pond.outcome != "playing" or (self.stops and self.news):
            self.running = False
        if self.news:
            self._clear_note()
        for words in [DAY.format(day=pond.day), goals_text(pond)] + self.news:
            effects.announce(words)
        self._next_at = app.clock + DAY_MS // self.speed if self.running else None
