"""One member that cannot be stored or restored never blocks the rest."""

import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from support.forge import seal_members
from support.messages import reported
from support.product import (
    MIB,
    PROGRAM,
    decrypt,
    encrypt,
    keyed,
    linux_only,
    names,
    random_file,
    shown,
)

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


@linux_only("names")
def test_names_that_the_drive_refuses_are_changed_and_reported(stick):
    odd = ["a:b", "case", "CASE", "dot.", "caf\udce9", "plain", "what?/inner", "Twin/1", "twin/2"]
    for name in odd:
        Path("docs", name).parent.mkdir(parents=True, exist_ok=True)
        Path("docs", name).write_bytes(os.fsencode(name))
    os.link("docs/a:b", "docs/linked")
    encrypt("docs")
    assert reported(
        decrypt("docs.wseal", "-o", stick / "out"), "member_renamed", "docs/a:b", "a%3Ab"
    )
    contents = [path.read_bytes() for path in stick.rglob("*") if path.is_file()]
    assert sorted(contents) == sorted(map(os.fsencode, [*odd, "a:b"]))


@linux_only("names")
def test_a_bundle_whose_own_name_the_drive_refuses_gets_another(stick):
    encrypt("--bundle", random_file("a", 1), random_file("b", 1), "-o", "at 10:30.wseal")
    decrypt("at 10:30.wseal", "-o", f"{stick}/")
    assert names(stick / "at 10%3A30") == ["a", "b"]


@linux_only("links and attributes")
def test_a_link_that_the_drive_cannot_hold_is_named_and_the_rest_comes_back(stick):
    os.mkdir("docs")
    os.symlink(random_file("docs/file", 5).name, "docs/link")
    encrypt("docs")
    assert reported(
        decrypt("docs.wseal", "-o", stick / "out", expect=1), "member_left_out", "docs/link"
    )
    assert names(stick / "out") == ["file"]


@linux_only("named pipes")
def test_attributes_that_the_drive_or_libarchive_refuses_cost_no_file():
    acl = "user::rw-,user:2147483647:r--,group::---,mask::r--,other::---"
    seal_members(
        "a.wseal",
        ("a/large", {"data": b"1", "pax_headers": {"SCHILY.xattr.user.large": "x" * 70000}}),
        (
            "a/long",
            {"data": b"2", "pax_headers": {"LIBARCHIVE.xattr.user." + "%C3%A9" * 120: "eA"}},
        ),
        ("a/acl", {"data": b"3", "pax_headers": {"SCHILY.acl.access": acl}}),
        ("a/pipe", {"type": tarfile.FIFOTYPE}),
    )
    assert reported(decrypt("a.wseal"), "attribute_not_restored", "user.large")
    assert [Path("a", name).read_text() for name in ("large", "long", "acl")] == ["1", "2", "3"]


@linux_only("links and attributes")
def test_a_folder_with_an_acl_keeps_its_whole_mode():
    acl = "user::rwx,user:1234:r--,group::r-x,mask::r-x,other::---"
    seal_members(
        "a.wseal",
        *[
            (
                f"a/{kind}",
                {
                    "type": tarfile.DIRTYPE,
                    "mode": 0o1750,
                    "pax_headers": {f"SCHILY.acl.{kind}": acl},
                },
            )
            for kind in ("access", "default")
        ],
    )
    decrypt("a.wseal")
    assert [os.stat(f"a/{kind}").st_mode & 0o7777 for kind in names("a")] == [0o1750] * 2


@linux_only("/proc")
def test_files_that_misstate_their_size_are_stored_whole():
    encrypt("/proc/sys/kernel/random", "-o", "a")
    encrypt("--bundle", "/proc/version", "/sys/devices/system/cpu/online", "-o", "b")
    for sealed, member, path in [
        ("a", "random/boot_id", "/proc/sys/kernel/random/boot_id"),
        ("b", "version", "/proc/version"),
        ("b", "online", "/sys/devices/system/cpu/online"),
    ]:
        assert decrypt(sealed, "--only", member, "-o", "-").stdout == Path(path).read_bytes()


def test_what_vanishes_is_reported_and_the_job_goes_on():
    os.makedirs("docs/m-folder")
    for name in ("a-large", "m-file", "m-folder/inner", "z-last"):
        Path("docs", name).write_bytes(bytes(200 * MIB if name == "a-large" else 3 * MIB))
    command = [
        PROGRAM,
        "encrypt",
        "docs",
        "-o",
        "-",
        "--kdf",
        "fast",
        "--passphrase-file",
        "../pass",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as job:
        start = job.stdout.read(MIB)
        os.remove("docs/m-file")
        shutil.rmtree("docs/m-folder")
        Path("a").write_bytes(start + job.stdout.read())
        assert reported(job.stderr.read(), "skipped_vanished", shown("docs/m-file"))
    assert job.returncode == 0
    assert keyed("list", "a").stdout.endswith(b"docs/z-last\n")


def test_a_bundle_is_judged_against_the_folder_that_holds_its_items():
    for name in ("box/box/x", "box/first/y", "box/second"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        random_file(name, 5)
    encrypt("--bundle", "box/box", "box/first", "box/second")
    keyed("verify", "box/bundle.wseal", "--against", "box")
    shutil.rmtree("box/box")
    said = keyed("verify", "box/bundle.wseal", "--against", "box", expect=5).stderr
    assert reported(said, "trees_differ", ..., 0, 2, 0)
