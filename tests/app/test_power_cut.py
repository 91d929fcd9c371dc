"""A copy of a mounted filesystem's image is what a power cut would leave of it."""

import os
import subprocess
from pathlib import Path

import pytest
from support.product import MIB, PROGRAM, decrypt, encrypt, linux_only, random_file
from support.waiting import wait_for

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


@pytest.fixture
def drive():
    """ext4 without a journal, which keeps only what was synced."""
    os.mkdir("drive")
    script = "mkfs.ext4 -q -O ^has_journal image 16M && mount -o loop image drive"
    if subprocess.run(script, shell=True, capture_output=True).returncode != 0:
        pytest.skip("needs e2fsprogs and the right to mount")
    yield Path("drive")
    subprocess.run(["umount", "drive"], check=True)


def after_a_power_cut(path):
    subprocess.run(["cp", "--sparse=always", "image", "cut"], check=True)
    subprocess.run(["e2fsck", "-fy", "cut"], capture_output=True)
    return subprocess.run(["debugfs", "-R", f"cat {path}", "cut"], capture_output=True).stdout


def test_the_result_lasts_once_the_original_is_gone(drive):
    content = random_file("a", MIB).read_bytes()
    encrypt("a", "-o", drive / "a.wseal", "--remove-original")
    assert decrypt("-", input=after_a_power_cut("a.wseal")).stdout == content


def test_an_unpacked_folder_lasts(drive):
    os.mkdir("folder")
    content = random_file("folder/a", 5000).read_bytes()
    encrypt("folder")
    decrypt("folder.wseal", "-o", drive / "back")
    assert after_a_power_cut("back/a") == content


@linux_only("pipes")
def test_a_recording_lasts_while_it_is_still_going_on(drive):
    content = os.urandom(10 * 16384)
    command = [PROGRAM, "encrypt", "-", "--live", "-o", drive / "take", "--key-file", "../pass"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as job:
        job.stdin.write(content)
        job.stdin.flush()
        wait_for(lambda: len(after_a_power_cut("take")) > len(content), seconds=20)
        left = after_a_power_cut("take")
    assert decrypt("-", "--salvage", input=left, expect=4).stdout == content


@linux_only("mounts")
def test_members_that_were_restored_into_a_folder_last(drive):
    os.mkdir("folder")
    content = random_file("folder/a", 5000).read_bytes()
    encrypt("folder")
    decrypt("folder.wseal", "--into", drive)
    assert after_a_power_cut("folder/a") == content
