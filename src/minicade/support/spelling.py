"""Guess which known word a misspelt one was meant to be."""

import difflib
import re
from collections.abc import Iterable

_LONGEST = 40  # comparing longer text is slow, and no field or id is longer


def likely_word(written: str, words: Iterable[str]) -> str | None:
    """Letter case, dashes and the order of the letters count for nothing."""
    if len(written) > _LONGEST:
        return None
    by_letters = {_letters(word): word for word in words}
    letters = _letters(written)
    for other, word in by_letters.items():
        if sorted(other) == sorted(letters):
            return word
    close = difflib.get_close_matches(letters, by_letters, n=1, cutoff=0.8)
    return by_letters[close[0]] if close else None


def _letters(word: str) -> str:
    return re.sub(r"[-_\s]", "", word).lower()
