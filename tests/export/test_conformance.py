import pytest

from minicade.export.conformance import check_game
from tests.starter import edit

ALL_CHECKS = ["texts", "portability", "rules", "screens", "webassembly"]


@pytest.mark.parametrize(
    ("file", "old", "new", "said", "at_its_line"),
    [
        ("rules.py", "state.moves_left -= 1", "state.moves_left //= 0", "ZeroDivisionError", True),
        ("rules.py", ', data["movesLeft"])', ")", "saved and loaded game differs", False),
        (
            "rules.py",
            "state.moves_left -= 1",
            "state.moves_left -= ''.title() == ''",
            "MicroPython",
            True,
        ),
        (
            "rules.py",
            "list(state.lit), ",
            "list(state.lit), 'n': round(2.675, 2), ",
            "runtimes differ at /state/n",
            False,
        ),
        ("screens.py", 'Text("Undo", "撤回")', 'Text("Undo", "")', "lacks one", True),
        ("screens.py", "text(goal, 16", 'text("Only English", 16', "one language only", True),
        ("screens.py", 'app.effects.sound("flip")', "app.effects.noise()", "AttributeError", True),
    ],
)
def test_conformance_finds_a_fault_in_a_users_game(folder, file, old, new, said, at_its_line):
    line = edit(folder / file, old, new)
    problem = check_game(folder).problems[0]
    assert said in problem.describe()
    assert ((problem.file, problem.line) == (folder / file, line)) == at_its_line


def test_a_virtual_environment_in_the_games_folder_is_no_part_of_it(folder):
    (folder / "venv").mkdir()
    (folder / "venv/pyvenv.cfg").write_text("")
    (folder / "venv/library.py").write_text('text("Only English", 16)\nprint "old"')
    assert check_game(folder).passed == ALL_CHECKS
