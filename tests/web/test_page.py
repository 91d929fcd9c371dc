"""The page as a whole: its policy, the keyboard, a narrow screen, and what it leaves behind."""

import os
import re
import struct
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support.forge import seal, seal_members
from support.product import PASSPHRASE, ROOT
from support.waiting import wait_for

from web.page import ENTER, PAGE, TAB, Page


def test_it_carries_its_notices_and_nothing_of_the_build():
    text = PAGE.read_text()
    for holder in ("General Public License", "Daniel Dinu", "Meta Platforms", "Rich Felker"):
        assert holder in text
    assert str(ROOT) not in text
    assert "build/" not in text


def test_policy_stops_requests(browser):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        Page(browser).ask("request", url)
        with_policy = list(asked)
        # Without the policy the same requests arrive, so it is what stopped them.
        Path("bare.html").write_text(re.sub("<meta http-equiv.*", "", PAGE.read_text()))
        Page(browser, Path("bare.html").resolve()).ask("request", url)
        server.shutdown()
    assert with_policy == []
    assert set(asked) == {"/fetch", "/image", "/script", "/worker"}


def test_keyboard_alone(page):
    page.press(TAB)
    assert page.ask("focused") == "pick-sealed"
    page.choose(seal_members("a.wseal", ("one", {"data": b"1"}), ("two", {"data": b"2"})))
    page.press(PASSPHRASE + ENTER)
    page.finish()
    assert page.download(lambda: page.press(TAB * 3 + ENTER)).read_bytes() == b"2"


def test_errors_and_results_are_announced(page):
    def heard(role):
        return wait_for(lambda: page.texts(f"[role={role}]")[0], 10)

    page.open(seal("a.txt.wseal", b"text"), secret="wrong")
    assert heard("alert") == page.problem
    assert page.ask("focused") == "secret"
    page.enter(PASSPHRASE)
    assert "“a.txt” is complete" in heard("status")
    page.save()
    assert "downloads" in heard("status")
    assert page.ask("focused") == "save"


def test_width_of_a_phone(page):
    page.browser.resize(320, 640)
    name = "W" * 200
    assert page.ask("overflow") == 0
    page.choose(seal_members(f"{name}.wseal", (f"{name}/{name}", {"data": b"1"}), ("b", {})))
    assert page.ask("overflow") == 0
    page.enter(PASSPHRASE)
    assert page.save("#members button").read_bytes() == b"1"
    page.click("summary")
    assert page.ask("overflow") == 0


def test_page_answers_while_it_works_and_can_cancel(page):
    slow_slot = struct.pack(">HHIHH", 1, 128, 256 << 10, 32, 4) + bytes(120)
    page.choose(seal("a.wseal", b"text", other_slots=slow_slot * 3))
    page.press("wrong" + ENTER)
    assert page.screen == "working"
    assert len(page.texts("progress")) == 1
    assert page.texts("#save") == page.ask("namelessControls") == []
    page.click("#cancel")
    page.finish()
    assert (page.screen, page.problem) == ("ask-secret", "")
    page.enter(PASSPHRASE)
    assert page.save().read_bytes() == b"text"


def test_no_secret_or_plaintext_reaches_the_browsers_files(page):
    passphrase, marker = os.urandom(12).hex(), os.urandom(12).hex()
    page.choose(seal("a.wseal", marker.encode() * 100000, passphrase=passphrase))
    page.click("#show-secret")
    page.click("#secret")
    page.enter(passphrase)
    assert page.save().stat().st_size == 2400000
    search = ["grep", "-rlFs", "-D", "skip", "-e", passphrase, "-e", marker, page.browser.home]
    planted = page.browser.home / "planted"  # It shows that the search works.
    planted.write_text(marker)
    assert subprocess.run(search, capture_output=True, text=True).stdout == f"{planted}\n"
