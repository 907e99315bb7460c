"""A Chinese page has its English page's code and links, so only the English commands are run."""

import re
from urllib.parse import unquote

import pytest

from tests.docs.pages import DOCS, ROOT, TRANSLATIONS, fences, name_of, prose, read
from tests.docs.test_links import anchors, broken, links

FOR_DESIGNERS = {"art", "studio", "new-city", "packs", "playtests", "wechat", "writing-a-game"}


def code(page):
    """Comments may be translated."""
    return [(kind, re.sub(r"(?m)\s+(#|//) .*", "", text)) for kind, text in fences(read(page))]


def commands_and_options(page):
    words = " ".join(prose(read(page)).split())
    spans = re.findall(r"`([^`]*)`", words)
    return {span for span in spans if re.match(r"minicade |make |--[a-z]", span)}


def outline(page):
    return re.findall(r"^#+(?= )", prose(read(page)), re.M)


def destinations(page):
    """Each link as a page's name and a heading's number, whichever language it leads to."""
    found = set()
    for link in links(page):
        target = (page.parent / unquote(link.path)).resolve() if link.path else page
        if link.scheme:
            found.add(link.geturl())
        elif target == page or target.name != page.name:
            heading = anchors(target).index(unquote(link.fragment)) if link.fragment else None
            found.add((target.name, heading))
    return found


def linked_files(page):
    return {(page.parent / unquote(link.path)).resolve() for link in links(page)}


@pytest.mark.parametrize("aspect", [code, commands_and_options, outline, destinations])
@pytest.mark.parametrize("page", TRANSLATIONS, ids=name_of)
def test_a_translation_is_in_step(page, aspect):
    assert aspect(page) == aspect(DOCS / page.name)


@pytest.mark.parametrize("page", TRANSLATIONS, ids=name_of)
def test_a_translation_is_linked_both_ways_and_leads_on_in_chinese(page):
    assert broken(page) == []
    assert page in linked_files(DOCS / page.name)
    in_english = linked_files(page) & {DOCS / other.name for other in TRANSLATIONS}
    assert in_english == {DOCS / page.name}


def test_the_designers_pages_are_translated():
    assert {page.stem for page in TRANSLATIONS} >= FOR_DESIGNERS


def test_both_readmes_list_every_page():
    english = set(DOCS.glob("*.md"))
    chinese = {page for page in english if DOCS / "zh" / page.name not in TRANSLATIONS}
    assert english - linked_files(ROOT / "README.md") == set()
    assert {*chinese, *TRANSLATIONS} - linked_files(ROOT / "README.zh.md") == set()
