import json

from playwright.sync_api import expect

from minicade.games.pond.rules import PondRules
from minicade.games.pond.rules.day import begin
from minicade.games.pond.tools.levels import read_levels
from minicade.games.pond.tools.replays import play_until

STILL = {"reduced_motion": "reduce"}


def taps(player, *keys):
    for key in keys:
        player.tap(key)


def play_the_recorded_win(player, level_id):
    """By real taps. The browser must end exactly where CPython does."""
    entry = next(entry for entry in read_levels() if entry.id == level_id)
    pond, rules = begin(entry.level), PondRules()
    while pond.outcome == "playing":
        for day, (tool, cell) in entry.solution:
            if day == pond.days_played:
                if player.node("tool-" + tool).get_attribute("aria-pressed") != "true":
                    player.tap("tool-" + tool)
                player.tap("cell-" + cell)
        player.tap("day")
        play_until(pond, entry.solution, pond.days_played + 1)
    player.tap("open-report")
    expect(player.node("onward")).to_be_attached()
    assert player.run("pond")["state"] == rules.dump(pond)
    assert player.saved("pond", "won." + level_id)


def test_the_first_level_is_won_by_taps_and_opens_its_report(play, exported):
    player = play(exported("pond"))
    taps(player, "play", "close")
    player.says("Pick Spore, then tap the ringed cell")
    play_the_recorded_win(player, "first-spore")
    player.says("The pond did it")
    player.says("The species tree")
    player.tap("what-if")
    player.says("cells that differ")


def test_the_mud_paradox_is_won_by_taps_in_chinese(play, exported):
    player = play(exported("pond"), locale="zh-CN", **STILL)
    taps(player, "levels", "level-mud-paradox")
    player.says("泥的悖论")
    player.tap("close")
    play_the_recorded_win(player, "mud-paradox")
    player.says("池塘做到了")


def test_a_designers_level_with_mouse_keys_reload_and_rewind(play, exported, tmp_path):
    level = {"version": 1, "name": "<b>Mine</b>", "seed": 1, "map": ["GGGGWWWW"] * 8}
    (tmp_path / "mine.json").write_text(json.dumps(level))
    player = play(exported("pond", tmp_path), desktop=True, **STILL)
    player.says("<b>Mine</b>")
    taps(player, "play", "close")
    player.page.keyboard.press("1")
    player.node("cell-G4").hover()
    player.says("A spore here would become: Alga")
    player.tap("cell-G4")
    for _ in range(3):
        player.page.keyboard.press("n")
    player.reload().says("Day 4 of 100")
    taps(player, "rewind", "earlier", "go-on")
    player.says("Day 2 of 100")
    player.says("G4 · Water · Common Weed")
