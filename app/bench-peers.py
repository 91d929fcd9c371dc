#!/usr/bin/env python3
"""Times Warpseal beside cp, age, openssl enc, GnuPG and 7-Zip, as whole processes.

Every tool keeps its defaults. age gets a key instead of a passphrase, because it takes those only
from a terminal; that spares it a key derivation.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
SEAL = '"$WARPSEAL" encrypt $WARPSEAL_KDF -q --passphrase-file pass in -o sealed'
OPEN = '"$WARPSEAL" decrypt -q --passphrase-file pass sealed -o out'
OPENSSL = "openssl enc -aes-256-ctr -pbkdf2 -pass file:pass"
GPG = "gpg --homedir . -q --batch --pinentry-mode loopback --passphrase-file pass"


@dataclass(frozen=True)
class Tool:
    name: str
    program: str
    encrypt: str
    decrypt: str  # Empty if it is only timed encrypting.


FILE_TOOLS = [
    Tool("warpseal", "sh", SEAL, OPEN),
    Tool("warpseal-cpu", "sh", f"{SEAL} --engine cpu", f"{OPEN} --engine cpu"),
    Tool("warpseal-gpu", "nvidia-smi", f"{SEAL} --engine gpu", f"{OPEN} --engine gpu"),
    Tool("warpseal-gpu-verify", "nvidia-smi", f"{SEAL} --engine gpu --verify", ""),
    Tool("warpseal-cpu-verify", "sh", f"{SEAL} --engine cpu --verify", ""),
    Tool("cp", "cp", "cp in sealed", "cp sealed out"),
    Tool("age", "age", "age -e -i age.key -o sealed in", "age -d -i age.key -o out sealed"),
    Tool(
        "openssl", "openssl", f"{OPENSSL} -in in -out sealed", f"{OPENSSL} -d -in sealed -out out"
    ),
    Tool("gpg", "gpg", f"{GPG} -c -o sealed in", f"{GPG} -d -o out sealed"),
    Tool(
        "7z",
        "7zr",
        "7zr a -bso0 -bsp0 -pbench s.7z in && mv s.7z sealed",
        "7zr e -so -pbench sealed >out",
    ),
]
FOLDER_TOOLS = [
    FILE_TOOLS[0],
    Tool(
        "tar+age",
        "age",
        "tar -c in | age -e -i age.key -o sealed",
        "mkdir out && age -d -i age.key sealed | tar -x -C out --strip-components=1",
    ),
]


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def run_once(command: str, source: str, output: str, options: argparse.Namespace) -> Run:
    subprocess.run(f"rm -rf {output}; sync -f .", shell=True, check=True)
    for path in filter(Path.is_file, [Path(source), *Path(source).rglob("*")]):
        with path.open("rb", buffering=0) as file:
            if options.uncached:
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            while not options.uncached and file.read(MIB):
                pass
    synced = options.synced or options.uncached
    began = time.perf_counter()
    process = subprocess.Popen(command + (f" && sync -f {output}" if synced else ""), shell=True)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status != 0:
        raise SystemExit(f"failed: {command}")
    return Run(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


def make_input(size: int, files: int) -> int:
    """Writes incompressible input, 100 files to a folder, and returns its size in bytes."""
    if files:
        for number in range(files):
            Path(f"in/{number // 100}").mkdir(parents=True, exist_ok=True)
            Path(f"in/{number // 100}/{number}").write_bytes(os.urandom(4096))
        return files * 4096
    noise = f"head -c {size} /dev/zero | openssl enc -aes-128-ctr -K {'0' * 32} -iv {'0' * 32} >in"
    subprocess.run(noise, shell=True, check=True)
    return size


def measure(tools: list[Tool], options: argparse.Namespace) -> dict[tuple[str, str], Run]:
    """Returns median runs. Tools take turns, so a change in load affects all of them alike."""
    found: dict[tuple[str, str], list[Run]] = defaultdict(list)
    for turn in range(options.runs):
        for tool in tools:
            found[tool.name, "encrypt"].append(run_once(tool.encrypt, "in", "sealed", options))
            if not tool.decrypt:
                continue
            found[tool.name, "decrypt"].append(run_once(tool.decrypt, "sealed", "out", options))
            if turn == 0 and not options.unchecked:
                subprocess.run([os.environ["WARPSEAL"], "compare", "-q", "in", "out"], check=True)
    return {work: statistics.median_low(timed) for work, timed in found.items()}


def compare(tools: list[Tool], size: int, options: argparse.Namespace) -> None:
    for tool in tools:
        if not shutil.which(tool.program):
            print(f"{tool.name} is skipped: there is no {tool.program}")
    medians = measure([tool for tool in tools if shutil.which(tool.program)], options)
    subprocess.run([os.environ["WARPSEAL"], "devices"], check=True)
    base = "cp" if ("cp", "encrypt") in medians else next(iter(medians))[0]
    print(
        f"tool                 work      seconds    GB/s   CPU s  peak MiB  time, CPU over {base}"
    )
    for (name, work), run in medians.items():
        other = medians[base, work]
        print(
            f"{name:21}{work:9}{run.seconds:8.3f}{size / run.seconds / 1e9:8.2f}"
            f"{run.cpu_seconds:8.2f}{run.peak_bytes / MIB:10.0f}"
            f"  {run.seconds / other.seconds:.2f}  {run.cpu_seconds / other.cpu_seconds:.2f}"
        )


def main() -> None:
    built = Path(__file__).resolve().parents[1] / "build/release/bin/warpseal"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", default="/dev/shm", help="where the files go")
    parser.add_argument("--mib", type=float, default=2048, help="the size of the file")
    parser.add_argument(
        "--files", type=int, default=0, help="a folder of this many 4 KiB files instead"
    )
    parser.add_argument("--tools", help="names with commas; default: all that are installed")
    parser.add_argument("--runs", type=int, default=3, help="the median run is shown")
    parser.add_argument(
        "--synced", action="store_true", help="count a sync, as Warpseal always does"
    )
    parser.add_argument(
        "--uncached", action="store_true", help="read from the drive, and count a sync"
    )
    parser.add_argument("--unchecked", action="store_true", help="do not compare the results")
    parser.add_argument("--earlier", help="another Warpseal to time beside this one")
    parser.add_argument("--kdf", help="Warpseal's key cost")
    parser.add_argument("--program", default=built if built.exists() else shutil.which("warpseal"))
    options = parser.parse_args()
    os.environ["WARPSEAL"] = str(Path(options.program).resolve())
    os.environ["WARPSEAL_KDF"] = f"--kdf {options.kdf}" if options.kdf else ""
    tools = FOLDER_TOOLS if options.files else FILE_TOOLS
    if options.earlier:
        os.environ["EARLIER"] = str(Path(options.earlier).resolve())
        tools = tools + [
            Tool(
                tool.name.replace("warpseal", "earlier"),
                tool.program,
                *(
                    line.replace('"$WARPSEAL"', '"$EARLIER"')
                    for line in (tool.encrypt, tool.decrypt)
                ),
            )
            for tool in tools
            if tool.name.startswith("warpseal")
        ]
    if options.tools:
        tools = [tool for tool in tools if tool.name in ["warpseal", *options.tools.split(",")]]
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        os.chdir(folder)
        Path("pass").write_text("only for this benchmark\n")
        if shutil.which("age-keygen"):
            subprocess.run(["age-keygen", "-o", "age.key"], check=True, capture_output=True)
        compare(tools, make_input(int(options.mib * MIB), options.files), options)


if __name__ == "__main__":
    main()
