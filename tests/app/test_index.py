"""An archive's index, taking members out by it, and holes."""

import os
import subprocess
from pathlib import Path

import pytest
from support.forge import seal, spoil, stored_content
from support.messages import reported
from support.product import MIB, decrypt, encrypt, json_lines, keyed, linux_only, names, random_file
from support.trees import contents, describe, make_awkward_tree, make_files

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


@pytest.fixture(params=["indexed", "compressed", "no index", "pipe"])
def take(request):
    """Encrypts a small folder, and gives a function that takes members out of it."""
    for name in ("a.jpg", "b.txt", "2020/c.jpg", "2020/d [1].jpg", "2020/d 1.jpg", "é.txt"):
        Path("p", name).parent.mkdir(parents=True, exist_ok=True)
        Path("p", name).write_text(name)
    os.link("p/2020/c.jpg", "p/twin")
    os.chmod("p/2020", 0o750)
    encrypt("p", *["--compress"] * (request.param == "compressed"))
    if request.param == "no index":
        seal("p.wseal", decrypt("p.wseal", "-o", "-").stdout, is_archive=True)

    def take(*members, to="out", expect=0):
        only = [word for member in members for word in ("--only", member)]
        if request.param == "pipe":
            return decrypt("-", *only, "-o", to, input=Path("p.wseal").read_bytes(), expect=expect)
        return decrypt("p.wseal", *only, "-o", to, expect=expect)

    return take


def test_several_members_keep_their_folders(take):
    take("p/b.txt", "p/2020/c.jpg")
    assert contents("out") == {"b.txt": b"b.txt", "2020/c.jpg": b"2020/c.jpg"}
    assert os.stat("out/2020").st_mode & 0o777 == 0o750


def test_a_name_is_exact_before_it_is_a_glob(take):
    take("p/2020/d [1].jpg")
    assert Path("out").read_text() == "2020/d [1].jpg"
    take("*[a-c].jpg", "p/?.txt", to="several")
    assert sorted(contents("several")) == ["2020/c.jpg", "a.jpg", "b.txt", "é.txt"]


def test_a_glob_brings_the_data_of_a_hard_link(take):
    assert take("*win", to="-").stdout == b"2020/c.jpg"
    take("*win")
    assert contents("out") == {"twin": b"2020/c.jpg"}


def test_each_name_must_match_and_a_pipe_takes_one(take):
    for missing in ("p/nothing", "*.png"):
        assert missing.encode() in take("p/a.jpg", missing, expect=1).stderr
    assert take("*.jpg", to="-", expect=2).stdout == b""
    assert names() == ["p", "p.wseal"]


def test_the_index_lists_what_the_stream_does():
    encrypt(make_awkward_tree())
    piped = keyed("list", "-", "--json", input=Path("tree.wseal").read_bytes()).stdout
    assert keyed("list", "tree.wseal", "--json").stdout == piped
    decrypt("tree.wseal", "--only", "tree/*", "-o", "out")
    assert list(describe("out").values()) == list(describe("tree").values())


def test_only_what_is_read_is_vouched_for():
    files = make_files("docs", 5, MIB)
    encrypt("docs")
    spoil("docs.wseal", 3 * MIB // 2)
    assert len(keyed("list", "docs.wseal").stdout.splitlines()) == 6
    report = decrypt("docs.wseal", "--only", "docs/0003", "--json").stdout
    assert (Path("0003").read_bytes(), json_lines(report)[0]["bytes"]) == (files["0003"], MIB)
    assert reported(decrypt("docs.wseal", "--only", "docs/0001", expect=4), "damaged_chunk")
    keyed("verify", "docs.wseal", expect=4)
    assert names() == ["0003", "docs", "docs.wseal"]


def test_the_stream_stops_where_tar_does():
    make_files("docs", 3, 700)
    encrypt("docs")
    stream, stored = decrypt("docs.wseal", "-o", "-").stdout, stored_content("docs.wseal")
    assert stream.endswith(bytes(1024))
    assert stored.removeprefix(stream).startswith(b"WSEALIDX")
    assert len(subprocess.check_output(["tar", "-t"], input=stream).splitlines()) == 4
    keyed("verify", "docs.wseal", "--against", "-", input=stream)
    for tail in (b"x", b"WSEALID", b"other bytes after the end"):
        seal("a", stream + tail, is_archive=True)
        assert decrypt("a", "-o", "-").stdout == stream + tail


def test_any_change_of_the_index_is_damage():
    make_files("docs", 1, 700)
    encrypt("docs")
    stored = stored_content("docs.wseal")
    listing_codes = set()
    for place in range(stored.index(b"WSEALIDX"), len(stored), 3):
        seal(
            "a", stored[:place] + bytes([stored[place] ^ 1]) + stored[place + 1 :], is_archive=True
        )
        assert reported(keyed("verify", "a", expect=4), "wrong_index")
        listing_codes.add(keyed("list", "a", expect=None).returncode)
    # A listing reads the index alone, so it notices a broken form but not a changed name or time.
    assert listing_codes == {0, 4}
    decrypt("a", "-o", "out", expect=4)
    assert names() == ["a", "docs", "docs.wseal"]


def test_a_member_is_held_against_its_own_header():
    files = make_files("docs", 2, 700)
    encrypt("docs")
    front, _, back = stored_content("docs.wseal").rpartition(b"/0000")
    seal("a", front + b"/000x" + back, is_archive=True)
    assert reported(decrypt("a", "--only", "docs/000x", expect=4), "wrong_index")
    decrypt("a", "--salvage", "-o", "saved.tar")
    assert subprocess.check_output(["tar", "-xOf", "saved.tar", "docs/0000"]) == files["0000"]


@linux_only("sparse files")
@pytest.mark.parametrize("options", [["--verify"], ["--compress"]])
def test_holes_stay_holes(options):
    os.mkdir("vm")
    shapes = {
        "middle": [0, 99],
        "ends": [50],
        "nothing": [],
        "many": range(0, 100, 3),
        "é" * 120: [1],
    }
    for name, places in shapes.items():
        with open(f"vm/{name}", "wb") as file:
            for place in places:
                file.seek(place * 300_001)
                file.write(os.urandom(5000))
            file.truncate(99 * 300_001 + 5000)
    encrypt("vm", *options)
    assert os.path.getsize("vm.wseal") < MIB
    decrypt("vm.wseal", "-o", "out")
    assert describe("out") == describe("vm")
    assert sum(path.stat().st_blocks for path in Path("out").iterdir()) < 2 * MIB // 512
    assert (
        decrypt("vm.wseal", "--only", "vm/many", "-o", "-").stdout == Path("vm/many").read_bytes()
    )
    os.mkdir("by-tar")
    subprocess.run(
        ["tar", "-xC", "by-tar"], input=decrypt("vm.wseal", "-o", "-").stdout, check=True
    )
    assert contents("by-tar/vm") == contents("vm")


@linux_only("sparse files")
def test_a_hole_of_any_size_takes_no_room(small_disk):
    with open("sparse", "wb") as file:
        file.seek(100 << 30)
        file.write(b"end")
    seal(
        "by-tar", subprocess.check_output(["tar", "-cS", "--format=pax", "sparse"]), is_archive=True
    )
    encrypt("--bundle", "sparse", "-o", small_disk / "ours")
    for archive in ("by-tar", small_disk / "ours"):
        decrypt(archive, "-o", small_disk / "out", "--force")
        assert (small_disk / "out").stat().st_size == (100 << 30) + 3


@linux_only("sparse files")
def test_a_file_alone_is_told_to_lose_its_holes():
    os.truncate(random_file("image", 5), 100 * MIB)
    assert reported(encrypt("image", "--compress"), "holes_become_zeros")
