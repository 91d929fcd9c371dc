"""Folders: each member by itself, all as a ZIP, and all as the tar stream."""

import io
import os
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest
from support.forge import seal, seal_members
from support.product import MIB, RECOVERY_KEY, decrypt, encrypt, random_file

KEY = RECOVERY_KEY.read_text().splitlines()[-1]


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.usefixtures("key_as_passphrase")
def test_folder_from_the_command_line(page):
    long = "papers/" + "ü" * 120 + ".txt"
    os.makedirs("papers/empty")
    files = {"papers/big.bin": 5 * MIB, "papers/none.txt": 0, "papers/日本語.txt": 700, long: 3}
    wanted = {name: random_file(name, size).read_bytes() for name, size in files.items()}
    os.link("papers/big.bin", "papers/twin.bin")
    os.symlink("../elsewhere", "papers/link")
    os.mkfifo("papers/pipe")
    wanted["papers/twin.bin"] = wanted["papers/big.bin"]
    wanted["papers/caf%E9.txt"] = random_file(os.fsdecode(b"papers/caf\xe9.txt"), 9).read_bytes()
    encrypt("papers", "-o", "renamed.wseal")

    page.open("renamed.wseal", secret=KEY)
    assert "A link to ../elsewhere · in the folder papers" in page.texts("#members .hint")
    assert "leaves out links" in page.texts("#left-out")[0]
    for name, content in wanted.items():
        assert page.save_member(name).read_bytes() == content
    as_zip, as_tar = page.save(), page.save("#save-tar")
    assert (as_zip.name, as_tar.name) == ("papers.zip", "papers.tar")
    assert unzipped(as_zip) == wanted | {"papers/": b"", "papers/empty/": b""}
    assert as_tar.read_bytes() == decrypt("renamed.wseal", "-o", "-").stdout


def test_sparse_members_and_an_index(page):
    os.mkdir("disks")
    with open("disks/holes.img", "wb") as file:
        for island in range(1, 90):  # Enough for a map of several blocks.
            file.seek(island * 65536 + (3 * MIB if island > 50 else 0))
            file.write(os.urandom(5000))
        file.truncate(11 * MIB + 5)
    with open("disks/blank.img", "wb") as file:
        file.truncate(70000)
    os.link("disks/holes.img", "disks/twin.img")
    random_file("disks/after", 10)
    tar = subprocess.check_output(["tar", "--format=pax", "-Sc", "disks"])
    assert b"GNU.sparse.major=1" in tar
    wanted = {str(path): path.read_bytes() for path in Path("disks").iterdir()}

    page.open(seal("a.wseal", tar + b"\0\0\0\7 an index" * 99, is_archive=True))
    for name, content in wanted.items():
        assert page.save_member(name).read_bytes() == content
    assert unzipped(page.save()) == wanted | {"disks/": b""}
    assert page.save("#save-tar").read_bytes() == tar


@pytest.mark.parametrize("options", [[], ["--compress"], ["--compress", "--split", "1MiB"]])
@pytest.mark.usefixtures("key_as_passphrase")
def test_command_lines_holes_index_compression_and_volumes(page, options):
    os.mkdir("disks")
    with open("disks/holes.img", "wb") as file:
        file.seek(3 * MIB)
        file.write(os.urandom(2 * MIB + 1))
        file.truncate(9 * MIB)
    Path("disks/rows.csv").write_text("".join(f"{row},{row**2}\n" for row in range(400000)))
    wanted = {str(path): path.read_bytes() for path in Path("disks").iterdir()}
    encrypt("disks", *options)
    sealed = sorted(Path().glob("disks.wseal*"))

    page.open(*sealed, secret=KEY)
    assert unzipped(page.save()) == wanted | {"disks/": b""}
    assert page.save("#save-tar").read_bytes() == decrypt(sealed[0], "-o", "-").stdout


def test_names_stay_text_and_none_overwrites_another(page):
    shown_as = {
        "<img src=x onerror=alert(1)>": "%3Cimg src=x onerror=alert(1)%3E",
        "&amp; $1 $&.txt": "&amp; $1 $&.txt",
        "bill\u202efdp.exe": "bill%E2%80%AEfdp.exe",
        "..\\..\\up": "..%5C..%5Cup",
        "two\nlines": "two%0Alines",
        "two%0Alines": "two%0Alines (2)",
        "Note.txt": "Note.txt",
        "note.txt": "note (2).txt",
        "__proto__": "__proto__",
    }
    page.open(seal_members("a.wseal", *((name, {"data": name.encode()}) for name in shown_as)))
    assert page.texts("#members .name") == list(shown_as.values())
    assert unzipped(page.save()) == {shown: name.encode() for name, shown in shown_as.items()}


LINK = {"type": tarfile.SYMTYPE, "linkname": "elsewhere"}


def sparse(data, size):
    records = {"major": "1", "minor": "0", "name": "a", "realsize": str(size)}
    pax_headers = {f"GNU.sparse.{key}": value for key, value in records.items()}
    return ("a", {"data": data.ljust(1024, b"\0"), "pax_headers": pax_headers})


REFUSED = {
    "climbing out": ([("a/../../b", {})], "outside"),
    "absolute": ([("/a", {})], "outside"),
    "behind a link": ([("a", LINK), ("a/b/c", {})], "behind a link"),
    "a link, then a file": ([("a", LINK), ("a", {})], "twice"),
    "a hard link out": ([("a", {"type": tarfile.LNKTYPE, "linkname": "../b"})], "outside"),
    "a hard link to nothing": ([("a", {"type": tarfile.LNKTYPE, "linkname": "b"})], "no file"),
    "too deep": ([("a/" * 1001 + "b", {})], "limits"),
    "extents that overlap": ([sparse(b"2\n0\n10\n5\n10\n", 99)], "malformed"),
    "an extent past the size": ([sparse(b"1\n95\n10\n", 99)], "malformed"),
    "an extent past the data": ([sparse(b"1\n0\n600\n", 999)], "malformed"),
    "a map that never ends": ([sparse(b"9999999\n0\n1\n", 99)], "malformed"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_unsound_archive(page, name):
    members, words = REFUSED[name]
    page.open(seal_members("a.wseal", *members))
    assert words in page.problem
    assert page.screen == "choose-sealed"


def test_archive_that_ends_inside_a_member(page):
    member = tarfile.TarInfo("a")
    member.size = 2000
    page.open(seal("a.wseal", member.tobuf() + bytes(1000), is_archive=True))
    assert "ends early" in page.problem


def test_huge_hole_is_offered_only_in_the_tar(page):
    page.open(seal_members("a.wseal", sparse(b"0\n", 1 << 50), ("b", {})))
    page.click("[aria-label='Save a']")
    page.finish()
    assert "too large for this browser" in page.problem
    with tarfile.open(fileobj=io.BytesIO(page.save().read_bytes())) as tar:
        assert tar.getmember("a").size == 1 << 50


def test_archive_that_cannot_be_listed_is_saved_whole(page):
    with open("holes", "wb") as file:
        file.truncate(MIB)
    tar = subprocess.check_output(["tar", "--format=gnu", "-Sc", "holes"])
    page.open(seal("a.wseal", tar, is_archive=True))
    assert "cannot list" in page.texts("#left-out")[0]
    assert page.save().read_bytes() == tar


def test_long_list(page):
    wanted = {f"file {number}": str(number).encode() for number in range(250)}
    page.open(seal_members("a.wseal", *((name, {"data": data}) for name, data in wanted.items())))
    page.click("#more")
    page.click("#more")
    assert page.texts("#members .name") == list(wanted)
    assert page.texts("#more") == []
    page.click("#filter")
    page.paste("E 249")
    assert page.save("#members button").read_bytes() == b"249"
    assert unzipped(page.save()) == wanted
