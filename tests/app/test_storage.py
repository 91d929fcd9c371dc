"""Real failures of the place that the output goes to."""

import errno
import os
import resource
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from support.messages import reported
from support.product import (
    MIB,
    NO_SPACE,
    PROGRAM,
    UNDER_WINE,
    decrypt,
    encrypt,
    linux_only,
    names,
    random_file,
)


def test_a_file_that_cannot_fit_is_refused_before_the_work(small_disk):
    said = encrypt(random_file("a", 2 * MIB), "-o", small_disk / "out", expect=1).stderr
    assert reported(said, "drive_full")
    assert reported(said, "cannot_write_where_free", "2.10 MB", "1.05 MB", about="out")
    assert names(small_disk) == []


@pytest.mark.parametrize("free", [0, MIB // 2, MIB - 8192], ids=["start", "middle", "last write"])
@pytest.mark.usefixtures("key_as_passphrase")
def test_a_disk_that_fills_leaves_nothing(small_disk, free):
    sealed = encrypt("-", input=os.urandom(MIB - 8191)).stdout
    random_file(small_disk / "other", MIB - free)
    for done in (
        encrypt("-", "-o", small_disk / "out", input=sealed, expect=1),
        decrypt("-", "-o", small_disk / "out", input=sealed, expect=1),
    ):
        assert reported(done, "drive_full")
        assert reported(done, "cannot_write", about="out")
        assert NO_SPACE in done.stderr
    assert names(small_disk) == ["other"]


def test_a_read_only_folder_is_named_as_the_cause(small_disk):
    subprocess.run(["mount", "-o", "remount,ro", small_disk], check=True)
    said = encrypt(random_file("a", 1), "-o", small_disk / "out", expect=1).stderr
    assert reported(said, "no_permission" if UNDER_WINE else "read_only_drive")
    assert not UNDER_WINE or reported(said, "cannot_create", about="out")


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (MIB, MIB))


@linux_only("resource limits")
def test_a_file_size_limit_is_an_error_and_not_a_signal():
    content = random_file("a", 2 * MIB).read_bytes()
    assert reported(encrypt("a", preexec_fn=limit_file_size, expect=1), "file_size_limit")
    piped = encrypt("-", "-o", "b", input=content, preexec_fn=limit_file_size, expect=1)
    assert os.strerror(errno.EFBIG).encode() in piped.stderr or reported(piped, "file_size_limit")
    assert names() == ["a"]


@linux_only("resource limits")
def test_a_file_size_limit_is_named_when_the_input_is_a_pipe():
    done = encrypt("-", "-o", "b", input=bytes(2 * MIB), preexec_fn=limit_file_size, expect=1)
    assert reported(done, "file_size_limit")


def test_a_name_that_becomes_too_long_is_refused():
    assert reported(encrypt(random_file("x" * 255, 1), expect=1), "name_too_long")
    assert len(names()) == 1


@linux_only("pipes and devices")
def test_a_closed_pipe_and_a_full_device_are_errors():
    random_file("a", 3 * MIB)
    reader, writer = os.pipe()
    os.close(reader)
    assert reported(encrypt("a", "-o", "-", stdout=writer, expect=1), "broken_pipe")
    os.close(writer)
    assert reported(encrypt("a", "-o", "/dev/full", expect=1), "drive_full")


@linux_only("users")
def test_an_unreadable_input_is_named():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        random_file(folder / "locked", 1).chmod(0)
        command = [
            shutil.copy(PROGRAM, folder),
            "encrypt",
            folder / "locked",
            "--passphrase-file",
            "-",
        ]
        user = "nobody" if os.geteuid() == 0 else None
        done = subprocess.run(command, input=b"secret", capture_output=True, user=user)
        assert done.returncode == 1
        assert reported(done, "no_permission")
        assert reported(done, "cannot_read", about="locked")
        assert names(folder) == ["locked", "warpseal"]


def test_of_several_runs_racing_for_one_output_exactly_one_wins():
    inputs = [random_file(f"in{i}", MIB) for i in range(4)]
    options = ["--kdf", "fast", "--passphrase-file", "../pass", "-o", "out", "-q"]
    runs = [
        subprocess.Popen([PROGRAM, "encrypt", path, *options], stderr=subprocess.DEVNULL)
        for path in inputs
    ]
    codes = [run.wait() for run in runs]
    assert sorted(codes) == [0, 1, 1, 1]
    assert decrypt("out", "-o", "-").stdout == inputs[codes.index(0)].read_bytes()


@pytest.mark.usefixtures("key_as_passphrase")
def test_a_real_exfat_drive_takes_files_and_folders(stick):
    os.mkdir("folder")
    content = random_file("folder/a", 2 * MIB).read_bytes()
    encrypt("folder", "folder/a", "--verify", "-o", stick)
    decrypt(stick / "a.wseal", stick / "folder.wseal")
    decrypt(stick / "a.wseal", expect=1)
    decrypt(stick / "a.wseal", "--force")
    assert (stick / "a").read_bytes() == (stick / "folder/a").read_bytes() == content
    assert names(stick) == ["a", "a.wseal", "folder", "folder.wseal"]


@linux_only("mapped files")
def test_a_tmpfs_that_fills_under_a_mapping_is_an_error_and_not_a_signal(small_disk):
    subprocess.run(["mount", "-o", "remount,size=600m", small_disk], check=True)
    with open("a", "wb") as sparse:
        sparse.truncate(500 * MIB)
    options = ["--kdf", "fast", "--passphrase-file", "../pass", "-o", small_disk / "out"]
    with subprocess.Popen([PROGRAM, "encrypt", "a", *options], stderr=subprocess.PIPE) as job:
        while shutil.disk_usage(small_disk).used < 4 * MIB:
            assert job.poll() is None
        with open(small_disk / "other", "wb") as other:
            job.send_signal(signal.SIGSTOP)
            os.posix_fallocate(other.fileno(), 0, 200 * MIB)
            job.send_signal(signal.SIGCONT)
        assert reported(job.stderr.read(), "drive_full")
    assert (job.returncode, names(small_disk)) == (1, ["other"])
