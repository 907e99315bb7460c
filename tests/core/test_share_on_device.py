import base64
import json

from minicade.export.bundler import Program, bundle
from minicade.export.wasm import run_on_wasm
from minicade.studio.registry import load_game
from tests.starter import PLAIN, lights

ENTRY = """
import gc, json
from minicade.core.share import encode_share
def call(text):
    before = gc.mem_alloc()
    code = encode_share("game", json.loads(text))
    return json.dumps([code, gc.mem_alloc() - before])
"""


def test_a_long_code_is_plain_base64_on_webassembly_and_takes_little_memory():
    payloads = [["猫" + "x" * 90] * 120, *("y" * length for length in range(20, 27))]
    program = Program(bundle(load_game(PLAIN)).files, ENTRY)
    answers = run_on_wasm(program, [json.dumps(each, ensure_ascii=False) for each in payloads])
    for payload, (code, used) in zip(payloads, map(json.loads, answers), strict=True):
        assert json.loads(base64.urlsafe_b64decode(code + "==")[5:]) == payload
        assert used < 3_000_000


def test_a_level_too_large_to_open_again_is_not_offered_as_a_link():
    game = lights()
    game.app.share("Mine", "x" * 12_000)
    game.send({"type": "sync"})
    assert (game.requests, game.texts()[0]) == ([], "This level is too large for a link.")
