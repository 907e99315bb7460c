from playwright.sync_api import expect

from minicade.studio.project import read_project
from tests.studio_server.page import PATIENCE, assert_accessible, saved, studio_page


def test_a_game_of_your_own_in_chinese(browser, tmp_path):
    with studio_page(browser, tmp_path, "zh-CN") as page:
        page.get_by_role("button", name="你自己的游戏").press("Enter")
        page.get_by_label("AppID").fill("wx12")
        page.get_by_label("中文标题").fill("<i>灯</i>")
        page.keyboard.press("Enter")
        expect(page.locator(".bar .title")).to_have_text("<i>灯</i>")
        expect(page.get_by_text("wechat.appid 应为")).to_be_visible()
        assert_accessible(page)

        toml = tmp_path / "minicade.toml"
        toml.write_text(toml.read_text().replace('"0.1.0"', "1"))
        expect(page.get_by_label("版本")).to_have_value("1", timeout=PATIENCE)
        page.get_by_role("link", name="version 应为").click()
        expect(page.get_by_label("版本")).to_be_focused()
        page.keyboard.type(".5")
        page.keyboard.press("Enter")
        page.get_by_text("没有问题").wait_for()
        assert "5" in read_project(tmp_path).version

        page.get_by_role("link", name="关卡").click()
        page.get_by_label("弃用 01").click()
        page.get_by_role("button", name="恢复 01").wait_for()
        page.get_by_role("button", name="1 · 02").click()
        assert_accessible(page)

        page.get_by_role("button", name="打开编辑器").click()
        game = page.frame_locator("iframe")
        for key in ("drafts", "save"):
            game.locator(f'.mirror [data-key="{key}"]:enabled').press("Space")
        page.get_by_text("已加入项目").wait_for()
        assert (tmp_path / "content/levels/new-001.json").exists()
        page.get_by_role("button", name="撤销").click()
        saved(page)
        assert not (tmp_path / "content/levels/new-001.json").exists()
