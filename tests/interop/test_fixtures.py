"""Files from an independent writer, and files that earlier releases wrote."""

import hashlib
import json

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


def test_every_shared_fixture_gives_its_listed_result(engine):
    check_manifest(need_shared("fixtures"), engine)


@pytest.mark.parametrize("version", ["v1"])
def test_files_of_every_released_format_version_still_open(version, engine):
    check_manifest(ROOT / "tests/data" / version, engine)
