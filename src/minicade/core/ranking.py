"""A list in which friends' scores are compared."""

from dataclasses import dataclass

from minicade.core.text import Text


@dataclass(frozen=True)
class Ranking:
    """One of `Game.rankings`. `score` words a score, such as `Text("{score} moves", …)`."""

    key: str  # in WeChat's storage; never change it
    title: Text
    score: Text
    lowest_wins: bool = False
    daily: bool = False  # only scores of the same day are compared
