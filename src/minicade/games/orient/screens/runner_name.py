"""The name that runs are made under."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.text import Text

from ..rules.results import LONGEST_NAME

ASK_NAME = Text("The runner's name", "跑者姓名")


def runner_name(app: App) -> str:
    name: str = app.saves.get("runner", "")
    return name


def tidy_name(typed: str) -> str:
    return " ".join(typed.split())[:LONGEST_NAME]


def ask_name(app: App, then: Callable[[str], object] | None = None) -> None:
    """The name is kept for later runs. `then` is called unless it is empty."""

    def keep(typed: str) -> None:
        name = tidy_name(typed)
        app.saves.put("runner", name)
        if name and then is not None:
            then(name)

    app.ask_text(ASK_NAME, keep, runner_name(app))
