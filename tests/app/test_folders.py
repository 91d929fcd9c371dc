"""Folders, bundles and hidden names."""

import os
import resource
import socket
import subprocess
import tarfile
from pathlib import Path

import pytest
from support.forge import seal, seal_members
from support.messages import reported
from support.product import (
    MIB,
    decrypt,
    encrypt,
    json_lines,
    keyed,
    linux_only,
    names,
    random_file,
    warpseal,
)
from support.trees import describe, make_awkward_tree

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_an_awkward_tree_comes_back_exactly(locale, engine):
    environment = {**os.environ, "LC_ALL": locale}
    before = describe(make_awkward_tree())
    encrypt("tree/", "--verify", "--engine", engine, env=environment)
    os.rename("tree", "original")
    decrypt("tree.wseal", "--engine", engine, env=environment)
    assert describe("tree") == before
    assert names() == ["original", "tree", "tree.wseal"]
    keyed("verify", "tree.wseal", "--against", "original")
    warpseal("compare", "tree", "original")


@linux_only("links and attributes")
def test_a_real_tree_comes_back_exactly_and_gnu_tar_reads_it():
    encrypt("/usr/share/doc", "-o", "doc.wseal")
    decrypt("doc.wseal")
    assert describe("doc") == describe("/usr/share/doc")
    os.mkdir("by tar")
    subprocess.run(
        ["tar", "-xp", "-C", "by tar"], input=decrypt("doc.wseal", "-o", "-").stdout, check=True
    )
    warpseal("compare", "by tar/doc", "/usr/share/doc")


def test_gnu_tar_restores_our_attributes_and_we_read_its_archives():
    make_awkward_tree()
    subprocess.run(["rm", "-r", "tree/" + "d" * 200], check=True)  # Too deep for tar.
    os.removexattr("tree/script", "user.note é=%41")
    options = ["--acls", "--xattrs", "--xattrs-include=user.*"]
    os.mkdir("by tar")
    archive = decrypt("-", input=encrypt("tree", "-o", "-").stdout).stdout
    subprocess.run(["tar", "-xp", *options, "-C", "by tar"], input=archive, check=True)
    for name in ("script", "large"):
        assert describe(f"by tar/tree/{name}") == describe(f"tree/{name}")
    archive = subprocess.check_output(["tar", "-c", "--format=pax", *options, "tree"])
    decrypt(seal("theirs.wseal", archive, is_archive=True), "-o", "theirs")
    warpseal("compare", "tree", "theirs")


def test_a_bundle_is_listed_and_unpacked_whole_or_in_part():
    make_awkward_tree()
    content = random_file("note", 100).read_bytes()
    encrypt("--bundle", "tree", "note", "-o", "both.wseal")
    assert b"tree/new\\x0aline\n" in keyed("list", "both.wseal").stdout
    assert json_lines(keyed("list", "both.wseal", "--json").stdout)[-1]["bytes"] == 100
    decrypt("both.wseal")
    assert names("both") == ["note", "tree"]
    keyed("verify", "both.wseal", "--against", "both")
    assert decrypt("both.wseal", "--only", "note", "-o", "-").stdout == content
    # Its data is stored under an earlier name, outside the selection.
    decrypt("both.wseal", "--only", "tree/locked/")
    warpseal("compare", "locked", "tree/locked")
    assert (
        decrypt("both.wseal", "--only", "tree/locked/twin", "-o", "-").stdout
        == Path("tree/large").read_bytes()
    )
    assert reported(decrypt("both.wseal", "--only", "tre", expect=1), "no_such_member", "tre")


def test_a_hidden_name_is_restored_but_never_replaces_a_file():
    random_file("diary.txt", 10)
    (report,) = json_lines(encrypt("diary.txt", "--hide-name", "--json").stdout)
    assert "diary" not in report["output"]
    assert b"diary" not in Path(report["output"]).read_bytes()
    Path("diary.txt").write_text("newer")
    decrypt(report["output"], "--force", expect=1)
    assert Path("diary.txt").read_text() == "newer"
    decrypt(report["output"], "--force", "-o", "diary.txt")
    os.remove("diary.txt")
    decrypt(report["output"])
    assert len(Path("diary.txt").read_bytes()) == 10


def test_a_folder_that_holds_anything_is_never_replaced():
    os.mkdir("a")
    random_file("a/file", 1)
    encrypt("a")
    assert reported(decrypt("a.wseal", "--force", "-o", "a", expect=1), "output_is_folder")
    os.remove("a/file")
    decrypt("a.wseal", "--force", "-o", "a")
    assert names("a") == ["file"]


@linux_only("redirections")
def test_an_output_inside_the_folder_is_refused():
    os.makedirs("a/b")
    os.symlink("a/b", "link")
    assert reported(encrypt("a", "-o", "link/out", expect=1), "output_inside_input")
    with open("a/out", "wb") as redirected:
        assert reported(encrypt("a", "-o", "-", stdout=redirected, expect=1), "output_inside_input")


@linux_only("sockets")
def test_a_socket_is_skipped_reported_and_keeps_the_original():
    os.mkdir("a")
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("a/socket")
    assert reported(encrypt("a"), "skipped_special", "a/socket")
    assert reported(encrypt("a", "--force", "--remove-original", expect=1), "not_removed")
    assert names("a") == ["socket"]


LINK_OUT = ("a/link", {"type": tarfile.SYMTYPE, "linkname": "../../../.."})


@pytest.mark.parametrize(
    "members",
    [
        [("../escaped", {})],
        [("a/../../escaped", {})],
        [("{outside}/escaped", {})],
        [("link", {"type": tarfile.SYMTYPE, "linkname": "{outside}"}), ("link/escaped", {})],
        [LINK_OUT, ("a/link/x/escaped", {"data": bytes(MIB)})],
        [LINK_OUT, ("a/link", {"type": tarfile.DIRTYPE, "mode": 0o777})],
        [
            ("link", {"type": tarfile.SYMTYPE, "linkname": "{outside}/pass"}),
            ("link", {"data": b"x"}),
        ],
        [("hard", {"type": tarfile.LNKTYPE, "linkname": "../pass"})],
        [LINK_OUT, ("hard", {"type": tarfile.LNKTYPE, "linkname": "a/link/pass"})],
        [("d/" * 1001 + "deep", {})],
        [("n" * 256, {})],
    ],
)
def test_no_member_lands_outside_or_past_the_limits(members, tmp_path):
    def placed(text):
        return text.format(outside=tmp_path) if isinstance(text, str) else text

    seal_members(
        "bad.wseal",
        *[(placed(path), {k: placed(v) for k, v in fields.items()}) for path, fields in members],
    )
    before = describe(tmp_path / "pass"), tmp_path.stat().st_mode
    # A file that takes the name of a link fails to be created. All else is called damage.
    collides = [path for path, _ in members] == ["link", "link"]
    decrypt("bad.wseal", expect=1 if collides else 4)
    assert (names(), names(tmp_path)) == (["bad.wseal"], ["pass", "work"])
    assert (describe(tmp_path / "pass"), tmp_path.stat().st_mode) == before


@linux_only("links and attributes")
def test_set_id_bits_devices_and_privileged_attributes_are_dropped():
    tool = {"mode": 0o6755, "pax_headers": {"SCHILY.xattr.trusted.x": "1"}}
    said = decrypt(
        seal_members("a.wseal", ("a/tool", tool), ("a/null", {"type": tarfile.CHRTYPE}))
    ).stderr
    assert reported(said, "special_member_skipped", "a/null")
    assert (names("a"), os.stat("a/tool").st_mode & 0o7777, os.listxattr("a/tool")) == (
        ["tool"],
        0o755,
        [],
    )


def test_damage_or_a_full_disk_leaves_no_part_of_a_folder(small_disk):
    encrypt(make_awkward_tree())
    assert reported(decrypt("tree.wseal", "-o", small_disk / "out", expect=1), "drive_full")
    assert names(small_disk) == []
    os.truncate("tree.wseal", os.path.getsize("tree.wseal") - 1)
    decrypt("tree.wseal", "-o", "out", expect=4)
    assert names() == ["tree", "tree.wseal"]


@linux_only("resource limits")
def test_a_deep_tree_comes_back_with_few_open_files():
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))

    for depth in range(1, 601):
        os.mkdir("d/" * depth)
        Path("d/" * depth + "file").touch()
    encrypt("d", preexec_fn=limit)
    decrypt("d.wseal", "-o", "back", preexec_fn=limit)
    warpseal("compare", "d", "back")


def test_a_bundle_of_nested_items_is_refused_before_anything_is_removed():
    os.makedirs("outer/inner")
    done = encrypt("--bundle", "--remove-original", "outer", "outer/inner", expect=1)
    assert reported(done, "nested_bundle_items")
    assert (names(), names("outer")) == (["outer"], ["inner"])
