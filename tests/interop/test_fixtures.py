"""Files from an independent writer, and files that earlier releases wrote."""

import hashlib
import json
import os

import pytest
from support.product import ROOT, need_shared, warpseal


def check_manifest(folder, engine):
    cases = json.loads((folder / "manifest.json").read_text())
    assert cases
    for case in cases:
        kind = "passphrase" if "passphrase_file" in case else "key"
        secret = [f"--{kind}-file", folder / case[f"{kind}_file"]]
        done = warpseal(
            "decrypt", folder / case["file"], "-o", "-", "--engine", engine, *secret, expect=None
        )
        assert done.returncode == case["exit"], case["file"]
        if case["exit"] == 0:
            assert hashlib.sha256(done.stdout).hexdigest() == case["content_sha256"], case["file"]
        else:
            assert case["file"].encode() in done.stderr


@pytest.mark.parametrize("folder", ["fixtures", "fixtures-2"])
def test_every_shared_fixture_gives_its_listed_result(folder, engine):
    check_manifest(need_shared(folder), engine)


@pytest.mark.parametrize("version", ["v1"])
def test_files_of_every_released_format_version_still_open(version, engine):
    check_manifest(ROOT / "tests/data" / version, engine)


def test_a_folder_of_version_1_unpacks_with_its_metadata(workspace):
    data = ROOT / "tests/data/v1"
    warpseal(
        "decrypt", data / "folder.wseal", "-o", "./", "--passphrase-file", data / "passphrase.txt"
    )
    top = workspace / "folder"
    status = (top / "twin").stat()
    assert (status.st_mode & 0o777, status.st_nlink) == (0o640, 2)
    assert status.st_mtime_ns == 1767323045_123456789
    assert os.getxattr(top / "twin", "user.note") == b"kept"
    assert os.readlink(top / "link") == "inner/café.txt"
    assert (top / "link").read_text() == "hello\n"
    assert os.listdir(top / "empty") == []
