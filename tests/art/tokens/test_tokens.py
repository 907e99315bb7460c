import io
import json

import pytest
from PIL import Image

from minicade.art.colours import Colour, contrast, parse_colour
from minicade.art.tokens.strip import build_tokens
from minicade.support.problems import InputError


@pytest.fixture
def strip_of(tmp_path):
    def build(tokens, name="tokens.json", encoding="utf-8"):
        text = tokens if isinstance(tokens, str) else json.dumps(tokens, indent=1)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return build_tokens(tmp_path / name)

    return build


def test_thirteen_colours_give_a_strip_of_416_by_32_in_the_files_order(strip_of):
    colours = {f"c{13 - index}": f"#{index * 19:02x}2040" for index in range(13)}
    strip = strip_of(colours)
    image = Image.open(io.BytesIO(strip.files["swatches.png"]))
    frames = json.loads(strip.files["swatches.json"])["frames"]
    assert image.size == (416, 32)
    for index, name in enumerate(colours):
        assert frames[name]["frame"] == {"x": 32 * index, "y": 0, "w": 32, "h": 32}
        swatch = image.crop((32 * index, 0, 32 * index + 32, 32))
        assert swatch.getcolors() == [(1024, (index * 19, 0x20, 0x40, 255))]
    assert strip.files["swatches.css"].startswith(b":root {\n  --c13: #002040;\n")
    assert strip_of(colours).files == strip.files


@pytest.mark.parametrize(
    "value",
    [
        "#663399",
        " #639 ",
        "663399",
        "RebeccaPurple",
        "rgb(102, 51, 153)",
        "rgb(40% 20% 60% / 1)",
        "hsl(270deg 50% 40%)",
        "oklch(44.03% 0.1603 303.37)",
        {"colorSpace": "srgb", "components": [0.4, 0.2, 0.6]},
        {"colorSpace": "hsl", "components": [270, 50, 40]},
        {"colorSpace": "display-p3", "components": [0.37, 0.21, 0.58], "hex": "#663399"},
    ],
)
def test_every_spelling_gives_the_same_colour(value):
    assert parse_colour(value) == (0x66, 0x33, 0x99, 255)


@pytest.mark.parametrize(
    "value",
    ["#12", "rgb(1,2)", "rgb(nan,0,0)", "", 5, None, [], {}, "rgb(1e999,0,0)", "rgb(300,0,0)"],
)
def test_other_values_are_not_colours(value):
    assert parse_colour(value) is None


def test_dtcg_groups_aliases_and_other_types(strip_of):
    tokens = {
        "color": {
            "$type": "color",
            "$description": "brand",
            "blue": {"$value": "rgba(0, 0, 255, 0.5)"},
            "link": {"$root": {"$value": "{color.blue}"}},
        },
        "focus": {"$value": "{color.link.$root}"},
        "gap": {"$type": "dimension", "$value": {"value": 4, "unit": "px"}},
        "wide": {"$value": "{gap}"},
    }
    assert strip_of(tokens).colours == dict.fromkeys(
        ["color-blue", "color-link", "focus"], "#0000ff80"
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_toml_map_as_windows_saves_it(strip_of, encoding):
    assert strip_of('"面板" = "#FFF"\r\n', "a.TOML", encoding).colours == {"面板": "#ffffff"}


def test_a_name_cannot_break_out_of_the_css(strip_of):
    css = strip_of({"a;} body{x": "red"}).files["swatches.css"]
    assert css == b":root {\n  --a-body-x: #ff0000;\n}\n"


@pytest.mark.parametrize(
    ("tokens", "message"),
    [
        ({"a": "#fff", "b": "#ggg"}, r"tokens.json:3: error: b: #ggg is not a colour"),
        ({"a": "{b}", "b": "{a}"}, "go round in a circle"),
        ({"a": "{nothing}"}, "no token nothing"),
        ({"a b": "red", "a-b": "blue"}, "repeated CSS name"),
        ('{"a": "red", "a": "blue"}', "“a” is given twice"),
        ({}, "no colours"),
        (["#fff"], "no colours"),
        ({f"c{index}": "red" for index in range(513)}, "more than 512"),
    ],
)
def test_bad_tokens_are_refused(strip_of, tokens, message):
    with pytest.raises(InputError, match=message):
        strip_of(tokens)


def test_contrast_is_wcags():
    white = Colour(255, 255, 255)
    assert contrast(Colour(0, 0, 0), white) == pytest.approx(21)
    assert contrast(Colour(0x76, 0x76, 0x76), white) == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize(
    ("tokens", "pairs"),
    [
        ({"panel": "#fff", "text": "#ccc", "border": "#eee"}, ["text on panel"]),
        ({"panel": "#fff", "text": "#222", "text-disabled": "#eee"}, []),
        ({"bg": "#fff", "accent": "#036", "onAccent": "#fff"}, []),
        ({"bg": "#000", "accent": "#fe8", "on-accent": "#fff"}, ["on-accent on accent"]),
        ({"bg": "#fff", "primary": "#111", "text-primary": "#222"}, []),
        ({"bg": "#fff", "text": "#000", "button": {"bg": "#000", "text": "#fff"}}, []),
    ],
)
def test_poor_contrast_is_a_warning_for_text_on_its_own_ground(strip_of, tokens, pairs):
    assert [warning.message.en.split(" has")[0] for warning in strip_of(tokens).warnings] == pairs


DAY = {
    "$type": "color",
    "sky": {"$value": {"colorSpace": "srgb", "components": [0.2, 0.6, 1]}},
    "a/b": {"leaf": {"$value": "#33cc66"}, "bark": {"$value": "#663300"}},
}


@pytest.mark.parametrize(
    "token",
    [
        {"$ref": "#/day/a~1b/leaf"},
        {"$ref": "#/day/a~1b/leaf/$value"},
        {"$type": "color", "$ref": "#/day/a~1b/leaf/$value"},
        {"$value": {"$ref": "#/day/a~1b/leaf/$value"}},
        {"$value": {"$ref": "#/day/a~1b/leaf"}},
        {"$ref": "#/night/a~1b/leaf", "$description": "through a group that extends"},
        {"$value": "{night.a/b.leaf}"},
        {
            "$value": {
                "colorSpace": "srgb",
                "components": [{"$ref": "#/day/sky/$value/components/0"}, 0.8, 0.4],
            }
        },
    ],
)
def test_every_way_to_refer_to_a_colour_gives_it(strip_of, token):
    tokens = {"button": token, "night": {"$extends": "{day}"}, "day": DAY}
    assert strip_of(tokens).colours["button"] == "#33cc66"


@pytest.mark.parametrize("link", [{"$extends": "{day}"}, {"$extends": "#/day"}, {"$ref": "#/day"}])
def test_a_group_extends_another_at_every_depth(strip_of, link):
    night = link | {"a/b": {"bark": {"$value": "black"}}}
    late = {"$extends": "{night}", "sky": {"$value": "navy"}}
    colours = strip_of({"day": DAY, "night": night, "late": late}).colours
    assert len(colours) == 9
    assert [colours[f"late-{name}"] for name in ("sky", "a-b-leaf", "a-b-bark")] == [
        "#000080",
        "#33cc66",
        "#000000",
    ]


@pytest.mark.parametrize(
    ("tokens", "message"),
    [
        ({"x": "red", "a": {"$ref": "#/gone"}}, "json:3: error: a: there is nothing at #/gone"),
        ({"a": {"$ref": "other.json#/a"}}, "not a place in this file"),
        ({"a": {"$ref": 5}}, "not a place in this file"),
        ({"a": {"$ref": "#/b"}, "b": {"$ref": "#/a"}}, "circle"),
        ({"a": {"$extends": "{b}"}, "b": {"$extends": "{a}"}}, "circle"),
        ({"a": {"inner": {"$extends": "{a}"}}}, "circle"),
        ({"a": {"$value": "red"}, "b": {"$extends": "{a}"}}, "needs a group"),
        (
            {f"g{n}": {key: {"$extends": f"{{g{n + 1}}}"} for key in "abcd"} for n in range(20)}
            | {"g20": {}},
            "over 200000 values",
        ),
    ],
)
def test_a_reference_that_leads_nowhere_is_refused(strip_of, tokens, message):
    with pytest.raises(InputError, match=message):
        strip_of(tokens)
