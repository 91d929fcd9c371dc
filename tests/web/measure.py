"""Opens and encrypts one large file in a browser, and prints the times and the peaks of memory.

Usage, from tests/: python -m web.measure chromium|firefox GIB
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

from support.product import MIB, PASSPHRASE, keyed, warpseal

from web.browsers import Browser
from web.page import ENTER, Page


def anonymous_memory(session):
    """Bytes by process: the largest that runs pages and workers, and the whole browser's."""
    pages, total = 0, 0
    listing = subprocess.check_output(["ps", "-ww", "-o", "pid=,args=", "-s", str(session)])
    for line in listing.decode().splitlines():
        with suppress(OSError, TypeError):  # It has ended.
            status = Path(f"/proc/{line.split()[0]}/status").read_text()
            size = int(re.search(r"RssAnon:\s*(\d+)", status)[1]) << 10
            total += size
            if "--type=renderer" in line or line.endswith(" tab"):
                pages = max(pages, size)
    return pages, total


@contextmanager
def measured(title, browser):
    samples, done = [], threading.Event()

    def sample():
        while not done.wait(0.2):
            samples.append(anonymous_memory(browser.process.pid))

    threading.Thread(target=sample, daemon=True).start()
    start = time.monotonic()
    yield
    done.set()
    pages, total = (max(column) // MIB for column in zip(*samples, strict=True))
    seconds = time.monotonic() - start
    print(f"{title}: {seconds:.1f} s, page's process {pages} MiB, browser {total} MiB", flush=True)


def main(name, gib):
    Path("../pass").write_text(PASSPHRASE)
    with open("large", "wb") as file:
        for _ in range(gib << 10):
            file.write(os.urandom(MIB))
    warpseal("encrypt", "--passphrase-file", "../pass", "large")
    with closing(Browser(name)) as browser:
        page = Page(browser)
        page.choose("large.wseal")
        with measured("open", browser):
            page.press(PASSPHRASE + ENTER)
            page.finish(600)
        assert not page.problem, page.problem
        with measured("save", browser):
            saved = page.save(seconds=600)
        assert filecmp.cmp(saved, "large", shallow=False)
        saved.unlink()

    with closing(Browser(name)) as browser:
        page = Page(browser)
        with measured("encrypt", browser):
            page.start_encrypting("large")
            page.finish(600)
        assert not page.problem, page.problem
        keyed("verify", page.save("#save-sealed", 600), "--against", "large")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.mkdir(f"{folder}/work")
        with chdir(f"{folder}/work"):
            main(sys.argv[1], int(sys.argv[2]))
