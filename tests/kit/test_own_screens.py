"""What the kit gives the screens that a game adds or restyles."""

import pytest

from minicade.core.scene import rect, text
from minicade.export.new_game import STARTER
from minicade.kit.controls import Control, button_row, primary_control
from minicade.kit.routed_page import RoutedPage
from minicade.kit.routes import Routes
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game


class Wallpapered(Routes):
    def backdrop(self):
        return rect(10, 10, key="wallpaper")


class Brushes(RoutedPage):
    brush = "thin"

    def body(self, width, height):
        return text(self.brush, 20)

    def below(self, width):
        done = primary_control("done", "Done", self.go_back)
        return [button_row(self.app.ui, [Control("other", "", "Other", None), done], 308)]

    def controls(self):
        return [self.tool("thin"), self.tool("thick")]

    def tool(self, name):
        def choose():
            self.brush = name

        return Control(name, "pencil", name, choose, checked=name == self.brush)


@pytest.fixture
def driver():
    source = load_game(str(STARTER))

    class Painted(type(source.game)):
        routes = Wallpapered
        screens = source.game.screens | {"brushes": Brushes}

    return Driver(Painted(), build_content(source, ContentRequest()))


def show(driver, name):
    driver.app.game.routes_of(driver.app).go(name)
    driver.send({"type": "visibility", "hidden": False})


def test_one_backdrop_lies_beneath_every_screen(driver):
    def has_wallpaper():
        return any(shown.props.get("key") == "wallpaper" for shown in driver.root.walk())

    for name in ("levels", "daily", "ending", "editor", "brushes", "title"):
        show(driver, name)
        assert has_wallpaper(), name
    driver.tap("play")
    assert driver.app.run is not None and has_wallpaper()


def test_a_toolbar_tells_a_screen_reader_which_tool_is_chosen(driver):
    show(driver, "brushes")
    for chosen, other in (("thick", "thin"), ("thin", "thick")):
        driver.tap(chosen)
        assert driver.find(chosen).props["checked"] is True
        assert driver.find(other).props["checked"] is False


def test_buttons_share_a_row_and_enter_presses_the_main_one(driver):
    show(driver, "brushes")
    done = driver.find("done").props
    assert (done["x"], done["keys"]) == (79, ["Enter"])
