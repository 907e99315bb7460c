import json
from pathlib import Path

import pytest

from minicade.core.rng import Rng
from minicade.games.pond.rules import PondRules
from minicade.games.pond.rules.acts import Acted, as_move, choices
from minicade.games.pond.rules.grid import NEIGHBOURS
from minicade.games.pond.tools.game_tools import TOOLS
from minicade.games.pond.tools.levels import read_level_file, read_levels
from minicade.games.pond.tools.solver import check_level, find_win
from minicade.studio.content import ContentRequest
from minicade.support.problems import InputError

RULES = PondRules()
LEVELS = {entry.id: entry for entry in read_levels()}
PUDDLE = {
    "version": 1,
    "name": "水洼",
    "seed": 1,
    "days": 3,
    "map": ["........"] * 7 + ["W......."],
    "tools": ["dig"],
    "goals": [{"count": "water", "atLeast": 3}],
    "solution": [[1, "dig", "A1"], [2, "dig", "B1"]],
}


def write(folder, name="puddle.json", /, **changes):
    (folder / name).write_text(json.dumps(PUDDLE | changes, indent=1, ensure_ascii=False), "utf-8")
    return folder / name


def outcome(level, moves_on):
    pond = RULES.start(level)
    while pond.outcome == "playing":
        for move in moves_on(pond):
            assert isinstance(RULES.apply(pond, move)[0], Acted)
        RULES.apply(pond, ["day"])
    return pond.outcome


def test_there_are_at_least_eight_levels_in_both_languages():
    assert len(LEVELS) >= 8
    assert LEVELS["mud-paradox"].data["name"] == {"en": "The Mud Paradox", "zh": "泥的悖论"}
    for entry in LEVELS.values():
        assert all(entry.data[f]["en"] != entry.data[f]["zh"] for f in ("name", "brief", "hint"))


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_has_a_recorded_win_and_is_lost_by_doing_nothing(name):
    level = LEVELS[name].data

    def recorded(pond):
        return [act[1:] for act in level["solution"] if act[0] == pond.day + 1]

    assert outcome(level, recorded) == "won"
    assert outcome(level, lambda pond: []) == "lost"


def test_the_paradox_rewards_mud_in_autumn_and_not_in_summer():
    def wins(days):
        rng = Rng.seeded("paradox")

        def fill_beside_plants(pond):
            for _ in range(2 * (pond.day in days)):
                places = choices(pond, "fill")
                if near := [p for p in places if any(pond.creatures[c] for c in NEIGHBOURS[p[0]])]:
                    yield as_move("fill", rng.choice(near))

        level = LEVELS["mud-paradox"].data
        return [outcome(level, fill_beside_plants) for _ in range(20)].count("won")

    assert wins(range(20, 27)) >= 14
    assert wins(range(8, 14)) <= 5


def test_a_designers_folder_replaces_the_levels_in_natural_order(tmp_path):
    for name in ("10-last.json", "2-First.JSON"):
        write(tmp_path, name)
    content = TOOLS.build_content(ContentRequest(tmp_path))
    assert [level["id"] for level in content.main.data["levels"]] == ["first", "last"]
    assert content.main.data["levels"][0]["name"] == {"en": "水洼", "zh": "水洼"}
    assert content.warnings == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_a_file_as_people_save_it_reads_the_same(tmp_path, encoding):
    clean = read_level_file(write(tmp_path))
    text = clean.file.read_text("utf-8").replace("\n", "\r\n").replace("atLeast", "atleast")
    clean.file.write_bytes(text.replace('"dig"', '"Dig"').replace("A1", "a1").encode(encoding))
    messy = read_level_file(clean.file)
    assert (messy.level, messy.solution, messy.data["name"]) == (
        clean.level,
        clean.solution,
        clean.data["name"],
    )


@pytest.mark.parametrize(
    ("changes", "said", "on_line"),
    [
        ({"version": 2}, "newer", '"version"'),
        ({"days": 0}, "from 1 to 400", '"days"'),
        ({"map": ["........"] * 7 + ["..X....."]}, ". W G M S I", "..X"),
        ({"tools": ["dig", "burn"]}, "spore, move", "burn"),
        ({"parameters": {"bight": 1}}, "bite, bite_kept", "bight"),
        ({"parameters": {"dew_chance": 2}}, "from 0 to 1", "dew_chance"),
        ({"creatures": [{"kind": "plant", "at": "J9"}]}, "A1 to H8", "J9"),
        ({"goal": []}, "goals", '"goal"'),
        ({"name": 5}, "text", '"name"'),
        ({"solution": [[1, "dig"]]}, '"dig", "C4"', '"solution"'),
    ],
)
def test_a_fault_is_named_with_its_line_and_what_is_allowed(tmp_path, changes, said, on_line):
    file = write(tmp_path, **changes)
    with pytest.raises(InputError) as caught:
        read_levels(tmp_path)
    (problem,) = caught.value.problems
    assert said in problem.message.en
    assert on_line in file.read_text("utf-8").splitlines()[problem.line - 1]


def test_two_levels_cannot_share_an_id(tmp_path):
    write(tmp_path, "1-a.json"), write(tmp_path, "2-a.json")
    with pytest.raises(InputError, match="is taken"):
        read_levels(tmp_path)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"goals": [{"count": "water", "atLeast": 1}]}, "doing nothing"),
        ({"solution": [[1, "dig", "A1"]]}, "does not win"),
        ({"solution": [[1, "dig", "A8"]]}, "“dig A8” on day 1"),
    ],
)
def test_the_check_finds_an_unproved_level(tmp_path, changes, said):
    (problem,) = check_level(read_level_file(write(tmp_path, **changes)))
    assert said in problem.message.en


def test_the_search_finds_a_win_without_needless_acts(tmp_path):
    assert len(find_win(read_level_file(write(tmp_path)).level)) == 2
    hopeless = write(tmp_path, goals=[{"count": "stone", "atLeast": 1}])
    assert find_win(read_level_file(hopeless).level, tries=20) is None


def test_the_manuals_example_level_passes_its_check(tmp_path):
    manual = (Path(__file__).parents[4] / "docs" / "pond.md").read_text("utf-8")
    (tmp_path / "drought.json").write_text(manual.split("```json")[1].split("```")[0], "utf-8")
    assert check_level(read_levels(tmp_path)[0]) == []
