import os

import pytest

from web.browsers import PROGRAMS, Browser, is_installed
from web.page import Page


def chosen_browsers():
    """WARPSEAL_BROWSERS names them. By default it is Chromium, and Firefox too where it is."""
    default = "chromium,firefox" if is_installed("firefox") else "chromium"
    return os.environ.get("WARPSEAL_BROWSERS", default).split(",")


@pytest.fixture(scope="package", params=chosen_browsers())
def browser(request):
    if not is_installed(request.param):
        reason = f"needs Debian's {' and '.join(PROGRAMS[request.param])}, not a snap"
        assert not os.environ.get("CI"), reason
        pytest.skip(reason)
    started = Browser(request.param)
    yield started
    started.close()


@pytest.fixture
def page(browser):
    opened = Page(browser)
    browser.resize(1000, 800)
    yield opened
    assert not list(browser.downloads.iterdir()), "it saved something unasked"
