"""Orienteer's playtest: the practice courses, or an event's own."""

from minicade.core.run import Run
from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest
from minicade.studio.playtest.plan import Band, Plan, Player, Trial
from minicade.studio.playtest.tally import Ending

from ...game import GAME
from ...rules.race import Race
from ...screens.run.sensors import Simulated
from .racers import CARELESS, CASUAL, EXPERT, GPS_ERROR_M, Racer

_MISSED = Text("Missed control {code}", "漏了检查点 {code}")
_HAZARD = Text("Ran into hazard {code}", "闯进危险区 {code}")
_GAVE_UP = Text("Gave up", "中途放弃")
_REASONS = {
    "self_collision": Text("Crossed their own body", "撞到了自己的身体"),
    "time_up": Text("Not at the exit in time", "没能按时到达出口"),
}
_ABOUT = Text(
    "Runs at about {speed} m/s and strays by {wander}°. Leaves {assumes:.0%} of flags before the "
    "beep, and avoids danger on {watches:.0%} of legs. GPS error is {error} m.",
    "速度约 {speed} 米/秒，方向偏差 {wander}°。{assumes:.0%} 的点没等到提示音就走，"
    "{watches:.0%} 的路段会避开危险。GPS 误差 {error} 米。",
)


def _player(name: str, racer: Racer) -> Player:
    return Player(name, _ABOUT.format(error=GPS_ERROR_M, **vars(racer)), racer)


def _trials(content: Content, request: ContentRequest, seed: int) -> list[Trial]:
    notes, band = {"sensor": Simulated.name}, Band("casual", 0.5)
    own = content.main.data["courses"]
    return [
        Trial(level_id, [level], GAME.title_of(level), band=band, notes=notes)
        for level_id, level in (own if own and not request.extend else content.levels).items()
    ]


def _ending(game: Run[Race]) -> Ending:
    run = game.state
    reason = _REASONS.get(run.timing.reason or "", _GAVE_UP)
    if run.status() == "MissingPunch":
        reason = _MISSED.format(code=run.tally().missed[0].code)
    elif run.timing.reason == "hazard":
        hazard = min(
            run.course.of("hazard"), key=lambda one: one.distance_outside(run.telemetry.at)
        )
        reason = _HAZARD.format(code=hazard.id)
    return Ending(reason, seconds=run.clock(run.timing.now))


PLAYTEST = Plan(
    [_player("careless", CARELESS), _player("casual", CASUAL), _player("expert", EXPERT)],
    _trials,
    _ending,
    most_moves=20_000,
    spike=None,
)
