"""The game, as Minicade sees it."""

from minicade.core.game import Game
from minicade.core.text import Text

from .rules import CrateRules


class Crates(Game):
    id = "crates"
    title = Text("Crates", "推箱子")
    blurb = Text("Push every crate onto a goal.", "把每个箱子都推到目标上。")
    rules = CrateRules()
    tools = ".tools"


GAME = Crates()
