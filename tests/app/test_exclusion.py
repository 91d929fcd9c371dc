"""Leaving things out."""

import os
import subprocess
from pathlib import Path

import pytest
from support.messages import reported, text_of
from support.product import (
    PROGRAM,
    UNDER_WINE,
    decrypt,
    encrypt,
    json_lines,
    keyed,
    linux_only,
    names,
    shown,
)
from support.trees import contents

pytestmark = pytest.mark.usefixtures("key_as_passphrase")

FILES = [
    "a.tmp",
    "b.txt",
    "cache/x",
    "src/cache/y",
    "src/c.tmp",
    "src/main.c",
    "é.txt",
    "x.tmp.keep",
]


@pytest.fixture(autouse=True)
def project(workspace):
    for name in FILES:
        Path("p", name).parent.mkdir(parents=True, exist_ok=True)
        Path("p", name).write_text(name)


def listed(name="p.wseal"):
    return sorted(keyed("list", name).stdout.splitlines())


@pytest.mark.parametrize(
    "pattern",
    [
        "*.tmp",
        "cache",
        "p/cache",
        "src/*",
        "s*c",
        "[ab].*",
        "?.txt",
        "*/cache/*",
        "ache",
        pytest.param("\\b.txt", marks=linux_only("backslash")),
    ],
)
def test_patterns_are_tars(pattern):
    encrypt("p", "--exclude", pattern)
    environment = {**os.environ, "LC_ALL": "C.UTF-8"}
    by_tar = subprocess.check_output(
        ["tar", "-cvf", "/dev/null", "--exclude", pattern, "p"], env=environment
    )
    assert listed() == sorted(by_tar.splitlines())


@pytest.mark.parametrize("spelling", ["./cache", "./p/cache/", "{here}/p/cache", "work/p/cache"])
def test_other_spellings_of_one_folder(spelling, workspace):
    encrypt(workspace / "p", "--exclude", spelling.format(here=workspace))
    assert [name for name in listed() if b"cache" in name] == [b"p/src/cache/", b"p/src/cache/y"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_is_left_out_is_reported_and_never_removed(encoding):
    Path("../list").write_bytes("*.tmp \r\n\r\nnone\ré.txt".encode(encoding))
    done = encrypt(
        "p", "--exclude-from", "../list", "--exclude", "y", "--remove-original", "--json"
    )
    left = ["a.tmp", "src/c.tmp", "src/cache/y", "é.txt"]
    assert json_lines(done.stdout)[0]["left_out"] == [shown(f"p/{name}") for name in left]
    assert sorted(contents("p")) == left
    assert not os.path.exists("p/cache")
    decrypt("p.wseal", "-o", "out")
    assert sorted([*contents("out"), *left]) == sorted(FILES)


def test_verify_can_leave_out_the_same():
    assert shown("Left out p/src/c.tmp\n").encode() in encrypt("p", "--exclude", "*.tmp").stderr
    keyed("verify", "p.wseal", "--against", "p", expect=5)
    keyed("verify", "p.wseal", "--against", "p", "--exclude", "*.tmp")


def test_an_input_that_matches_stays_as_it_is():
    encrypt("p/a.tmp", "p/b.txt", "--exclude", "*.tmp", "--remove-original")
    assert names("p")[:2] == ["a.tmp", "b.txt.wseal"]
    encrypt(
        "--bundle", "p/a.tmp", "p/é.txt", "--exclude", "*.tmp", "--remove-original", "-o", "b.wseal"
    )
    assert (listed("b.wseal"), os.path.exists("p/a.tmp")) == (["é.txt".encode()], True)


@linux_only("permissions")
def test_what_cannot_be_read_can_be_skipped():
    os.chmod("p/b.txt", 0)
    os.chmod("p/cache", 0o400)
    # Root reads anything, unless it gives that right up.
    plain_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    command = [
        *plain_user,
        PROGRAM,
        "encrypt",
        "p",
        "--kdf",
        "fast",
        "--passphrase-file",
        "../pass",
        "--remove-original",
    ]
    assert subprocess.run(command, capture_output=True).returncode == 1
    done = subprocess.run([*command, "--skip-unreadable"], capture_output=True, check=True)
    assert reported(done, "skipped_unreadable", "p/b.txt")
    assert reported(done, "skipped_unreadable", "p/cache")
    assert names("p") == ["b.txt", "cache"]
    os.chmod("p/cache", 0o700)
    assert len(listed()) == 9


def test_what_stays_cannot_replace_the_archive_of_the_rest():
    command = ["p", "--exclude", "*.tmp", "--remove-original", "--force"]
    encrypt(*command)
    assert reported(encrypt(*command, expect=1), "output_is_only_copy")
    assert b"p/b.txt" in listed()


def test_a_backup_of_nothing_fails():
    for arguments in (["p"], ["p/a.tmp", "-o", "out"], ["p/a.tmp", "-o", "-"]):
        assert reported(encrypt(*arguments, "--exclude", "*[p]", expect=1), "input_excluded")


SPELLINGS = [
    ("{here}/p/private", "private"),
    ("{here}/p/private/", "private"),
    ("{here}/*/private", "private"),
    ("~/p/private", "private"),
    ("../work/p/private", "private"),
    ("*/p/private", "private"),
    ("w*k/p/priv*", "private"),
    ("*/work/p/private", "private"),
    ("/private", "private"),
    ("/p/private", "private"),
    ("  private", "private"),
    ("Pay [2024]", "Pay [2024]"),
    ("p/Pay [2024]/*slip", "Pay [2024]"),
    ("{here}/p/Pay [2024]", "Pay [2024]"),
    ("Impôts", "Impo\u0302ts"),
    ("Impo\u0302ts", "Impôts"),
    ("Imp?ts", "Impo\u0302ts"),
]


@pytest.mark.parametrize(("pattern", "folder"), SPELLINGS)
@pytest.mark.parametrize("given", ["p", "{here}/p"])
def test_a_folder_is_left_out_however_it_is_spelled(pattern, folder, given, workspace):
    here = f"Z:{workspace}".replace("/", "\\") if UNDER_WINE else workspace
    if UNDER_WINE and pattern.startswith("~"):
        pytest.skip("Wine sets the home folder itself")
    Path("p", folder).mkdir()
    Path("p", folder, "payslip").touch()
    Path("../list").write_text(pattern.format(here=here), encoding="utf-8")
    options = ["--exclude-from", "../list"]
    home = {"env": {**os.environ, "HOME": str(workspace)}} if pattern.startswith("~") else {}
    done = encrypt(given.format(here=here), *options, "--json", **home)
    assert json_lines(done.stdout)[0]["remarks"] == []
    assert [name for name in listed() if b"payslip" in name or b"b.txt" in name] == [b"p/b.txt"]
    keyed("verify", "p.wseal", "--against", "p", *options, **home)


@pytest.mark.parametrize("pattern", ["work", "wor*", "work/*", "*/work/*", "work/*.tmp", "/tmp"])
def test_the_folders_above_an_input_do_not_empty_it_and_a_miss_is_named(pattern):
    if UNDER_WINE and pattern == "/tmp":
        pytest.skip("needs Linux's /tmp")
    os.mkdir("p/tmp")
    report = json_lines(encrypt("p", "--exclude", pattern, "--json").stdout)[0]
    assert report["left_out"] == []
    assert report["remarks"][0] == text_of("patterns_matched_nothing", pattern)


def test_a_pattern_is_named_only_if_it_matches_in_no_input():
    patterns = ["--exclude", "x", "--exclude", "*.c", "--exclude", "typo"]
    reports = json_lines(encrypt("p/cache", "p/src", *patterns, "--json").stdout)
    remarks = [remark for each in reports for remark in each["remarks"]]
    assert remarks == [text_of("patterns_matched_nothing", "typo")]


@pytest.mark.parametrize("pattern", ["*/cache", "./cache", "src/cache", "p*", "./*.tmp"])
def test_verify_leaves_out_of_a_bundle_what_encrypt_did(pattern):
    encrypt(
        "--bundle", *(f"p/{name}" for name in names("p")), "-o", "b.wseal", "--exclude", pattern
    )
    keyed("verify", "b.wseal", "--against", "p", "--exclude", pattern)


def test_caches_are_left_out_as_tar_leaves_them():
    Path("p/cache/CACHEDIR.TAG").write_text("Signature: 8a477f597d28d172789f06886806bc55\n")
    Path("p/src/cache/CACHEDIR.TAG").write_text("Some other text, which is long enough to be one.")
    encrypt("p", "--exclude-caches")
    command = ["tar", "-cvf", "/dev/null", "--exclude-caches", "--quoting-style=literal", "p"]
    assert listed() == sorted(
        subprocess.check_output(command, stderr=subprocess.DEVNULL).splitlines()
    )
    keyed("verify", "p.wseal", "--against", "p", "--exclude-caches")
