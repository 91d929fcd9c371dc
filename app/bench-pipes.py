#!/usr/bin/env python3
"""Times `encrypt - | decrypt -` beside `cat | cat`: the rate, the memory, and a frame's delay."""

import argparse
import fcntl
import os
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import IO, NamedTuple

MIB = 1 << 20
FRAME_BYTES = 3840 * 2160 * 3
FRAMES_A_SECOND = 60


class Passage(NamedTuple):
    seconds: float
    delays: list[float]  # From when each frame was due until its last byte came out.
    peak_mib: int


def send(pipe: IO[bytes], frames: int, start: float, interval: float) -> None:
    frame = os.urandom(MIB) * (FRAME_BYTES // MIB) + bytes(FRAME_BYTES % MIB)
    with pipe:
        for number in range(frames):
            time.sleep(max(0, start + number * interval - time.perf_counter()))
            pipe.write(frame)
            pipe.flush()


def peak_mib(process: int) -> int:
    with open(f"/proc/{process}/status") as status:
        return int(status.read().split("VmHWM:")[1].split()[0]) >> 10


def pass_frames(commands: list[list[str]], frames: int, interval: float) -> Passage:
    first = subprocess.Popen(commands[0], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    second = subprocess.Popen(commands[1], stdin=first.stdout, stdout=subprocess.PIPE)
    assert first.stdin
    assert first.stdout
    assert second.stdout
    # Warpseal widens its pipes, so cat gets wide ones too.
    for pipe in (first.stdin, first.stdout, second.stdout):
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, MIB)
    start = time.perf_counter() + 2  # The card has started by then.
    delays: list[float] = []
    buffer, received, peak = bytearray(MIB), 0, 0
    with ThreadPoolExecutor(1) as pool, first, second:
        pool.submit(send, first.stdin, frames, start, interval)
        while count := os.readv(second.stdout.fileno(), [buffer]):
            received += count
            if received >= (len(delays) + 1) * FRAME_BYTES:
                seconds = time.perf_counter() - start
                delays.append(seconds - len(delays) * interval)
                if len(delays) == frames - 3:
                    peak = max(peak_mib(first.pid), peak_mib(second.pid))
    if first.returncode or second.returncode or received != frames * FRAME_BYTES:
        raise SystemExit(f"failed: {commands}")
    return Passage(seconds, delays, peak)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="warpseal")
    parser.add_argument("--engines", nargs="+", default=["cpu", "gpu"])
    parser.add_argument("--frames", type=int, default=400, help="of 25 MB, for the rate")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        key = os.path.join(folder, "key")
        subprocess.run([options.program, "keygen", "-q", "-o", key], check=True)
        pipelines = {"cat": [["cat"], ["cat"]]}
        for engine in options.engines:
            rest = ["-", "-q", "--key-file", key, "--engine", engine]
            pipelines[engine] = [[options.program, verb, *rest] for verb in ("encrypt", "decrypt")]
        for name, commands in pipelines.items():
            long = pass_frames(commands, options.frames, 0)
            paced = pass_frames(commands, options.frames // 10, 1 / FRAMES_A_SECOND)
            print(
                f"{name:4}{options.frames * FRAME_BYTES / long.seconds / 1e9:6.2f} GB/s;"
                f" {long.peak_mib} MiB, and {paced.peak_mib} for a tenth of the length;"
                f" a frame is whole after {statistics.median(paced.delays) * 1e3:.1f} ms,"
                f" at most {max(paced.delays) * 1e3:.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
