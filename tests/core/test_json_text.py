import json
import re

from hypothesis import given
from hypothesis import strategies as st

from minicade.core.json_text import loads
from minicade.export.bundler import Program, bundle
from minicade.export.wasm import run_on_wasm
from minicade.studio.registry import load_game
from tests.starter import PLAIN

WORDS = st.text('a/*,]}"\\\n猫')
VALUES = st.recursive(
    st.none() | st.integers() | WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner)
)
ENTRY = """
from minicade.core.json_text import dumps, loads
def call(text):
    return dumps(loads(text))
"""


def by_hand(value):
    text = re.sub(r"\n *[]}]", r",\g<0>", json.dumps(value, indent=1, ensure_ascii=False))
    return "// 关卡\n" + text.replace("\n", ' /*/ [" **/ // ], "\n')


@given(VALUES)
def test_comments_and_trailing_commas_change_no_value(value):
    assert loads(by_hand(value)) == value


def test_they_are_read_on_webassembly_too():
    value = {"name": '猫 // "\\', "rows": [[1, 2], [3, 4]] * 500}
    program = Program(bundle(load_game(PLAIN)).files, ENTRY)
    assert json.loads(run_on_wasm(program, [by_hand(value)])[0]) == value
