from minicade.games.pond.rules.day import begin
from minicade.games.pond.rules.level import read_level
from minicade.games.pond.tools.dailies import POOL_SIZE, make_daily, read_dailies
from minicade.games.pond.tools.replays import play_until


def test_every_daily_is_won_by_its_solution_and_has_no_life_of_its_own():
    pool = read_dailies()
    assert len({"".join(data["map"]) for data in pool}) == POOL_SIZE
    for data in pool:
        level = read_level(data)
        acts = [(day - level.first_day, move) for day, *move in data["solution"]]
        pond = play_until(begin(level), acts, level.days)
        assert (pond.outcome, pond.acts) == ("won", acts)
        assert not level.settlers and all(goal.bound > 0 for goal in level.goals)


def test_a_daily_is_made_the_same_every_time():
    assert make_daily(1) == read_dailies()[1]
