"""What may interrupt a player, and only between games: an update, or an interstitial."""

from minicade.core.app import App
from minicade.core.interstitials import show_if_due
from minicade.core.text import Text

_UPDATE = Text(
    "A new version is ready. Restart now? Your progress is kept.",
    "新版本已就绪，现在重启吗？进度会保留。",
)
_RESTART = Text("Restart", "重启")


def interrupt_if_due(app: App) -> None:
    """Called after every action. A game is behind the player once they leave its last screen."""
    services = app.services
    left_game = services.ended_on is not None and services.ended_on != app.screens_shown
    if left_game:
        services.ended_on = None
    if app.dialogs:
        return
    if services.update_ready and (left_game or not app.screen.holds_run):
        services.update_ready = False
        app.confirm(_UPDATE, _RESTART, lambda: app.device.request("apply_update", {}))
    elif left_game:
        show_if_due(app)
