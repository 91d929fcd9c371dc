#!/usr/bin/env python3
"""Times reading through `warpseal mount`, beside gocryptfs with the same files.

Every timing gets a fresh mount, so no plaintext is cached. The encrypted files are cached as far as
they fit, unless --cold drops them before each timing, which needs root.
"""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

MIB = 1 << 20
VIEW = Path("view")
RANDOM_READS = 5000

Mounter = Callable[[], AbstractContextManager[int]]


def shell(command: str) -> None:
    subprocess.run(["bash", "-o", "pipefail", "-c", command], check=True)


@contextmanager
def mounted(command: list[str]) -> Iterator[int]:
    """Gives the number of the process that serves VIEW."""
    with subprocess.Popen(command) as server:
        while not VIEW.is_mount():
            if server.poll() is not None:
                raise SystemExit(f"failed: {command}")
            time.sleep(0.01)
        try:
            yield server.pid
        finally:
            shell(f"fusermount3 -u {VIEW}")


def make_files(options: argparse.Namespace) -> None:
    for number in range(options.members):
        Path(f"in/small/{number // 100}").mkdir(parents=True, exist_ok=True)
        Path(f"in/small/{number // 100}/{number}.txt").write_bytes(random.randbytes(3000))
    for name, mib in [("large", options.large_mib), ("huge", options.huge_mib)]:
        noise = random.randbytes(MIB)
        with open(f"in/{name}", "wb") as file:
            file.writelines(noise for _ in range(mib))


def read_at_random() -> None:
    with open(VIEW / "large", "rb", buffering=0) as file:
        pages = os.fstat(file.fileno()).st_size // 4096
        for page in random.Random(1).sample(range(pages), RANDOM_READS):
            os.pread(file.fileno(), 4096, page * 4096)


def read_middle_byte() -> None:
    with open(VIEW / "huge", "rb", buffering=0) as file:
        os.pread(file.fileno(), 1, os.fstat(file.fileno()).st_size // 2)


def peak_mib(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def measure(mounter: Mounter, task: Callable[[], None], cold: bool) -> tuple[float, float]:
    """Returns the seconds that the task took, and the server's peak memory."""
    with mounter() as server:
        if cold:
            Path("/proc/sys/vm/drop_caches").write_text("3")
        began = time.perf_counter()
        task()
        return time.perf_counter() - began, peak_mib(server)


def compare(mounters: dict[str, Mounter], options: argparse.Namespace) -> None:
    tasks: dict[str, Callable[[], None]] = {
        f"read {options.large_mib} MiB": partial(
            shell, f"dd if={VIEW}/large of=/dev/null bs=1M status=none"
        ),
        f"{RANDOM_READS} random reads of 4 KiB": read_at_random,
        f"ls -lR of {options.members} files": partial(shell, f"ls -lR {VIEW}/small >/dev/null"),
        "read them all": partial(shell, f"find {VIEW}/small -type f -exec cat {{}} + >/dev/null"),
        f"a byte in the middle of {options.huge_mib} MiB": read_middle_byte,
        "read all of that": partial(shell, f"dd if={VIEW}/huge of=/dev/null bs=1M status=none"),
    }
    print(f"{'':36}" + "".join(f"{name + ' s':>14}{'MiB':>6}" for name in mounters))
    for title, task in tasks.items():
        line = f"{title:36}"
        # They take turns, so that both meet the same noise. The first turn only fills the cache.
        turns = [
            [measure(mounter, task, options.cold) for mounter in mounters.values()]
            for _ in range(options.runs + 1)
        ]
        for runs in zip(*turns[1:], strict=True):
            line += f"{statistics.median(run[0] for run in runs):14.4f}"
            line += f"{max(run[1] for run in runs):6.0f}"
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--warpseal", type=Path, default=Path("build/release/bin/warpseal"))
    parser.add_argument("--folder", default="/var/tmp")
    parser.add_argument("--members", type=int, default=100_000)
    parser.add_argument("--large-mib", type=int, default=1024)
    parser.add_argument("--huge-mib", type=int, default=10240)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--cold", action="store_true")
    options = parser.parse_args()
    program = options.warpseal.resolve()
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        os.chdir(folder)
        make_files(options)
        shell(f"'{program}' keygen -q -o key && '{program}' encrypt -q --key-file key in")
        shell(f"mkdir {VIEW} vault && echo bench >pass")
        shell("gocryptfs -q -init -scryptn 10 -passfile pass vault")
        gocryptfs = partial(mounted, f"gocryptfs -q -fg -passfile pass vault {VIEW}".split())
        with gocryptfs():
            shell(f"cp -r in/. {VIEW} && rm -r in && sync")
        mount = [str(program), "mount", "-q", "--key-file", "key", "in.wseal", str(VIEW)]
        compare({"warpseal": partial(mounted, mount), "gocryptfs": gocryptfs}, options)


if __name__ == "__main__":
    main()
