import re

from PIL import Image
from playwright.sync_api import expect

from minicade.games.cats.tools.packs import check, read_world
from tests.games.cats.tools.panels.sheet import colour_of, sheet_png
from tests.studio_server.page import PATIENCE, assert_accessible, saved, studio_page


def test_from_an_empty_folder_and_a_sheet_to_a_wechat_package_with_a_seventh_city(
    browser, tmp_path
):
    folder, sheet = tmp_path / "project", tmp_path / "sheet.png"
    sheet.write_bytes(sheet_png())
    pack = folder / "cities/lisbon.json"
    with studio_page(browser, folder) as page:

        def button(name):
            return page.get_by_role("button", name=name, exact=True)

        # The preview is kept waiting, which saves time and shows that nothing else waits for it.
        page.route("**/actions/preview", lambda route: None)
        page.get_by_role("button", name="City Cats").click()
        page.get_by_role("link", name="City", exact=True).click()
        page.get_by_label("English name").press_sequentially("Lisbon")
        page.keyboard.press("Enter")
        tagline = page.get_by_label("Chinese tagline")
        tagline.fill("一二三四五六七八九十一")
        expect(page.get_by_text("11 / 10")).to_be_visible()
        page.locator(".field", has=tagline).get_by_text("“Chinese tagline”").wait_for()

        # The file changes while the form has unsaved typing.
        page.route("**/actions/save-city", lambda route: outside(pack, route), times=1)
        tagline.fill("坐电车找猫猫")
        button("Save mine over it").wait_for()
        assert "Lisboa" in pack.read_text()
        button("Save mine over it").click()

        # A cut that takes long holds up no save, and can be cancelled.
        page.route("**/actions/try-sheet", lambda route: None)
        with page.expect_file_chooser() as chooser:
            page.get_by_text("The generated sheet").click()
        chooser.value.set_files(sheet)
        with page.expect_response("**/actions/save-city"):
            page.get_by_label("English tagline").fill("Trams")
        card = page.locator(".card", has_text="Sheet of icons")
        card.get_by_role("button", name="Cancel").click()
        saved(page)
        assert not (folder / "sheets").exists()
        page.unroute("**/actions/try-sheet")

        # Typing that comes while the cut changes the same pack is kept too.
        cuts = []
        page.route("**/actions/add-sheet", lambda route: cuts.append(route))
        with page.expect_request("**/actions/add-sheet"):
            card.get_by_role("button", name="Start again").click()
        page.get_by_label("English tagline").fill("Take the tram")
        cuts[0].continue_()
        page.locator(".slot img").first.wait_for()
        second = page.get_by_label("English name of element 2")
        second.scroll_into_view_if_needed()  # a scroll in mid-drag would lose the icon
        button("Icon 5").drag_to(second)
        saved(page)
        button("Icon 1").press("Enter")
        page.get_by_label("Point at a patch").press("Space")
        button("Forget its points").wait_for()
        button("Calico").click()
        with page.expect_download() as table:
            button("Export it").click()
        page.get_by_label("Import .xlsx").set_input_files(table.value.path())
        page.get_by_text("Cities changed: none").wait_for()
        assert_accessible(page)

        page.get_by_role("link", name="Levels").click()
        button("More for level 2").click()
        page.get_by_label("Shuffles").fill("4")
        button("Move up").click()
        button("Move down").click()
        button("Build level 1 by hand").click()
        for row in range(3):
            for key in ["Space", *["ArrowDown"] * 2 * (row < 2)]:
                button("The pile").press(key)
        page.get_by_label("Kinds, level 1").fill("2")
        page.keyboard.press("Enter")
        page.get_by_text("It can be won.").wait_for()
        assert_accessible(page)

        page.get_by_role("link", name="Ship").click()
        page.unroute("**/actions/preview")
        page.reload()
        page.get_by_label("Level to preview").select_option("lisbon-1")
        page.frame_locator("iframe").locator('.mirror [data-key="tile-5"]').wait_for()
        button("Export: WeChat mini-game").click()
        expect(page.get_by_role("row", name="Main package")).to_contain_text(
            "/ 4 MB", timeout=PATIENCE
        )
        assert_accessible(page)

    world = read_world(folder, extend=True)[0]
    city = world.city("lisbon")
    assert check([folder]).ok and len(world.cities) == 7
    assert (city.tagline.zh, city.cat_look["pattern"]) == ("坐电车找猫猫", "calico")
    assert city.tagline.en == "Take the tram" and city.levels[1].props == (("shuffle", 4),)
    assert sorted(x for x, _, _ in city.levels[0].pile.places) == [120] * 3 + [360] * 3
    package = folder / "dist/wechat"
    script = (package / "sub-asia/game.js").read_text()
    files = dict(re.findall(r'"(lisbon_\d+)\.png":"(.+?)"', script))
    assert len(files) == 12
    picture = Image.open(package / files["lisbon_02"]).convert("RGB")
    shown = picture.getpixel((picture.width // 2, picture.height // 2))
    assert min(range(12), key=lambda n: sum(abs(a - b) for a, b in zip(colour_of(n), shown))) == 4


def outside(pack, route):
    pack.write_text(pack.read_text().replace('"Lisbon"', '"Lisboa"'))
    route.continue_()
