"""Every text has both languages, with the same fields to fill."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import read_text
from minicade.support.folders import python_files
from minicade.support.problems import Problem

_FIELD = re.compile(r"(?<!\{)\{(\w+)")
_CHINESE = re.compile(r"[\u3400-\u9fff]")
_ENGLISH_WORD = re.compile(r"(?<![{\w])[A-Za-z][a-z]{3,}")

_EMPTY = Text("this text lacks one of its two languages", "这段文字缺少一种语言")
_FIELDS = Text("the two languages fill different fields", "两种语言的占位字段不一致")
_PLAIN = Text(
    "these words are shown in one language only; use Text(english, chinese)",
    "这段文字只有一种语言；请使用 Text(英文, 中文)",
)


def text_problems(folder: Path) -> Iterator[Problem]:
    for file in python_files(folder):
        for node in ast.walk(ast.parse(read_text(file))):
            reason = _fault(node)
            if reason is not None:
                yield Problem(file, getattr(node, "lineno", None), reason)


def _fault(node: ast.AST) -> Text | None:
    match node:
        case ast.Call(func=ast.Name(id="Text"), args=[ast.Constant(en), ast.Constant(zh)]):
            english, chinese = str(en), str(zh)
            untranslated = _ENGLISH_WORD.search(english) and english == chinese
            if bool(english.strip()) != bool(chinese.strip()) and len(english + chinese) > 3:
                return _EMPTY
            if untranslated:
                return _EMPTY
            if set(_FIELD.findall(english)) != set(_FIELD.findall(chinese)):
                return _FIELDS
        case ast.Call(
            func=ast.Name(id="text") | ast.Attribute(attr="on" | "toast" | "notify" | "announce"),
            args=[ast.Constant(str(words)), *_],
        ) if _ENGLISH_WORD.search(words) or _CHINESE.search(words):
            return _PLAIN
    return None
