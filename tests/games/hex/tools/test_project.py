import io

from PIL import Image

from minicade.export.arcade import content_folders
from minicade.studio.built_in import built_in_games
from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game


def test_a_tile_sheet_is_known_by_its_name(tmp_path):
    (tmp_path / "tiles.png").write_text("{}")
    games = [load_game(game) for game in built_in_games()]
    assert list(content_folders(games, tmp_path)) == ["hex"]


def test_the_icon_ships_as_a_square_png_and_is_no_stray_picture(tmp_path):
    (tmp_path / "minicade.toml").write_text('game = "hex"\nicon = "logo.png"')
    Image.new("RGB", (90, 60), "teal").save(tmp_path / "logo.png")
    (tmp_path / "tokens.json").write_text('{"panel": "#fff"}')
    source = load_game(tmp_path)
    content = build_content(source, ContentRequest(target="wechat"))
    icon = Image.open(io.BytesIO(content.main.files[source.project.to_boot()["icon"]]))
    assert (icon.size, icon.getpixel((128, 128))) == ((256, 256), (0, 128, 128, 255))
    assert not [each for each in content.warnings if "logo" in each.describe()]
