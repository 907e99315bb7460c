"""A small city, and spreadsheets of it."""

import json

import openpyxl

from minicade.games.cats.tools.packs import new_city
from minicade.games.cats.tools.packs.plain import read_cities
from minicade.games.cats.tools.table import export_table

CATEGORIES = ["地标"] * 2 + ["美食"] * 4 + ["文化"] * 2 + ["物品"] * 2 + ["自然"] * 2


def started(folder):
    """A folder with Lisbon as `cats new` writes it."""
    new_city("lisbon", folder, "europe", "里斯本")
    return folder


def cities(folder):
    return {city.data["id"]: city.data for city in read_cities(folder)}


def with_changes(folder, change):
    data = cities(started(folder))["lisbon"]
    change(data)
    (folder / "cities/lisbon.js").write_text(f"module.exports = {json.dumps(data)}")
    return folder


def edited(folder, cells):
    """The folder's workbook, with new values in cells such as `Levels!E3`."""
    file = export_table(folder, folder.parent / "cities.xlsx").file
    book = openpyxl.load_workbook(file)
    for address, value in cells.items():
        sheet, cell = address.split("!")
        book[sheet][cell] = value
    book.save(file)
    return file


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
