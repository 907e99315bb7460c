import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.support.files import parse_json
from minicade.support.json_source import json_line
from minicade.support.problems import InputError

WORDS = st.text('a/*,]}"\\\n猫')
VALUES = st.recursive(
    st.none() | st.integers() | WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner)
)
LEVELS = """{
  // "par": is worked out
  "levels": [
    {"name": "par", "size": 3},
    {"name": "\\u732b",
     "Par": 7, "goals": [
       "dry",
       "wet"]},
  ],
  "size": 4
}"""


@given(VALUES)
def test_comments_and_trailing_commas_change_no_value(value):
    text = re.sub(r"\n *[]}]", r",\g<0>", json.dumps(value, indent=1))
    text = text.replace("\n", ' /* [" */ // ], "\n')
    assert parse_json(f"// top\n{text}// end", Path("a")) == value


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("/* a\n b */ [1 2]", "a:2: error: not valid JSON at column 10"),
        ("[1,\n/* open ]", "a:2: error: not valid JSON at column 1"),
        ("[1,,]", "a:1: error: not valid JSON"),
    ],
)
def test_an_error_keeps_its_place(text, place):
    with pytest.raises(InputError, match=place):
        parse_json(text, Path("a"))


@pytest.mark.parametrize(
    ("clues", "line"),
    [
        (["levels", 1, "par"], 6),
        (["levels", 1], 5),
        (["size"], 10),
        (["size", 3], 4),
        (["name", "猫"], 5),
        (["goals", "wet"], 8),
        (["goals", ["no", "scalar"]], 6),
        (["missing"], 1),
    ],
)
def test_clues_lead_to_their_line(clues, line):
    assert json_line(LEVELS, clues) == line
