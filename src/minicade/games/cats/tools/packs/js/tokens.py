"""A rough split of JavaScript into tokens, which also copes with broken text."""

import re
from collections.abc import Iterator

CURLY_QUOTES = "“”‘’＂＇"
FULL_WIDTH = dict(zip("，、：；（）【】［］｛｝＝。．", ",,:;()[][]{}=.."))

COMMENT = r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|\A\#![^\n]*"
STRING = r"""'(?:[^'\\\n]|\\(?s:.))*+'|"(?:[^"\\\n]|\\(?s:.))*+\""""
TEMPLATE = r"`(?:\$\{(?:[^{}`]|`[^`]*+`){0,500}+\}|[^`\\]|\\(?s:.))*+`"
PATTERN = r"(?:(?<=[(,=:])|(?<=[(,=:] ))/(?:[^/\\\n]|\\.){1,200}+/"
CURLY_STRING = (
    r"“[^“”\n]{0,500}+”|‘[^‘’\n]{0,500}+’"
    rf"""|[{CURLY_QUOTES}][^{CURLY_QUOTES}'"\n]{{0,500}}+[{CURLY_QUOTES}'"]"""
)

_TOKEN = re.compile(
    rf"(?P<comment>{COMMENT})"
    rf"|(?P<string>{STRING}|{TEMPLATE}|{PATTERN})"
    rf"|(?P<curly>{CURLY_STRING})"
    r"""|(?P<unclosed>['"][^\n]*|`(?s:.*))"""
    r"|(?P<word>[\w$]+)"
    r"|(?P<mark>\.\.\.|=>|\S)"
)


def tokens(text: str) -> Iterator[re.Match[str]]:
    """Each token but comments. Its `lastgroup` is string, curly, unclosed, word or mark."""
    return (token for token in _TOKEN.finditer(text) if token.lastgroup != "comment")


def token_at(text: str, position: int) -> re.Match[str] | None:
    """The next token or comment."""
    return _TOKEN.search(text, position)
