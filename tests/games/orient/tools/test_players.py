from minicade.studio.playtest.session import playtest

SKILLS = ["careless", "casual", "expert"]


def test_skill_tells_every_course_is_in_its_band_and_runners_lose_as_people_do():
    played = playtest("orient", runs=12)
    careless, casual, expert = (
        sum(level.tallies[name].wins for level in played.levels) for name in SKILLS
    )
    assert (careless < casual <= expert, played.faults()) == (True, [])
    classic = next(one.tallies for one in played.levels if one.trial.id == "practice-classic")
    assert any("Missed control" in why.en for why, _ in classic["careless"].reasons())
    seconds = [classic[name].seconds for name in SKILLS]
    assert seconds == sorted(seconds, reverse=True)
