"""What to tell the player at the table. Each prop is explained until it has been used once."""

from minicade.core.app import App
from minicade.core.text import Words
from minicade.kit.lessons import has_learnt

from .. import words
from ..rules.advice import has_triple_in_reach, helps, way_out
from ..rules.table import TRAY_SLOTS, TRIPLE, Prop, Table
from .tray import CROWDED

SYMBOLS = {"undo": "undo", "remove": "lift", "shuffle": "shuffle"}

_WARNING = "M0-10L11 9H-11ZM0-3V2M0 5.5v.1"
_LESSON_ORDER: tuple[Prop, ...] = ("undo", "remove", "shuffle")


def suggested_prop(app: App, table: Table) -> Prop | None:
    """At a dead end the best way out, and just before one a prop that is not yet known."""
    if len(table.tray) < CROWDED or has_triple_in_reach(table):
        return None
    if table.is_dead_end():
        return way_out(table)
    new = [prop for prop in _LESSON_ORDER if helps(table, prop) and not has_learnt(app, prop)]
    return new[0] if new else None


def coaching(app: App, table: Table, teaching: bool) -> tuple[Words, str] | None:
    """Words and an icon, if there is something to say."""
    prop = suggested_prop(app, table)
    if prop:
        frame = words.STUCK if table.is_dead_end() else words.TIGHT
        return frame.format(advice=words.PROP_LESSONS[prop]), SYMBOLS[prop]
    if len(table.tray) >= CROWDED:
        return words.TRAY_FULL if len(table.tray) == TRAY_SLOTS else words.ONE_SLOT, _WARNING
    matches = (len(table.kinds) - table.tiles_left()) // TRIPLE
    if teaching and matches < len(words.LESSONS):
        return words.LESSONS[matches], "bulb"
    if table.face_down and not matches and not has_learnt(app, "stacks"):
        return words.STACKS_LESSON, "layers"
    return None
