"""The manual's pages, and the code in them."""

import re
import shlex
from pathlib import Path

import pytest

from minicade.studio.built_in import built_in_games

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("README*.md"), *DOCS.glob("*.md")])
TRANSLATIONS = sorted(DOCS.glob("zh/*.md"))

_FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.S | re.M)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def read(page):
    return page.read_text(encoding="utf-8")


def skip_if_about_a_deleted_game(text):
    """The manual is the project's, so it may still describe a game that a team has taken out."""
    described = re.findall(r"^\| `games\.(\w+)\.rules\.\w+Rules`", read(DOCS / "api.md"), re.M)
    for game in set(described) - set(built_in_games()):
        if re.search(rf"\b{game}\b", text, re.I):
            pytest.skip(f"it is about {game}, which has been deleted")


def fences(text):
    """Each fenced block's language and code."""
    return _FENCE.findall(text)


def blocks(page, language):
    return [code for marked, code in fences(read(page)) if marked == language]


def prose(text):
    return _FENCE.sub("", text)


def commands(script):
    """The words after `minicade`, for each command of a script that runs it."""
    found = []
    for line in re.split(r"\n|&&", script.replace("\\\n", " ")):
        if re.match(r"\s*(\$ )?(\S*/)?minicade(\s|$)", line):
            found.append(shlex.split(line.strip().removeprefix("$ "), comments=True)[1:])
    return found
