"""A route to each of Pipe Rotate's screens."""

from dataclasses import replace

from tests.games.pipes.boards import connect_pipes
from tests.tour import built_in, stops


def first_level_only(game):
    main = built_in(game).main
    data = main.data | {"levels": main.data["levels"][:1]}
    return replace(built_in(game), main=replace(main, data=data))


PIPES = ["hard", "levels", "level-1"]
BUILT_PIPES = ["editor", *(f"cell-{n}" for n in (1, 2, 3, 9, 14, 19)), "tool-elbow", "cell-4"]

TOUR = [
    *stops(
        "pipes",
        {
            "HomeScreen": [],
            "TutorialScreen": ["play"],
            "LevelsScreen": ["levels"],
            "CampaignScreen": ["relaxed", "levels", "level-1"],
            "CampaignScreen failed": [*PIPES, 30_000, 3000],
            "PauseDialog": ["play", "pause"],
            "LobbyScreen": ["daily"],
            "SingleScreen": ["relaxed", "daily", "play"],
            "EditorScreen": ["editor"],
            "TrialScreen": ["relaxed", *BUILT_PIPES, "try"],
        },
    ),
    *stops(
        "pipes",
        {"FinaleScreen": ["relaxed", "levels", "level-1", connect_pipes, "start", 60_000, 3000]},
        first_level_only,
    ),
]
