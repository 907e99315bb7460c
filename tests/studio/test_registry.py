from minicade.studio.registry import load_game
from tests.starter import edit, plain_game


def test_an_edit_is_seen_however_soon_it_comes(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    folder = plain_game(tmp_path / "quick")
    for limit in (12, 13, 14, 15):
        rules = load_game(folder).game.rules
        assert rules.start({"size": 2, "lit": [0]}).moves_left == limit
        edit(folder / "rules.py", f"LIMIT = {limit}", f"LIMIT = {limit + 1}")
