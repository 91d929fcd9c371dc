"""One HTML file that holds the page and a .wseal file: opened, or dropped on a page."""

import os
import time
from pathlib import Path

import pytest
from support.forge import seal
from support.product import MIB, PASSPHRASE

from web.browsers import WebKit
from web.page import PAGE, Page, attachment


@pytest.fixture(params=["opened", "dropped"])
def receive(request, page):
    def received(text):
        Path("sent.html").write_bytes(text)
        if request.param == "opened":
            return Page(page.browser, "sent.html")
        page.drop("sent.html")
        return page

    return received


def test_page_can_be_told_from_what_follows_it():
    text = PAGE.read_bytes()
    assert text.startswith(b"<!doctype html>")
    assert b'<script type="application/x-wseal"' not in text
    assert len(text) < MIB


def test_it_asks_for_the_passphrase_at_once(receive):
    """With Windows line ends, and without the last, as mail and editors leave a file."""
    content = os.urandom(MIB)
    text = attachment(seal("a", content), 'Zoë\'s <b> & "co".pdf.wseal')
    page = receive(text.replace(b"\n", b"\r\n").rstrip())
    assert page.texts(".file .name") == ["Zoë's %3Cb%3E & %22co%22.pdf.wseal"]
    page.enter(PASSPHRASE)
    assert page.save().read_bytes() == content


def test_large_one_loads_quickly(page):
    """WebKit would need about a minute to parse this as a script element."""
    if not isinstance(page.browser, WebKit):
        pytest.skip("only WebKit is slow at this")
    Path("sent.html").write_bytes(attachment(seal("a.wseal", bytes(30 * MIB))))
    start = time.monotonic()
    assert Page(page.browser, "sent.html").screen == "ask-secret"
    assert time.monotonic() - start < 20


@pytest.mark.parametrize("lines_lost", [0, 10, 10.5])
def test_cut_short(receive, lines_lost):
    text = attachment(seal("a.wseal", bytes(57 * 100 - 1040))).removesuffix(b"</script>\n")
    assert "cut short" in receive(text[: len(text) - int(77 * lines_lost)]).problem


def test_cut_in_its_opening_tag(receive):
    text = attachment(seal("a.wseal", b""))
    assert "cut short" in receive(text[: PAGE.stat().st_size + 45]).problem


def test_changed_text(receive):
    text = attachment(seal("a.wseal", bytes(999)))
    assert "damaged" in receive(text[:-500] + b"!" + text[-499:]).problem


def test_its_file_can_be_opened_again(page):
    Path("sent.html").write_bytes(attachment(seal("a.wseal", b"text")))
    page = Page(page.browser, "sent.html")
    page.click("[data-goes-to=choose-sealed]")
    page.click("#own-file")
    page.finish()
    page.enter(PASSPHRASE)
    assert page.save().read_bytes() == b"text"


def test_dropped_page_is_not_run_or_shown(page):
    forged = b"<!doctype html><h1>Forged</h1><script>document.title = 'Forged'</script>"
    text = attachment(seal("a.wseal", b"text")).replace(PAGE.read_bytes(), forged)
    Path("sent.html").write_bytes(text)
    page.open("sent.html")
    assert page.screen == "opened"
    assert "Forged" not in str(page.ask("translatableTexts"))


def test_dropped_page_without_a_file(page):
    page.drop(PAGE)
    assert "no encrypted file in it" in page.problem
