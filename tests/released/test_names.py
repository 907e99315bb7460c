"""The first release's public names and commands keep working."""

import re

import pytest
import typer

from minicade.aliases import new_path
from minicade.cli.main import application
from tests.released.signatures import (
    assert_accepts,
    assert_has,
    assert_takes,
    commands_of,
    find,
)
from tests.released.stored import FOLDER, open_game, read


def is_kept(name):
    """Some of `art`'s names and commands have moved into a game, and go with its tests."""
    path = new_path("minicade." + name.replace(" ", "."))
    moved = re.match(r"minicade\.games\.(\w+)", path or "")
    return not moved or (FOLDER / moved[1]).is_dir()


def gathered(file):
    tables = [read(path) for path in sorted(FOLDER.rglob(file))]
    return {name: value for table in tables for name, value in table.items() if is_kept(name)}


NAMES, COMMANDS = gathered("names.json"), gathered("commands.json")


@pytest.mark.parametrize("name", NAMES)
def test_a_public_name_takes_its_arguments_and_has_its_members(name):
    thing = find(name)
    if "parameters" in NAMES[name]:
        assert_takes(thing, NAMES[name]["parameters"])
    assert_has(thing, NAMES[name].get("members", {}))


def test_the_parts_of_the_shell_have_their_members():
    app = open_game(FOLDER / "fixtures/my-game").app
    for part, members in read(FOLDER / "fixtures/shell.json").items():
        assert_has(getattr(app, part), members)


@pytest.fixture(scope="module")
def commands():
    return commands_of(typer.main.get_command(application()))


@pytest.mark.parametrize("words", COMMANDS)
def test_a_command_takes_its_arguments_and_flags(commands, words):
    assert_accepts(commands[words], COMMANDS[words])


@pytest.mark.parametrize(
    "later", [lambda b, a=1: 0, lambda a: 0, lambda a, b: 0, lambda a, b=1, *, c: 0]
)
def test_a_moved_lost_or_newly_required_parameter_is_caught(later):
    assert_takes(lambda a, b=1, c=2: 0, ["a", "b="])
    with pytest.raises(AssertionError):
        assert_takes(later, ["a", "b="])
