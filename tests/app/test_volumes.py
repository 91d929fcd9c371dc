"""Splitting into volumes, and checking a shelf of files."""

import itertools
import os
import shutil
from pathlib import Path

import pytest
from support.forge import spoil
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
    shown,
    warpseal,
    with_fault,
)
from support.trees import contents, describe, make_awkward_tree, make_files


def split(size=250_000, *options):
    plain = random_file("a", size).read_bytes()
    encrypt("a", "--split", "100kB", *options)
    os.remove("a")
    return plain


@pytest.mark.usefixtures("key_as_passphrase")
def test_cat_joins_them_and_every_command_takes_any_one():
    plain = split()
    assert [os.path.getsize(name) for name in names()] == [100_000, 100_000, 51_280]
    assert decrypt("-", input=b"".join(Path(name).read_bytes() for name in names())).stdout == plain
    for name in [*names(), "a.wseal"]:
        keyed("verify", name)
        assert json_lines(warpseal("info", name, "--json").stdout)[0]["volumes"] == 3
    assert len(json_lines(decrypt(*names(), "--json").stdout)) == 1
    assert Path("a").read_bytes() == plain


@pytest.mark.parametrize("lost", ["001", "002", "003"])
@pytest.mark.usefixtures("key_as_passphrase")
def test_a_missing_volume_is_named(lost):
    split()
    os.remove(f"a.wseal.{lost}")
    assert reported(decrypt(names()[0], expect=4), "volume_missing", f"a.wseal.{lost}")
    assert len(names()) == 2


@pytest.mark.usefixtures("key_as_passphrase")
def test_a_short_volume_is_named():
    split()
    os.truncate("a.wseal.002", 99_000)
    assert reported(decrypt("a.wseal.001", expect=4), "volume_of_wrong_size", "a.wseal.002")


@pytest.mark.usefixtures("key_as_passphrase")
def test_everything_at_once(engine):
    before = describe(make_awkward_tree())
    Path("tree/locked").chmod(0o555)
    encrypt(
        "tree",
        "--split",
        "1MiB",
        "--compress",
        "--protect",
        "--remove-original",
        "--engine",
        engine,
    )
    assert names() == [f"tree.wseal.{end}" for end in ("001", "002", "003", "parity")]
    for number in range(8):  # Until the header outgrows its room.
        warpseal("keygen", "-o", f"../key{number}")
        keyed("passwd", "tree.wseal.003", "--recovery-key", f"../key{number}")
    spoil("tree.wseal.001", 0, 2000)
    os.truncate("tree.wseal.002", MIB - 50_000)
    warpseal("repair", "tree.wseal.002")
    assert b"tree/script\n" in keyed("list", "tree.wseal.002").stdout
    warpseal("decrypt", "tree.wseal.003", "--key-file", "../key7", "--engine", engine)
    assert describe("tree") == before


@pytest.mark.usefixtures("key_as_passphrase")
def test_a_set_is_replaced_whole_and_only_on_request():
    split()
    os.remove("a.wseal.001")
    plain = random_file("a", 1000).read_bytes()
    assert reported(
        encrypt("a", "--split", "100kB", expect=1), "output_exists", about="a.wseal.002"
    )
    encrypt("a", "--split", "100kB", "--force")
    assert names() == ["a", "a.wseal.001"]
    assert decrypt("a.wseal.001", "-o", "-").stdout == plain
    assert reported(decrypt("a.wseal", "-o", "a.wseal.001", "--force", expect=1), "output_is_input")


@pytest.mark.parametrize("fault", ["error=EIO", "signal=KILL"])
@pytest.mark.usefixtures("key_as_passphrase")
def test_a_fault_while_replacing_never_leaves_a_mix(fault):
    old = split()
    new = random_file("a", 250_000).read_bytes()
    command = [
        "encrypt",
        "a",
        "--split",
        "100kB",
        "--force",
        "--kdf",
        "fast",
        "--passphrase-file",
        "../pass",
    ]
    outcomes = []
    for step in range(1, 7):
        Path("a").write_bytes(old)
        warpseal(*command)
        Path("a").write_bytes(new)
        assert with_fault("renameat2", f"{fault}:when={step}", *command).returncode != 0
        found = decrypt("a.wseal", "-o", "-", expect=None).stdout
        assert found == old or (fault == "signal=KILL" and not found)
        warpseal("clean", ".")
        outcomes.append({old: "old", new: "new"}[decrypt("a.wseal", "-o", "-").stdout])
        assert len(names()) == 4
    # An error is undone. After a kill, the clean-up finishes a change that had gone far enough.
    assert outcomes == sorted(outcomes, reverse=True)
    assert set(outcomes) == ({"old", "new"} if fault == "signal=KILL" else {"old"})


@pytest.mark.usefixtures("key_as_passphrase")
def test_whole_files_that_are_numbered_stay_apart():
    for number in (1, 2):
        encrypt("-", "-o", f"log.wseal.00{number}", input=b"%d" % number)
    assert [decrypt(name, "-o", "-").stdout for name in names()] == [b"1", b"2"]
    encrypt("-", "-o", "log.wseal", "--split", "1M", "--force", input=b"", expect=1)


def test_sizes_that_make_no_sense_are_refused():
    os.truncate(random_file("a", 1), 50 * MIB)
    for size in ("4", "0", "-1M", "big", "4KiB", "1e9"):
        encrypt("a", f"--split={size}", expect=2)
    encrypt("a", "--split", "1M", "-o", "-", expect=2)
    assert names() == ["a"]


@pytest.mark.usefixtures("key_as_passphrase")
@pytest.mark.parametrize("force", [[], ["--force"]])
def test_volumes_never_land_beside_the_folder_that_was_named(force):
    os.mkdir("drive")
    random_file("b", 10_000)
    before = names()
    done = encrypt("b", "--split", "8K", "--remove-original", "-o", "drive", *force, expect=1)
    assert reported(done, "output_is_folder")
    assert names() == before
    encrypt("b", "--split", "8K", "-o", "drive/")
    assert names("drive") == ["b.wseal.001", "b.wseal.002"]


@pytest.mark.usefixtures("key_as_passphrase")
@linux_only("symbolic links")
def test_volumes_never_land_beside_a_link_to_a_drive_that_is_unplugged():
    os.symlink("unplugged/backup", "drive")
    encrypt(random_file("b", 10_000), "--split", "8K", "--remove-original", "-o", "drive", expect=1)
    assert names() == ["b", "drive"]


@pytest.mark.usefixtures("key_as_passphrase")
def test_a_shelf_is_checked_file_by_file_and_summed_up():
    make_files("shelf/deep", 3, 100_000)
    encrypt("shelf/deep/0000", "shelf/deep/0001", "--protect")
    encrypt("shelf/deep/0002", "-o", "shelf/cut.wseal", "--split", "40kB")
    assert b"3 files: 3 OK" in keyed("verify", "shelf").stderr
    spoil("shelf/deep/0001.wseal", 50_000)
    done = keyed("verify", "shelf", "--json", expect=4)
    assert [line["ok"] for line in json_lines(done.stdout)] == [True, True, False]
    assert done.stderr.endswith(
        shown("3 files: 2 OK, 1 damaged\n  damaged: shelf/deep/0001.wseal\n").encode()
    )
    before = contents("shelf")
    warpseal("repair", "shelf/deep")
    assert contents("shelf").keys() == before.keys()
    os.remove("shelf/deep/0000.wseal")
    assert (
        shown("failed: shelf/deep/0000.wseal").encode() in keyed("verify", "shelf", expect=1).stderr
    )
    os.mkdir("empty")
    assert reported(keyed("verify", "empty", expect=1), "no_wseal_in_folder")


@pytest.mark.usefixtures("key_as_passphrase")
def test_volumes_take_the_place_of_a_whole_file_of_their_name():
    encrypt(random_file("a", 10))
    plain = random_file("a", 10).read_bytes()
    encrypt("a", "--split", "1M", expect=1)
    encrypt("a", "--split", "1M", "--force")
    assert decrypt("a.wseal", "-o", "-").stdout == plain


@pytest.mark.usefixtures("key_as_passphrase")
def test_protecting_a_shelf_again_adds_only_what_is_missing():
    encrypt(random_file("a", 10), "--parity", "10%")
    encrypt(random_file("b", 10))
    assert b"a.wseal has its parity already" in warpseal("protect", ".").stderr
    assert "b.wseal.parity" in names()


def test_a_kill_at_any_sync_of_everything_at_once_loses_nothing():
    warpseal("keygen", "-o", "../key")
    warpseal("keygen", "-o", "../new")
    key = ["--key-file", "../key"]
    options = ["--compress", "--protect", "--split", "8K", "--exclude", "0001", "--remove-original"]
    for step in itertools.count(1):
        for name in names():
            shutil.rmtree(name) if os.path.isdir(name) else os.remove(name)
        files = make_files("docs", 3, 4000)
        kill = ("fsync,syncfs,renameat2,unlinkat", f"signal=KILL:when={step}")
        has_ended = with_fault(*kill, "encrypt", "docs", *key, *options).returncode == 0
        warpseal("clean", ".")
        left = contents("docs")
        if os.path.exists("docs.wseal.parity"):
            with_fault(*kill, "passwd", "docs.wseal", *key, "--recovery-key", "../new")
            warpseal("repair", "docs.wseal")
            warpseal("decrypt", "docs.wseal", *key, "-o", "back")
            left |= contents("back")
        assert left == files
        if has_ended:
            break
    assert step > 10
