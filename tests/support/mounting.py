"""Mounting a .wseal file for the length of a test."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cache

import pytest
from support.product import PROGRAM, need_linux


@cache
def why_no_mount():
    if not shutil.which("fusermount3") or not os.access("/dev/fuse", os.R_OK | os.W_OK):
        return "FUSE"
    with tempfile.TemporaryDirectory() as folder:
        # Given no socket to hand the mount to, fusermount3 cannot be the probe.
        probe = ["unshare", "--mount", "mount", "-t", "tmpfs", "tmpfs", folder]
        if os.geteuid() == 0 and subprocess.run(probe, capture_output=True).returncode != 0:
            return "the right to mount"
    return None


def need_mount():
    need_linux("FUSE")
    if why_no_mount():
        pytest.skip(f"needs {why_no_mount()}")


def mount_options(folder):
    """The options of the mount at `folder`, even a dead one, or None."""
    path = os.path.abspath(folder).replace(" ", r"\040")
    with open("/proc/self/mounts", errors="replace") as table:
        rows = [line.split() for line in table]
    return next((row[3].split(",") for row in rows if row[1] == path), None)


@contextmanager
def mounted(file, folder="view"):
    """Gives the running `warpseal mount`, once the folder can be used."""
    need_mount()
    command = [PROGRAM, "mount", "--json", "--passphrase-file", "../pass", file, folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # Under nohup it would inherit, and respect, a wish to ignore hang-ups.
    command = ["env", "--default-signal=HUP", *command]
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            report = json.loads(process.stdout.readline())
            assert report["ok"], report
            yield process
        finally:
            process.terminate()
