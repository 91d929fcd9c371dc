"""Running the built command line, and the things that several tests need to know."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
PROGRAM = os.environ.get("WARPSEAL_PROGRAM", str(ROOT / "build/release/bin/warpseal"))
UNDER_WINE = "WARPSEAL_EXE" in os.environ
PASSPHRASE = "correct horse battery staple"
RECOVERY_KEY = ROOT / "tests/data/v1/recovery.key"
MIB = 1 << 20
# The system's own words.
NO_SPACE = b"Disk full" if UNDER_WINE else b"No space left"


def warpseal(*arguments, expect=0, **options):
    """Runs it with no terminal, and checks the exit code unless `expect` is None."""
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    options.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run(
        [PROGRAM, *arguments],
        stderr=subprocess.PIPE,
        start_new_session=True,
        timeout=300,
        **options,
    )
    assert expect is None or done.returncode == expect, (
        done.returncode,
        done.stderr.decode(errors="replace"),
    )
    return done


def encrypt(*arguments, **options):
    """Needs the `workspace` fixture, as the other keyed commands do."""
    return warpseal(
        "encrypt", "--kdf", "fast", "--passphrase-file", "../pass", *arguments, **options
    )


def keyed(command, *arguments, **options):
    return warpseal(command, "--passphrase-file", "../pass", *arguments, **options)


def decrypt(*arguments, **options):
    return keyed("decrypt", *arguments, **options)


def shown(path):
    """A path that it has put together, as it writes it."""
    return path.replace("/", "\\") if UNDER_WINE else path


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]


def names(folder="."):
    return sorted(os.listdir(folder))


def random_file(name, size):
    path = Path(name)
    path.write_bytes(os.urandom(size))
    return path


@cache
def why_no_gpu():
    return json.loads(warpseal("devices", "--json").stdout)["reason"]


def need_gpu():
    if why_no_gpu():
        pytest.skip(f"needs a GPU: {why_no_gpu()}")


def linux_only(what):
    """Marks a test, or a case of one, that means nothing to the command line for Windows."""
    return pytest.mark.skipif(UNDER_WINE, reason=f"needs Linux's {what}")


def need_linux(what):
    if UNDER_WINE:
        pytest.skip(f"needs Linux's {what}")


def need_shared(name):
    """A folder of outside test files. If ../shared is there at all, it must have this."""
    if not SHARED.is_dir():
        pytest.skip("needs ../shared")
    assert (SHARED / name).is_dir(), f"../shared/{name} is missing"
    return SHARED / name


@cache
def can_inject_faults():
    return (
        subprocess.run("strace -o /dev/null true", shell=True, capture_output=True).returncode == 0
    )


def strace_filter(fault=""):
    """Options that let strace skip untraced calls. It is faster, but cannot inject signals."""
    return [] if "signal=" in fault else ["--seccomp-bpf"]


def with_fault(calls, fault, *arguments, **options):
    """Runs it while strace spoils system calls. `fault` is such as "error=EIO:when=3"."""
    need_linux("system calls")
    if not can_inject_faults():
        pytest.skip("needs strace, and the right to trace")
    tracer = ["strace", "-f", "-o", "/dev/null", f"-etrace={calls}", f"-einject={calls}:{fault}"]
    return subprocess.run(
        [*tracer, *strace_filter(fault), PROGRAM, *arguments],
        capture_output=True,
        timeout=300,
        **options,
    )
