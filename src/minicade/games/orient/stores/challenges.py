"""A friend's result to beat, which travels with a course's link and is kept for every try."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.text import Text, Words
from minicade.kit.challenges import TO_BEAT, comparison

from ..presentation.wording import NOT_OUTDOORS, clock_text
from ..rules.results import Result

_RECORD = "challenge."
_SCORED = Text("{score} points in {time}", "{score} 分，用时 {time}")
_MARKED = Text("{result} ({source})", "{result}（{source}）")


def challenge_from(result: Result, by_time: bool) -> Json:
    """None for a run that does not count. One that was not outdoors names its source."""
    if result.status != "OK":
        return None
    score = {} if by_time else {"score": min(result.tally.score, 10**9 - 1)}
    source = {} if result.is_outdoors() else {result.source: 1}
    return {"seconds": result.time} | score | source


def challenge_words(challenge: Json) -> Words:
    words: Words = clock_text(challenge["seconds"])
    if "score" in challenge:
        words = _SCORED.format(score=challenge["score"], time=words)
    source = _source(challenge)
    return _MARKED.format(result=words, source=source) if source else words


def keep_challenge(app: App, course_id: str) -> None:
    """Store the one that came with the link that has just been opened, if any did."""
    if app.challenge is not None and "seconds" in app.challenge:
        app.saves.put(_RECORD + course_id, app.challenge)


def friends_result(app: App, course_id: str, mine: Json = None) -> Words | None:
    """With the verdict on `mine`, unless only one of the two runs was outdoors."""
    theirs = app.saves.get(_RECORD + course_id)
    if theirs is None:
        return None
    if mine is None or bool(_source(mine)) != bool(_source(theirs)):
        return TO_BEAT.format(result=challenge_words(theirs))
    ranks = [(one.get("score", 0), -one["seconds"]) for one in (mine, theirs)]
    return comparison(ranks[0], ranks[1], challenge_words(theirs))


def _source(challenge: Json) -> Text | None:
    named = [words for source, words in NOT_OUTDOORS.items() if source in challenge]
    return named[0] if named else None
