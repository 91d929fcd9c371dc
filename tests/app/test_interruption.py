"""Signals and kills at any moment."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from support.messages import reported
from support.product import MIB, PROGRAM, UNDER_WINE, linux_only, names, random_file, warpseal
from support.tracing import calls_made_by, spoiled_at

KEY = ["--key-file", "../key", "--quiet"]


@pytest.fixture(autouse=True)
def _key(workspace):
    """With a key there is no derivation, so the kills land in the work itself."""
    warpseal("keygen", "-o", "../key")


def start(*arguments, **options):
    return subprocess.Popen([PROGRAM, *arguments], stderr=subprocess.DEVNULL, **options)


@linux_only("signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("stuck", ["reading", "writing", "unpacking"])
def test_a_signal_ends_a_job_that_is_stuck_on_a_pipe_and_leaves_nothing_whole(number, stuck):
    os.mkdir("../folder")
    random_file("../folder/file", 20 * MIB)
    data = warpseal("encrypt", "../folder", "-o", "-", *KEY).stdout[: 10 * MIB]
    arguments = {
        "reading": ["encrypt", "-", "-o", "out"],
        "writing": ["encrypt", "../folder", "-o", "-"],
        "unpacking": ["decrypt", "-", "-o", "out"],
    }[stuck]
    with start(*arguments, *KEY, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as job:
        if stuck == "writing":
            job.stdout.read(MIB)
        else:
            job.stdin.write(data)
            job.stdin.flush()
        job.send_signal(number)
        assert job.wait(timeout=30) == 128 + number
    assert names() == (["out.partial.wseal"] if stuck == "reading" else [])


def kill_at_every_change(prepare, arguments, check):
    prepare()
    # Any thread may make a later write, so only the first is sure to be met again.
    moments = [(call, count) for call, count in calls_made_by(*arguments) if call != "pwrite64"]
    assert moments
    moments.append(("pwrite64", 1))
    for moment in moments:
        shutil.rmtree("../work")
        os.mkdir("../work")
        os.chdir("../work")
        prepare()
        spoiled_at(moment, "signal=KILL", *arguments)
        check()


@pytest.fixture
def content():
    plain = random_file("../plain", 3 * MIB).read_bytes()
    warpseal("encrypt", "../plain", *KEY)
    return plain


def holds(name, content):
    return warpseal("decrypt", name, "-o", "-", *KEY, expect=None).stdout == content


@pytest.mark.parametrize("removal", [[], ["--remove-original"]])
def test_a_killed_encryption_loses_nothing(content, removal):
    def check():
        visible = [name for name in names() if not name.endswith(".keep")]
        assert visible in (["a"], ["a", "a.wseal"], ["a.wseal"] if removal else None)
        assert "a" not in names() or Path("a").read_bytes() == content
        assert "a.wseal" not in names() or holds("a.wseal", content)

    kill_at_every_change(
        lambda: shutil.copy("../plain", "a"), ["encrypt", "a", *removal, *KEY], check
    )


def test_a_killed_decryption_leaves_no_plaintext_temporary(content):
    def check():
        assert names() == [] or (names(), Path("a").read_bytes()) == (["a"], content)

    kill_at_every_change(lambda: None, ["decrypt", "../plain.wseal", "-o", "a", *KEY], check)


def test_a_killed_change_of_keys_leaves_a_file_that_opens(content):
    warpseal("keygen", "-o", "../other")

    def check():
        new = warpseal("decrypt", "a", "-o", "-", "--key-file", "../other", expect=None)
        assert new.stdout == content or holds("a", content)

    arguments = ["passwd", "a", "--recovery-key", "../other", "--remove-slot", "1", *KEY]
    kill_at_every_change(lambda: shutil.copy("../plain.wseal", "a"), arguments, check)


def test_a_killed_unpacking_leaves_a_private_stage_that_is_offered_for_clean_up():
    os.mkdir("../folder")
    random_file("../folder/file", 20 * MIB)
    data = warpseal("encrypt", "../folder", "-o", "-", *KEY).stdout
    with start("decrypt", "-", "-o", "out", *KEY, stdin=subprocess.PIPE) as job:
        job.stdin.write(data[: 15 * MIB])
        job.stdin.flush()
        assert warpseal("clean", ".").stdout == b""  # It is still in use.
        job.kill()
    (stage,) = names()
    assert UNDER_WINE or os.stat(stage).st_mode & 0o777 == 0o700
    assert reported(
        warpseal("decrypt", "-", "-o", "out", "--key-file", "../key", input=data), "leftover_found"
    )
    warpseal("clean", ".")
    assert names() == ["out"]
