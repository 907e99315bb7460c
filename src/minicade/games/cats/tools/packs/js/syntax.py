"""Parse a pack, reporting each syntax error and keeping as much of the tree as can be saved."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from minicade.core.text import Text
from minicade.support.files import MAX_NESTING, TOO_DEEP, line_at, read_text
from minicade.support.problems import Problem, refuse

from .punctuation import (
    mend_commas_and_brackets,
    replace_chinese_marks,
)
from .quotes import close_strings
from .tokens import tokens
from .values import quote

MAX_TOKENS = 200_000  # an ordinary pack has about 500

_TOO_LONG = Text(
    f"the file is over the limit of {MAX_TOKENS:,} tokens",
    f"文件超过了 {MAX_TOKENS:,} 个词法单元（token）的上限",
)
_HOPELESS = Text("this cannot be read as JavaScript or JSON", "无法按 JavaScript 或 JSON 读取")
_UNEXPECTED = Text("syntax error near {text}", "语法错误，在 {text} 附近")
_MISSING = Text("syntax error: {text} is missing", "语法错误：缺少 {text}")
_A_VALUE = Text("a value", "值")

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_PARSE_SECONDS = 3  # of processor time; the longest sound file needs a fraction of it
_CHUNK = 1024
_MOST_ERRORS = 50


@dataclass(frozen=True)
class Script:
    root: Node
    problems: list[Problem]


def parse_file(path: Path) -> Script:
    """Raises InputError for a file that is unreadable, too large or nested too deep."""
    text = read_text(path)
    _refuse_past_limits(text, path)
    first = next(tokens(text), None)
    if first and (first[0] in "{[" or path.suffix.lower() == ".json"):
        text = f"{text[: first.start()]}module.exports = {text[first.start() :]}"
    # The grammar takes Chinese punctuation for letters, so it must be looked for in any case.
    text, faults = close_strings(text)
    text, chinese = replace_chinese_marks(text)
    faults += chinese
    root = _parse(text, path)
    if root.has_error:
        text, slips = mend_commas_and_brackets(text)
        faults += slips
        root = _parse(text, path)
    named = {line for line, _ in faults}
    for node in _errors(root):
        lines = range(node.start_point[0] + 1, node.end_point[0] + 2)
        if not any(line in lines for line in named) and len(named) < _MOST_ERRORS:
            faults.append(_describe(node))
            named.add(faults[-1][0])
    return Script(root, [Problem(path, line, fault) for line, fault in faults])


def source(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def parts(node: Node) -> list[Node]:
    """The named children, without comments."""
    return [part for part in node.named_children if part.type not in ("comment", "html_comment")]


def part(node: Node, name: str) -> Node:
    """A field that the grammar requires."""
    found = node.child_by_field_name(name)
    assert found is not None, f"{node.type} without {name}"
    return found


def is_broken(node: Node) -> bool:
    """Whether a syntax error lies in the node itself, rather than deeper down or nowhere."""
    if not node.has_error:
        return False
    return (
        node.is_error or node.is_missing or any(c.is_error or c.is_missing for c in node.children)
    )


def _refuse_past_limits(text: str, path: Path) -> None:
    depth = 0
    for count, token in enumerate(tokens(text), start=1):
        depth = max(0, depth + (token[0] in "{[(") - (token[0] in "}])"))
        if depth > MAX_NESTING or count > MAX_TOKENS:
            message = TOO_DEEP if depth > MAX_NESTING else _TOO_LONG
            raise refuse(message, path, line_at(text, token.start()))


def _parse(text: str, path: Path) -> Node:
    data = text.encode()
    deadline = time.thread_time() + _PARSE_SECONDS

    # Recovering from errors can take quadratic time, so the input ends when time is up.
    def read(offset: int, _: object) -> bytes:
        return data[offset : offset + _CHUNK] if parsed or time.thread_time() < deadline else b""

    parsed = False
    tree = Parser(_JAVASCRIPT).parse(read)
    parsed = True  # nodes fetch their text through `read` too
    if time.thread_time() >= deadline:
        raise refuse(_HOPELESS, path, 1)
    return tree.root_node


def _errors(root: Node) -> Iterator[Node]:
    """The innermost error nodes, in reading order."""
    pending = [root] if root.has_error else []
    while pending:
        node = pending.pop()
        inner = [child for child in node.children if child.has_error or child.is_error]
        pending += reversed(inner)
        if not inner:
            yield node


def _describe(node: Node) -> tuple[int, Text]:
    line = node.start_point[0] + 1
    if node.is_missing:
        return line, _MISSING.format(text=_A_VALUE if node.is_named else node.type)
    return line, _UNEXPECTED.format(text=quote(source(node).partition("\n")[0]))
