import shutil
import subprocess

import pytest
from support.product import PASSPHRASE, RECOVERY_KEY, need_gpu, need_linux
from support.tracing import build_no_locks


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """Each test runs in an empty folder, with the passphrase in ../pass."""
    (tmp_path / "pass").write_text(PASSPHRASE + "\n")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture
def key_as_passphrase(workspace):
    """Puts a recovery key in ../pass, which spares Argon2 where the secret is not the point."""
    shutil.copyfile(RECOVERY_KEY, workspace.parent / "pass")


@pytest.fixture(params=["cpu", "gpu"])
def engine(request):
    if request.param == "gpu":
        need_gpu()
    return request.param


@pytest.fixture
def small_disk(workspace):
    """A real filesystem of 1 MiB."""
    disk = workspace.parent / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk]
    if subprocess.run(mount, capture_output=True).returncode != 0:
        pytest.skip("needs the right to mount")
    yield disk
    subprocess.run(["umount", disk], check=True)


@pytest.fixture
def stick(tmp_path):
    """A real exFAT drive, which ignores case and refuses many names."""
    image, place = tmp_path / "exfat.img", tmp_path / "exfat"
    place.mkdir()
    with open(image, "wb") as file:
        file.truncate(128 << 20)
    script = """mkfs.exfat "$0" && loop=$(losetup -f --show "$0") || exit
        mount.exfat-fuse "$loop" "$1"; status=$?; losetup -d "$loop"; exit $status"""
    if subprocess.run(["sh", "-c", script, image, place], capture_output=True).returncode != 0:
        pytest.skip("needs exfat-fuse and the right to mount")
    yield place
    subprocess.run(["umount", place], check=True)


@pytest.fixture(scope="session")
def no_locks(tmp_path_factory):
    """A value for LD_PRELOAD, under which no drive has locks."""
    need_linux("preloaded libraries")
    return build_no_locks(tmp_path_factory.mktemp("preload"))
