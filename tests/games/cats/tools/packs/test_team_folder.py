import pytest
from PIL import Image

from minicade.games.cats.tools.deals.baking import baked_file
from minicade.games.cats.tools.model import BUILT_IN_CONTENT
from minicade.games.cats.tools.packs import check, new_city, read_world
from minicade.studio.project import read_project

from .samples import EUROPE, changed, said, write
from .team_folder import FILES, write_team_folder

BUILT_IN = [city.id for city in read_world()[0].cities]


def ids(folder, extend=False):
    return [city.id for city in read_world(folder, extend)[0].cities]


@pytest.mark.parametrize("given", [".", "src", "src/data"])
def test_the_cities_of_a_source_tree_are_found(tmp_path, given):
    report = check([write_team_folder(tmp_path) / given], skip_images=True)
    cities = [(city.id, city.elements, city.levels) for city in report.cities]
    assert cities == [("qingdao", 12, 6), ("yantai", 12, 6)]
    assert said(report.problems) == []


def test_pictures_and_imports_may_lie_anywhere_under_the_given_root(tmp_path):
    lib = {"src/data/lib/ladder.js": "export * from '../../../config/ladder.js'"}
    write_team_folder(tmp_path, lib | {"config/ladder.js": FILES["src/data/lib/ladder.js"]})
    (tmp_path / "images/cats").mkdir(parents=True)
    Image.new("RGBA", (256, 256)).save(tmp_path / "images/cats/cat_qingdao.png")
    world = read_world(tmp_path)[0]
    assert world.city("qingdao").cat_image == tmp_path / "images/cats/cat_qingdao.png"
    assert world.folder == tmp_path / "src/data"
    (tmp_path / "minicade.toml").write_text('game = "cats"\ncontent = "src/data"')
    assert read_world(tmp_path / "src/data")[0] == world


def test_cities_in_two_places_need_a_choice(tmp_path):
    write(write_team_folder(tmp_path) / "old")
    ((_, _, message),) = said(check([tmp_path], skip_images=True).problems)
    assert "several folders: old, src/data" in message
    (tmp_path / "minicade.toml").write_text('game = "cats"\ncontent = "old"')
    assert [city.id for city in check([tmp_path], skip_images=True).cities] == ["lisbon"]
    assert new_city("porto", tmp_path, "europe").files[0] == tmp_path / "old/cities/porto.js"


@pytest.mark.parametrize(
    "code",
    [
        "",
        "export default { id: 'shandong', name: '山东' }",
        "export default buildMenu()",
        "export { provinces } from '../menu.js'",
    ],
)
def test_a_file_among_the_continents_that_holds_none_is_not_one(tmp_path, code):
    menu = "export const provinces = [{ id: 'fujian', cities: ['xiamen'] }]"
    report = check([write(tmp_path, files={"continents/x.js": code, "menu.js": menu})], True)
    assert report.problems == []


@pytest.mark.parametrize("key", ["difficulty", "timeLimit", "time_limit", "maxMoves", "TRAY_SIZE"])
def test_a_field_that_was_meant_to_change_play_gets_a_warning(tmp_path, key):
    pack = changed("id: 2,", f"id: 2, {key}: 3, seed: 1, createTime: 0, author: 'x',")
    ((_, _, message),) = said(check([write(tmp_path, pack)], True).problems, "warning")
    assert f'"{key}" has no effect' in message


def test_extending_adds_cities_after_the_built_in_ones_and_keeps_their_deals(tmp_path):
    world, warnings = read_world(write_team_folder(tmp_path), extend=True)
    assert [city.id for city in world.continents[0].cities] == [*BUILT_IN, "qingdao", "yantai"]
    assert not [warning for warning in warnings if "continent" in warning.describe()]
    assert baked_file(world, "tokyo").is_relative_to(BUILT_IN_CONTENT)
    assert baked_file(world, "yantai").is_relative_to(tmp_path)


def test_an_extending_continent_may_order_the_built_in_cities_too(tmp_path):
    order = ["yantai", *BUILT_IN, "qingdao"]
    asia = EUROPE.replace("europe", "asia").replace("['lisbon']", str(order))
    write_team_folder(tmp_path, {"src/data/continents/asia.js": asia})
    assert ids(tmp_path, extend=True) == order
    assert not check([tmp_path], skip_images=True).ok
    (tmp_path / "minicade.toml").write_text('game = "cats"\nextend = true')
    assert check([tmp_path], skip_images=True).ok


def test_a_new_city_joins_the_others_and_starts_a_project_once(tmp_path):
    started = new_city("dalian", write_team_folder(tmp_path), "asia")
    assert started.files[0] == tmp_path / "src/data/cities/dalian.js"
    project = read_project(tmp_path)
    assert (project.game, project.warnings) == ("cats", ())
    assert check([tmp_path], skip_images=True).ok
    new_city("weihai", tmp_path / "src/data", "asia")
    assert list(tmp_path.rglob("minicade.toml")) == [project.file]
    assert read_project(tmp_path) == project
