"""A host with no screen, to play a game's real screens from tests and checks."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from minicade.core.app import App
from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.shell import Shell
from minicade.studio.assets.build import with_assets
from minicade.studio.assets.missing import missing_asset
from minicade.studio.assets.names import Kind, Names
from minicade.studio.content import Content

_NOON = 1_800_014_400_000  # 2027-01-15 12:00 UTC


@dataclass
class Shown:
    """A node as a host has it."""

    id: str
    props: Json = field(default_factory=dict)
    children: list["Shown"] = field(default_factory=list)

    def walk(self) -> Iterator["Shown"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Driver:
    """It loads packages and finishes long work by itself. Other requests wait in `requests`."""

    def __init__(
        self, game: Game, content: Content, records: dict[str, str] | None = None, **launch: Json
    ) -> None:
        self.game = game
        self.content = content if content.assets else with_assets(game, content)
        self.records = dict(records or {})
        self.now: int = launch.pop("now", _NOON)
        self.requests: list[Json] = []
        self.effects: list[Json] = []
        self.actions: list[str] = []  # all that was sent, to send again on another runtime
        self.root = Shown("")
        self.wake: int | None = None
        self.keys: list[str] = []
        self.music: list[str | None] = []  # each change of music; None is silence
        self._names = Names(game, self.content)
        self._shell = Shell(game)
        self._time = 0
        device = {"viewport": [390, 844, 0, 0], "language": "en"}
        saved = {"content": content.main.data, "records": self.records}
        self.send({"type": "boot"} | device | saved | launch)

    @property
    def app(self) -> App:
        return self._shell.app

    def reloaded(self, **launch: Json) -> "Driver":
        """A new page with the same storage."""
        return Driver(self.game, self.content, self.records, **{"now": self.now + 1} | launch)

    def reachable(self) -> list[Shown]:
        """The nodes that no dialog covers, in drawing order."""
        nodes = list(self.root.walk())
        modals = [place for place, node in enumerate(nodes) if node.props.get("modal")]
        return nodes[max(modals, default=0) :]

    def texts(self) -> list[str]:
        """The texts and labels that a player can see or hear."""
        props = [node.props for node in self.reachable()]
        return [each[name] for each in props for name in ("text", "label") if each.get(name)]

    def find(self, name: str) -> Shown:
        """The topmost node that takes input and has this key or label."""
        for node in reversed(self.reachable()):
            if node.props.get("on") and name in (node.props.get("key"), node.props.get("label")):
                return node
        raise LookupError(f"nothing called {name!r} takes input; the screen says {self.texts()}")

    def tap(self, name: str) -> None:
        self.input(self.find(name), "tap")

    def input(self, node: Shown, event: str, *values: Json) -> None:
        self.send({"type": "input", "node": node.id, "event": event, "values": values})

    def answer(self, value: Json, status: str = "done") -> None:
        """Answer the latest request."""
        request = self.requests.pop()["id"]
        self.send({"type": "answer", "request": request, "status": status, "value": value})

    def pending(self, kind: str) -> list[Json]:
        """The unanswered requests of one kind, such as `report_event`."""
        return [request for request in self.requests if request["kind"] == kind]

    def load_video(self) -> None:
        """Make a video ready. The driver must have been made with `services={"videos": True}`."""
        self.send({"type": "services", "videoReady": True})

    def end_video(self, watched: bool = True) -> None:
        """Close the video that is showing, and load the next."""
        (request,) = self.pending("show_video")
        self.requests.remove(request)
        self.send({"type": "answer", "request": request["id"], "status": "done", "value": watched})
        self.load_video()

    def wait(self, ms: int) -> None:
        """Let time pass, and wake the game whenever it has asked for that."""
        while self.wake is not None and max(self.wake, 1) <= ms:
            ms -= self._advance(max(self.wake, 1))
            self.send({"type": "wake"})
        self._advance(ms)
        self.wake = None if self.wake is None else self.wake - ms

    def send(self, action: Json) -> None:
        queue = [action]
        while queue:
            step = self._step(queue.pop(0))
            for request in step["requests"]:
                if request["kind"] == "load_package":
                    queue.append(self._load(request))
                elif request["kind"] == "write_together":
                    done = {"status": "done", "value": True}
                    queue.append({"type": "answer", "request": request["id"]} | done)
                else:
                    self.requests.append(request)
            if step["busy"] and not queue:
                queue.append({"type": "work"})

    def _advance(self, ms: int) -> int:
        self._time += ms
        self.now += ms
        return ms

    def _step(self, action: Json) -> Json:
        today = datetime.fromtimestamp(self.now / 1000, UTC).date().isoformat()
        when = {"time": self._time, "now": self.now, "today": today}
        self.actions.append(json.dumps(when | action, ensure_ascii=False))
        step = json.loads(self._shell.step(self.actions[-1]), parse_constant=_not_a_number)
        self._show(step["scene"])
        apply_writes(self.records, step["writes"])
        self._listen(step)
        self.effects.extend(step["effects"])
        self.wake, self.keys = step["wake"], step["keys"]
        return step

    def _show(self, changes: list[Json]) -> None:
        nodes = {node.id: node for node in self.root.walk()}
        for node_id, props, keys in changes:
            node = nodes[node_id]
            node.props = props or node.props
            if node.props["kind"] == "image":
                self._require("picture", node.props["file"])
            if keys is not None:
                ids = [f"{node_id}/{key}" for key in keys]
                node.children = [nodes.setdefault(child, Shown(child)) for child in ids]

    def _listen(self, step: Json) -> None:
        for effect in step["effects"]:
            if effect["kind"] == "sound" and not effect.get("optional"):
                self._require("sound", effect["name"])
        music = self._names.music_for(step.get("music", ""))
        if music is not None:
            self._require("music", music)
        if music != (self.music[-1] if self.music else None):
            self.music.append(music)

    def _require(self, kind: Kind, name: str) -> None:
        if self._names.lacks(kind, name):
            message = self._names.explain(kind, name)
            raise missing_asset(self.game, self.actions, kind, name, message)

    def _load(self, request: Json) -> Json:
        answer = {"type": "answer", "request": request["id"]}
        package = self.content.packages.get(request["name"])
        if package is None:
            return answer | {"status": "failed", "value": "unknown-package"}
        self._names.add_pictures(package)
        return answer | {"status": "done", "value": package.data}


def apply_writes(records: dict[str, str], writes: dict[str, str | None]) -> None:
    for name, record in writes.items():
        if record is None:
            records.pop(name, None)
        else:
            records[name] = record


def _not_a_number(text: str) -> None:
    raise ValueError(f"the scene holds {text}, which a host cannot read")
