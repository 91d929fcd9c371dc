"""The built page, used as a person would use it: with clicks, keys and chosen files."""

import base64
import html
import json
import os
import shutil
from pathlib import Path

import pytest
from support.product import PASSPHRASE, ROOT
from support.waiting import wait_for

PAGE = Path(os.environ.get("WARPSEAL_PAGE", ROOT / "build/release/share/warpseal/open-wseal.html"))
PROBES = Path(__file__).with_name("probes.js").read_text().replace("\nexport ", "\n")
TAB, ENTER = "\ue004", "\ue007"
slow = pytest.mark.skipif(bool(os.environ.get("CI")), reason="CI cannot spare the seconds")


def attachment(sealed, name=None):
    """The text of one HTML file that holds the page and a .wseal file."""
    tag = f'<script type="application/x-wseal" data-name="{html.escape(name or str(sealed))}">\n'
    lines = base64.encodebytes(Path(sealed).read_bytes())
    return PAGE.read_bytes() + tag.encode() + lines + b"</script>\n"


class Page:
    def __init__(self, browser, path=PAGE):
        self.browser = browser
        browser.visit(path)
        self.finish()

    @staticmethod
    def probe(name, arguments, then):
        call = f"{name}(...{json.dumps(arguments)})"
        return f"(async () => {{ {PROBES}; const found = await {call}; return {then}; }})()"

    def ask(self, name, *arguments):
        answer = self.browser.evaluate(self.probe(name, arguments, "JSON.stringify([found])"))
        return json.loads(answer)[0]

    def node(self, name, *arguments):
        return self.browser.element(self.probe(name, arguments, "found"))

    def texts(self, selector):
        return self.ask("texts", selector)

    @property
    def screen(self):
        return self.ask("screen")

    @property
    def problem(self):
        return "".join(self.texts(".problem"))

    def act(self, kind, *actions):
        self.browser.perform({"type": kind, "id": kind, "actions": actions})

    def click(self, selector):
        origin = self.browser.origin_at(self.node("inView", selector))
        self.act(
            "pointer",
            {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        )

    def press(self, keys):
        self.act("key", *({"type": t, "value": key} for key in keys for t in ("keyDown", "keyUp")))

    def paste(self, text):
        self.browser.evaluate(f"document.execCommand('insertText', false, {json.dumps(text)})")

    def give(self, chooser, files):
        paths = [str(Path(file).resolve()) for file in files]
        self.browser.set_files(chooser, paths)

    def choose(self, *files):
        chooser = "#sealed-input" if self.screen == "choose-sealed" else "#plain-input"
        changes = self.ask("choicesMade")
        self.give(self.node("find", chooser), files)
        wait_for(lambda: self.ask("choicesMade") > changes)
        self.finish()

    def drop(self, *files):
        self.give(self.node("dropSource"), files)
        assert self.ask("drop")
        self.finish()

    def finish(self, seconds=60):
        wait_for(lambda: self.ask("becomesIdle"), seconds)

    def enter(self, secret):
        self.paste(secret)
        self.press(ENTER)
        self.finish()

    def open(self, *files, secret=PASSPHRASE):
        self.choose(*files)
        if self.screen == "ask-secret":
            self.enter(secret)

    def choose_to_encrypt(self, *files):
        self.click("[data-goes-to=choose-plain]")
        self.choose(*files)

    def enter_new(self, passphrase=PASSPHRASE, repeated=None):
        self.paste(passphrase)
        self.press(TAB)
        self.paste(repeated or passphrase)
        self.press(ENTER)

    def download(self, action, seconds=30):
        """The file that `action` makes the browser save, moved to ../saved."""
        action()
        if self.browser.has_save_dialog:
            self.browser.desktop.save_into(self.browser.downloads)
        self.finish(seconds)
        assert not self.problem, self.problem
        file = self.browser.next_download(seconds)
        Path("../saved").mkdir(exist_ok=True)
        return shutil.move(file, Path("../saved").resolve() / file.name)

    def save(self, selector="#save", seconds=30):
        return self.download(lambda: self.click(selector), seconds)

    def save_member(self, path):
        return self.save(f"[aria-label={json.dumps('Save ' + path, ensure_ascii=False)}]")
