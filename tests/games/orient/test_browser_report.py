from minicade.studio.playtest.outputs import write_report
from minicade.studio.playtest.session import playtest
from tests.browser.player import PHONE


def test_the_report_fits_a_phone_and_replays_a_loss_offline(browser, tmp_path):
    write_report(playtest("orient", runs=12), tmp_path / "report.html", "zh")
    with browser.new_context(**PHONE, offline=True) as context:
        page, trouble = context.new_page(), []
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("requestfailed", lambda request: trouble.append(request.url))
        page.clock.install()
        page.goto((tmp_path / "report.html").as_uri())
        card = page.locator("#level-1")
        card.scroll_into_view_if_needed()
        card.locator(".screen text").first.wait_for()
        assert "漏点" not in card.locator(".screen").text_content()
        card.get_by_role("button").click()
        page.clock.run_for(20_000)
        shown, total = card.locator("output").text_content().split("/")
        assert shown == total != "0"
        assert "漏点" in card.locator(".screen").text_content()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        assert trouble == []
