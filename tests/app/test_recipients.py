"""Public keys, against the real age."""

import os
import shutil
import struct
import subprocess
from pathlib import Path

import pytest
from support.forge import seal, spoil, stream, unstream
from support.messages import reported, text_of
from support.product import (
    UNDER_WINE,
    decrypt,
    encrypt,
    json_lines,
    keyed,
    names,
    need_linux,
    random_file,
    warpseal,
)


def pair(name):
    return warpseal("keygen", "--pair", "-o", f"../{name}").stdout.decode().strip()


@pytest.fixture
def plain():
    return random_file("a", 50_000).read_bytes()


@pytest.fixture
def logged_age(tmp_path):
    """An environment whose age notes its arguments in ../calls."""
    need_linux("scripts")
    (tmp_path / "bin").mkdir()
    script = tmp_path / "bin/age"
    script.write_text(f'#!/bin/sh\necho "$@" >>{tmp_path}/calls\nexec {shutil.which("age")} "$@"\n')
    script.chmod(0o755)
    return {**os.environ, "PATH": f"{script.parent}:{os.environ['PATH']}"}


def opened_by(identity, name="a.wseal", **options):
    return warpseal("decrypt", name, "-i", identity, "-o", "-", **options)


def test_the_slot_is_as_the_format_says(plain):
    warpseal("encrypt", "a", "-r", pair("key"), "--verify")
    sealed = Path("a.wseal").read_bytes()
    kind, length = struct.unpack(">HH", sealed[16:20])
    end = 20 + length
    told = subprocess.check_output(["age", "-d", "-i", "../key"], input=sealed[20 : end - 104])
    assert (kind, told[:12], len(told)) == (3, b"wseal-kek-v1", 44)
    key = unstream(
        told[12:], sealed[:12] + b"slot" + sealed[16 : end - 104], sealed[end - 104 : end]
    )
    assert unstream(key, sealed[:12] + b"payload", sealed[968:]) == plain
    assert UNDER_WINE or os.stat("../key").st_mode & 0o777 == 0o600


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_age_and_ssh_keys_in_files_that_notepad_saved(encoding, plain):
    lines = ["# the team", f"  {pair('one')} ", ""]
    for kind in ("ed25519", "rsa"):
        subprocess.run(["ssh-keygen", "-q", "-t", kind, "-N", "", "-f", f"../{kind}"], check=True)
        lines.append(Path(f"../{kind}.pub").read_text().strip())
    Path("../team").write_bytes("\r\n".join(lines + lines).encode(encoding))
    encrypt("a", "-R", "../team")
    info = json_lines(warpseal("info", "a.wseal", "--json").stdout)[0]
    assert [slot.get("key_type") for slot in info["slots"]] == [
        None,
        "X25519",
        "ssh-ed25519",
        "ssh-rsa",
    ]
    assert info["recipients"] == 3
    for name in ("one", "ed25519", "rsa"):
        key = Path("..", name)
        key.write_bytes(key.read_text().replace("\n", " \r\n").encode(encoding))
        assert opened_by(key).stdout == plain
    assert decrypt("a.wseal", "-o", "-").stdout == plain


def test_each_mistake_is_named_and_no_secret_goes_anywhere(plain, logged_age):
    public = pair("key")
    private = Path("../key").read_text().split()[-1]
    warpseal("keygen", "-o", "../recovery")
    Path("../public").write_text(public)
    Path("../none").write_text("# nobody\n")
    Path("../cut").write_text(private[:-3])
    for options, code, *words in (
        (["-r", public[:-1]], "age_refused_recipient", "invalid checksum"),
        (["-r", private], "secret_in_arguments"),
        (["-r", private.lower()], "secret_in_arguments"),
        (["-R", "../key"], "private_key_as_recipient", text_of("line_number", 3)),
        (["-R", "../recovery"], "recovery_key_as_recipient"),
        (["-R", "../pass"], "not_a_public_key"),
        (["-R", "../none"], "no_usable_public_key"),
        (["-r", "../public"], "not_a_public_key", "-R"),
        (["-i", "../public"], "public_key_as_identity"),
        (["-i", "../cut"], "age_refused_identity", "malformed secret key"),
        (["--passphrase-file", "../public"], "public_key_as_passphrase"),
        (["--key-file", "../key"], "identity_as_key_file", " -i"),
    ):
        said = warpseal("encrypt", "a", *options, env=logged_age, expect=2).stderr.decode()
        assert reported(said, code)
        assert all(each in said for each in words)
        assert private[20:40] not in (said + Path("../calls").read_text()).upper()
        assert "horse" not in said
    assert reported(
        warpseal("encrypt", "a", "-r", public, env={"PATH": "."}, expect=1), "age_missing"
    )
    assert names() == ["a"]


def test_who_cannot_open_it_is_told_why(plain):
    warpseal("encrypt", "a", "-r", pair("key"))
    pair("other")
    assert reported(opened_by("../other", expect=3), "wrong_private_key")
    assert reported(decrypt("a.wseal", "-o", "-", expect=3), "needs_private_key")
    assert reported(warpseal("verify", "a.wseal", expect=2), "needs_private_key")
    warpseal("verify", "a.wseal", "-i", "../other", "-i", "-", input=Path("../key").read_bytes())
    spoil("a.wseal", 100)
    opened_by("../key", expect=3)


def test_a_batch_asks_a_private_key_once(logged_age):
    files = [random_file(name, 10) for name in "abc"]
    warpseal("encrypt", *files, "-r", pair("key"))
    warpseal("verify", ".", "-i", "../key", env=logged_age)
    assert len(Path("../calls").read_text().splitlines()) == 1


def test_an_original_goes_only_once_someone_has_opened_the_result(plain):
    remove = ["encrypt", "a", "--remove-original", "-r", pair("key")]
    pair("other")
    assert reported(warpseal(*remove, expect=2), "removal_needs_secret")
    warpseal(*remove, "-i", "../other", expect=3)
    assert names() == ["a"]
    warpseal(*remove, "-i", "../key")
    assert names() == ["a.wseal"]
    assert opened_by("../key").stdout == plain


@pytest.mark.parametrize("is_piped", [False, True])
def test_the_private_key_is_never_removed_with_its_folder(is_piped):
    os.mkdir("home")
    public = pair("work/home/key")
    text = Path("home/key").read_bytes()
    warpseal(
        "encrypt",
        "home",
        "--remove-original",
        "-r",
        public,
        "-i",
        "-" if is_piped else "home/key",
        input=text,
        expect=1,
    )
    assert Path("home/key").read_bytes() == text


def test_passwd_adds_and_removes_recipients(plain):
    encrypt("a", "--protect")
    keyed("passwd", "a.wseal", *(word for name in "xyz" for word in ("-r", pair(name))))
    assert decrypt("a.wseal", "-o", "-").stdout == plain
    warpseal("passwd", "a.wseal", "-i", "../z", "--remove-slot", "2")
    opened_by("../x", expect=3)
    assert opened_by("../y").stdout == plain
    warpseal("repair", "a.wseal", "--check")


def test_the_limits_of_slots(plain):
    def slot(body):
        return struct.pack(">HH", 3, len(body)) + body

    for slots, code in (
        (slot(bytes(105)) * 64, 0),
        (slot(bytes(105)) * 65, 4),
        (slot(bytes(104)), 4),
    ):
        keyed("verify", seal("b", b"", header_size=8136, other_slots=slots), expect=code)
    keys = subprocess.check_output(
        "for i in $(seq 65); do age-keygen 2>/dev/null; done | age-keygen -y", shell=True
    )
    assert reported(
        warpseal("encrypt", "a", "-R", "-", input=keys, expect=2), "too_many_recipients"
    )


def test_another_age_file_in_a_slot_opens_nothing_and_is_not_shown():
    secret = b"other-label-" + b"k" * 32
    file = subprocess.check_output(["age", "-r", pair("key")], input=secret)
    slot = struct.pack(">HH", 3, len(file) + 104) + file
    slot += stream(secret[12:], b"\x89WSEAL\r\n\0\1\0\0slot" + slot, bytes(32))
    done = opened_by("../key", seal("b", b"", other_slots=slot), expect=3)
    assert b"kkkk" not in done.stdout + done.stderr
