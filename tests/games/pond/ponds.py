"""Small ponds for tests."""

from minicade.core.rng import Rng
from minicade.games.pond.rules import PondRules
from minicade.games.pond.rules.grid import CELL_NAMES, MAP_LETTERS, NEIGHBOURS, cell_named
from minicade.games.pond.rules.terrain import RULE_NAMES

RULES = PondRules()
STILL = {f"{rule}_chance": 0 for rule in RULE_NAMES}
MIDDLE = cell_named("D4")
AROUND = [CELL_NAMES[cell] for cell in NEIGHBOURS[MIDDLE]]


def ringed(centre=".", ring="", rest="."):
    """A map with `centre` at D4, and the letters of `ring` clockwise round it."""
    letters = [rest] * 64
    letters[MIDDLE] = centre
    for cell, letter in zip(NEIGHBOURS[MIDDLE], ring):
        assert letter in MAP_LETTERS
        letters[cell] = letter
    return ["".join(letters[start : start + 8]) for start in range(0, 64, 8)]


def pond_with(rows=None, parameters=None, **fields):
    """A pond whose terrain keeps still, unless `parameters` set a rule going."""
    level = {"version": 1, "seed": 1, "map": rows or ringed()}
    return RULES.start(level | {"parameters": STILL | (parameters or {})} | fields)


def settler(kind, at="D4", *traits):
    return {"kind": kind, "at": at, "traits": list(traits)}


def pass_days(pond, days=1):
    for _ in range(days):
        RULES.apply(pond, ["day"])
    return pond


def random_game(seed, days=100):
    """Each state of a game with random acts, and the move that comes next."""
    pond, rng = RULES.start({"version": 1, "seed": seed, "days": days}), Rng.seeded(seed)
    while moves := RULES.moves(pond):
        spores = [move for move in moves if move[0] == "spore"]
        move = rng.choice(spores) if pond.free_spores else rng.choice([["day"], rng.choice(moves)])
        yield pond, move
        RULES.apply(pond, move)
