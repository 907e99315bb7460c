"""Replace DTCG's `$ref` and `$extends` with what they point at."""

from urllib.parse import unquote

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.files import MAX_NESTING

MAX_VALUES = 200_000  # groups that extend each other can double at every step

Place = tuple[str, ...]

_NO_TARGET = Text("there is nothing at {target}", "{target} 处没有内容")
_NOT_LOCAL = Text(
    '{target} is not a place in this file, such as "#/group/token" or "{{group}}"',
    '{target} 不是本文件中的位置，应写成 "#/group/token" 或 "{{group}}"',
)
_NOT_A_GROUP = Text("$extends needs a group, and {target} is not one", "{target} 不是组，不能继承")
_CIRCULAR = Text("its references go round in a circle, or too deep", "引用形成了循环，或层数太深")
_TOO_LARGE = Text("its references make over {limit} values", "引用展开后超过了 {limit} 个值")


class BadReference(Exception):
    def __init__(self, place: Place, reason: Text) -> None:
        super().__init__(place, reason)
        self.place = place
        self.reason = reason


def is_group(node: Json) -> bool:
    if not isinstance(node, dict):
        return False
    return not ("$value" in node or "colorSpace" in node or {"value", "type"} <= node.keys())


def resolve_references(document: Json) -> Json:
    """A copy with no references left but `{aliases}`. Raises `BadReference`."""
    return _Resolver(document).expanded(document, (), 0)


class _Resolver:
    def __init__(self, document: Json) -> None:
        self._document = document
        self._budget = MAX_VALUES

    def expanded(self, node: Json, place: Place, depth: int) -> Json:
        node = self._opened(node, place, depth)
        if isinstance(node, list):
            return [self.expanded(item, place, depth + 1) for item in node]
        if not isinstance(node, dict):
            return node
        return {
            key: self.expanded(child, (*place, key), depth + 1)
            for key, child in node.items()
            if key != "$extensions"  # other tools' data, where `$ref` may mean anything
        }

    def _opened(self, node: Json, place: Place, depth: int) -> Json:
        """The node with its own reference followed. Its children may still hold theirs."""
        self._budget -= 1
        if self._budget < 0:
            raise BadReference(place, _TOO_LARGE.format(limit=MAX_VALUES))
        if depth > MAX_NESTING:
            raise BadReference(place, _CIRCULAR)
        keys = [key for key in ("$extends", "$ref") if isinstance(node, dict) and key in node]
        if not keys:
            return node
        target, kind = self._find(node[keys[0]], place, depth + 1)
        if keys[0] == "$extends" and not is_group(target):
            raise BadReference(place, _NOT_A_GROUP.format(target=node["$extends"]))
        own = {key: child for key, child in node.items() if key != keys[0]}
        if "$value" in place and isinstance(target, dict) and "$value" in target:
            return self._opened(target["$value"], place, depth + 1)
        if not isinstance(target, dict) or "colorSpace" in target:
            is_token = "$value" not in place and (own or kind)
            return {"$type": kind, "$value": target} | own if is_token else target
        if kind and "$value" not in place:
            target = {"$type": kind} | target
        return self._opened(self._merged(target, own, place, depth), place, depth + 1)

    def _merged(self, base: Json, own: Json, place: Place, depth: int) -> Json:
        """Groups merge at every depth. A token replaces the one that it overrides."""
        merged = base | own
        for key in base.keys() & own.keys():
            inner = (*place, key)
            if is_group(own[key]):
                pair = [self._opened(side[key], inner, depth + 1) for side in (base, own)]
                if all(map(is_group, pair)):
                    merged[key] = self._merged(pair[0], pair[1], inner, depth + 1)
        return merged

    def _find(self, reference: Json, place: Place, depth: int) -> tuple[Json, Json]:
        """What a reference points at, and the type that it takes from the groups round it."""
        node, kind = self._document, None
        for step in _steps(reference, place):
            if not (isinstance(node, dict) and step in node and "$extends" not in node):
                node = self._opened(node, place, depth)
            if isinstance(node, list):
                node = {str(index): item for index, item in enumerate(node)}
            if not isinstance(node, dict) or step not in node:
                raise BadReference(place, _NO_TARGET.format(target=reference))
            node, kind = node[step], node.get("$type", kind)
        return self._opened(node, place, depth), kind


def _steps(reference: Json, place: Place) -> list[str]:
    text = str(reference)
    if text.startswith("{") and text.endswith("}") and isinstance(reference, str):
        return text[1:-1].split(".")
    if not text.startswith("#/"):
        raise BadReference(place, _NOT_LOCAL.format(target=text[:60]))
    return [step.replace("~1", "/").replace("~0", "~") for step in unquote(text[2:]).split("/")]
