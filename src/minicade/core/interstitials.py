"""When an interstitial may show. The counts are saved, so a reload does not start them again."""

from minicade.core.app import App
from minicade.core.rules import Json

FREE_GAMES = 5  # a player's first games have none
GAMES_APART = 3
MOST_A_DAY = 5

_RECORD = "services.interstitials"
_NEW_PLAYER = {"games": 0, "since": 0, "won": False, "day": "", "shown": 0}


def count_game(app: App, won: bool, counted_before: bool) -> None:
    if app.services.interstitials:
        counts, more = _counts(app), 0 if counted_before else 1
        _change(app, {"games": counts["games"] + more, "since": counts["since"] + more, "won": won})


def count_video(app: App) -> None:
    """A player who has just watched a video has seen enough for now."""
    if app.services.interstitials:
        _change(app, {"since": 0})


def show_if_due(app: App) -> None:
    services = app.services
    if not services.interstitials:
        return
    before = _counts(app)
    rested = before["games"] > FREE_GAMES and before["since"] >= GAMES_APART
    if not (before["won"] and rested and before["shown"] < MOST_A_DAY):
        return

    def closed(_: Json) -> None:
        services.showing_ad = False

    def refused(reason: Json) -> None:
        closed(reason)
        _change(app, {"since": before["since"], "shown": before["shown"]})

    # It is counted first, as the player may close the game while it shows.
    _change(app, {"since": 0, "shown": before["shown"] + 1})
    services.showing_ad = True
    app.device.request("show_interstitial", {}, closed, refused)


def _counts(app: App) -> Json:
    counts = app.saves.get(_RECORD, _NEW_PLAYER)
    return counts if counts["day"] == app.today else counts | {"day": app.today, "shown": 0}


def _change(app: App, changes: Json) -> None:
    app.saves.put(_RECORD, _counts(app) | changes)
