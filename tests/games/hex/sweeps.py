"""Hex Trails' sweep command, with its fewest rows, for `tests/cli/test_sweeps.py`."""

COMMANDS = {
    "hex generate": (lambda _: "hex generate --seed 7 --size 4 --difficulty easy --count 3", 3),
}
