"""Pass on a course as a link or a QR code. A result to beat may go with it, and is kept."""

from collections.abc import Sequence

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.layout import sized
from minicade.core.rules import Json
from minicade.core.scene import Node, path, rect, text
from minicade.core.screen import Screen
from minicade.core.share import encode_share
from minicade.core.share_card import share_card
from minicade.core.text import Text, Words, listing
from minicade.kit.challenges import TO_BEAT, comparison

from ..rules.geometry import Point
from ..rules.level import read_level
from ..rules.results import Result
from .base import SOFT_INK, WHITE, game_of
from .map.sketch import sketch
from .wording import NOT_OUTDOORS, clock_text

QR_CODE = Text("QR code", "二维码")
_COURSE_TOO_BIG = Text(
    "This course is too big for a link. Save it as a file in the editor.",
    "这条路线太大，无法用链接分享。请在编辑器里保存为文件。",
)
_DARE = Text("{result}: can you beat it?", "{result}，你能超过吗？")
_NO_ROOM = Text(
    "This is too much for a QR code. Send the link or the file.",
    "内容太多，二维码放不下。请发送链接或文件。",
)
_CHALLENGE = "challenge."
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
        app.saves.put(_CHALLENGE + course_id, app.challenge)


def friends_result(app: App, course_id: str, mine: Json = None) -> Words | None:
    """With the verdict on `mine`, unless only one of the two runs was outdoors."""
    theirs = app.saves.get(_CHALLENGE + course_id)
    if theirs is None:
        return None
    if mine is None or bool(_source(mine)) != bool(_source(theirs)):
        return TO_BEAT.format(result=challenge_words(theirs))
    ranks = [(one.get("score", 0), -one["seconds"]) for one in (mine, theirs)]
    return comparison(ranks[0], ranks[1], challenge_words(theirs))


def _source(challenge: Json) -> Text | None:
    named = [words for source, words in NOT_OUTDOORS.items() if source in challenge]
    return named[0] if named else None


def share_course(
    app: App, level: Json, challenge: Json = None, track: Sequence[Point] = ()
) -> None:
    game = game_of(app)
    title, art = game.title_of(level), sketch(read_level(level), track)
    if challenge is None:
        picture = share_card(game.theme, art, title, game.mode(level["mode"]).about)
    else:
        dare = _DARE.format(result=challenge_words(challenge))
        picture, title = share_card(game.theme, art, dare, title), listing(title, dare)
    app.share(title, level, _COURSE_TOO_BIG, picture, challenge)


class QrDialog(Screen):
    """The host's `qr` feature draws the code, since only the host knows the page's address."""

    def __init__(self, app: App, title: Words, payload: Json) -> None:
        super().__init__(app)
        self._title = title
        self.show(payload)

    def show(self, payload: Json) -> None:
        self._code: Node | None = None
        fields = {"code": encode_share(self.app.game.id, payload)}
        self.app.device.request("qr_code", fields, self._draw, self._refuse)

    def rows(self) -> list[Node]:
        """Below the code."""
        return []

    def view(self) -> list[Node | None]:
        paper = rect(SHEET_WIDTH, SHEET_WIDTH, fill=WHITE)
        square = sized([paper, self._code], SHEET_WIDTH, SHEET_WIDTH)
        return [column_sheet(self.app, square, *self.rows(), title=self._title, gap=8)]

    def _draw(self, code: Json) -> None:
        edge, scale = -SHEET_WIDTH / 2, SHEET_WIDTH / code["size"]
        self._code = path(code["path"], key="qr", x=edge, y=edge, scale=scale, fill="#000000")

    def _refuse(self, _: Json) -> None:
        self._code = text(_NO_ROOM, 16, width=SHEET_WIDTH - 40, lines=4, fill=SOFT_INK)
