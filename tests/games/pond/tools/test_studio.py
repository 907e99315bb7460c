from tests.studio_server.client import studio_in
from tests.studio_server.levels import assert_generated_levels_move_and_drop


def test_generated_levels_move_and_drop(tmp_path):
    with studio_in(tmp_path) as studio:
        assert_generated_levels_move_and_drop(studio, "pond")
