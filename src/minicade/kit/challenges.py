"""A friend's result to beat."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.text import Text, Words, join
from minicade.kit.level import Level

INVITATION = Text("{level}: can you win it?", "{level}：你能过关吗？")
CHALLENGE = Text("{level} with {result}: can you?", "{level}，{result}，你行吗？")
TO_BEAT = Text("To beat: {result}", "好友成绩：{result}")

_BEATEN = Text("You beat your friend's {result}!", "你超过了好友的 {result}！")
_MATCHED = Text("You matched your friend's {result}.", "你追平了好友的 {result}。")
_MISSED = Text("Your friend still leads, with {result}.", "好友仍然领先：{result}。")
_STARS = (Text("1 star", "1 星"), Text("{count} stars", "{count} 星"))
_MOVES = (Text("1 move", "1 步"), Text("{count} moves", "{count} 步"))


def challenge_of(app: App, level: Level) -> Json:
    """The result that came with a friend's level, or None. It is kept for every later try."""
    if level.kind != "shared":
        return None
    if app.challenge is not None:
        app.saves.put("challenge." + level.id, app.challenge)
        app.challenge = None
    return app.saves.get("challenge." + level.id)


def stars_and_moves(result: Json) -> Words:
    parts: list[Words] = [
        words[result[name] != 1].format(count=result[name])
        for name, words in (("stars", _STARS), ("moves", _MOVES))
        if name in result
    ]
    return join(Text(" in ", " "), parts)


def comparison(mine: tuple[int, ...], theirs: tuple[int, ...], result: Words) -> Words:
    """The verdict on two ranks, of which the greater wins."""
    verdict = _BEATEN if mine > theirs else _MATCHED if mine == theirs else _MISSED
    return verdict.format(result=result)
