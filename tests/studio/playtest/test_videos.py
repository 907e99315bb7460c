"""Simulated players and rewarded videos."""

from minicade.core.rng import Rng
from minicade.core.run import finish
from minicade.kit.hints import find_hint
from minicade.studio.playtest.outputs import write_report
from minicade.studio.playtest.session import playtest
from minicade.studio.playtest.videos import take_video
from tests.kit.test_videos import lose
from tests.launching import EVERY_SERVICE, project_with
from tests.starter import edit, starter

ONE_TAP_WINS = """
    def reward_moves(self, state: Board) -> list[Move]:
        return [["off"]] if self.outcome(state) == "lost" else []

    def apply(self, state: Board, move: Move) -> list[Event]:
        if move == ["off"]:
            state.lit = [False] * len(state.lit)
            return []
"""


def players(results):
    return [each for level in results.to_json()["levels"] for each in level["players"].values()]


def small(folder, settings):
    game = project_with(folder, settings)
    for level in sorted((game / "content/levels").iterdir())[2:]:
        level.unlink()
    return game


def test_players_take_videos_at_the_stated_rate_and_the_plain_figures_do_not_change(tmp_path):
    game = small(tmp_path / "game", EVERY_SERVICE)
    edit(
        game / "rules.py",
        "\n    def apply(self, state: Board, move: Move) -> list[Event]:\n",
        ONE_TAP_WINS,
    )
    never, usual, always = (playtest(game, runs=20, video_rate=rate) for rate in (0, None, 1))
    for none, every in zip(players(never), players(always)):
        assert none["avgVideos"] == 0 and none["passRateWithVideos"] == every["passRate"]
        assert every["passRateWithVideos"] == round(every["passRate"] + every["avgVideos"], 4)
    half, whole = (sum(each["avgVideos"] for each in players(run)) for run in (usual, always))
    assert 0.25 < half / whole < 0.75
    write_report(usual, tmp_path / "report.html")
    assert "take 50% of the videos" in (tmp_path / "report.html").read_text("utf-8")


def test_only_a_project_with_videos_has_the_fields(tmp_path):
    game = small(tmp_path / "game", "")
    assert "avgVideos" not in players(playtest(game, runs=1))[0]


def test_a_game_with_no_rewards_goes_back_once_to_where_it_can_be_won():
    run, rng = lose(starter(level="3")).app.run, Rng.seeded(1)
    assert not take_video(run, 1, 1, rng) and take_video(run, 0, 1, rng)
    assert run.outcome == "won" or finish(find_hint(run)).undo == 0
