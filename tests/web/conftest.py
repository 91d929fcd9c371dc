import os
from contextlib import closing

import pytest

from web.browsers import BROWSERS, ChromiumWithDialog
from web.page import Page


def chosen_browsers():
    """WARPSEAL_BROWSERS names them. By default it is Chromium, and any others that are there."""
    default = [name for name, kind in BROWSERS.items() if name == "chromium" or kind.is_installed()]
    return os.environ.get("WARPSEAL_BROWSERS", ",".join(default)).split(",")


def started(kind):
    if not kind.is_installed():
        reason = f"needs Debian's {' and '.join(kind.programs)}, not a snap"
        assert not os.environ.get("CI"), reason
        pytest.skip(reason)
    return closing(kind())


@pytest.fixture(scope="package", params=chosen_browsers())
def browser(request):
    with started(BROWSERS[request.param]) as running:
        yield running


@pytest.fixture(scope="module")
def browser_with_dialog():
    if "chromium" not in chosen_browsers():
        pytest.skip("only Chromium lets a page write a file")
    with started(ChromiumWithDialog) as running:
        yield running


@pytest.fixture
def page(browser):
    opened = Page(browser)
    browser.resize(1000, 800)
    yield opened
    unasked = list(browser.downloads.iterdir())
    for file in unasked:
        file.unlink()
    assert not unasked
