from minicade.export.html import export_html
from tests.starter import plain_game


def test_share_links_point_at_the_projects_address(play, tmp_path):
    plain_game(tmp_path / "lights")
    (tmp_path / "lights/minicade.toml").write_text('web.url = "https://example.org/lights/"')
    player = play(export_html(tmp_path / "lights", tmp_path / "game.html").path)
    for key in ("level-1", "share"):
        player.tap(key)
    link = player.page.locator("input[name=link]").input_value()
    assert link.startswith("https://example.org/lights/#play=")
