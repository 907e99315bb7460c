"""Run the `minicade` commands of every `sh` block, page by page, as a reader would."""

import re
import shlex
import socket
import ssl
import threading
import webbrowser
from functools import cache
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

import pytest
import typer

from minicade.cli.main import application
from minicade.export import lan
from minicade.export.server import Server
from tests.docs.inputs import provide
from tests.docs.pages import (
    PAGES,
    ROOT,
    blocks,
    commands,
    fences,
    name_of,
    prose,
    read,
    skip_if_about_a_deleted_game,
)
from tests.studio.sweep.clusters import LoopbackCluster

LOOPBACK = "127.0.0.1"
TESTED_ELSEWHERE = {"docs/writing-a-game.md", "docs/new-city.md", "docs/orienteer-modes.md"}


def scripts():
    """Each page's commands. A translation that has the same ones is not run again."""
    found = {}
    for page in PAGES:
        script = commands("".join(blocks(page, "sh")))
        if script and name_of(page) not in TESTED_ELSEWHERE and script not in found.values():
            found[name_of(page)] = script
    return found


SCRIPTS = scripts()


@pytest.fixture(scope="module")
def own_scheduler(tmp_path_factory):
    """Gives the address of a cluster on loopback, which starts when it is first wanted."""
    started = []

    @cache
    def address():
        started.append(LoopbackCluster(tmp_path_factory.mktemp("dask")))
        started[0].add_worker()
        return started[0].address

    yield address
    for cluster in started:
        cluster.stop()


@pytest.fixture
def served(monkeypatch):
    """A server binds a free port on loopback, serves its first page into this list, and ends."""
    pages = []

    def serve_once(server, real=Server.serve_forever):
        threading.Thread(target=real, args=[server]).start()
        pages.append(front_page(server))

    monkeypatch.setattr(
        "minicade.export.server._listen", lambda host, port: socket.create_server((LOOPBACK, 0))
    )
    monkeypatch.setattr(Server, "serve_forever", serve_once)
    monkeypatch.setattr(lan, "lan_addresses", lambda: [LOOPBACK])
    monkeypatch.setattr(webbrowser, "open", lambda url: True)
    return pages


def front_page(server):
    if server.url.startswith("https:"):
        trusting = ssl.create_default_context(cafile=lan.certificate_for([LOOPBACK]))
        connection = HTTPSConnection(LOOPBACK, server.server_port, context=trusting, timeout=60)
    else:
        connection = HTTPConnection(LOOPBACK, server.server_port, timeout=60)
    connection.request("GET", "/")
    with connection.getresponse() as response:
        return response.read().decode()


def as_run(words, own_scheduler):
    """A command's arguments as a shell gives them, and the file that its output goes to."""
    words, output = (words[:-2], Path(words[-1])) if words[-2:-1] == [">"] else (words, None)
    arguments = []
    for word in words:
        if arguments[-1:] == ["--scheduler"]:
            arguments.append(own_scheduler())
        elif word.startswith("--scheduler="):
            arguments.append(f"--scheduler={own_scheduler()}")
        else:
            arguments += sorted(map(str, Path().glob(word))) if "*" in word else [word]
    return arguments, output


@pytest.mark.parametrize("page", SCRIPTS)
def test_the_pages_commands_work(page, cli, served, own_scheduler, tmp_path, monkeypatch):
    skip_if_about_a_deleted_game(read(ROOT / page))
    monkeypatch.chdir(tmp_path)
    # With one core, a sweep runs in this process and starts no other.
    monkeypatch.setattr("minicade.studio.sweep.runner.usable_cores", lambda: 1)
    for words in SCRIPTS[page]:
        provide(words)
        arguments, output = as_run(words, own_scheduler)
        done = cli(*arguments)
        assert done.code == 0, f"minicade {shlex.join(words)}\n{done.out}{done.err}"
        if output:
            output.write_text(done.out, encoding="utf-8")
        if words[0] == "play" and "--help" not in words:
            assert "</html>" in served.pop()
        if words[0] == "studio" and "--help" not in words:
            assert "Open the address" in served.pop()
        for option, value in zip(words, words[1:]):
            if option in ("-o", "--output", "--csv", "--report", "--manifest"):
                assert Path(value).exists(), f"minicade {shlex.join(words)} wrote no {value}"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_command_hides_in_another_kind_of_block(page):
    others = [code for language, code in fences(read(page)) if language != "sh"]
    assert commands("".join(others)) == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_commands_and_options_named_in_the_text_exist(page):
    skip_if_about_a_deleted_game(read(page))
    root = typer.main.get_command(application())
    for mention in re.findall(r"`minicade (\w[^`]*)`", prose(read(page))):
        command, words = root, mention.split()
        while words and hasattr(command, "commands") and words[0].islower() and words[0].isalpha():
            assert words[0] in command.commands, mention
            command = command.commands[words.pop(0)]
        options = {"--help", *(name for option in command.params for name in option.opts)}
        assert set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", mention)) <= options, mention


def test_commands_are_found_however_they_are_written():
    script = "pip install minicade\n$ minicade a 'b c' # d\ncd e && .venv/bin/minicade f \\\n  -g\n"
    assert commands(script) == [["a", "b c"], ["f", "-g"]]
