"""Read colour tokens from a plain map or from a DTCG file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from minicade.art.colours import Colour, parse_colour
from minicade.art.tokens.references import BadReference, resolve_references
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.files import MAX_NESTING, line_at, parse_json, parse_toml, read_text
from minicade.support.json_source import json_line
from minicade.support.problems import InputError, Problem, refuse

MAX_TOKENS = 512  # a strip 16,384 px wide, the most that a GPU takes

_ALIAS = re.compile(r"\{([^{}]+)\}")

_NO_COLOURS = Text(
    'there are no colours here; write a map such as {"panel": "#ffffff"}',
    '文件里没有颜色，请写成 {"panel": "#ffffff"} 这样的映射',
)
_TOO_MANY = Text("there are more than {limit} colours", "颜色超过了 {limit} 个")
_NOT_A_COLOUR = Text(
    "{name}: {value} is not a colour such as #3366cc", "{name}：{value} 不是 #3366cc 这样的颜色"
)
_NAMED = Text("{name}: {reason}", "{name}：{reason}")
_NO_TARGET = Text("{name}: there is no token {target}", "{name}：找不到令牌 {target}")
_CIRCULAR = Text("{name}: its aliases go round in a circle", "{name}：别名形成了循环")
_BAD_NAME = Text(
    "“{name}” gives an empty or repeated CSS name; rename it",
    "“{name}”对应的 CSS 名称为空或重复，请改名",
)


@dataclass(frozen=True)
class _Token:
    value: Json
    type: Json  # "color" in a plain map; None where DTCG leaves it to the alias or the value


def read_tokens(path: Path) -> dict[str, Colour]:
    """The colours in the file's order. A nested name is joined with `-`."""
    text = read_text(path)
    is_toml = path.suffix.lower() == ".toml"
    data = parse_toml(text, path) if is_toml else parse_json(text, path, unique_keys=True)
    try:
        data = resolve_references(data)
    except BadReference as error:
        dotted = ".".join(key for key in error.place[:8] if not key.startswith("$"))
        message = _NAMED.format(name=dotted, reason=error.reason)
        raise refuse(message, path, _line_of(dotted, text, is_toml)) from None
    tokens = dict(_walk(data, (), None)) if isinstance(data, dict) else {}
    colours: dict[str, Colour] = {}
    problems = []
    for dotted in tokens:
        name = re.sub(r"[^\w-]+", "-", dotted).strip("-")
        found = _colour_of(dotted, tokens)
        if isinstance(found, Colour) and (not name or name in colours):
            found = _BAD_NAME.format(name=dotted)
        if isinstance(found, Text):
            problems.append(Problem(path, _line_of(dotted, text, is_toml), found))
        elif found is not None:
            colours[name] = found
        if len(colours) + len(problems) > MAX_TOKENS:
            raise InputError(problems or [Problem(path, None, _TOO_MANY.format(limit=MAX_TOKENS))])
    if problems or not colours:
        raise InputError(problems or [Problem(path, None, _NO_COLOURS)])
    return colours


def _walk(node: Json, names: tuple[str, ...], inherited: Json) -> Iterator[tuple[str, _Token]]:
    if not isinstance(node, dict) or "colorSpace" in node:
        yield ".".join(names), _Token(node, "color")
    elif "$value" in node:
        yield ".".join(names), _Token(node["$value"], node.get("$type") or inherited)
    elif "value" in node and "type" in node:  # as drafts of DTCG and Tokens Studio write it
        yield ".".join(names), _Token(node["value"], node["type"])
    else:
        for key, child in node.items():
            if key == "$root" or not key.startswith("$"):
                inner = names if key == "$root" else (*names, key)
                yield from _walk(child, inner, node.get("$type", inherited))


def _colour_of(name: str, tokens: dict[str, _Token]) -> Colour | Text | None:
    """A token's colour, what is wrong with it, or None if it is another type of token."""
    value, kind = tokens[name].value, tokens[name].type
    for _ in range(MAX_NESTING):
        if kind not in (None, "color"):
            return None
        alias = _ALIAS.fullmatch(value.strip()) if isinstance(value, str) else None
        if alias is None:
            colour = parse_colour(value)
            if colour is None and (kind or str(value).startswith("#")):
                return _NOT_A_COLOUR.format(name=name, value=str(value)[:60])
            return colour
        target = tokens.get(alias[1].removesuffix(".$root"))
        if target is None:
            return _NO_TARGET.format(name=name, target=alias[1])
        value, kind = target.value, kind or target.type
    return _CIRCULAR.format(name=name)


def _line_of(dotted: str, text: str, is_toml: bool) -> int | None:
    if not is_toml:
        return json_line(text, dotted.split("."))
    position = 0
    for key in dotted.split("."):
        found = re.compile(rf"(?<![\w{{.-]){re.escape(key)}(?![\w-])").search(text, position)
        position = found.start() if found else position
    return line_at(text, position)
