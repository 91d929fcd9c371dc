"""compare, verify against a folder, salvage, and removing originals."""

import hashlib
import os
import shutil
from pathlib import Path

import pytest
from support.messages import reported, text_of
from support.product import (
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


def change_byte(path, offset):
    content = bytearray(Path(path).read_bytes())
    content[offset] ^= 1
    Path(path).write_bytes(content)


def test_compare_gives_the_first_offset_and_the_hashes():
    digest = hashlib.sha256(random_file("a", 3_000_000).read_bytes()).hexdigest().encode()
    shutil.copy("a", "b")
    assert warpseal("compare", "a", "b", "--sha256").stdout.count(digest) == 2
    change_byte("b", 2_000_001)
    assert b"offset 2000001" in warpseal("compare", "a", "b", expect=5).stdout
    warpseal("compare", "a", "missing", expect=1)
    encrypt("a")
    assert digest in keyed("verify", "a.wseal", "--sha256").stdout


def test_members_that_changed_or_are_on_one_side_only_are_named():
    os.mkdir("a")
    for name in ("same", "changed", "gone"):
        random_file(f"a/{name}", 100)
    shutil.copytree("a", "b")
    change_byte("b/changed", 7)
    os.rename("b/gone", "b/new")
    encrypt("b")

    def expected(copy, top):
        return [
            text_of("member_changed", f"{top}changed", text_of("from_offset", 7)),
            f"only in {copy}: {top}new",
            f"only in a: {top}gone",
        ]

    (report,) = json_lines(warpseal("compare", "a", "b", "--json", expect=5).stdout)
    assert report["details"] == expected("b", "")
    (report,) = json_lines(keyed("verify", "b.wseal", "--against", "a", "--json", expect=5).stdout)
    assert report["details"] == expected("the encrypted file", "b/")


def test_salvage_keeps_the_authentic_chunks_and_lists_the_rest(engine):
    content = bytearray(random_file("a", 100_000).read_bytes())
    encrypt("a")
    for offset in (500, 1000, 1024 + 16400, 1024 + 2 * 16400):  # MAC, commitment, two chunks.
        change_byte("a.wseal", offset)
    os.truncate("a.wseal", 1024 + 5 * 16400)
    said = decrypt("a.wseal", "--salvage", "--engine", engine, expect=4).stderr
    assert reported(said, "lost_bytes", text_of("byte_range", 16384, 49151))
    assert reported(said, "lost_bytes", text_of("bytes_from", 81920))
    content[16384:49152] = bytes(32768)
    assert Path("a.partial").read_bytes() == content[:81920]


def test_salvage_of_a_sound_file_is_a_plain_decryption_and_of_a_hopeless_one_nothing():
    encrypt(random_file("a", 10), "--remove-original")
    decrypt("a.wseal", "--salvage")
    change_byte("a.wseal", 1030)
    decrypt("a.wseal", "--salvage", expect=4)
    assert names() == ["a", "a.wseal"]


def test_originals_go_only_on_request_and_after_the_losses_are_told():
    before = describe(make_awkward_tree())
    os.setxattr(random_file("file", 10), "user.note", b"x")
    said = encrypt("tree", "file", "--remove-original", "--quiet").stderr
    assert reported(said, "removing_with_losses")
    assert reported(said, "loses_attribute", "user.note")
    assert names() == ["file.wseal", "tree.wseal"]
    decrypt("tree.wseal")
    assert describe("tree") == before


@linux_only("links and devices")
def test_removal_is_refused_for_pipes_and_links():
    os.symlink(random_file("a", 10), "link")
    encrypt("a", "--remove-original", "-o", "-", expect=2)
    encrypt("a", "--remove-original", "-o", "/dev/null", expect=2)
    encrypt("link", "--remove-original", expect=1)
    assert names() == ["a", "link"]


def test_a_batch_never_replaces_its_own_inputs_results_or_key():
    for folder in ("one", "two", "out"):
        os.mkdir(folder)
    first = random_file("one/x", 10).read_bytes()
    encrypt(
        "one/x", random_file("two/x", 10), "-o", "out", "--force", "--remove-original", expect=1
    )
    assert (decrypt("out/x.wseal", "-o", "-").stdout, names("two")) == (first, ["x"])
    second = random_file("q.wseal", 10).read_bytes()
    encrypt(random_file("q", 10), "q.wseal", "--force", "--remove-original", expect=1)
    assert decrypt("q.wseal.wseal", "-o", "-").stdout == second
    warpseal("keygen", "-o", "one/key")
    warpseal("encrypt", "one", "--key-file", "one/key", "--remove-original", expect=1)
    warpseal("encrypt", "q", "--key-file", "one/key", "-o", "one/key", "--force", expect=1)
    assert Path("one/key").read_text().startswith("# Warpseal")


def test_a_pipe_is_not_archived_as_an_empty_member():
    encrypt("/dev/stdin", "--hide-name", "-o", "out", input=b"secret", expect=1)
    assert names() == []


def test_salvage_replaces_a_file_only_if_it_is_named_and_forced():
    content = random_file("a", 40000).read_bytes()
    encrypt("a")
    change_byte("a.wseal", 40000)
    for options in (["-o", "a"], ["--force"]):
        assert reported(decrypt("a.wseal", "--salvage", *options, expect=4), "last_chunk_lost")
        assert (Path("a").read_bytes(), names()) == (content, ["a", "a.partial", "a.wseal"])
    decrypt("a.wseal", "--salvage", "-o", "a", "--force", expect=4)
    assert Path("a").read_bytes() == Path("a.partial").read_bytes()


def test_a_renamed_original_that_holds_its_own_name_still_matches():
    os.makedirs("project/project")
    encrypt("project")
    os.rename("project", "copy")
    keyed("verify", "project.wseal", "--against", "copy")
