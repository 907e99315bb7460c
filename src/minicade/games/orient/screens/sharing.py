"""Pass on a course or a result as a link or a QR code."""

from collections.abc import Sequence

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.layout import sized
from minicade.core.rules import Json
from minicade.core.scene import Node, path, rect, text
from minicade.core.screen import Screen
from minicade.core.share import encode_share
from minicade.core.share_card import share_card
from minicade.core.text import Text, Words

from ..presentation.route import TrackPoint
from ..presentation.sketch import sketch
from ..presentation.wording import listing
from ..rules.level import read_level
from ..stores.challenges import challenge_words
from .base import SOFT_INK, WHITE, game_of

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


def share_course(
    app: App, level: Json, challenge: Json = None, track: Sequence[TrackPoint] = ()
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
