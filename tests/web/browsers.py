"""Real browsers: Chromium and Firefox through WebDriver BiDi, and WebKit through WebDriver."""

import contextlib
import http.client
import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from support.waiting import wait_for
from websockets.sync.client import connect

from web.desktop import Desktop


def webdriver(port, method, path, body=None):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as driver:
        driver.request(method, path, None if body is None else json.dumps(body).encode())
        answer = driver.getresponse()
        value = json.load(answer)["value"]
    assert answer.status == 200, value
    return value


class Browser:
    """All that it writes, apart from downloads, is in `home`."""

    programs = ()
    desktop = None
    has_save_dialog = False

    @classmethod
    def is_installed(cls):
        """A snap does not count: it cannot read the tests' folders."""
        paths = [shutil.which(program) for program in cls.programs]
        return all(path and Path(path).resolve().name != "snap" for path in paths)

    def __init__(self, *, dark=False):
        self.cleanup = contextlib.ExitStack()
        with self.cleanup:
            self.home, self.downloads = self.temporary_folder(), self.temporary_folder()
            self.start(dark)
            self.cleanup = self.cleanup.pop_all()

    def close(self):
        self.cleanup.close()

    def temporary_folder(self):
        return Path(self.cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))

    def launch(self, command, **environment):
        environment |= {"PATH": os.environ["PATH"], "HOME": self.home, "TMPDIR": self.home}
        if self.desktop:
            environment["DISPLAY"] = self.desktop.display
        with (self.home / "log").open("w") as output:
            self.process = subprocess.Popen(
                command,
                stdout=output,
                stderr=output,
                env=environment | {"LANG": "C.UTF-8"},
                start_new_session=True,
            )
        self.cleanup.callback(self.process.wait)
        self.cleanup.callback(os.killpg, self.process.pid, signal.SIGKILL)

    def processes(self):
        return subprocess.check_output(["pgrep", "-s", str(self.process.pid)], text=True).split()

    def announced(self, pattern):
        return wait_for(lambda: re.search(pattern, (self.home / "log").read_text()))[1]


class BidiBrowser(Browser):
    viewport = None

    def connect(self, url):
        self.ids, self.events = itertools.count(), []
        self.socket = self.cleanup.enter_context(
            connect(url, max_size=None, proxy=None, ping_interval=None)
        )

    def open_tab(self):
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("session.subscribe", events=["browsingContext.downloadEnd"])

    def send(self, method, **parameters):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (answer := json.loads(self.socket.recv(timeout=120))).get("id") != number:
            self.events.append(answer)
        assert answer["type"] == "success", answer
        return answer["result"]

    def in_tab(self, method, **parameters):
        return self.send(method, context=self.tab, **parameters)

    def result_of(self, expression):
        target = {"context": self.tab}
        answer = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]

    def evaluate(self, expression):
        return self.result_of(expression).get("value")

    def element(self, expression):
        return {"sharedId": self.result_of(expression)["sharedId"]}

    def origin_at(self, element):
        return {"type": "element", "element": element}

    def perform(self, source):
        self.in_tab("input.performActions", actions=[source])

    def set_files(self, element, paths):
        self.in_tab("input.setFiles", element=element, files=paths)

    def visit(self, path):
        self.in_tab("browsingContext.navigate", url=Path(path).resolve().as_uri(), wait="complete")

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        if viewport != self.viewport:  # It is slow, and most tests want the same.
            self.in_tab("browsingContext.setViewport", viewport=viewport)
        self.viewport = viewport

    def next_download(self, seconds):
        event = self.events.pop(0) if self.events else json.loads(self.socket.recv(seconds))
        assert event["params"]["status"] == "complete", event
        (file,) = self.downloads.iterdir()
        return file


class Chromium(BidiBrowser):
    """With no screen it cannot ask where to save, so that is turned off, and it downloads."""

    programs = ("chromium", "chromedriver")
    arguments = ("--headless", "--disable-blink-features=FileSystemAccessLocal")

    def start(self, dark):
        self.launch(["chromedriver", "--port=0"])
        port = int(self.announced(r"successfully on port (\d+)"))
        arguments = [
            *self.arguments,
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
        wanted = {
            "webSocketUrl": True,
            "unhandledPromptBehavior": {"file": "ignore"},
            "goog:chromeOptions": options,
        }
        session = webdriver(port, "POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        self.connect(session["capabilities"]["webSocketUrl"])
        self.open_tab()


class ChromiumWithDialog(Chromium):
    """As people have it: it asks where to save, and lets the page write there."""

    programs = (*Chromium.programs, "Xvfb", "xdotool")
    arguments = ("--disable-gpu",)
    has_save_dialog = True

    def start(self, dark):
        self.desktop = Desktop(self.cleanup)
        super().start(dark)

    def next_download(self, seconds):
        (file,) = self.downloads.iterdir()
        return file


class Firefox(BidiBrowser):
    programs = ("firefox-esr",)

    def start(self, dark):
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
        self.launch(
            ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0"]
        )
        self.connect(self.announced(r"BiDi listening on (\S+)\n") + "/session")
        self.send("session.new", capabilities={})
        self.open_tab()

    def visit(self, path):
        self.in_tab("browsingContext.activate")  # It shows a saved PDF in a tab of its own.
        super().visit(path)


class WebKit(Browser):
    """WebKitGTK's MiniBrowser. Its window is never narrower than its toolbar."""

    programs = ("WebKitWebDriver", "Xvfb")

    def start(self, dark):
        self.desktop = Desktop(self.cleanup)
        (self.home / ".config").mkdir()
        (self.home / ".config/user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{self.downloads}"\n')
        with socket.create_server(("127.0.0.1", 0)) as spare:  # The driver cannot choose a port.
            self.port = spare.getsockname()[1]
        self.launch(
            ["WebKitWebDriver", f"--port={self.port}"],
            GTK_THEME="Adwaita:dark" if dark else "Adwaita",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        wait_for(self.is_listening)
        session = webdriver(self.port, "POST", "/session", {"capabilities": {}})
        self.session = f"/session/{session['sessionId']}"
        self.post("timeouts", script=120000)

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def post(self, command, **body):
        return webdriver(self.port, "POST", f"{self.session}/{command}", body)

    def evaluate(self, expression):
        return self.post("execute/sync", script=f"return {expression}", args=[])

    def element(self, expression):
        return self.evaluate(expression)

    def origin_at(self, element):
        return element

    def perform(self, source):
        self.post("actions", actions=[source])

    def set_files(self, element, paths):
        (reference,) = element.values()
        self.post(f"element/{reference}/value", text="\n".join(paths))

    def visit(self, path):
        self.post("url", url=Path(path).resolve().as_uri())

    def resize(self, width, height):
        self.post("window/rect", width=width, height=height)

    def next_download(self, seconds):
        """It writes in place, and tells no driver when it has finished."""
        (file,) = wait_for(lambda: list(self.downloads.iterdir()), seconds)
        wait_for(lambda: str(file) not in self.open_files(), seconds)
        return file

    def open_files(self):
        folders = [f"/proc/{process}/fd" for process in self.processes()]
        links = ["find", *folders, "-type", "l", "-printf", "%l\\0"]
        return os.fsdecode(subprocess.run(links, capture_output=True).stdout).split("\0")


BROWSERS = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
