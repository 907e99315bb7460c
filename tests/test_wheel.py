"""A new user's path, from a built wheel, outside the checkout and with no Node on PATH."""

import json
import os
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

from minicade.studio.built_in import built_in_games
from tests.starter import edit

ROOT = Path(__file__).parents[1]


@pytest.fixture
def installed(tmp_path):
    """The `bin` folder of an environment with the wheel, which borrows only its dependencies."""
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
    ]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return python.parent


def test_a_user_makes_checks_plays_and_ships_a_game(installed, tmp_path):
    where = {"cwd": tmp_path, "env": os.environ | {"PATH": str(installed)}, "text": True}

    def run(*command):
        finished = subprocess.run(command, capture_output=True, check=False, **where)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout

    assert str(tmp_path) in run("python", "-c", "import minicade; print(minicade.__file__)")
    run("minicade", "new", "my-game")
    edit(tmp_path / "my-game/rules.py", "MOVE_LIMIT = 12", "MOVE_LIMIT = 20")
    assert json.loads(run("minicade", "check", "my-game", "--json"))["ok"]
    report = json.loads(run("minicade", "playtest", "my-game", "--runs", "5", "--json"))
    assert len(report["levels"]) == 7
    run("minicade", "export", "html", "my-game", "-o", "game.html")
    run("minicade", "export", "wechat", "my-game", "-o", "wechat")
    run("minicade", "export", "site", "-o", "site")
    assert (tmp_path / "wechat/game.json").exists()
    assert len(list((tmp_path / "site").glob("*/index.html"))) == len(built_in_games())

    serve = ["minicade", "play", "my-game", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **where) as server:
        try:
            address = next(w for w in server.stdout.readline().split() if w.startswith("http"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert "Lights Off" in direct.open(address).read().decode()
        finally:
            server.terminate()
