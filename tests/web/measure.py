"""Opens, saves and encrypts one large file in a browser, and prints what each step took.

Usage, from tests/: python -m web.measure chromium|chromium-with-dialog|firefox|webkit MEGABYTES
Up to 100 MB, the file comes inside the page.
"""

import filecmp
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import chdir, closing, contextmanager, suppress
from pathlib import Path

from support.product import PASSPHRASE, keyed

from web.browsers import BROWSERS, ChromiumWithDialog
from web.page import ENTER, Page, attachment

MB = 1000 * 1000


def anonymous_memory(browser):
    total = 0
    for process in browser.processes():
        with suppress(OSError, TypeError):  # It has ended.
            status = Path(f"/proc/{process}/status").read_text()
            total += int(re.search(r"RssAnon:\s*(\d+)", status)[1]) << 10
    return total


def own_files(browser):
    """The bytes in its profile, its caches and its temporary folder."""
    return int(subprocess.run(["du", "-sb", browser.home], capture_output=True).stdout.split()[0])


@contextmanager
def measured(title, browser):
    samples, done, before = [], threading.Event(), own_files(browser)

    def sample():
        while not samples or not done.wait(0.2):
            samples.append((anonymous_memory(browser), own_files(browser) - before))

    sampler = threading.Thread(target=sample)
    sampler.start()
    start = time.monotonic()
    try:
        yield
    finally:
        seconds = time.monotonic() - start
        done.set()
        sampler.join()
    memory, growth = (max(column) // MB for column in zip(*samples, strict=True))
    print(f"{title}: {seconds:.1f} s, memory {memory} MB, own files +{growth} MB", flush=True)


def main(kind, megabytes):
    Path("../pass").write_text(PASSPHRASE)
    with open("large", "wb") as file:
        for _ in range(megabytes):
            file.write(os.urandom(MB))
    keyed("encrypt", "large")
    with closing(kind()) as browser:
        page = Page(browser)
        if megabytes <= 100:
            Path("sent.html").write_bytes(attachment("large.wseal"))
            with measured("choose the attachment", browser):
                page.choose("sent.html")
            assert page.screen == "ask-secret", page.problem
            with measured("load the attachment", browser):
                page = Page(browser, "sent.html")
        else:
            page.choose("large.wseal")
        with measured("open", browser):
            page.press(PASSPHRASE + ENTER)
            page.finish(600)
        assert page.screen == "opened", page.problem
        with measured("save", browser):
            saved = page.save(seconds=600)
        assert filecmp.cmp(saved, "large", shallow=False)
        saved.unlink()

    with closing(kind()) as browser:
        page = Page(browser)
        page.choose_to_encrypt("large")
        with measured("encrypt", browser):
            sealed = page.download(page.enter_new, 600)
        keyed("verify", sealed, "--against", "large")


if __name__ == "__main__":
    kinds = BROWSERS | {"chromium-with-dialog": ChromiumWithDialog}
    with tempfile.TemporaryDirectory() as folder:
        os.mkdir(f"{folder}/work")
        with chdir(f"{folder}/work"):
            main(kinds[sys.argv[1]], int(sys.argv[2]))
