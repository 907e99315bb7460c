"""No pack reaches outside its folder, or makes the reader work without end."""

import pytest

from minicade.games.cats.tools.packs import check, read_world
from minicade.support.problems import InputError
from tests.games.cats.tools.packs.samples import LEVELS, LISBON, changed, line_of, said, write

IMAGE = "elements/lisbon/lisbon_01.png"


def errors(folder):
    return said(check([folder], skip_images=True).problems)


def doubling(first, step):
    steps = "".join(f"const a{n + 1} = {step.replace('@', f'a{n}')}\n" for n in range(60))
    return f"const a0 = {first}\n{steps}"


@pytest.mark.parametrize(
    ("prelude", "words"),
    [
        (doubling("[1]", "[...@, ...@]"), "grows too large"),
        (doubling("'x'", "@ + @"), "grows too large"),
        (doubling("'x'", "`${@}${@}`"), "grows too large"),
        (
            doubling("() => [...a]", "() => [@(), @()]") + f"const a = {[0] * 50}, all = a30()\n",
            "grows too large",
        ),
        ("const f = n => f(n + 1), x = f(0)\n", "nested too deep"),
        ("const f = (n = f()) => n, x = f()\n", "nested too deep"),
        ("const x = 1" + " + 1" * 5000 + "\n", "nested too deep"),
        ("const x = " + "[" * 65 + "]" * 65 + "\n", "nested more than 64 deep"),
        ("const x = " + "(" * 500_000, "nested more than 64 deep"),
        ("//" + "x" * 2 * 1024 * 1024 + "\n", "over the limit of 2 MB"),
        ("const x = [" + "1," * 150_000 + "]\n", "200,000 tokens"),
    ],
    ids=range(11),
)
def test_unbounded_work_is_refused(tmp_path, prelude, words):
    ((file, _, text),) = errors(write(tmp_path, prelude + LISBON))
    assert file == "lisbon.js"
    assert words in text


@pytest.mark.parametrize(
    "extra",
    ["[" * 63 + "]" * 63, "'" + "[" * 1_900_000 + "'", "a60"],
    ids=["64 deep", "a long string", "a shared tree"],
)
def test_input_within_the_limits_is_read(tmp_path, extra):
    pack = doubling("1", "[@, @]") + changed("id:", f"extra: {extra}, id:")
    assert errors(write(tmp_path, pack)) == []


def test_a_huge_text_is_not_echoed(tmp_path):
    huge = "'" + "x" * 500_000 + "'"
    found = errors(write(tmp_path, changed("'Lisbon'", huge, "'#F2B134'", huge)))
    assert [(line, len(text) < 200) for _, line, text in found] == [(2, True), (3, True)]


def test_an_import_cycle(tmp_path):
    files = {"a.js": "\nmodule.exports = require('./cities/lisbon')"}
    ((file, line, text),) = errors(write(tmp_path, changed(LEVELS, "require('../a')"), files))
    assert (file, line, "circular" in text) == ("a.js", 2, True)


def test_a_long_chain_of_imports(tmp_path):
    files = {f"{n}.js": f"export * from './{n + 1}'" for n in range(200)}
    ((_, _, text),) = errors(write(tmp_path, changed(LEVELS, "require('../0')"), files))
    assert "nested too deep" in text


@pytest.fixture
def content(tmp_path):
    """A content folder beside files that it must not reach, with links to them."""
    (tmp_path / "private.js").write_text(f"module.exports = {LEVELS}")
    (tmp_path / "private.png").write_text("private")
    folder = write(tmp_path / "content")
    (folder / "images").mkdir()
    (folder / "images/link.png").symlink_to(tmp_path / "private.png")
    (folder / "link.js").symlink_to(tmp_path / "private.js")
    (folder / "up").symlink_to(tmp_path)
    return folder


@pytest.mark.parametrize(
    "path",
    [
        *("../private.png", "..\\\\private.png", "images/../../private.png", "../gone.png"),
        *("link.png", "up/private.png", "ABSOLUTE", "C:/private.png", "file:private.png"),
    ],
)
def test_no_image_lies_outside(content, path):
    path = path.replace("ABSOLUTE", str(content.parent / "private.png"))
    ((_, line, text),) = errors(write(content, changed(IMAGE, path)))
    assert (line, "outside the content folder" in text) == (line_of(IMAGE), True)
    with pytest.raises(InputError):
        read_world(content)


@pytest.mark.parametrize("path", ["../../private", "../link.js", "../link", "../up/private.js"])
def test_no_import_lies_outside(content, path):
    ((_, line, text),) = errors(write(content, changed(LEVELS, f"require('{path}')")))
    assert (line, "outside the content folder" in text) == (line_of(LEVELS), True)


def test_no_pack_lies_outside(content):
    other = write(content.parent / "other")
    (content / "cities/lisbon.js").unlink()
    (content / "cities/lisbon.js").symlink_to(other / "cities/lisbon.js")
    (content / "continents/europe.js").unlink()
    (content / "continents").rmdir()
    (content / "continents").symlink_to(other / "continents")
    found = errors(content)
    assert [file for file, _, text in found if "outside" in text] == ["lisbon.js", "continents"]


def test_links_inside_the_folder_and_to_it_are_followed(content):
    (content / "art.png").write_text("art")
    (content / "images/inside.png").symlink_to(content / "art.png")
    (content / "images/loop.png").symlink_to(content / "images/loop.png")
    write(content, changed(IMAGE, "inside.png", "elements/lisbon/lisbon_02.png", "loop.png"))
    (content.parent / "alias").symlink_to(content)
    elements = read_world(content.parent / "alias")[0].cities[0].elements
    assert [element.image for element in elements[:2]] == [content / "art.png", None]
