"""Name and mend the usual slips of punctuation, so that the rest of a file can be checked."""

import json
import re
from dataclasses import dataclass

from minicade.core.text import Text
from minicade.support.files import line_at

from .quotes import CHINESE_QUOTE
from .tokens import CURLY_QUOTES, FULL_WIDTH, tokens

_CHINESE_COMMA = Text(
    "{mark} is a Chinese comma; type an ASCII comma (,)", "{mark} 是中文逗号，请改用英文逗号 ,"
)
_CHINESE_MARK = Text(
    "{mark} is Chinese (full-width) punctuation; type {plain}",
    "{mark} 是中文（全角）标点，请改用英文的 {plain}",
)
_MISSING_COMMA = Text("syntax error: a comma is missing", "语法错误：缺少逗号")
_MISSING_COLON = Text("syntax error: a colon is missing", "语法错误：缺少冒号")
_NEVER_CLOSED = Text(
    "syntax error: the {mark} on this line is never closed", "语法错误：这一行的 {mark} 没有闭合"
)
_NEVER_OPENED = Text("syntax error: this {mark} closes nothing", "语法错误：多了一个 {mark}")
_MISSING_BRACE = Text("syntax error: a { is missing", "语法错误：缺少 {")

_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_BEFORE_OBJECT = {"=", "(", "[", ",", ":", "?", "|", "&", "...", "return", "default"}
_KEYWORDS = {
    *("as", "async", "await", "class", "function", "get", "in", "instanceof", "new", "set"),
    *("typeof", "void"),
}


@dataclass
class _Bracket:
    mark: str
    position: int
    holds_data: bool  # an object or a list, as against a block or arguments


Faults = list[tuple[int, Text]]


def replace_chinese_marks(text: str) -> tuple[str, Faults]:
    """The text with ASCII for Chinese punctuation that was typed as syntax."""
    edits = _Edits(text)
    for token in tokens(text):
        mark = token[0][0]
        if token.lastgroup == "curly":
            plain = json.dumps(token[0][1:-1], ensure_ascii=False)
            edits.replace(token, plain, CHINESE_QUOTE.format(mark=mark))
        elif mark in CURLY_QUOTES:
            edits.replace(token, "", CHINESE_QUOTE.format(mark=mark))
        elif mark in FULL_WIDTH:
            fault = _CHINESE_COMMA if FULL_WIDTH[mark] == "," else _CHINESE_MARK
            edits.replace(token, FULL_WIDTH[mark], fault.format(mark=mark, plain=FULL_WIDTH[mark]))
    return edits.result()


def mend_commas_and_brackets(text: str) -> tuple[str, Faults]:
    """The text with its commas and brackets made good. Only for text that does not parse."""
    edits = _Edits(text)
    stack: list[_Bracket] = []
    found = list(tokens(text))
    for before, token, after in zip([None, *found], found, [*found[1:], None]):
        mark = token[0]
        if before and stack and stack[-1].holds_data:
            _mend_entry(edits, stack, before, token, is_key=after is not None and after[0] == ":")
        if mark in _CLOSERS:
            in_data = bool(stack) and stack[-1].holds_data and before and before[0] in "]}"
            is_object = mark == "{" and (not before or in_data or before[0] in _BEFORE_OBJECT)
            stack.append(_Bracket(mark, token.start(), bool(is_object) or mark == "["))
        elif mark in _CLOSERS.values():
            _close(edits, stack, token, is_last=after is None or after[0] not in (",", "]"))
    while stack:
        _force_closed(edits, stack, found[-1].end())
    return edits.result()


def _mend_entry(
    edits: "_Edits",
    stack: list[_Bracket],
    before: re.Match[str],
    token: re.Match[str],
    is_key: bool,
) -> None:
    in_object = stack[-1].mark == "{"
    if in_object and before[0] == "," and token[0] == "{":
        _force_closed(edits, stack, before.start())
    elif not in_object and before[0] in (",", "[") and is_key:
        if _indent(edits.text, token.start()) > _indent(edits.text, stack[-1].position):
            edits.insert(token.start(), "{", _MISSING_BRACE)
            stack.append(_Bracket("{", token.start(), holds_data=True))
        else:
            _force_closed(edits, stack, before.end() if before[0] == "[" else before.start())
    elif _ends_value(before) and _starts_value(token) and before[0] + token[0] != "){":
        # On one line, a word before a value is more likely a key that lacks its colon.
        same_line = "\n" not in edits.text[before.end() : token.start()]
        if in_object and same_line and not is_key and _starts_entry(before):
            edits.insert(before.end(), ":", _MISSING_COLON)
        elif is_key or not (in_object and same_line):
            edits.insert(before.end(), ",", _MISSING_COMMA)


def _close(edits: "_Edits", stack: list[_Bracket], token: re.Match[str], is_last: bool) -> None:
    closers = [_CLOSERS[bracket.mark] for bracket in stack[-2:]]
    if closers[-1:] == [token[0]]:
        stack.pop()
    elif closers[:1] == [token[0]] and (is_last or len(stack) > 2):
        _force_closed(edits, stack, token.start())
        stack.pop()
    else:
        edits.replace(token, "", _NEVER_OPENED.format(mark=token[0]))


def _force_closed(edits: "_Edits", stack: list[_Bracket], position: int) -> None:
    bracket = stack.pop()
    fault = _NEVER_CLOSED.format(mark=bracket.mark)
    edits.insert(position, _CLOSERS[bracket.mark], fault, blame=bracket.position)


def _ends_value(token: re.Match[str]) -> bool:
    return token[0] in ")]}" if token.lastgroup == "mark" else token[0] not in _KEYWORDS


def _starts_value(token: re.Match[str]) -> bool:
    return token[0] in ("{", "...") if token.lastgroup == "mark" else token[0] not in _KEYWORDS


def _starts_entry(token: re.Match[str]) -> bool:
    return token.string[max(0, token.start() - 200) : token.start()].rstrip().endswith((",", "{"))


def _indent(text: str, position: int) -> int:
    line = text[max(0, position - 200) : position].rpartition("\n")[2]
    return len(line) - len(line.lstrip())


class _Edits:
    """Changes that keep every line's number, each for a fault."""

    MOST = 500

    def __init__(self, text: str) -> None:
        self.text = text
        self._changes: list[tuple[int, int, str]] = []
        self._faults: Faults = []

    def replace(self, token: re.Match[str], new: str, fault: Text) -> None:
        self._add((token.start(), token.end(), new), token.start(), fault)

    def insert(self, position: int, new: str, fault: Text, blame: int | None = None) -> None:
        self._add((position, position, new), position if blame is None else blame, fault)

    def _add(self, change: tuple[int, int, str], blame: int, fault: Text) -> None:
        if len(self._changes) < self.MOST:
            self._changes.append(change)
            self._faults.append((line_at(self.text, blame), fault))

    def result(self) -> tuple[str, Faults]:
        pieces, done = [], 0
        for start, end, new in sorted(self._changes, key=lambda change: change[:2]):
            pieces += [self.text[done:start], new]
            done = max(done, end)
        return "".join([*pieces, self.text[done:]]), self._faults
