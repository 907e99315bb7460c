"""The words that explain the rules, for the game and for reports."""

from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import read_json

CODEX = read_json(Path(__file__).parents[1] / "content" / "codex.json")
RULE_TITLES = {rule: Text(**words) for rule, words in CODEX["ruleTitles"].items()}
