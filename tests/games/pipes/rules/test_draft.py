from hypothesis import given
from hypothesis import strategies as st

from minicade.games.pipes.rules import draft
from minicade.games.pipes.rules.board import read_board
from tests.games.pipes.boards import drawn

TOOLS = st.sampled_from(["straight", "elbow", "tee", "cross", "start", "end", "turn", "empty"])


@given(st.lists(st.tuples(TOOLS, st.integers(0, 48)) | st.integers(3, 7), min_size=20, max_size=80))
def test_any_edits_leave_a_valid_board(edits):
    board = draft.blank()
    for edit in edits:
        if isinstance(edit, int):
            board = draft.resized(board, edit)
        else:
            board = draft.edited(board, edit[1] % len(board.masks), edit[0]) or board
        assert read_board(board.to_json()).masks == board.masks


def test_the_start_moves_and_ends_are_added():
    board = read_board(drawn("╶.. .─. ..╵"))
    board = draft.edited(draft.edited(board, 3, "start"), 5, "end")
    assert board.to_json() == drawn("... ╶─╴ ..╵") | {"ends": [[2, 2], [2, 1]]}


def test_the_start_and_the_only_end_cannot_be_erased():
    assert [draft.edited(draft.blank(), cell, "empty") for cell in (0, 24)] == [None, None]
