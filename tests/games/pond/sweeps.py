"""Pond's sweep command, with its fewest rows, for `tests/cli/test_sweeps.py`."""

COMMANDS = {
    "pond sweep": (lambda _: "pond sweep --seeds 1..4 --days 9 --set silting_chance=0,0.5", 8),
}
