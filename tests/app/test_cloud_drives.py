"""A cloud drive as rclone mounts it. Without a cache it takes files only from start to end."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support.messages import reported
from support.product import MIB, decrypt, encrypt, keyed, names, need_linux, random_file, warpseal
from support.waiting import wait_for

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


@pytest.fixture(scope="module", params=["off", "writes"])
def mount(request, tmp_path_factory):
    """Gives the cache mode, and a folder in which "cloud" is mounted as "drive"."""
    need_linux("FUSE")
    if not shutil.which("rclone"):
        pytest.skip("needs rclone")
    top = tmp_path_factory.mktemp("rclone")
    for name in ("cloud", "drive"):
        (top / name).mkdir()
    options = ["--config", os.devnull, "--cache-dir", "cache", "--vfs-cache-mode", request.param]
    options += ["--vfs-write-back", "2s"]
    with subprocess.Popen(["rclone", "mount", "cloud", "drive", *options], cwd=top) as rclone:
        try:
            wait_for(lambda: os.path.ismount(top / "drive") or rclone.poll() is not None)
            if rclone.poll() is not None:
                pytest.skip("needs the right to mount with FUSE")
            yield request.param, top
        finally:
            rclone.terminate()


@pytest.fixture
def cache_mode(mount, tmp_path):
    """Links "drive" to an empty folder of the mount, and "cloud" to the folder behind that."""
    mode, top = mount
    (top / "drive" / tmp_path.name).mkdir()
    for name in ("cloud", "drive"):
        Path(name).symlink_to(top / name / tmp_path.name)
    return mode


@pytest.mark.parametrize(
    "options",
    [[], ["--verify"], ["--protect"], ["--compress"], ["--split", "2MiB", "--protect", "--verify"]],
)
def test_a_file_is_written_replaced_and_read(cache_mode, options):
    for _ in range(2):
        plain = random_file("a", 5 * MIB).read_bytes()
        encrypt("a", "-o", "drive/", "--force", *options)
        decrypt("drive/a.wseal", "--force")
        assert Path("drive/a").read_bytes() == plain
    if "--protect" in options:
        warpseal("repair", "--check", "drive")
    assert not [name for name in names("drive") if name.startswith(".")]


def test_a_folder_is_moved_there_and_unpacked(cache_mode):
    Path("d/sub").mkdir(parents=True)
    contents = {
        name: random_file(name, size).read_bytes()
        for name, size in [("d/a", 9 * MIB), ("d/sub/b", 10), ("d/c", 0)]
    }
    encrypt("d", "-o", "drive/", "--remove-original")
    decrypt("drive/d.wseal")
    wait_for(
        lambda: all(
            Path("cloud", name).exists() and Path("cloud", name).stat().st_size == len(content)
            for name, content in contents.items()
        )
    )
    assert {name: Path("cloud", name).read_bytes() for name in contents} == contents


def test_a_change_in_place_works_or_names_the_way_out(cache_mode):
    warpseal("keygen", "-o", "../key")
    encrypt(random_file("a", 100_000), "-o", "drive/")
    warpseal("protect", "drive/a.wseal")
    done = keyed("passwd", "drive/a.wseal", "--recovery-key", "../key", expect=None)
    if cache_mode == "off":
        assert (done.returncode, reported(done, "drive_takes_only_uploads")) == (1, True)
    else:
        assert done.returncode == 0
        warpseal("verify", "drive/a.wseal", "--key-file", "../key")
    keyed("verify", "drive/a.wseal", "--against", "a")
