"""Our files, opened by Python's `cryptography` and nothing of ours."""

import hashlib
import json
import re
import subprocess
import sys

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA512
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand
from support.product import MIB, PASSPHRASE, ROOT, encrypt, random_file


def open_with_the_manuals_program(name, passphrase=PASSPHRASE):
    manual = (ROOT / "docs/format.md").read_text()
    (program,) = re.findall(r"```python\n(.*?)```", manual, re.S)
    return subprocess.run(
        [sys.executable, "-c", program, name],
        input=passphrase.encode() + b"\n",
        capture_output=True,
        start_new_session=True,
    )


@pytest.mark.parametrize("size", [0, 1, 16383, 16384, 16385, 9 * MIB + 5])
def test_the_manuals_program_opens_our_files(size, engine):
    plain = random_file("data", size)
    encrypt(plain, "--engine", engine)
    opened = open_with_the_manuals_program("data.wseal")
    assert opened.returncode == 0, opened.stderr
    assert opened.stdout == plain.read_bytes()


def test_the_manuals_program_takes_a_recovery_key():
    first_release = ROOT / "tests/data/v1"
    key = (first_release / "recovery.key").read_text().splitlines()[-1]
    opened = open_with_the_manuals_program(first_release / "ragged.wseal", key)
    cases = json.loads((first_release / "manifest.json").read_text())
    wanted = next(case["content_sha256"] for case in cases if case["file"] == "ragged.wseal")
    assert (opened.returncode, hashlib.sha256(opened.stdout).hexdigest()) == (0, wanted)


def test_the_manuals_program_refuses_a_wrong_passphrase_and_a_changed_header(workspace):
    encrypt(random_file("data", 10))
    assert open_with_the_manuals_program("data.wseal").returncode == 0
    assert open_with_the_manuals_program("data.wseal", "wrong").returncode != 0
    sealed = bytearray((workspace / "data.wseal").read_bytes())
    sealed[500] ^= 1
    (workspace / "data.wseal").write_bytes(sealed)
    assert open_with_the_manuals_program("data.wseal").returncode != 0


def test_the_known_answer_that_cards_must_give_is_right():
    def counting(count):
        return bytes(i % 251 for i in range(count))

    info = b"c2sp.org/chunked-encryption@v1+AEAD_AES_256_GCM\0" + bytes(24)
    keys = HKDFExpand(SHA512(), 76, info).derive(counting(32))
    message = counting(2 * 16384 + 1001)
    sealed = b""
    for chunk in range(3):
        nonce = (int.from_bytes(keys[32:44]) ^ (2**32 - 1 + chunk)).to_bytes(12)
        sealed += AESGCM(keys[:32]).encrypt(nonce, message[chunk * 16384 :][:16384], None)
    assert hashlib.sha256(sealed).hexdigest() in (ROOT / "core/engine/path_check.cpp").read_text()
