"""A route to each of Pipe Rotate's screens."""

from minicade.core.share import encode_share
from tests.games.pipes.boards import connect_pipes, drawn
from tests.games.pipes.playing import with_levels
from tests.tour import Stop, stops

BUILT_PIPES = ["editor", *(f"cell-{n}" for n in (1, 2, 3, 9, 14, 19)), "tool-elbow", "cell-4"]
WIN = ["relaxed", "levels", "level-13", connect_pipes, "start", 60_000, 1000]


def one_level(game):
    return with_levels("13")


TOUR = [
    *stops(
        "pipes",
        {
            "Title": [],
            "Tutorial": ["play"],
            "Map": ["levels"],
            "Play": ["relaxed", "classic", "level-1"],
            "Play lost": ["hard", "classic", "level-10", 30_000],
            "Play won": WIN,
            "PauseDialog": ["daily", "play", "pause"],
            "Daily": ["daily"],
            "Editor": ["editor"],
            "Play test": ["relaxed", *BUILT_PIPES, "try"],
        },
    ),
    *stops("pipes", {"Ending": [*WIN, "next"]}, one_level),
    Stop("pipes", "Lobby", (), code=encode_share("pipes", drawn("╶││╴"))),
]
