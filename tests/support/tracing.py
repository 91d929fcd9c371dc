"""Killing, failing or pausing the command line at one chosen system call, through strace."""

import contextlib
import os
import random
import re
import signal
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from support.product import PROGRAM, ROOT, can_inject_faults, need_linux, strace_filter
from support.waiting import wait_for

CHANGES = "pwrite64,fsync,syncfs,linkat,rename,renameat2,unlinkat,ftruncate,utimensat"


class MomentMissedError(AssertionError):
    """The command ended without making the call that a fault was aimed at."""

    def __init__(self, code, *details):
        super().__init__(code, *details)
        self.code = code


def _start(log, calls, injection, arguments, environment=()):
    need_linux("system calls")
    if not can_inject_faults():
        pytest.skip("needs strace, and the right to trace")
    tracer = ["strace", "-f", "-o", log, f"-etrace=execve,{calls}", *injection]
    tracer += strace_filter(" ".join(injection))
    for setting in environment:
        tracer += ["-E", setting]
    # With several cores, threads would share out the calls differently each time.
    core = random.choice(sorted(os.sched_getaffinity(0)))
    return subprocess.Popen(
        ["taskset", "-c", str(core), *tracer, PROGRAM, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )


def calls_made_by(*arguments, calls=CHANGES):
    """Runs it, and lists the moments that a fault can be aimed at, as (call, count).

    strace counts each thread's calls apart, so only the main thread's are listed.
    """
    with tempfile.NamedTemporaryFile("r") as log:
        _start(log.name, calls, [], arguments).communicate(timeout=300)
        lines = re.findall(r"^(\d+) +(\w+)\(", log.read(), re.MULTILINE)
    seen, moments = Counter(), []
    for thread, call in lines[1:]:
        if thread == lines[0][0]:
            seen[call] += 1
            moments.append((call, seen[call]))
    return moments


def spoiled_at(moment, fault, *arguments):
    """`fault` is "signal=KILL" or such as "error=EIO". Returns the exit code, once it has fired."""
    call, count = moment
    with tempfile.NamedTemporaryFile("r") as log:
        job = _start(log.name, call, [f"-einject={call}:{fault}:when={count}"], arguments)
        job.communicate(timeout=300)
        # How many calls it takes to empty a folder can differ from one run to the next.
        may_be_missed = call == "unlinkat" and count > 1
        if not may_be_missed and not re.search(r"\(INJECTED\)|killed by SIGKILL", log.read()):
            raise MomentMissedError(job.returncode, moment, arguments)
    return job.returncode


@contextlib.contextmanager
def paused_at(moment, *arguments, environment=()):
    """It stands still after that call while the block runs, and has ended after the block."""
    call, count = moment
    with tempfile.NamedTemporaryFile("r") as log:
        injection = [f"-einject={call}:signal=STOP:when={count}"]
        job = _start(log.name, call, injection, arguments, environment)
        wait_for(
            lambda: "stopped by SIGSTOP" in Path(log.name).read_text() or job.poll() is not None,
            300,
        )
        if job.poll() is not None:
            raise MomentMissedError(job.returncode, moment, arguments, job.communicate()[1])
        job.product_pid = int(log.read().split()[0])
        try:
            yield job
        finally:
            # Another thread may reach the same count, and stop it again.
            while job.poll() is None:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(job.product_pid, signal.SIGCONT)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    job.wait(0.05)
            job.said = job.communicate()[1]


def build_no_locks(folder):
    """Returns the library that, preloaded, takes all locks away."""
    library = folder / "no_locks.so"
    source = ROOT / "tests/app/preload/no_locks.cpp"
    subprocess.run(["c++", "-shared", "-fPIC", "-o", library, source], check=True)
    return str(library)
