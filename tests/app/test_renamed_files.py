"""Names as browsers, sync programs and Macs leave them."""

import shutil
import struct
from pathlib import Path

import pytest
from support.messages import reported
from support.product import decrypt, encrypt, json_lines, keyed, names, random_file, warpseal

pytestmark = pytest.mark.usefixtures("key_as_passphrase")

RENAMINGS = [
    "a.wseal (1).{}",
    "a.wseal(1).{}",
    "a.wseal - Copy.{}",
    "a.wseal (conflicted copy 2026-03-01).{}",
    "a.wseal.sync-conflict-20260301-101500-ABCDEFG.{}",
    "a.wseal.{} (1)",
    "a.wseal.{}.1",
]


@pytest.fixture
def plain():
    content = random_file("a", 35_000).read_bytes()
    encrypt("a", "--split", "10KiB")
    Path("a").unlink()
    return content


@pytest.mark.parametrize("form", RENAMINGS)
@pytest.mark.parametrize("numbers", [["001"], ["002"], ["004"], ["001", "002", "003", "004"]])
def test_a_set_opens_from_any_volume_whichever_are_renamed(plain, form, numbers):
    for number in numbers:
        Path(f"a.wseal.{number}").rename(form.format(number))
    for name in {names()[0], names()[-1]}:
        assert decrypt(name, "-o", "-").stdout == plain
    assert len(json_lines(keyed("verify", ".", "--json").stdout)) == 1


def test_two_versions_in_one_folder_are_told_apart_by_their_names(plain):
    shorter = random_file("b", 15_000).read_bytes()
    encrypt("b", "--split", "10KiB")
    for number in ("001", "002"):
        Path(f"b.wseal.{number}").rename(f"a.wseal (1).{number}")
    assert decrypt("a.wseal (1).001", "-o", "-").stdout == shorter
    assert decrypt("a.wseal.001", "-o", "-").stdout == plain
    assert len(json_lines(keyed("verify", ".", "--json").stdout)) == 2


def test_a_volume_of_the_wrong_version_points_to_its_rival(plain):
    shutil.copy("a.wseal.002", "a.wseal (1).002")
    random_file("a.wseal.002", 10 * 1024)
    assert b"a.wseal (1).002" in keyed("verify", "a.wseal.001", expect=4).stderr
    assert decrypt("a.wseal (1).002", "-o", "-").stdout == plain


def test_checksums_logs_and_second_downloads_beside_a_set_are_no_part_of_it(plain):
    warpseal("protect", "a.wseal.001")
    for name in ("a.wseal.002.sha256", "a.wseal.2026-01-01.log", "a.wseal-list.2025"):
        Path(name).write_text("text")
    shutil.copy("a.wseal.003", "a.wseal (1).003")
    assert len(json_lines(keyed("verify", ".", "--json").stdout)) == 1
    warpseal("repair", ".")


def test_a_missing_volume_points_to_a_file_that_may_be_it(plain):
    Path("a.wseal.002").rename("a (1).wseal.002")
    assert b"a (1).wseal.002" in keyed("verify", "a.wseal.001", expect=4).stderr


def test_a_change_asks_for_the_usual_name_first(plain):
    Path("a.wseal.002").rename("a.wseal (1).002")
    done = warpseal("protect", "a.wseal.001", expect=1)
    assert reported(done, "volume_renamed")
    assert b"a.wseal.002" in done.stderr


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("r.pdf (1).wseal", "r (1).pdf"),
        ("r.pdf(2).wseal", "r(2).pdf"),
        ("r.pdf.wseal (1)", "r (1).pdf"),
        ("r (1).pdf.wseal", "r (1).pdf"),
        ("notes (1).wseal", "notes (1)"),
        ("r.tar.gz (1).wseal", "r (1).tar.gz"),
        ("r v1.2 (3).wseal", "r v1.2 (3)"),
        ("r.pdf (2024).wseal", "r.pdf (2024)"),
    ],
)
def test_a_second_download_keeps_its_extension(name, result):
    encrypt(random_file("../a", 100), "-o", name)
    assert len(json_lines(keyed("verify", ".", "--json").stdout)) == 1
    decrypt(name)
    assert names() == sorted([name, result])


def test_a_macs_companions_are_passed_over_and_a_real_file_of_such_a_name_is_not():
    encrypt(random_file("a", 100), "--protect")
    for name in ("._a.wseal", "._a.wseal.parity"):
        Path(name).write_bytes(b"\0\5\x16\7\0\2\0\0Mac OS X        ".ljust(4096, b"\0"))
    warpseal("repair", "--check", ".")
    shutil.copy("a.wseal", "._b.wseal")
    assert len(json_lines(keyed("verify", ".", "--json").stdout)) == 2


@pytest.mark.parametrize("flags", [0, 1])
def test_only_an_encrypted_zip_is_named_as_one(flags):
    def member(flags, name):
        return b"PK\3\4" + struct.pack("<HH18xHH", 20, flags, len(name), 0) + name

    Path("z").write_bytes(member(0, b"folder/") + member(flags, b"folder/file"))
    done = decrypt("z", expect=1)
    assert reported(done, "made_by_other_program" if flags else "not_wseal")
    assert (b"ZIP" in done.stderr) == bool(flags)
