"""What the Studio's list of levels shows and does, for each game's tests."""


def ids(studio):
    return [level["id"] for level in studio.do("levels")["levels"]]


def marks(studio):
    return [level["mark"] for level in studio.do("levels")["levels"]]


def own(studio):
    return {each["name"]: each["mark"] for each in studio.do("levels")["levels"] if "name" in each}


def arrange(studio, order, dropped=()):
    studio.do("arrange", folder=studio.do("levels")["folder"], order=order, dropped=dropped)


def assert_generated_levels_move_and_drop(studio, game):
    studio.do("start", game=game)
    built_in = marks(studio)
    assert studio.do("generate", more=2, difficulty=0)["added"] == 2
    made = own(studio)
    assert list(made) == ["new-001", "new-002"] and len(set(made.values())) == 2
    arrange(studio, ["new-002", "new-001"])
    assert list(own(studio).items()) == list(made.items())[::-1]
    arrange(studio, [], list(made))
    assert marks(studio) == built_in
    assert [level["name"] for level in studio.do("levels")["dropped"]] == list(made)
