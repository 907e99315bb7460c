"""The script that gives a page its services: the team's own, or the panel of `minicade play`."""

from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.export.host_files import host_file
from minicade.studio.project import Project
from minicade.support.files import MEGABYTE, read_text

MAX_SCRIPT_BYTES = 2 * MEGABYTE


def script_config(project: Project) -> Json:
    """The script travels in the page, so it works from one file and offline."""
    script = project.web_script
    return {"script": read_text(script, MAX_SCRIPT_BYTES) if script else None}


def stand_in_config(project: Project, game: Game) -> Json:
    """The team's script is not run, so that trying a game shows no real ad and sends nothing."""
    scripted = project.web_script is not None
    services = {
        "videos": project.has_videos,
        "interstitials": scripted or bool(project.wechat_interstitial_ad),
        "events": scripted or project.wechat_events,
        "ranking": project.wechat_ranking and bool(game.rankings),
    }
    if not any(services.values()):
        return {"script": None}
    return {"script": host_file("panel.js").decode(), "standIn": services}
