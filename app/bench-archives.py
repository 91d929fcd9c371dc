#!/usr/bin/env python3
"""Times work on archives as whole processes, beside tar, zstd, age, par2 and 7-Zip.

Warpseal and age both get a key, so no figure includes a key derivation. Inputs are cached, and
every result is synced, as Warpseal's always are.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

MIB = 1 << 20
WARPSEAL = '"$WARPSEAL"'
KEY = "-q --key-file key"


def shell(command: str) -> None:
    subprocess.run(["bash", "-o", "pipefail", "-c", command], check=True)


def report(name: str, command: str, runs: int, before: str = ":", result: str = "") -> None:
    """Prints the median run, and the size of the files that `result` matches."""
    timings = []
    for _ in range(runs):
        shell(before)
        began = time.perf_counter()
        process = subprocess.Popen(["bash", "-o", "pipefail", "-c", command])
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode != 0:
            raise SystemExit(f"failed: {command}")
        timings.append(
            (time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
        )
    seconds, cpu_seconds, peak_kib = sorted(timings)[(runs - 1) // 2]
    size = f"{sum(path.stat().st_size for path in Path().glob(result)):14,}" if result else ""
    print(f"{name:44}{seconds:8.3f}{cpu_seconds:8.2f}{peak_kib / 1024:9.0f}{size}", flush=True)


def noise(mib: int) -> str:
    return f"head -c {mib * MIB} /dev/zero | openssl enc -aes-128-ctr -K {'0' * 32} -iv {'0' * 32}"


def time_index(options: argparse.Namespace) -> None:
    for number in range(options.members):
        Path(f"in/{number // 100}").mkdir(parents=True, exist_ok=True)
        Path(f"in/{number // 100}/IMG_{number}.jpg").write_text("small")
    shell(f"{noise(options.archive_mib)} >in/large")
    report("encrypt", f"{WARPSEAL} encrypt {KEY} in -o a", 1, result="a")
    report(
        f"list {options.members} members", f"{WARPSEAL} list -l {KEY} a >/dev/null", options.runs
    )
    report(
        "one member",
        f"{WARPSEAL} decrypt {KEY} a --only in/0/IMG_7.jpg -o out",
        options.runs,
        "rm -f out",
    )


def time_compression(options: argparse.Namespace) -> None:
    shell(f"mkdir noise && {noise(options.mib)} >noise/file && age-keygen -o age.key 2>/dev/null")
    for folder in map(Path, [*options.tree, "noise"]):
        tar = f"tar -C '{folder.parent}' -c '{folder.name}'"
        shell(f"{tar} | wc -c | sed 's/$/ bytes of tar in {folder.name}/'")
        for level in options.levels.split(","):
            ours = f"{WARPSEAL} encrypt {KEY} '{folder}' --level {level} -o a"
            theirs = f"{tar} | zstd -T0 -{level} | age -e -i age.key -o b && sync b"
            report(f"  level {level}: warpseal", ours, options.runs, "rm -f a", "a")
            report(f"  level {level}: tar | zstd -T0 | age", theirs, options.runs, "rm -f b", "b")
        theirs = "mkdir out && age -d -i age.key b | zstd -d | tar -xC out && sync -f out"
        report("  back: warpseal", f"{WARPSEAL} decrypt {KEY} a -o out", options.runs, "rm -rf out")
        report("  back: age | zstd | tar", theirs, options.runs, "rm -rf out")


def time_parity(options: argparse.Namespace) -> None:
    shell(f"{noise(options.mib)} | {WARPSEAL} encrypt {KEY} - >sealed")
    report(
        "protect",
        f"{WARPSEAL} protect -q sealed",
        options.runs,
        "rm -f sealed.parity",
        "sealed.parity",
    )
    if shutil.which("par2") and not options.no_par2:
        report(
            "par2 create -r5",
            "par2 create -q -q -r5 ./sealed >/dev/null && sync *.par2",
            1,
            result="*.par2",
        )
    spoil = f"head -c {options.mib * MIB * 3 // 100} /dev/zero 1<>sealed"
    report("repair a run of 3%", f"{WARPSEAL} repair -q sealed 2>/dev/null", options.runs, spoil)
    shell(f"{WARPSEAL} verify {KEY} sealed")


def time_update(options: argparse.Namespace) -> None:
    """Neither program compresses. 7-Zip's times include a key derivation."""
    shell(f"mkdir photos small && {noise(options.mib)} | split -b 4M - photos/ && echo new >new")
    shell(f"{noise(options.members * 3000 // MIB)} | split -b 3000 -a 5 - small/")
    seven = "7zz -bso0 -bsp0 -mx0 -mhe -pbench"
    keyed = f"{KEY} --engine {options.engine}"
    for folder in ("photos", "small"):
        print(f"{len(os.listdir(folder))} files in {folder}")
        commands = [
            ("encrypt --verify", f"{WARPSEAL} encrypt {keyed} --verify {folder} -o a", "rm -f a"),
            ("verify", f"{WARPSEAL} verify {keyed} a", ":"),
            ("update", f"{WARPSEAL} update {keyed} a new --into {folder}", ":"),
            ("rekey", f"{WARPSEAL} rekey {keyed} a --recovery-key key", ":"),
        ]
        if shutil.which("7zz"):
            shell(f"{seven} a b.7z {folder}")
            commands.append(("7zz u", f"{seven} u b.7z new && sync b.7z", "touch new"))
            commands.append(("7zz t", f"{seven} t b.7z", ":"))
        for name, command, before in commands:
            report(f"  {name}", command, options.runs, f"{before}; sync")
        shell("rm -f a b.7z")


def main() -> None:
    studies = {
        "index": time_index,
        "compression": time_compression,
        "parity": time_parity,
        "update": time_update,
    }
    built = Path(__file__).resolve().parents[1] / "build/release/bin/warpseal"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=studies)
    parser.add_argument("--folder", default="/dev/shm", help="where the files go")
    parser.add_argument("--mib", type=int, default=1024, help="the size of the random file")
    parser.add_argument("--archive-mib", type=int, default=10240, help="for the index")
    parser.add_argument("--members", type=int, default=200_000, help="for the index and update")
    parser.add_argument("--engine", default="auto", help="for update")
    parser.add_argument(
        "--tree",
        action="append",
        default=[],
        type=os.path.abspath,
        help="a real folder to compress",
    )
    parser.add_argument("--levels", default="3", help="with commas")
    parser.add_argument("--no-par2", action="store_true", help="it takes minutes on large files")
    parser.add_argument("--runs", type=int, default=3, help="the median run is shown")
    parser.add_argument("--program", default=built if built.exists() else shutil.which("warpseal"))
    options = parser.parse_args()
    os.environ["WARPSEAL"] = str(Path(options.program).resolve())
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        os.chdir(folder)
        shell(f"{WARPSEAL} keygen -q -o key")
        print(f"{'':44} seconds   CPU s peak MiB         bytes", flush=True)
        studies[options.study](options)


if __name__ == "__main__":
    main()
