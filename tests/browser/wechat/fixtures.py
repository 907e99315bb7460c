from functools import cache

import pytest

from minicade.export.wechat import export_wechat
from tests.browser.player import PHONE
from tests.browser.wechat.phone import Phone


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """`project(game)` is the folder of the game's WeChat export, made once."""
    return cache(lambda game: export_wechat(game, tmp_path_factory.mktemp("wechat")).path)


@pytest.fixture
def launch(browser):
    """Start a project on a phone with some of `phone.SETTINGS` changed. A fault fails the test."""
    context, phones = browser.new_context(**PHONE), []

    def start(folder, **settings):
        phones.append(Phone(context.new_page(), folder, **settings))
        return phones[-1]

    yield start
    errors = [error for phone in phones for error in phone.get("errors")]
    context.close()
    assert errors == []
