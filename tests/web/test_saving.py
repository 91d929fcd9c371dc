"""Where plaintext goes: into a file that the user picks, or in bounded amounts into a download."""

import os
import tarfile

import pytest
from support.forge import seal, seal_members, spoil
from support.product import MIB, decrypt, names, random_file
from support.waiting import wait_for

from web.page import Page, slow
from web.test_archives import sparse

SMALL_PHONE = {"deviceMemory": 1, "userAgent": "Android"}  # It is handed at most 5 MB.


@pytest.fixture
def picking(browser_with_dialog):
    yield Page(browser_with_dialog)
    assert names(browser_with_dialog.downloads) == []


@slow
def test_encrypting_into_a_picked_file(picking):
    original = random_file("Zoë.bin", 6 * MIB)
    picking.choose_to_encrypt(original)
    sealed = picking.download(picking.enter_new)
    assert decrypt(sealed, "-o", "-").stdout == original.read_bytes()


def test_picked_file_takes_more_than_a_download_could(picking):
    picking.ask("pretend", SMALL_PHONE)
    original = random_file("Zoë.bin", 5 * MIB)
    picking.open(seal("Zoë.bin.wseal", original.read_bytes()))
    assert picking.save().read_bytes() == original.read_bytes()
    assert "Saved as “Zoë.bin”" in picking.texts(".saved")[0]


@slow
def test_closing_the_dialog_saves_nothing(picking):
    picking.open(seal("a.wseal", b"text"))
    picking.click("#save")
    picking.browser.desktop.refuse_saving()
    picking.finish()
    assert "Nothing was saved" in picking.problem


def test_cancelled_save_leaves_nothing(picking):
    folder = picking.browser.downloads
    picking.open(seal_members("a.wseal", sparse(b"0\n", 1 << 36)))
    picking.click("#save")
    picking.browser.desktop.save_into(folder)
    wait_for(lambda: any(file.stat().st_size > MIB for file in folder.iterdir()))
    assert (folder / "a").stat().st_size == 0
    picking.click("#cancel")
    picking.finish()
    assert "Nothing was saved" in picking.problem
    wait_for(lambda: not names(folder), 10)


@slow
def test_file_that_changed_after_its_check_leaves_nothing(picking):
    sealed = seal("a.wseal", os.urandom(17 * MIB))
    picking.open(sealed)
    # With its time put back the browser goes on reading it, so a tag has to fail.
    before = os.stat(sealed)
    spoil(sealed, 9 * MIB)
    os.utime(sealed, ns=(before.st_atime_ns, before.st_mtime_ns))
    picking.click("#save")
    picking.browser.desktop.save_into(picking.browser.downloads)
    picking.finish()
    assert "damaged" in picking.problem
    wait_for(lambda: not names(picking.browser.downloads), 10)


def test_browser_that_forbids_the_dialog_downloads(page):
    page.ask("forbidSaveDialog")
    page.open(seal("a.wseal", b"text"))
    assert page.save().read_bytes() == b"text"


def test_too_large_a_download_is_refused_before_the_passphrase(page):
    os.truncate(seal("a.wseal", b""), 1100 * 1000 * 1000)
    page.choose("a.wseal")
    assert "At 1.1 GB, this is too large for this browser" in page.problem


def test_too_large_a_file_with_a_hidden_name_is_refused_before_it_is_read(page):
    page.ask("pretend", SMALL_PHONE)
    member = tarfile.TarInfo("a")
    member.size = 9 * MIB
    spoil(seal("a.wseal", member.tobuf() + bytes(9 * MIB + 1024), is_archive=True), 5 * MIB)
    page.open("a.wseal")
    assert "up to 5 MB" in page.problem


def test_downloads_that_the_browser_still_holds_count(page):
    page.ask("pretend", SMALL_PHONE)
    content = {"data": bytes(3 * 1000 * 1000)}
    page.open(seal_members("a.wseal", ("one", content), ("two", content)))
    page.click("#save")
    page.finish()
    assert "At 6 MB, this is too large" in page.problem
    for _ in range(2):  # The second time takes no more room.
        assert page.save_member("one").read_bytes() == content["data"]
    page.click("[aria-label='Save two']")
    page.finish()
    assert "still holds what you saved before" in page.problem
