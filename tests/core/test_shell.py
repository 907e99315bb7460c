import json

from minicade.core.screen import Screen
from tests.starter import GAME, lights


class Timer(Screen):
    woken = 0

    def view(self):
        return []

    def wake_at(self):
        return None if self.woken else 1000

    def on_wake(self):
        self.woken = self.app.clock


def test_language_follows_the_device_until_it_is_chosen():
    assert "Level 1" in lights(language="fr").texts()
    game = lights(language="zh-TW")
    assert "第 1 关" in game.texts()
    game.tap("settings")
    game.tap("English")
    assert "Level 1" in game.reloaded(language="zh-TW").texts()


def test_the_clock_stops_while_hidden_or_under_a_dialog():
    game = lights()
    timer = Timer(game.app)
    game.app.go(timer)
    game.wait(400)
    game.send({"type": "visibility", "hidden": True})
    game.wait(5000)
    game.app.open_settings()
    game.send({"type": "visibility", "hidden": False})
    game.wait(5000)
    assert (timer.woken, game.wake) == (0, None)
    game.tap("close")
    assert game.wake == 600
    game.wait(600)
    assert timer.woken == 1000


def test_long_work_runs_in_slices_and_a_new_screen_cancels_it():
    def count():
        yield from [None] * 5
        return "finished"

    game, results = lights(), []
    game.app.start_work(count(), results.append)
    game.tap("level-1")
    assert results == []
    game.app.start_work(count(), results.append)
    game.send({"type": "sync"})
    assert results == ["finished"]
    assert [json.loads(action)["type"] for action in game.actions[-6:]] == ["work"] * 6


def test_a_shared_level_opens_from_its_code_and_a_bad_code_is_explained():
    game = lights(level="3")
    game.tap("share")
    code = game.requests[-1]["code"]
    assert lights(code=code).app.run.level == game.app.run.level
    assert any("damaged" in words for words in lights(code=code[:-3]).texts())


def test_blocked_storage_is_said_once():
    game = lights()
    game.send({"type": "storage_failed"})
    assert any("cannot be saved" in words for words in game.texts())
    game.tap("ok")
    game.send({"type": "storage_failed"})
    assert game.app.dialogs == []


def test_rewinding_from_a_checkpoint_gives_the_state_of_that_time():
    run = lights(level="5").app.run
    states = []
    for cell in (0, 5, 9, 2, 11):
        states.append(GAME.rules.dump(run.state))
        run.play(["flip", cell])
        if cell == 5:
            run.checkpoint()
    for moves in (4, 2, 1, 0):
        run.rewind(moves)
        assert (GAME.rules.dump(run.state), len(run.log)) == (states[moves], moves)


def test_an_answer_that_nothing_waits_for_builds_no_view():
    game, views = lights(), []
    game.app.screen.view = lambda: views.append("built") or []
    game.app.ask_text("Name", lambda typed: None)
    game.app.expect_package("far")
    game.send({"type": "sync"})
    views.clear()
    game.answer(None)
    assert views == []
    game.answer("Mimi")
    assert views == ["built"]
