import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import PAGES, name_of, prose, read, skip_if_about_a_deleted_game

_LINK = re.compile(r'\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"|^\[[^\]]+\]: (\S+)', re.M)


def links(page):
    words = re.sub(r"`[^`]*`", "", prose(read(page)))
    return [urlsplit("".join(groups)) for groups in _LINK.findall(words)]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(read(page)), re.M)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


def resolves(page, link):
    target = page.parent / unquote(link.path) if link.path else page
    if target.suffix == ".md" and link.fragment:
        return target.exists() and unquote(link.fragment) in anchors(target)
    return target.exists()


def broken(page):
    return [link.geturl() for link in links(page) if not link.scheme and not resolves(page, link)]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_relative_link_and_picture_resolves(page):
    skip_if_about_a_deleted_game(" ".join(broken(page)))
    assert broken(page) == []


def test_each_kind_of_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    good = "# Don't stop\n[a](#dont-stop) [b](page.md) [c](https://example.org) `[d](code)`\n"
    bad = '[e](gone.md) [f](page.md#gone) ![g](g.png) <img src="h.png">\n[i]: i.md\n'
    page.write_text(good + bad, encoding="utf-8")
    assert broken(page) == ["gone.md", "page.md#gone", "g.png", "h.png", "i.md"]
