"""A level's difficulty: the percentage of their games that the simulated players do not win."""

from dataclasses import dataclass
from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import Json, Rules
from minicade.studio.playtest.general_players import SKILLED_PLAYERS, play_at_random
from minicade.studio.playtest.plan import Plan, patience_for
from minicade.studio.playtest.playing import play_game

_LEAST_PAR = 2
_BLIND_RUNS = 12
_UNANIMOUS = 20  # games that all end alike, after which more would tell little


@dataclass(frozen=True)
class Measure:
    rates: dict[str, float]  # each player's pass rate

    @property
    def difficulty(self) -> float:
        return round(100 - 100 * sum(self.rates.values()) / len(self.rates), 1)


def measure(rules: Rules[Any], plan: Plan, level: Json, par: int, runs: int, seed: str) -> Measure:
    """By the game's own players, or else by the careless, casual and expert of any game."""
    players = {player.name: player.play for player in plan.players if player.play} or {
        player.name: player.play for player in SKILLED_PLAYERS if player.play
    }
    rates = {}
    for name, play in players.items():
        rng, most_moves = Rng.seeded("difficulty", seed, name), patience_for(par)
        won: list[bool] = []
        while len(won) < runs and not (len(won) == _UNANIMOUS and len(set(won)) == 1):
            won.append(play_game(rules, level, play, rng, most_moves).outcome == "won")
        rates[name] = sum(won) / len(won)
    return Measure(rates)


def is_trivial(rules: Rules[Any], level: Json, par: int) -> bool:
    """Won in one move, or in par by whatever moves are made."""
    rng = Rng.seeded("trivial")
    games = (play_game(rules, level, play_at_random, rng, par) for _ in range(_BLIND_RUNS))
    return par < _LEAST_PAR or all(game.outcome == "won" for game in games)
