"""Tell the host only what changed between two scenes."""

from typing import Any, TypeAlias

from minicade.core.scene import Handler, Node
from minicade.core.text import Language, say

# A node's id, props and child keys. Props or keys that did not change are None.
Change: TypeAlias = tuple[str, dict[str, object] | None, list[str] | None]


class _Shown:
    """A node as the host has it. Most have no children, and share these empty defaults."""

    node: Node | None = None
    keys: list[str] = []
    children: "list[_Shown]" = []

    def rekey(self, keys: list[str], node_id: str) -> None:
        """Keep the children whose keys stay. Most follow the same neighbour as they did."""
        old_keys, old, at = self.keys, self.children, 0
        self.keys, self.children = keys, []
        taken = [False] * len(old)
        added = []
        for key in keys:
            if at == len(old) or old_keys[at] != key:
                if key not in old_keys:
                    added.append(key)
                    self.children.append(_Shown())
                    continue
                at = old_keys.index(key)
            self.children.append(old[at])
            taken[at] = True
            at += 1
        if sum(taken) + len(set(added)) < len(keys) or "/" in "".join(added):
            raise ValueError(f"keys under '{node_id}' must differ and hold no '/': {keys}")


class SceneDiff:
    """A node's id is the keys from the root down to it, joined with `/`."""

    def __init__(self) -> None:
        self._root = _Shown()
        self._language: Language = "en"

    def changes(self, root: Node, language: Language) -> list[Change]:
        """One for each changed node, parents first."""
        if language != self._language:
            self._root, self._language = _Shown(), language
        changes: list[Change] = []
        self._compare(self._root, root, "", changes)
        return changes

    def handler(self, node_id: str, event: str) -> Handler | None:
        shown = self._root
        for key in node_id.split("/")[1:]:
            if key not in shown.keys:
                return None
            shown = shown.children[shown.keys.index(key)]
        return shown.node.handlers.get(event) if shown.node and shown.node.handlers else None

    def _compare(self, shown: _Shown, node: Node, node_id: str, changes: list[Change]) -> None:
        old, shown.node = shown.node, node
        props = None if old is not None and old.props == node.props else self._spoken(node)
        children = node.children
        if old is not None and old.children is children:
            if props is not None:
                changes.append((node_id, props, None))
            return
        keys: list[Any] = [child.props.get("key") for child in children or ()]
        if not all(keys):
            keys = [key or f"#{place}" for place, key in enumerate(keys)]
        new_keys = None if keys == shown.keys else keys
        if props is not None or new_keys is not None:
            changes.append((node_id, props, new_keys))
        if new_keys is not None:
            shown.rekey(keys, node_id)
        for key, below, child in zip(keys, shown.children, children or ()):
            if below.node is not child:
                self._compare(below, child, node_id + "/" + key, changes)

    def _spoken(self, node: Node) -> dict[str, object]:
        props = node.props
        for name in ("text", "label"):
            if name in props and not isinstance(props[name], str):
                props = props.copy()
                props[name] = say(props[name], self._language)
        return props
