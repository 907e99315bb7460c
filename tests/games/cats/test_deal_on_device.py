import json

from minicade.export.bundler import bundle
from minicade.export.wasm import run_on_wasm
from minicade.games.cats.rules.deal import daily_choice, deal_seed, encode
from minicade.studio.registry import load_game
from tests.games.cats.test_deal import IDS, level_of

ENTRY = """
import json
from minicade.core.rules import InvalidLevel
from minicade.games.cats.rules.deal import daily_choice, deal_seed, decode, encode
def call(text):
    code, ids = json.loads(text)
    try:
        level = decode(code, ids)
    except InvalidLevel:
        return "refused"
    chosen = [deal_seed("seoul", 6, 20), daily_choice("2027-03-01", [64] * 6)]
    return json.dumps([encode(level, ids), chosen])
"""


def test_codes_and_seeds_are_the_same_on_webassembly():
    level = level_of([(30 * (n % 70), 30 * (n % 13), n // 30) for n in range(600)], 2**32 - 1)
    code = encode(level, IDS)
    inputs = [json.dumps([given, IDS]) for given in (code, code[:-1], "猫" + code, "", 5)]
    first, *damaged = run_on_wasm(bundle(load_game("cats"), ENTRY), inputs)
    chosen = [deal_seed("seoul", 6, 20), list(daily_choice("2027-03-01", [64] * 6))]
    assert json.loads(first) == [code, chosen]
    assert damaged == ["refused"] * 4
