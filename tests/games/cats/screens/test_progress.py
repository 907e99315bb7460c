"""The way from the title to the cats, and what is kept of it."""

import json
from dataclasses import replace

import pytest

from minicade.core.share import encode_share
from minicade.games.cats.game import GAME
from minicade.games.cats.rules.deal import deal_seed
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.games.cats.plans import buttons, clear_pile, win
from tests.tour import built_in

DAY_MS = 86_400_000
BEIJING = ("continent-asia", "city-beijing")


def fresh(**launch):
    return Driver(GAME, built_in("cats"), **launch)


def with_stars(**cities):
    game = fresh()
    for city, stars in cities.items():
        game.app.saves.put("city." + city, {"stars": stars, "attempts": [1] * 6})
    return Driver(GAME, game.content, game.app.saves.records)


def pictures(game):
    return [node.props["file"] for node in game.root.walk() if node.props.get("kind") == "image"]


def test_six_levels_earn_the_magnets_the_cat_a_stamp_and_the_next_city():
    game = tap(fresh(), "continent-asia", "city-tokyo")
    assert "Tokyo, locked" in game.texts()
    tap(game, "city-beijing")
    assert {key for key in buttons(game) if key.startswith("level")} == {"level-1"}
    tap(game, "level-1")
    heights = []
    for level in range(1, 7):
        assert f"Beijing · Level {level}" in game.texts()
        assert ("You found Huniu!" in win(game).texts()) == (level == 6)
        [cat] = [n for n in game.reachable() if "cats/beijing" in n.props.get("file", "")]
        heights.append(cat.props["y"])
        assert "tint" not in cat.props
        tap(game, "onward")
    assert heights == sorted(set(heights), reverse=True)
    assert "A new stamp for your passport" in game.texts()
    assert "level-1" in buttons(tap(game, "onward")) and "Tokyo" in game.texts()

    assert "Tokyo · Level 1" in game.reloaded().texts()
    passport = tap(game.reloaded(), "album")
    assert sum(text.startswith("Who lives in") for text in passport.texts()) == 5
    assert "Greetings from" in tap(passport, "cat-beijing").texts()
    fridge = tap(game.reloaded(), "fridge")
    assert len([key for key in buttons(fridge) if key.startswith("magnet-")]) == 15
    assert "Fridge magnets 15/81" in fridge.texts()


def test_the_first_screen_shows_no_citys_cat():
    assert [file for file in pictures(fresh()) if "cats/" in file] == []


def test_players_keep_the_stars_and_cats_of_six_levels_and_get_the_challenge():
    game = tap(with_stars(beijing=[3, 2, 1, 3, 3, 3], tokyo=[1, 0, 0, 0, 0, 0]), "continent-asia")
    assert "1 of 6 cats found" in game.texts()
    assert "Beijing · Challenge" in tap(game, "city-beijing", "level-7").texts()
    assert "The crown is yours!" in win(game).texts()
    assert game.app.saves.get("city.beijing")["stars"] == [3, 2, 1, 3, 3, 3, 3]
    assert "Tokyo · Level 2" in game.reloaded().texts()


def test_stars_follow_a_level_when_another_is_put_before_it():
    game = win(tap(fresh(), *BEIJING, "level-1"))
    data = json.loads(json.dumps(game.content.main.data))
    data["continents"][0]["cities"][0]["levelIds"] = ["new", *"123456"]
    moved = Driver(
        GAME, replace(game.content, main=replace(game.content.main, data=data)), game.records
    )
    campaign = GAME.routes_of(moved.app).campaign
    assert campaign.progress.stars(campaign.world.cities[0]) == [0, 3, 0, 0, 0, 0, 0]


def test_the_last_cat_leads_to_the_ending():
    cities = dict.fromkeys(("beijing", "tokyo", "bangkok", "seoul", "singapore"), [3] * 6)
    game = win(tap(with_stars(**cities, istanbul=[3] * 5 + [0]), "play"))
    assert "Every cat is found!" in tap(game, "onward", "onward").texts()
    assert "Beijing · Challenge" in game.reloaded().texts()


def test_restarting_moves_on_to_the_next_deal_and_sixteen_cycle():
    game = fresh(level="tokyo-2")
    seeds = [tap(game, "restart").app.run.level["seed"] for _ in range(17)]
    assert seeds == [deal_seed("tokyo", 2, attempt) for attempt in [*range(2, 17), 1, 2]]


def test_a_level_a_daily_and_a_friends_deal_each_keep_their_game():
    code = tap(fresh(level="seoul-4"), "share").requests[-1]["code"]
    game = tap(fresh(), *BEIJING, "level-1", "shuffle", "back", "back", "back", "daily", "play")
    game = tap(game, "shuffle").reloaded(code=code)
    tap(game, clear_pile(game)[0])
    game = tap(game, "back").reloaded()
    assert "Shuffle, 0 left" in tap(game, *BEIJING, "level-1").texts()
    assert "Shuffle, 0 left" in tap(game, "back", "back", "back", "daily", "play").texts()
    assert says(tap(game, "back", "back", "received", "received-0"), "Tray, 1 of 7")


def test_a_friend_gets_the_same_deal_and_no_progress():
    game = tap(fresh(level="seoul-4"), "share")
    friend = fresh(code=game.requests[-1]["code"])
    assert friend.app.run.level == game.app.run.level
    assert win(friend).app.saves.names("city.") == []


@pytest.mark.parametrize(
    "payload", [5, ["seoul"], ["seoul", "1abc"], ["seoul", None], ["atlantis", ""]]
)
def test_a_share_that_is_no_deal_gets_a_message(payload):
    game = fresh(code=encode_share("cats", payload))
    assert (game.app.run, buttons(game)) == (None, {"ok"})


def test_the_daily_is_the_commands_deal_and_wins_make_a_streak(cli):
    game = fresh()
    for _ in range(2):
        game = tap(game.reloaded(now=game.now + DAY_MS), "daily", "play")
        printed = cli("cats", "deal", "--daily", game.app.today, "--json").json
        assert game.app.run.level["pieces"] == printed["pieces"]
        win(game)
    assert "Streak: 2" in tap(game, "onward").texts()
    assert not says(tap(game.reloaded(now=game.now + 2 * DAY_MS), "daily"), "Streak")


def test_a_daily_that_is_won_after_midnight_counts_for_the_day_it_began():
    game = tap(fresh(), "daily", "play")
    began, picks = game.app.today, clear_pile(game)
    game = tap(game, picks[0]).reloaded(now=game.now + DAY_MS)
    tap(game, *picks[1:]).wait(1000)
    campaign = GAME.routes_of(game.app).campaign
    assert (campaign.daily_stars(began), campaign.daily_stars(game.app.today)) == (3, 0)


def test_a_renamed_element_keeps_its_name_and_picture_in_a_resumed_game():
    game = tap(fresh(), *BEIJING, "level-1", "shuffle")
    package = game.content.packages["beijing"]
    renamed = [each | {"id": each["id"] + "0"} for each in package.data["elements"]]
    packages = {"beijing": replace(package, data=package.data | {"elements": renamed})}
    resumed = Driver(GAME, replace(game.content, packages=packages), game.records)
    assert (resumed.texts(), pictures(resumed)) == (game.texts(), pictures(game))


def test_a_game_in_a_city_that_is_gone_can_be_finished():
    game = tap(with_stars(beijing=[3] * 6), "play")
    picks = clear_pile(game)
    data = json.loads(json.dumps(tap(game, picks[0]).content.main.data))
    del data["continents"][0]["cities"][1]
    game = Driver(
        GAME, replace(game.content, main=replace(game.content.main, data=data)), game.records
    )
    assert not says(game, "tokyo_")
    tap(game, *picks[1:]).wait(1000)
    assert "Cleared!" in game.texts()
