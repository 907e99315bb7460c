"""Play an exported folder in a strict stand-in for WeChat, in Chromium or in Node 16."""

import json
import math
import subprocess
import time
from pathlib import Path

from tests.engines.programs import program

STAND_IN = Path(__file__).with_name("stand_in")
SETTINGS = {
    "library": "3.10.0",
    "language": "en",
    "window": {
        "windowWidth": 390,
        "windowHeight": 844,
        "pixelRatio": 1,
        "screenTop": 0,
        "statusBarHeight": 47,
        "safeArea": {"top": 47, "bottom": 810},
    },
    "capsule": {"top": 51, "bottom": 83, "left": 296, "right": 383, "width": 87, "height": 32},
    "launchQuery": {},
    "storage": {},
    "storageBytes": 10 * 1024 * 1024,
    "stoppedAt": None,  # a time at which the phone's clock stands
    "network": "up",  # or "down", or "slow"
    "bareInstance": False,  # what `WXWebAssembly.instantiate` gives
    "missing": [],  # `wx` calls that this WeChat is too old for
    "throwing": [],
    "failing": [],  # these report a failure, or give nothing
    "frameMs": 100,  # a slow phone, which keeps tests cheap
    "build": "release",  # or "develop"
    "answers": [],  # to WeChat's dialogs, in turn
    "clipboard": "",  # None if the game may not use it
    "chatFile": None,  # the bytes of the file that the player chooses
    "adFill": True,  # whether WeChat has an ad for this player
    "videoFailures": 0,  # how many times a loaded video fails to show
    "frequencyLimit": 0,  # or the error code with which interstitials are refused
    "adShowing": None,
    "agreesToPrivacy": True,
    "allowsFriends": True,
    "cloud": {},  # the player's own stored values
    "friends": {},  # each one's, by name
    "painted": None,  # a list, to collect the texts that are drawn
}


def _script(name):
    return (STAND_IN / name).read_text(encoding="utf-8")


def _stand_in():
    parts = ["sandbox", "media", "audio", "wx", "ads", "friends", "commands"]
    return "\n".join(_script(f"{part}.js") for part in parts)


class StandIn:
    """What a test can do on either engine. Each has its own `command` and `touch`."""

    _last_tap = "", (-100, -100)

    def get(self, name):
        return self.command("get", name)

    def set(self, **settings):
        self.command("set", settings)

    def calls(self, name):
        """The options of each call so far to `wx.NAME`."""
        return [options for called, options in self.get("calls") if called == name]

    def take_errors(self):
        errors = self.get("errors")
        self.set(errors=[])
        return errors

    def until(self, condition, faults=False):
        """Wait for a true value. A fault ends the wait, unless `faults` are expected."""
        deadline = time.monotonic() + 30
        while not (result := condition()):
            assert faults or not self.get("errors")
            assert time.monotonic() < deadline, self.command("placed")
            time.sleep(0.03)
        return result

    def buttons(self):
        """The box of each node that takes input now, by key."""
        return {node["key"]: node["box"] for node in self.command("placed") if node["live"]}

    def keys(self, prefix=""):
        return [key for key in self.buttons() if key.startswith(prefix)]

    def is_on(self, key):
        return any(node["on"] for node in self.command("placed") if node["key"] == key)

    def words(self):
        return "\n".join(node["words"] for node in self.command("placed"))

    def says(self, words):
        self.until(lambda: words in self.words())

    def middle(self, key):
        left, top, width, height = self.until(lambda: self.buttons().get(key))
        return left + width / 2, top + height / 2

    def tap(self, *keys):
        for key in keys:
            spot, (last_key, last_spot) = self.middle(key), self._last_tap
            # On a new screen, a quick tap at the same spot would count as a double tap.
            if math.dist(spot, last_spot) < 40 and key.split("-")[0] != last_key.split("-")[0]:
                time.sleep(0.45)
            self.touch(*spot)
            self._last_tap = key, spot

    def leave_and_return(self, **query):
        self.command("emit", "onHide", {})
        self.command("emit", "onShow", {"scene": 1007, "query": query})

    def saved(self, name):
        """The value of a saved record, or None."""
        records = self.get("storage").items()
        texts = [text for key, text in records if key.split(":", 2)[2] == name]
        return json.loads(texts[0].split(":", 3)[3]) if texts else None

    def run(self):
        """The saved run: its `level`, `state`, `notes`, number of `moves` and `ended`."""
        level = self.until(lambda: self.saved("run.level"))["value"]
        return self.saved("run.state")["value"] | {"level": level}


class Phone(StandIn):
    """The stand-in in a Chromium worker, with a real canvas and real touches."""

    def __init__(self, page, folder, **settings):
        self.page, self.touches = page, 0
        source = f"(() => {{{_script('worker.js')}{_stand_in()}}})()"
        page.set_content(_script("page.html"))
        page.set_input_files("input", folder)
        page.evaluate(_script("page.js"), [source, SETTINGS | settings])

    def command(self, *message):
        return self.page.evaluate("sent => command(sent)", [list(message), self.touches])

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)
        self.touches += 1

    def drag(self, *points):
        session = self.page.context.new_cdp_session(self.page)
        phases = ["touchStart"] + ["touchMove"] * (len(points) - 1)
        for phase, (x, y) in zip(phases, points):
            touch = {"type": phase, "touchPoints": [{"x": x, "y": y}]}
            session.send("Input.dispatchTouchEvent", touch)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.touches += 1

    def screenshot(self, path, settle_ms=900):
        self.page.wait_for_timeout(settle_ms)
        self.page.screenshot(path=path)


class OldPhone(StandIn):
    """The stand-in in Node 16, whose V8 is as old as WeChat DevTools'. Use it in a `with` block."""

    def __init__(self, folder, **settings):
        # Optimising the runtime would take longer than a test does.
        command = [program("node16"), "--no-wasm-tier-up", STAND_IN / "node.cjs", _stand_in()]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self._node = subprocess.Popen(command, **pipes)
        files = [[path.relative_to(folder).as_posix(), str(path)] for path in folder.rglob("*")]
        self.command("launch", None, files, SETTINGS | settings)

    def __enter__(self):
        return self

    def __exit__(self, raised, *_):
        with self._node:
            assert raised or self.get("errors") == []

    def command(self, *message):
        print(json.dumps(message), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline())
        assert "error" not in reply, reply["error"]
        return reply.get("value")

    def touch(self, x, y):
        finger = [{"identifier": 0, "clientX": x, "clientY": y}]
        self.command("emit", "onTouchStart", {"touches": finger, "changedTouches": finger})
        self.command("emit", "onTouchEnd", {"touches": [], "changedTouches": finger})
