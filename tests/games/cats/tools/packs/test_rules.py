"""What a pack must say, and how its cities and continents fit together."""

from pathlib import Path

import pytest

from minicade.core.text import Text
from minicade.games.cats.tools.packs import check, read_world
from minicade.support.problems import InputError
from tests.games.cats.tools.packs.samples import EUROPE, LISBON, changed, line_of, said, write

PORTO = LISBON.replace("lisbon", "porto")


def problems_of(folder):
    return check([folder], skip_images=True).problems


@pytest.mark.parametrize(
    ("old", "new", "words", "at"),
    [
        ("'lisbon_03'", "'lisbon_3'", "two digits", None),
        ("'lisbon_03'", "'porto_03'", "two digits", None),
        ("'lisbon_03'", "'lisbon_02'", "duplicate element id lisbon_02", None),
        ("'#F2B134'", "'#F2B13'", "hex colour", None),
        ("'#F2B134'", "'#F2B134\\n'", "hex colour", None),
        ("坐电车找猫猫", "猫" * 11, "11 characters; the most is 10", None),
        ("里斯本建在七座山丘上", "猫" * 26, "26 characters; the most is 25", None),
        ("name: '蛋挞', ", "", "elements[2].name is missing", None),
        ("'蛋挞'", "7", "must be text", None),
        ("nameEn: 'Lisbon', ", "", "nameEn is missing", "module"),
        ("{ id: 'lisbon_03'", "// { id: 'lisbon_03'", "12 to 15 elements, not 11", "elements:"),
        ("'nature'", "'food'", "category nature, not 1", "elements:"),
        ("{ id: 2,", "// { id: 2,", "6 to 30 levels, not 5", "levels:"),
        ("elementCount: 7", "elementCount: 13", "only 12 elements", None),
        ("elementCount: 7", "elementCount: true", "whole number", None),
        ("piecesPerElement: 3", "piecesPerElement: 4", "multiple of 3", None),
        ("piecesPerElement: 3", "piecesPerElement: 0", "multiple of 3", None),
        ("piecesPerElement: 3", "piecesPerElement: 102", "612 tiles; the most is 600", None),
        ("[6, 3, 3]", "[6, 3]", "lists 2 numbers, but elementCount is 3", None),
        ("[6, 3, 3]", "[6, 3, -3]", "multiple of 3", None),
        ("layers: 2", "layers: 21", "from 1 to 20", None),
        ("layers: 2", "layers: 19", "too few for 19 layers", None),
        ("layers: 2", "layers: 2, layerShares: [1]", "but layers is 2", None),
        ("layers: 2", "layers: 2, layerShares: [1, 0]", "above 0", None),
        ("layers: 2", "layers: 2, targetPassRate: [0.6, 0.5]", "from low to high", None),
        ("layers: 2", "layers: 2, targetPassRate: 101", "a rate", None),
        ("layers: 2", "layers: 2, targetPassRate: 'easy'", "a rate", None),
        ("'medium_high'", "'medium_highest'", "low, medium, medium_high or high", None),
        ("cover:", "silhouettes: ['a.svg'], cover:", "2 or 3 images", None),
    ],
)
def test_a_broken_rule_is_one_error_at_its_line(tmp_path, old, new, words, at):
    ((file, line, text),) = said(problems_of(write(tmp_path, changed(old, new))))
    assert (file, line) == ("lisbon.js", line_of(at or old))
    assert words in text
    with pytest.raises(InputError, match=f"lisbon.js:{line}: error"):
        read_world(tmp_path)


def test_a_city_id_in_capitals_is_not_blamed_on_its_elements(tmp_path):
    ((_, line, text),) = said(problems_of(write(tmp_path, changed("'lisbon'", "'Lisbon'"))))
    assert (line, "lower-case" in text) == (2, True)


def test_values_at_their_limits_pass(tmp_path):
    pack = changed(
        *("坐电车找猫猫", "🐱" * 10, "里斯本建在七座山丘上", "猫" * 25, "#F2B134", "#Fa0"),
        *("10, piecesPerElement: 3, layers: 4", "10, piecesPerElement: 60, layers: 20"),
    )
    (city,) = read_world(write(tmp_path, pack))[0].cities
    assert (city.colour, sum(city.levels[4].pieces), city.levels[4].layers) == ("#ffaa00", 600, 20)


@pytest.mark.parametrize(
    ("written", "target"),
    [
        *((aim, 0.55) for aim in ("0.55", "55", "'55%'", "'0.55'", "[55, 55]")),
        *(
            (band, (0.5, 0.6))
            for band in ("[0.5, 0.6]", "[50, 60]", "{ min: .5, max: .6 }", "'50–60%'", "'50%~60%'")
        ),
        *((band, (0.95, 1)) for band in ("'>95%'", "{ min: 95 }", "{ min: 0.95 }", "[0.95, 1]")),
        ("{ max: '20%' }", (0, 0.2)),
        ("'1%'", 0.01),
    ],
)
def test_target_pass_rates(tmp_path, written, target):
    pack = changed("layers: 2", f"layers: 2, targetPassRate: {written}, layerShares: [75, 25]")
    level = read_world(write(tmp_path, pack))[0].cities[0].levels[0]
    assert (level.target, level.shares) == (target, (0.75, 0.25))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("funFact:", "funfact:", "did you mean funFact?"),
        ("bgColor:", "bgColour:", "did you mean bgColor?"),
        ("name: '蛋挞'", "nmae: '蛋挞'", "did you mean name?"),
        ("name: '蛋挞'", "name: '蛋挞', name_en: 'Tart'", "did you mean nameEn?"),
        ("layers: 2", "layers: 2, targetPasRate: 0.9", "did you mean targetPassRate?"),
        ("'food'", "'foods'", "did you mean food?"),
        ("layers: 2", "layers: 3, layers: 2", "written twice"),
        ("id: 2,", "id: 1,", "the same id"),
    ],
)
def test_likely_slips_warn(tmp_path, old, new, words):
    ((_, line, text),) = said(problems_of(write(tmp_path, changed(old, new))), "warning")
    assert (line, words in text) == (line_of(old), True)


def test_the_cat_block(tmp_path):
    block = (
        "cat: { name: '挞挞', baseColor: '#eee', pattern: 'fluffy', accessory: 'Hat.svg' }, cover:"
    )
    write(tmp_path, changed("cover:", block), {"images/hat.svg": "<svg/>"})
    world, warnings = read_world(tmp_path)
    (city,) = world.cities
    assert city.cat_name == Text("挞挞", "挞挞")
    assert city.cat_look == {"baseColor": "#eee", "accessory": str(tmp_path / "images/hat.svg")}
    assert "fluffy" in warnings[0].message.en


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Order: ['lisbon']", "Order: []", [("europe.js", 3, "does not list lisbon")]),
        ("Order: ['lisbon'", "Order: ['lisbon', 'lisbon'", [("europe.js", 3, "more than once")]),
        ("Order: ['lisbon'", "Order: ['lisbon', 'rome'", [("europe.js", 3, "not in cities")]),
        ("'lisbon'", "'lisbon', 'rome'", [("europe.js", 2, "no pack for the city rome")]),
        ("'lisbon'", "", [("lisbon.js", 2, "does not list")]),
        ("'europe'", "'asia'", [("lisbon.js", 2, "has no file"), ("europe.js", 2, "names the")]),
        ("'#6B9BFF'", "'blue'", [("europe.js", 1, "hex colour")]),
    ],
)
def test_a_continent_and_its_cities_agree(tmp_path, old, new, expected):
    write(tmp_path, files={"continents/europe.js": EUROPE.replace(old, new)})
    found = said(problems_of(tmp_path))
    assert [fault[:2] for fault in found] == [fault[:2] for fault in expected]
    assert all(words in text for (*_, text), (*_, words) in zip(found, expected))


def test_two_packs_cannot_share_an_id(tmp_path):
    ((file, _, text),) = said(problems_of(write(tmp_path, files={"cities/second.js": LISBON})))
    assert (file, "already used by lisbon.js" in text) == ("second.js", True)


def test_cities_come_in_unlock_order(tmp_path):
    europe = changed(
        "['lisbon']", "['lisbon', 'porto']", "['lisbon']", "['porto', 'lisbon']", text=EUROPE
    )
    write(tmp_path, files={"cities/porto.js": PORTO, "continents/europe.js": europe})
    assert [city.id for city in read_world(tmp_path)[0].cities] == ["porto", "lisbon"]


@pytest.mark.parametrize("file", ["cities/lisbon.js", "lisbon.js"])
@pytest.mark.parametrize("name_the_file", [True, False])
def test_a_city_without_a_continent_file_plays(tmp_path, file, name_the_file):
    write(tmp_path, None, {"continents/europe.js": None, file: LISBON})
    path = tmp_path / file if name_the_file else tmp_path
    world, warnings = read_world(path)
    assert [(c.name.zh, c.cities[0].id) for c in world.continents] == [("欧洲", "lisbon")]
    assert "has no file" in warnings[0].message.en
    assert check([path], skip_images=True).ok


def test_a_single_pack_is_read_without_its_neighbours_faults(tmp_path, monkeypatch):
    files = {"cities/porto.js": PORTO[:-99], "images/elements/lisbon/lisbon_01.png": "art"}
    monkeypatch.chdir(write(tmp_path, files=files) / "cities")
    assert problems_of(Path("lisbon.js")) == []
    (city,) = read_world(Path("lisbon.js"))[0].cities
    assert city.elements[0].image == tmp_path / "images/elements/lisbon/lisbon_01.png"
    assert {problem.file.name for problem in problems_of(Path())} == {"porto.js"}


def test_nothing_to_read_is_an_error(tmp_path):
    assert "no city pack" in said(problems_of(tmp_path))[0][2]
    assert "no such file" in said(problems_of(tmp_path / "gone"))[0][2]
