"""The other games, each won by real touches."""

from minicade.games.hex.tools.levels import built_in_levels


def test_hex_is_won_at_par(launch, project):
    phone = launch(project("hex"))
    phone.tap("play", *[f"tile-{tile}" for tile in built_in_levels()[0].solution])
    phone.says("3 of 3 stars")
    assert phone.get("sounds") > 0
