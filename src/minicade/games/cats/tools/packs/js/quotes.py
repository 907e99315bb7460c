"""Find and close strings whose quotes do not pair up."""

import re
from collections.abc import Iterator

from minicade.core.text import Text
from minicade.support.files import line_at

from .tokens import CURLY_QUOTES, token_at, tokens

CHINESE_QUOTE = Text(
    "{mark} is a Chinese quotation mark; put text in straight quotes, ' or \"",
    "{mark} 是中文引号，请改用英文引号 ' 或 \"",
)
_UNCLOSED = Text(
    "syntax error: a quotation mark on this line has no partner",
    "语法错误：这一行的引号没有成对",
)
_LONGEST_LINE = 400
_MOST_REPAIRS = 50


def close_strings(text: str) -> tuple[str, list[tuple[int, Text]]]:
    """The text with such lines mended, and each one's number and fault."""
    faults: list[tuple[int, Text]] = []
    position = clear_from = 0
    while len(faults) < _MOST_REPAIRS and (token := token_at(text, position)):
        position = token.end()
        if not _is_suspect(token):
            if "\n" in token[0]:
                clear_from = position
            continue
        start = max(clear_from, text.rfind("\n", 0, token.start()) + 1)
        end = text.find("\n", token.start())
        end = len(text) if end < 0 else end
        mended, fault = _mend(text[start:end])
        faults.append((line_at(text, token.start()), fault))
        text = text[:start] + mended + text[end:]
        position = start + len(mended)
    return text, faults


def _is_suspect(token: re.Match[str]) -> bool:
    if token.lastgroup == "string" and token[0][0] in "'\"":
        # A string that runs straight into a word was closed by the next one's opening quote.
        follower = token.string[token.end() : token.end() + 1]
        return (follower.isalnum() or follower == "#") and token[0][:-1].rstrip()[-1] in ":,["
    return token.lastgroup == "unclosed"


def _mend(line: str) -> tuple[str, Text]:
    if len(line) <= _LONGEST_LINE:
        for guess, fault in _guesses(line):
            if _reads_well(guess):
                return guess, fault
    return line, _UNCLOSED


def _guesses(line: str) -> Iterator[tuple[str, Text]]:
    curly = list(re.finditer(f"[{CURLY_QUOTES}]", line))
    for mark in "'\"":
        for found in curly:
            fault = CHINESE_QUOTE.format(mark=found[0])
            yield line[: found.start()] + mark + line[found.end() :], fault
        if curly:
            yield re.sub(f"[{CURLY_QUOTES}]", mark, line), CHINESE_QUOTE.format(mark=curly[0][0])
    for found in re.finditer(r"(?<=\w)'(?=\w)", line):  # an apostrophe, as in Xi'an
        yield f"{line[: found.start()]}\\{line[found.start() :]}", _UNCLOSED
    for mark, other in ("'\"", "\"'"):
        for found in re.finditer(other, line):
            yield line[: found.start()] + mark + line[found.end() :], _UNCLOSED
        for found in re.finditer(r"(?=,|\s*[]})]|$)|(?<=[:,] )|(?<=[:\[(])(?! )", line):
            yield line[: found.start()] + mark + line[found.start() :], _UNCLOSED


def _reads_well(line: str) -> bool:
    after_value = False
    for token in tokens(line):
        is_value = token.lastgroup != "mark"
        beside_string = token.lastgroup != "word" or line[token.start() - 1] in "'\""
        if token.lastgroup == "unclosed" or token[0] in CURLY_QUOTES + "#/":
            return False
        if after_value and is_value and beside_string:
            return False
        after_value = is_value and token[0] not in ("from", "import", "return")
    return True
