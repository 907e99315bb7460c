"""docs/api.md is the whole public Python API, so it must be true and complete."""

import ast
import inspect
import re
import runpy

import pytest

from minicade.export.new_game import STARTER
from minicade.studio.built_in import FOLDER
from tests.docs.pages import DOCS, PAGES, ROOT, blocks, read, skip_if_about_a_deleted_game

API = DOCS / "api.md"
ROWS = re.findall(r"^\| `([\w.]+)(?:\((.*?)\))?` \|", read(API), re.M)
NAMES = [name for name, _ in ROWS]
# Constants and type aliases, which cannot carry a docstring.
VALUES = {"TO_BEAT", "Json", "Move", "Outcome", "CENTRE", "MODES", "TIME"} | {
    "WIDTH",
    "Language",
    "MAX_LENGTH",
    "Place",
    "Words",
    "Motion",
    "Paint",
    "Ease",
    "Screens",
    "Handler",
    "STAR",
    "SHEET_WIDTH",
}


def find(name):
    skip_if_about_a_deleted_game(name)
    module, _, last = f"minicade.{name}".rpartition(".")
    return getattr(__import__(module, fromlist=[last]), last)


def test_each_row_has_one_name_and_each_name_one_row():
    assert len(set(NAMES)) == len(re.findall(r"^\| `", read(API), re.M))


@pytest.mark.parametrize(("name", "parameters"), ROWS, ids=NAMES)
def test_the_name_imports_and_takes_what_the_page_says(name, parameters):
    thing = find(name)
    if parameters:
        shown = [word.strip(" *") for word in parameters.split(",")]
        assert shown == list(inspect.signature(thing).parameters)[: len(shown)]


@pytest.mark.parametrize("name", [name for name in NAMES if name.split(".")[-1] not in VALUES])
def test_the_name_has_a_docstring(name):
    # The source is read, because a dataclass makes up a `__doc__` of its own.
    thing = find(name)
    source = ast.parse(inspect.getsource(thing))
    definition = source if inspect.ismodule(thing) else source.body[0]
    assert ast.get_docstring(definition)


def test_the_manual_the_examples_and_every_games_portable_code_import_only_public_names():
    sources = [code for page in PAGES for code in blocks(page, "python")]
    sources += map(read, [*STARTER.glob("*.py"), *ROOT.glob("examples/*/*.py")])
    sources += [read(file) for file in FOLDER.rglob("*.py") if "tools" not in file.parts]
    imported = {
        f"{node.module.removeprefix('minicade.')}.{alias.name}"
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("minicade.")
        for alias in node.names
    }
    in_public_modules = {name for name in imported if name.rpartition(".")[0] in NAMES}
    assert imported - set(NAMES) - in_public_modules == set()


def test_the_example_prints_what_the_page_says(tmp_path, capsys):
    (code,), (printed,) = blocks(API, "python"), blocks(API, "text")
    skip_if_about_a_deleted_game(code)
    (tmp_path / "example.py").write_text(code, encoding="utf-8")
    runpy.run_path(str(tmp_path / "example.py"), run_name="__main__")
    assert capsys.readouterr().out == printed
