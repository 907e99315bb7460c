"""The page: what to change, the findings, the curves, and a card for each level."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from markupsafe import Markup

from minicade.core.text import Language, Text, Words, join, say
from minicade.studio.blame import blaming
from minicade.studio.playtest.plan import Player
from minicade.studio.playtest.playing import play_run
from minicade.studio.playtest.report.curves import BAND, curve, player_lines
from minicade.studio.playtest.report.frames import VIEWPORT, Frame, RunPictures
from minicade.studio.playtest.report.scene_svg import SvgScenes
from minicade.studio.playtest.report.words import WORDS
from minicade.studio.playtest.results import LevelResult
from minicade.studio.playtest.session import Playtest
from minicade.support.pages import render_page
from minicade.support.plots import legend
from minicade.support.problems import InputError, Problem

_OFTEN = 0.05
_NO_PICTURE = Text("a level could not be drawn: {cause}", "有关卡无法画出：{cause}")


@dataclass
class _Card:
    level: LevelResult
    anchor: str
    faults: list[Text]
    loser: Player | None  # whose losses it shows
    picture: int | None = None
    frames: list[Frame] = field(default_factory=list)


def report_page(results: Playtest, language: Language = "en") -> tuple[str, list[Problem]]:
    """The page, and a warning for each fault in the game that cost it a picture."""
    scenes, faults, warnings = SvgScenes(results.content), results.faults(), []
    cards: dict[Words, list[_Card]] = {}
    for number, level in enumerate(results.levels, 1):
        own = [words for faulty, words in faults if faulty is level]
        card = _Card(level, f"level-{number}", own, _loser(results, level))
        cards.setdefault(level.trial.series, []).append(card)
        try:
            with blaming(results.source.folder):
                _illustrate(card, results, RunPictures(results, level.trial, scenes, language))
        except InputError as error:
            warnings += [_as_warning(problem) for problem in error.problems]
        results.runner.progress(number, len(results.levels))
    series = results.series()
    page = render_page(
        Path(__file__).with_name("playtest.html"),
        language,
        words=WORDS,
        results=results,
        cards=cards,
        minded=_listed([player for player in results.players if player.minds_spikes]),
        curves={
            name: curve(results, levels, language) + _legend(results, levels, language)
            for name, levels in series.items()
        },
        scenes=scenes,
        viewport=VIEWPORT,
    )
    return page, list(dict.fromkeys(warnings))


def _loser(results: Playtest, level: LevelResult) -> Player | None:
    """Who lost most: of those for whom spikes matter, if one of them lost often enough."""

    def lost(player: Player) -> int:
        return level.tallies[player.name].losses.total()

    losers = list(filter(lost, results.players))
    telling = [one for one in losers if one.minds_spikes and lost(one) >= _OFTEN * results.runs]
    return max(telling or losers, key=lost, default=None)


def _illustrate(card: _Card, results: Playtest, pictures: RunPictures) -> None:
    trial = card.level.trial
    number = card.level.tallies[card.loser.name].typical_loss() if card.loser else None
    if card.loser is None or number is None:
        card.picture = pictures.frame(trial.deals[0], []).scene
        return
    run = play_run(results.batch(trial, card.loser.name, range(results.runs)), number)
    card.picture = pictures.frame(run.level, []).scene
    card.frames = pictures.frames(run)


def _legend(results: Playtest, levels: list[LevelResult], language: Language) -> Markup:
    entries = [(results.player(name).title, line) for name, line in player_lines(results).items()]
    banded = dict.fromkeys(level.trial.band.player for level in levels if level.trial.band)
    if banded:
        players = _listed([results.player(name) for name in banded])
        entries.append((WORDS["band_for"].format(players=players), BAND))
    return legend((say(words, language), line) for words, line in entries)


def _listed(players: list[Player]) -> Text:
    return join(Text(", ", "、"), [player.title for player in players])


def _as_warning(problem: Problem) -> Problem:
    return replace(problem, message=_NO_PICTURE.format(cause=problem.message), severity="warning")
