from minicade.games.pond.rules.acts import as_move, choices
from minicade.games.pond.rules.day import hatchling
from minicade.games.pond.rules.life_cycle import would_become
from tests.games.pond.ponds import RULES, random_game


def test_the_preview_is_what_hatches_and_it_disturbs_nothing():
    tries = surprises = 0
    for seed in range(3):
        level = {"version": 1, "seed": seed, "unlimited": True}
        for pond, move in random_game(seed, 45):
            saved = RULES.dump(pond)
            for (cell,) in choices(pond, "spore")[pond.day % 4 :: 4] if move == ["day"] else []:
                played = RULES.load(level, saved)
                RULES.apply(played, as_move("spore", [cell]))
                RULES.apply(played, ["day"])
                kind = played.creatures[cell] and played.creatures[cell].species.kind
                assert hatchling(pond, cell) == kind
                tries, surprises = tries + 1, surprises + (would_become(pond, cell) != kind)
            assert RULES.dump(pond) == saved
    assert tries > 300 and surprises > 10
