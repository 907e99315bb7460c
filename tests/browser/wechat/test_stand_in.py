"""The stand-in is strict, or the other tests here would prove little."""

import json
import re
from pathlib import Path

from minicade.export.wechat import scripts

TYPINGS = Path(__file__).parents[3] / "host/node_modules/minigame-api-typings/types/wx"
PROBE = """
const refused = (act) => { try { act(); return false; } catch { return true; } };
exports.globals = [];
for (let at = globalThis; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
  exports.globals.push(...Object.getOwnPropertyNames(at));
}
exports.calls = Object.keys(wx);
exports.refused = [
  () => eval("1"),
  () => new Function("return 1"),
  () => (async () => {}).constructor("return 1"),
  () => require("./game.json"),
  () => require("./sub/game.js"),
  () => wx.getLocation,
  () => wx.setStorageSync("key", "猫".repeat(350000)),
  () => wx.createCanvas().getContext("2d").roundRect(0, 0, 1, 1),
  () => (wx.createCanvas().getContext("2d").fillStyle = "#00000080"),
].map(refused);
const image = wx.createImage();
image.onerror = () => {};
image.src = "sub/picture.png";
WXWebAssembly.instantiate(new ArrayBuffer(8), {}).catch(() => {});
WXWebAssembly.instantiate("global.wasm", {}).catch(() => {});
"""
EXPORTS_A_GLOBAL = bytes.fromhex("0061736d01000000 0606017f0041000b 07050101670300")


def write_project(folder, script):
    (folder / "sub").mkdir()
    (folder / "game.js").write_text(script, encoding="utf-8")
    (folder / "game.json").write_text('{"subpackages": [{"name": "sub", "root": "sub/"}]}')
    (folder / "global.wasm").write_bytes(EXPORTS_A_GLOBAL)
    for name in ("game.js", "picture.png"):
        (folder / "sub" / name).write_text("")
    return folder


def test_it_offers_only_what_wechat_documents(launch, tmp_path):
    phone = launch(write_project(tmp_path, PROBE))
    seen = phone.command("exported", "game.js")
    assert seen["refused"] == [True] * 9
    absent = """document window self navigator TextDecoder URL fetch crypto WeakRef performance
        FinalizationRegistry atob WebAssembly importScripts postMessage OffscreenCanvas"""
    assert "Math" in seen["globals"] and not set(absent.split()) & set(seen["globals"])
    api = (TYPINGS / "lib.wx.api.d.ts").read_text(encoding="utf-8")
    wx = api.split("\n    interface Wx {")[1].split("\n    type ")[0]
    assert set(seen["calls"]) <= set(re.findall(r"^ {8}(\w+)[(<]", wx, re.MULTILINE))
    phone.until(lambda: "iOS cannot export a global" in phone.get("errors"), faults=True)
    assert {"not a .wasm path", "sub/picture.png is not loaded yet"} <= set(phone.take_errors())


def test_any_data_comes_out_of_a_script_as_it_went_in(launch, tmp_path):
    value = {"__proto__": ["'\"\\'); throw 1; //\n", "\u2028\u2029\0`${x}`", "猫🐱", "\ud83d"]}
    script = f"exports.text = JSON.stringify({scripts.expression(value)});"
    phone = launch(write_project(tmp_path, script))
    assert json.loads(phone.command("exported", "game.js")["text"]) == value
