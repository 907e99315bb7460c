"""Tell the shell that a level starts or ends. The kit does this for its games."""

from minicade.core.app import App
from minicade.core.interstitials import count_game
from minicade.core.rules import Json

# Each event's fields and their types, which the publisher registers with the platform.
EVENTS: dict[str, dict[str, type]] = {
    "level_start": {"level_id": str, "continued": int},
    "level_end": {"level_id": str, "outcome": str, "moves": int, "seconds": int, "helps": int},
}


def level_started(app: App, level_id: str, continued: bool = False) -> None:
    """`continued` says that a lost game goes on. The id must hold no text of a player's."""
    if continued:
        app.services.ended_on = None
    _report(app, "level_start", {"level_id": level_id, "continued": int(continued)})


def level_ended(
    app: App,
    level_id: str,
    outcome: str,
    moves: int = 0,
    seconds: int = 0,
    helps: int = 0,
    continued: bool = False,
) -> None:
    """The outcome is "won", "lost" or "quit". An interstitial may follow on the next screen."""
    app.services.ended_on = app.screens_shown
    count_game(app, outcome == "won", continued)
    counts = {"moves": moves, "seconds": seconds, "helps": helps}
    _report(app, "level_end", {"level_id": level_id, "outcome": outcome} | counts)


def _report(app: App, name: str, fields: Json) -> None:
    if app.services.events:
        app.device.request("report_event", {"name": name, "fields": fields})
