"""Files large enough for direct I/O, on filesystems that have it and that do not."""

import os
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from support.messages import reported
from support.product import (
    MIB,
    NO_SPACE,
    PROGRAM,
    decrypt,
    encrypt,
    json_lines,
    linux_only,
    names,
    random_file,
    warpseal,
)
from support.waiting import wait_for
from test_power_cut import after_a_power_cut

pytestmark = pytest.mark.usefixtures("key_as_passphrase")

SIZE = 40 * MIB + 777


def cached_bytes(path):
    return int(subprocess.check_output(["fincore", "--bytes", "--noheadings", "-o", "RES", path]))


def evict(path):
    with open(path, "rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@pytest.fixture(params=["-b 4096", "-b 1024"])
def drive(request):
    """ext4 without a journal, which keeps only what was synced, on large and small sectors."""
    os.mkdir("drive")
    sector = 4096 if "4096" in request.param else 512
    script = f"""mkfs.ext4 -q {request.param} -O ^has_journal image 200M || exit
        loop=$(losetup -f --show --sector-size {sector} image) || exit
        mount $loop drive; status=$?; losetup -d $loop; exit $status"""
    if subprocess.run(script, shell=True, capture_output=True).returncode != 0:
        pytest.skip("needs e2fsprogs and the right to mount")
    yield Path("drive")
    subprocess.run(["umount", "drive"], check=True)


@linux_only("direct I/O")
def test_a_large_job_leaves_the_page_cache_alone(drive, engine):
    content = random_file(drive / "a", SIZE).read_bytes()
    evict(drive / "a")
    encrypt(drive / "a", "--engine", engine)
    (report,) = json_lines(
        decrypt(drive / "a.wseal", "-o", drive / "b", "--engine", engine, "--json").stdout
    )
    assert max(cached_bytes(drive / name) for name in ("a", "a.wseal", "b")) < SIZE / 4
    assert report["cpu_seconds"] > 0
    assert (drive / "b").read_bytes() == content


@pytest.mark.parametrize("option", ["--verify", "--remove-original"])
def test_a_large_result_lasts_through_a_power_cut(drive, option):
    content = random_file("a", SIZE).read_bytes()
    encrypt("a", "-o", drive / "a.wseal", option)
    assert decrypt("-", input=after_a_power_cut("a.wseal")).stdout == content


def test_a_large_unpacked_member_lasts_through_a_power_cut(drive):
    os.mkdir("folder")
    content = random_file("folder/a", SIZE).read_bytes()
    encrypt("folder", "--verify")
    decrypt("folder.wseal", "-o", drive / "back")
    assert after_a_power_cut("back/a") == content
    assert os.stat(drive / "back/a").st_blocks * 512 < SIZE + MIB


def test_a_drive_that_fills_under_direct_writes_leaves_nothing(drive):
    os.mkdir("folder")
    Path("folder/a").write_bytes(bytes(100 * MIB))
    os.link("folder/a", "../a")  # With a second name, its size is not counted on in advance.
    Path("folder/b").write_bytes(bytes(110 * MIB))
    done = encrypt("folder", "-o", drive / "out", expect=1)
    assert reported(done, "drive_full")
    assert reported(done, "cannot_write")
    assert NO_SPACE in done.stderr
    assert names(drive) == ["lost+found"]


@linux_only("direct I/O")
def test_a_process_with_little_memory_takes_the_other_path():
    evict(random_file("a", SIZE))
    limit = (200 * MIB, 200 * MIB)
    warpseal("keygen", "-o", "key")
    warpseal(
        "encrypt",
        "a",
        "--verify",
        "--key-file",
        "key",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, limit),
    )
    assert cached_bytes("a") > SIZE / 2


def test_tmpfs_and_exfat_take_the_other_path(small_disk, stick):
    subprocess.run(["mount", "-o", "remount,size=128m", small_disk], check=True)
    content = random_file("a", SIZE).read_bytes()
    for place in (small_disk, stick):
        evict(shutil.copy("a", place))
        encrypt(place / "a", "--verify", "--remove-original")
        decrypt(place / "a.wseal")
        assert (place / "a").read_bytes() == content


@linux_only("systemd-inhibit")
def test_a_long_job_holds_off_sleep_until_it_ends(tmp_path):
    inhibitor = tmp_path / "systemd-inhibit"
    inhibitor.write_text('#!/bin/sh\necho "$$ $*" >"$0.new"; mv "$0.new" "$0.log"; exec cat\n')
    inhibitor.chmod(0o700)
    log = tmp_path / "systemd-inhibit.log"
    warpseal("keygen", "-o", "key")
    with subprocess.Popen(
        [PROGRAM, "encrypt", "-", "-o", "out", "--key-file", "key", "-q"],
        stdin=subprocess.PIPE,
        env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"},
    ) as job:
        wait_for(log.exists)
        process, what, *_ = log.read_text().split()
        assert ("sleep" in what, Path("/proc", process).exists()) == (True, True)
    assert (job.returncode, Path("/proc", process).exists()) == (0, False)


def test_openssl_is_named_with_whether_it_uses_vaes():
    without = {**os.environ, "OPENSSL_ia32cap": ":~0x20000000000"}
    assert b"without VAES" in warpseal("devices", env=without).stdout
