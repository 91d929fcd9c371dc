"""The built page, used as a person would use it: with clicks, keys and chosen files."""

import json
import os
import shutil
from pathlib import Path

from support.product import PASSPHRASE, ROOT
from support.waiting import wait_for

PAGE = Path(os.environ.get("WARPSEAL_PAGE", ROOT / "build/release/share/warpseal/open-wseal.html"))
PROBES = Path(__file__).with_name("probes.js").read_text().replace("\nexport ", "\n")
TAB, ENTER = "\ue004", "\ue007"


class Page:
    def __init__(self, browser, path=PAGE):
        self.browser = browser
        browser.visit(path)

    def probe(self, name, *arguments, then="found"):
        call = f"{name}(...{json.dumps(arguments)})"
        return self.browser.evaluate(
            f"(async () => {{ {PROBES}; const found = await {call}; return {then}; }})()"
        )

    def ask(self, name, *arguments):
        return json.loads(self.probe(name, *arguments, then="JSON.stringify([found])")["value"])[0]

    def node(self, name, *arguments):
        return {"sharedId": self.probe(name, *arguments)["sharedId"]}

    def texts(self, selector):
        return self.ask("texts", selector)

    @property
    def screen(self):
        return self.ask("screen")

    @property
    def problem(self):
        return "".join(self.texts(".problem"))

    def act(self, kind, *actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.browser.in_tab("input.performActions", actions=[source])

    def click(self, selector):
        origin = {"type": "element", "element": self.node("inView", selector)}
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
        self.browser.in_tab("input.setFiles", element=chooser, files=paths)

    def answered(self, action):
        """Does what hands files to the page, and waits for its next screen or new complaint."""
        before = self.screen, self.problem
        action()
        wait_for(lambda: (self.screen, self.problem) != before)
        wait_for(lambda: self.problem or not self.screen.startswith("choose"))

    def choose(self, *files):
        chooser = self.node("find", f"#{self.screen.removeprefix('choose-')}-input")
        self.answered(lambda: self.give(chooser, files))

    def drop(self, *files):
        def release():
            assert self.ask("drop")

        self.give(self.node("dropSource"), files)
        self.answered(release)

    def finish(self, seconds=60):
        wait_for(lambda: self.screen != "working", seconds)

    def enter(self, secret):
        self.paste(secret)
        self.press(ENTER)
        self.finish()

    def open(self, *files, secret=PASSPHRASE):
        self.choose(*files)
        if self.screen == "ask-secret":
            self.enter(secret)

    def start_encrypting(self, file, passphrase=PASSPHRASE, repeated=None):
        self.click("[data-goes-to=choose-plain]")
        self.choose(file)
        self.paste(passphrase)
        self.press(TAB)
        self.paste(repeated or passphrase)
        self.press(ENTER)

    def download(self, action, seconds=30):
        """The file that `action` makes the browser save, moved to ../saved."""
        action()
        file = self.browser.next_download(seconds)
        Path("../saved").mkdir(exist_ok=True)
        return shutil.move(file, Path("../saved").resolve() / file.name)

    def save(self, selector="#save", seconds=30):
        return self.download(lambda: self.click(selector), seconds)

    def save_member(self, path):
        return self.save(f"[aria-label={json.dumps('Save ' + path, ensure_ascii=False)}]")
