"""How a deal ended, what it earned, and where to go next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.labels import DONE, NEXT_LEVEL, PLAY_AGAIN, SHARE
from minicade.core.run import Run
from minicade.core.scene import Handler, Node, group, motion, text
from minicade.core.stage import CENTRE
from minicade.core.text import Words

from .. import words
from ..atlas import LEVELS, City
from ..look import THEME, card, cat
from ..rules.table import Table
from .city_page import CityPage

if TYPE_CHECKING:
    from ..trip import Trip

_CONFETTI = ("#ffd45c", "#ff7a6b", "#6bd0ff", "#8be08b", "#ffffff")
_NOD = motion(2400, "in_out", rotate=[-5, 5, -5])


def _pop(node: Node, delay: int) -> Node:
    node.props["enter"] = motion(380, "back", delay, scale=[0, None])
    return node


class ResultScreen(CityPage):
    def __init__(self, trip: Trip, city: City, run: Run[Table], first_win: bool) -> None:
        super().__init__(trip, city)
        self._run = run
        self._won = run.outcome == "won"
        self._magnets = self.pack.magnets(run.notes["level"]) if first_win else []
        self._has_cat = self.progress.has_cat(city)
        self._found_cat = first_win and self._has_cat

    def on_show(self) -> None:
        effects, y = self.app.effects, self.app.stage.middle - 160
        effects.sound("win" if self._won else "lose")
        effects.announce(self._headline())
        if self._won:
            for burst, x in enumerate((90, 300, CENTRE)):
                effects.particles(x, y, _CONFETTI, 26, 380, 5, 420, 1500, "confetti", 200 * burst)

    def view(self) -> list[Node | None]:
        rows = self._rows()
        height = sum([row[1] for row in rows]) + 214
        y = -height / 2 + 76
        mascot = group([cat(self.city, self._has_cat, 140)], y=-height / 2 - 6, loop=_NOD)
        panel = [card(336, height), _pop(mascot, 100)]
        for node, room in rows:
            panel.append(group([node], y=y + room / 2))
            y += room
        panel.append(group(self._buttons(), y=y + 36))
        return [
            self.skyline(),
            self.top_bar(self.trip.title(self.city, self._run), self._leave),
            group(panel, x=CENTRE, y=self.app.stage.middle + 56),
        ]

    def _headline(self) -> Words:
        if self._found_cat:
            return words.CAT_FOUND.format(cat=self.city.cat_name)
        return words.WON if self._won else words.LOST

    def _rows(self) -> list[tuple[Node, int]]:
        """The panel's rows, each with the height that it needs."""
        table = self._run.state
        rows = [(text(self._headline(), 28, width=296, bold=True, fill=THEME.ink), 40)]
        if not self._won:
            return rows + [(_note(words.SO_CLOSE.format(count=table.tiles_left())), 56)]
        rows.append((_pop(self.app.ui.stars(table.stars(), 0, 0, 48), 250), 58))
        if self._found_cat:
            rows.append((_note(self.city.fun_fact), 54))
        else:
            rows.append((_note(words.NO_PROPS if table.stars() == 3 else words.FEWER_PROPS), 34))
        if self._magnets:
            rows.append((text(words.NEW_MAGNETS, 14, bold=True, fill=THEME.accent), 26))
            middle = (len(self._magnets) - 1) / 2
            magnets = [
                _pop(self.magnet(place, (seat - middle) * 92, -16, 62), 500 + 140 * seat)
                for seat, place in enumerate(self._magnets)
            ]
            rows.append((group(magnets), 108))
        return rows

    def _buttons(self) -> list[Node]:
        ui = self.app.ui
        label, onward = self._onward()
        other, act = (PLAY_AGAIN, self._again) if self._won else (DONE, self._leave)
        return [
            ui.button("onward", label, 0, 0, onward, 288, primary=True, keys=["Enter"]),
            ui.button("other", other, -75, 62, act, 138, 44),
            ui.button("share", SHARE, 75, 62, self._share, 138, 44, symbol="share"),
        ]

    def _onward(self) -> tuple[Words, Handler]:
        trip, city, level = self.trip, self.city, self._run.notes["level"]
        if not self._won:
            return words.TRY_AGAIN, self._again
        if self._run.notes["mode"] != "level":
            return DONE, self._leave
        if level < LEVELS:
            return NEXT_LEVEL, lambda: trip.play_level(city, level + 1)
        following = city.neighbour(1)
        if following is None or not self.progress.is_open(following):
            return words.ALBUM, trip.album
        return words.NEXT_CITY.format(city=following.name), lambda: trip.levels(following)

    def _again(self) -> None:
        self.trip.play_again(self.city, self._run)

    def _leave(self) -> None:
        self.trip.leave(self.city, self._run)

    def _share(self) -> None:
        self.trip.share(self.city, self._run)


def _note(message: Words) -> Node:
    return text(message, 15, width=292, lines=2, fill=THEME.soft_ink)
