from minicade.export.assets.fonts import cut_font
from minicade.games.pond.game import GAME
from minicade.games.pond.wording import names
from minicade.games.pond.wording.progress import verdict
from tests.games.pond.driving import CONTENT


def test_the_brush_has_every_level_name_page_title_and_verdict():
    pages = [names.CODEX, names.REWIND, names.WHAT_IF, names.REPORT, names.CHRONICLE]
    verdicts = [verdict(outcome, goals) for outcome in ("won", "lost") for goals in (False, True)]
    titles = [level["name"]["zh"] for level in CONTENT.main.data["levels"]]
    titles += [words.zh for words in pages + verdicts]
    font = cut_font(GAME.theme.font, [], GAME.theme.font_characters)
    assert [title for title in titles if set(title) - set(font.characters)] == []
