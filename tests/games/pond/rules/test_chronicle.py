from minicade.games.pond.rules.goals import aim_on, past_aims, shortfall
from minicade.games.pond.rules.history import entries
from tests.games.pond.ponds import RULES, random_game


def test_the_chronicle_accounts_for_every_life_and_species():
    counts = {"birth": 0, "death": 0, "species": 0}
    for pond, _ in random_game(1):
        if pond.day != counts.get("day", 0):
            counts["day"] = pond.day
            for entry in entries(pond.picture()):
                counts[entry.what] += len(entry.cells)
        born = counts["birth"] + counts["species"]
        assert (born, counts["species"]) == (pond.births, len(pond.species))
        assert born - counts["death"] == len(pond.population())
    assert counts["death"] > 50


def test_each_season_has_one_aim_which_is_judged_on_its_last_day():
    aims, verdicts = {}, {}
    for pond, _ in random_game(1):
        aim = aim_on(pond, pond.day + 1)
        assert aims.setdefault(aim.last_day, aim.goal) == aim.goal and not aim.met
        if pond.day in aims:
            verdicts.setdefault(pond.day, shortfall(pond, aims[pond.day]) == 0)
    assert list(aims) == [4, 14, 24, 34, 44, 54, 64, 74, 84, 94, 100]
    reloaded = RULES.load({"version": 1, "seed": 1}, RULES.dump(pond))
    assert [aim.met for aim in past_aims(reloaded)][:-1] == list(verdicts.values())
    assert set(verdicts.values()) == {True, False}
