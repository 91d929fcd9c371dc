"""Salvage by member."""

import itertools
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support.forge import seal, spoil
from support.messages import reported, text_of, values_of
from support.product import MIB, decrypt, encrypt, keyed, names
from support.trees import contents, make_files, prose

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


def encrypt_as(kind, folder="docs"):
    encrypt(folder, *["--compress"] * (kind == "compressed"))
    if kind == "no index":
        seal("docs.wseal", decrypt("docs.wseal", "-o", "-").stdout, is_archive=True)
    if kind == "by tar":
        seal(
            "docs.wseal",
            subprocess.check_output(["tar", "-c", "--sort=name", folder]),
            is_archive=True,
        )
    return os.path.getsize("docs.wseal")


def salvaged(files, name="docs.wseal"):
    """The names that are lost, and the report. Nothing wrong may have a member's own name."""
    report = decrypt(name, "--salvage", expect=4).stderr.decode()
    shutil.rmtree("out", ignore_errors=True)
    os.mkdir("out")
    subprocess.run(["tar", "-xf", "docs.tar.partial", "-C", "out"], check=True, capture_output=True)
    os.remove("docs.tar.partial")
    assert names("out") == ["docs"]
    whole = {
        name: data for name, data in contents("out/docs").items() if not name.endswith(".partial")
    }
    assert whole.items() <= files.items()
    return sorted(files.keys() - whole.keys()), report


def named_as_lost(report):
    """Each loss is a member's path, alone or within a sentence that says what is left of it."""
    losses = [loss for (loss,) in values_of(report, "lost_member")]
    return [name for loss in losses for name in re.findall(r"docs/(\d+)", loss)[:1]]


@pytest.mark.parametrize("kind", ["indexed", "no index", "by tar"])
def test_only_members_that_touch_damage_are_lost(kind):
    files = make_files("docs", 300, 4000)
    size = encrypt_as(kind)
    for place in (2000, size // 3, size // 2):
        spoil("docs.wseal", place)
    lost, report = salvaged(files)
    assert 3 <= len(lost) <= 3 * 5
    if kind == "indexed":
        assert named_as_lost(report) == lost
    else:
        assert any(
            re.fullmatch(r"docs/\d+ docs/\d+", " ".join(gap))
            for gap in values_of(report, "any_members_between")
        )


@pytest.mark.parametrize("kind", ["indexed", "no index", "compressed"])
def test_a_lost_tail_and_other_damage_together(kind):
    files = make_files("docs", 100, 100_000)
    size = encrypt_as(kind)
    os.truncate("docs.wseal", size * 9 // 10)
    spoil("docs.wseal", size // 5)
    lost, report = salvaged(files)
    assert 11 <= len(lost) <= 16
    assert any(
        reported(report, "lost_member", text_of("any_members_after", f"docs/{last:04}"))
        for last in range(80, 100)
    )


def test_damage_to_compressed_text_costs_the_rest_of_its_frame():
    seeds = itertools.count()
    files = make_files("docs", 100, 130_000, lambda size: prose(size, next(seeds)))
    spoil("docs.wseal", encrypt_as("compressed") // 2)
    lost, report = salvaged(files)
    assert 1 <= len(lost) <= 18
    assert named_as_lost(report) == lost


def test_damage_to_the_index_or_the_seek_table_loses_nothing():
    files = make_files("docs", 3000, 1)
    spoil("docs.wseal", encrypt_as("indexed") - 30_000)
    lost, report = salvaged(files)
    assert (lost, reported(report, "no_member_lost")) == ([], True)


@pytest.mark.parametrize("inner", ["by tar", "ours"])
def test_a_stored_tar_file_does_not_pass_for_members(inner):
    make_files("inner", 50, 3000)
    make_files("docs", 40, 3000)
    encrypt("inner")
    stored = (
        decrypt("inner.wseal", "-o", "-").stdout
        if inner == "ours"
        else subprocess.check_output(["tar", "-c", "inner"])
    )
    for name in ("0020", "0039"):
        Path("docs", name).write_bytes(stored)
    files = contents("docs")
    encrypt_as("no index")
    stream = decrypt("docs.wseal", "-o", "-").stdout
    for name in (b"docs/0020", b"docs/0039"):
        spoil("docs.wseal", 1024 + stream.index(name) // 16384 * 16400)
    assert len(salvaged(files)[0]) <= 10


def test_what_is_left_of_a_large_member_is_kept_under_another_name():
    files = make_files("docs", 2, MIB)
    os.link("docs/0000", "docs/twin")
    Path("docs/0000.partial").write_text("taken")
    os.truncate("docs/0001", 50 * MIB)
    encrypt("docs")
    spoil("docs.wseal", 100_000)
    spoil("docs.wseal", 3 * MIB // 2)
    lost, report = salvaged(contents("docs"))
    assert lost == ["0000", "0000.partial", "0001", "twin"]
    assert reported(report, "lost_member", text_of("other_name_of_lost", "docs/twin", "docs/0000"))
    assert Path("out/docs/0000.partial").read_text() == "taken"
    for name, kept in (("0000", "0000.2.partial"), ("0001", "0001.partial")):
        left = Path("out/docs", kept).read_bytes()
        assert len(left) == os.path.getsize(f"docs/{name}")
        assert left[:MIB].replace(bytes(16384), b"", 1)[-400_000:] == files[name][-400_000:]


def test_a_missing_volume_and_a_pipe():
    files = make_files("docs", 100, 10_000)
    encrypt("docs", "--split", "100KiB")
    volumes = sorted(Path().glob("docs.wseal.*"))
    joined = b"".join(path.read_bytes() for path in volumes)
    volumes[3].unlink()
    assert 8 <= len(salvaged(files, volumes[-1])[0]) <= 12
    stream = decrypt("-", "--salvage", input=joined[:500_000], expect=4).stdout
    assert len(subprocess.check_output(["tar", "-t"], input=stream).splitlines()) > 40


@pytest.mark.parametrize("kind", ["indexed", "by tar", "compressed"])
def test_a_sound_archive_is_given_whole(kind):
    make_files("docs", 3, 10_000)
    encrypt_as(kind)
    decrypt("docs.wseal", "--salvage")
    keyed("verify", "docs.wseal", "--against", "-", input=Path("docs.tar").read_bytes())


def test_plaintext_never_lands_beside_the_folder_that_was_named():
    Path("a").write_bytes(prose(MIB))
    encrypt("a")
    spoil("a.wseal", MIB // 2)
    os.mkdir("drive")
    assert reported(decrypt("a.wseal", "--salvage", "-o", "drive", expect=1), "output_is_folder")
    assert names() == ["a", "a.wseal", "drive"]
    decrypt("a.wseal", "--salvage", "-o", "drive/", expect=4)
    assert names("drive") == ["a.partial"]


def test_a_compressed_file_keeps_its_places():
    plain = prose(MIB) * 9
    Path("a").write_bytes(plain)
    encrypt("a", "--compress")
    spoil("a.wseal", os.path.getsize("a.wseal") // 2)
    report = decrypt("a.wseal", "--salvage", "-o", "b", expect=4).stderr.decode()
    ((loss,),) = values_of(report, "lost_bytes")
    first, last = map(int, values_of(loss, "byte_range")[0])
    assert Path("b").read_bytes() == plain[:first] + bytes(last + 1 - first) + plain[last + 1 :]
    assert last - first < 4 * MIB


def test_an_older_copy_in_a_stored_tar_file_does_not_pass_for_a_member():
    make_files("docs", 6, 40_000)
    encrypt("docs", "-o", "old")
    Path("docs/0").write_bytes(decrypt("old", "-o", "-").stdout)
    Path("docs/0002").write_text("the new will")
    files = contents("docs")
    encrypt_as("no index")
    spoil("docs.wseal", 2000)
    spoil("docs.wseal", 220_000)
    lost, report = salvaged(files)
    assert lost == ["0"]
    assert reported(report, "doubtful_member", "docs/0002.partial")
