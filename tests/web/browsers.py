"""Real browsers without a screen, driven through WebDriver BiDi, which both speak."""

import contextlib
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import urllib.request
from pathlib import Path
from tempfile import TemporaryDirectory

from support.waiting import wait_for
from websockets.sync.client import connect

PROGRAMS = {"chromium": ["chromium", "chromedriver"], "firefox": ["firefox-esr"]}


def is_installed(name):
    """A snap does not count: it cannot read the tests' folders."""
    paths = [shutil.which(program) for program in PROGRAMS[name]]
    return all(path and Path(path).resolve().name != "snap" for path in paths)


class Browser:
    """All that it writes, apart from downloads, is in `home`."""

    def __init__(self, name, *, dark=False):
        self.ids, self.events = itertools.count(), []
        self.cleanup = contextlib.ExitStack()
        with self.cleanup:
            self.home, self.downloads = self.temporary_folder(), self.temporary_folder()
            getattr(self, f"start_{name}")(dark)
            self.tab = self.send("browsingContext.create", type="tab")["context"]
            self.send("session.subscribe", events=["browsingContext.downloadEnd"])
            self.cleanup = self.cleanup.pop_all()

    def close(self):
        self.cleanup.close()

    def temporary_folder(self):
        return Path(self.cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))

    def launch(self, command, announcement):
        log = self.home / "log"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                command,
                stdout=output,
                stderr=output,
                env={
                    "PATH": os.environ["PATH"],
                    "HOME": self.home,
                    "TMPDIR": self.home,
                    "LANG": "C.UTF-8",
                },
                start_new_session=True,
            )
        self.cleanup.callback(self.process.wait)
        self.cleanup.callback(os.killpg, self.process.pid, signal.SIGKILL)
        return wait_for(lambda: re.search(announcement, log.read_text()))[1]

    def connect(self, url):
        self.socket = self.cleanup.enter_context(
            connect(url, max_size=None, proxy=None, ping_interval=None)
        )

    def start_chromium(self, dark):
        port = self.launch(["chromedriver", "--port=0"], r"successfully on port (\d+)")
        arguments = [
            "--headless",
            f"--user-data-dir={self.home}/profile",
            f"--blink-settings=preferredColorScheme={int(not dark)}",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),  # It has none for root.
        ]
        preferences = {
            "download.default_directory": str(self.downloads),
            "profile.default_content_setting_values.automatic_downloads": 1,
        }
        options = {"binary": shutil.which("chromium"), "args": arguments, "prefs": preferences}
        wanted = {"alwaysMatch": {"webSocketUrl": True, "goog:chromeOptions": options}}
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        request = json.dumps({"capabilities": wanted}).encode()
        with direct.open(f"http://127.0.0.1:{port}/session", request, timeout=120) as answer:
            self.connect(json.load(answer)["value"]["capabilities"]["webSocketUrl"])

    def start_firefox(self, dark):
        profile = self.home / "profile"
        profile.mkdir()
        preferences = {
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
            "layout.css.prefers-color-scheme.content-override": int(not dark),
            "network.dns.disabled": True,
        }
        (profile / "user.js").write_text(
            "".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
        )
        command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0"]
        self.connect(self.launch(command, r"BiDi listening on (\S+)\n") + "/session")
        self.send("session.new", capabilities={})

    def send(self, method, **parameters):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (answer := json.loads(self.socket.recv(timeout=120))).get("id") != number:
            self.events.append(answer)
        assert answer["type"] == "success", answer
        return answer["result"]

    def next_download(self, seconds):
        event = self.events.pop(0) if self.events else json.loads(self.socket.recv(seconds))
        assert event["params"]["status"] == "complete", event
        (file,) = self.downloads.iterdir()
        return file

    def in_tab(self, method, **parameters):
        return self.send(method, context=self.tab, **parameters)

    def evaluate(self, expression):
        answer = self.send(
            "script.evaluate",
            expression=expression,
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]

    def visit(self, path):
        self.in_tab("browsingContext.activate")  # Firefox shows a saved PDF in a tab of its own.
        self.in_tab("browsingContext.navigate", url=Path(path).as_uri(), wait="complete")

    def resize(self, width, height):
        self.in_tab("browsingContext.setViewport", viewport={"width": width, "height": height})
