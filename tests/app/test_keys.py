"""Recovery keys and passwd."""

import itertools
import os
import struct
from pathlib import Path

import pytest
from support.forge import seal
from support.messages import reported
from support.product import encrypt, json_lines, keyed, names, random_file, warpseal


def opens(name, *secret):
    return warpseal("verify", name, *secret, expect=None).returncode == 0


def slot_kinds(name):
    return [
        slot["kind"] for slot in json_lines(warpseal("info", name, "--json").stdout)[0]["slots"]
    ]


OLD = ["--passphrase-file", "../pass"]
NEW = ["--passphrase-file", "../new"]
TO_NEW = ["--new-passphrase-file", "../new"]


@pytest.fixture(autouse=True)
def _new_passphrase(workspace):
    Path("../new").write_text("another one")


def test_a_recovery_key_opens_a_file_and_resets_a_forgotten_passphrase():
    warpseal("keygen", "-o", "../key")
    warpseal("keygen", "-o", "../key", expect=1)
    encrypt(random_file("a", 10), "--recovery-key", "../key")
    warpseal("passwd", "a.wseal", "--key-file", "../key", *TO_NEW)
    assert (opens("a.wseal", *OLD), opens("a.wseal", *NEW)) == (False, True)
    text = Path("../key").read_text()
    Path("../saved").write_bytes(text.lower().replace("-", "-\r\n").encode("utf-16"))
    assert opens("a.wseal", "--key-file", "../saved")
    Path("../typo").write_text(text[:-2] + ("A" if text[-2] != "A" else "B"))
    assert reported(
        warpseal("verify", "a.wseal", "--key-file", "../typo", expect=3), "recovery_key_typo"
    )


def test_a_change_leaves_the_payload_and_the_cost_alone_and_moves_the_time_on():
    encrypt(random_file("a", 50000))
    before, status = Path("a.wseal").read_bytes(), os.stat("a.wseal")
    assert reported(keyed("passwd", "a.wseal", *TO_NEW), "only_rekey_revokes")
    after = Path("a.wseal").read_bytes()
    assert (after[968:], after[20:28]) == (before[968:], before[20:28])
    assert (os.stat("a.wseal").st_ino, os.stat("a.wseal").st_mtime_ns) == (
        status.st_ino,
        status.st_mtime_ns + 2 * 10**9,
    )
    assert (opens("a.wseal", *OLD), opens("a.wseal", *NEW), names()) == (
        False,
        True,
        ["a", "a.wseal"],
    )


def test_slots_are_added_and_removed_but_never_the_last_known_one():
    seal("a.wseal", b"content", header_size=456, other_slots=struct.pack(">HH", 77, 3) + b"odd")
    keyed("passwd", "a.wseal", "--remove-slot", "1", expect=1)
    for other in (b"one", b"two"):
        keyed("passwd", "a.wseal", "--add", "--new-passphrase-file", "-", input=other)
    keyed("passwd", "a.wseal", "--add", *TO_NEW)  # This one outgrows the header.
    assert json_lines(warpseal("info", "a.wseal", "--json").stdout)[0]["header_bytes"] == 968
    keyed("passwd", "a.wseal", "--remove-slot", "1")
    assert slot_kinds("a.wseal") == ["unknown"] + ["passphrase"] * 3
    assert warpseal("decrypt", "a.wseal", *NEW, "-o", "-").stdout == b"content"
    assert not opens("a.wseal", *OLD)


def test_every_mix_of_old_and_new_sectors_opens_and_can_be_mended():
    old = Path(seal("a.wseal", b"content", header_size=1480)).read_bytes()
    keyed("passwd", "a.wseal", *TO_NEW)
    new = Path("a.wseal").read_bytes()
    for mix in itertools.product((old, new, bytes(len(old))), repeat=3):
        header = b"".join(version[512 * i :][:512] for i, version in enumerate(mix))[:1480]
        Path("a.wseal").write_bytes(header + old[1480:])
        Path("a.wseal.header-backup").write_bytes(old[:1480])
        assert opens("a.wseal", *OLD)
    keyed("passwd", "a.wseal", *TO_NEW)
    assert (opens("a.wseal", *NEW), names()) == (True, ["a.wseal"])


def test_a_key_added_twice_is_gone_after_one_removal():
    made = warpseal("keygen", "-o", "../key", "--json").stdout
    assert json_lines(made) == [{"output": "../key", "ok": True}]
    encrypt(random_file("a", 10), "--recovery-key", "../key")
    keyed("passwd", "a.wseal", "--recovery-key", "../key")
    keyed("passwd", "a.wseal", "--remove-slot", "2")
    warpseal("verify", "a.wseal", "--key-file", "../key", expect=3)


def test_a_passphrase_never_gets_two_slots_so_a_change_ends_it():
    for name in ("second", "third"):
        Path(f"../{name}").write_text(name)
    encrypt(random_file("a", 10))
    for _ in range(2):
        keyed("passwd", "a.wseal", "--add", "--new-passphrase-file", "../second")
    assert len(json_lines(warpseal("info", "a.wseal", "--json").stdout)[0]["slots"]) == 2
    keyed("passwd", "a.wseal", "--new-passphrase-file", "../second")
    second = ["a.wseal", "--passphrase-file", "../second"]
    warpseal("passwd", *second, "--new-passphrase-file", "../third")
    keyed("verify", "a.wseal", expect=3)
    warpseal("verify", *second, expect=3)
    warpseal("verify", "a.wseal", "--passphrase-file", "../third")
