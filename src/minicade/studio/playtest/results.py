"""A playtest's figures, and what they say: levels outside their bands, and spikes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from minicade.core.rules import Json
from minicade.core.text import Language, Text, Words, say
from minicade.studio.playtest.tally import Tally
from minicade.studio.playtest.trials import Finding, Player, Trial
from minicade.studio.sweep import Runner

SIMULATED = Text(
    "The players are simulated. Their rates compare levels; they do not predict people's.",
    "这些玩家都是模拟的。通关率用于比较关卡，不能当作对真人的预测。",
)
_SPIKE = Text(
    "Spike at {level}: {player} falls from {before:.0%} on {previous} to {after:.0%}.",
    "{level} 难度陡增：{player}从 {previous} 的 {before:.0%} 降到 {after:.0%}。",
)
_TOO_HARD = Text(
    "{level} is too hard: {player} passes {rate:.0%}, and the band is {low:.0%}–{high:.0%}.",
    "{level} 太难：{player}通关率 {rate:.0%}，目标是 {low:.0%}–{high:.0%}。",
)
_TOO_EASY = Text(
    "{level} is too easy: {player} passes {rate:.0%}, and the band is {low:.0%}–{high:.0%}.",
    "{level} 太简单：{player}通关率 {rate:.0%}，目标是 {low:.0%}–{high:.0%}。",
)


@dataclass(frozen=True)
class LevelResult:
    trial: Trial
    tallies: dict[str, Tally]

    @property
    def in_band(self) -> bool | None:
        """False only if the whole interval is outside, so that luck does not fail a check."""
        band = self.trial.band
        if band is None:
            return None
        low, high = self.tallies[band.player].interval
        return high >= band.low and low <= band.high

    def to_json(self, language: Language, with_videos: bool = False) -> Json:
        trial, band = self.trial, self.trial.band
        players = {
            name: tally.to_json()
            | (tally.videos_to_json() if with_videos else {})
            | {"losses": [{"reason": say(why, language), "runs": n} for why, n in tally.reasons()]}
            for name, tally in self.tallies.items()
        }
        return {
            "level": trial.id,
            "title": say(trial.title, language),
            "series": say(trial.series, language),
            "players": players,
            "band": band and {"player": band.player, "low": band.low, "high": band.high},
            "inBand": self.in_band,
        }


@dataclass(frozen=True)
class Spike:
    previous: LevelResult
    level: LevelResult
    player: Player

    @property
    def rates(self) -> tuple[float, float]:
        name = self.player.name
        return self.previous.tallies[name].rate, self.level.tallies[name].rate

    def describe(self) -> Text:
        before, after = self.rates
        names = {"level": self.level.trial.id, "previous": self.previous.trial.id}
        return _SPIKE.format(player=self.player.title, before=before, after=after, **names)

    def to_json(self) -> Json:
        names = {"level": self.level.trial.id, "previous": self.previous.trial.id}
        return names | {"player": self.player.name, "fall": round(self.rates[0] - self.rates[1], 4)}


@dataclass
class Results:
    """What the simulated players did: `ok`, `levels`, `spikes()`, `findings` and `to_json`."""

    game_id: str
    players: Sequence[Player]
    spike_limit: float | None
    runs: int
    seed: int
    runner: Runner  # for findings that play more games
    levels: list[LevelResult] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    video_rate: float | None = None  # None for a project with no videos

    @property
    def ok(self) -> bool:
        return all(level.in_band is not False for level in self.levels)

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def series(self) -> dict[Words, list[LevelResult]]:
        series: dict[Words, list[LevelResult]] = {}
        for level in self.levels:
            series.setdefault(level.trial.series, []).append(level)
        return series

    def spikes(self) -> list[Spike]:
        return [
            Spike(previous, level, player)
            for levels in self.series().values()
            for previous, level in pairwise(levels)
            for player in self.players
            if player.minds_spikes
            and self.is_spike(previous.tallies[player.name], level.tallies[player.name])
        ]

    def is_spike(self, before: Tally, after: Tally) -> bool:
        """A fall past the plan's limit, between intervals that do not meet."""
        limit = self.spike_limit
        is_sure = after.interval[1] < before.interval[0]
        return limit is not None and before.rate - after.rate > limit and is_sure

    def band_fault(self, level: LevelResult) -> Text | None:
        band = level.trial.band
        if band is None or level.in_band:
            return None
        rate, player = level.tallies[band.player].rate, self.player(band.player).title
        words = _TOO_HARD if rate < band.low else _TOO_EASY
        return words.format(
            level=level.trial.id, player=player, rate=rate, low=band.low, high=band.high
        )

    def faults(self) -> list[tuple[LevelResult, Text]]:
        """Each level that is outside its band, and then each spike."""
        outside = [(level, fault) for level in self.levels if (fault := self.band_fault(level))]
        return outside + [(spike.level, spike.describe()) for spike in self.spikes()]

    def to_json(self, language: Language = "en") -> Json:
        return {
            "game": self.game_id,
            "simulated": True,
            "runs": self.runs,
            "seed": self.seed,
            "ok": self.ok,
            "levels": [
                level.to_json(language, self.video_rate is not None) for level in self.levels
            ],
            "spikes": [spike.to_json() for spike in self.spikes()],
            "findings": {
                finding.key: {
                    "question": say(finding.question, language),
                    "answer": say(finding.answer, language),
                    "data": finding.data,
                }
                for finding in self.findings
            },
        }
