"""City Cats' areas in the Studio. `page/` draws them."""

from minicade.studio.panels import Action, Panels

from . import cities, curve, drawing, sheets, tables
from .state import state

PANELS = Panels(
    state,
    {
        "new-city": Action(cities.start, "edit"),
        "save-city": Action(cities.save, "edit"),
        "make-plain": Action(cities.make_plain, "edit"),
        "remove-city": Action(cities.remove, "edit"),
        "try-sheet": Action(sheets.try_sheet),
        "try-cut": Action(sheets.try_cut),
        "add-sheet": Action(sheets.add, "edit"),
        "cut-sheet": Action(sheets.cut, "edit"),
        "sprites": Action(sheets.sprites),
        "prompt": Action(drawing.prompt),
        "cats": Action(drawing.choices),
        "draw-cat": Action(drawing.redraw, "edit"),
        "export-table": Action(tables.export),
        "import-table": Action(tables.take_in, "edit"),
        "measure": Action(curve.measure),
    },
)
