import pytest

from tests.starter import plain_game


@pytest.fixture
def folder(tmp_path):
    """A user's own game."""
    plain_game(tmp_path / "my-game")
    return tmp_path / "my-game"
