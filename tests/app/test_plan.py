"""What a batch never replaces or removes, and what it refuses before the prompt."""

import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from support.messages import entry_for, reported
from support.product import (
    MIB,
    PASSPHRASE,
    PROGRAM,
    decrypt,
    encrypt,
    json_lines,
    keyed,
    linux_only,
    names,
    random_file,
    warpseal,
    with_fault,
)

KEY = ["--key-file", "../key"]


@pytest.fixture(autouse=True)
def _key_and_folder(workspace):
    warpseal("keygen", "-o", "../key")
    os.mkdir("docs")
    for number in range(20):
        random_file(f"docs/{number}", 100)


@linux_only("redirections")
@pytest.mark.parametrize("given", ["name", "link", "redirection", "pipe", "passphrase file"])
def test_the_key_in_use_outlives_every_command_however_it_was_given(given):
    text = Path("../key").read_bytes()
    warpseal("encrypt", "--bundle", "docs/0", "docs/1", "-o", "docs/key.wseal", *KEY)
    Path("docs/key").write_bytes(text)
    os.symlink("docs/key", "link")
    option = "--passphrase-file" if given == "passphrase file" else "--key-file"
    name = {"link": "link", "redirection": "-", "pipe": "/dev/stdin"}.get(given, "docs/key")
    for command in (
        ["encrypt", "--bundle", "docs/0", "docs/1", "-o", "docs/key", "--force"],
        ["decrypt", "docs/key.wseal", "--force"],
        ["encrypt", "docs", "--remove-original"],
        ["encrypt", "docs/key", "-o", "other", "--remove-original"],
    ):
        with open("docs/key", "rb") as file:
            stdin = {"input": text} if given == "pipe" else {"stdin": file}
            said = warpseal(*command, option, name, expect=1, **stdin).stderr
        removes = "--remove-original" in command
        assert reported(said, "removal_takes_secret" if removes else "output_holds_secret")
    with open("docs/key", "ab") as appended:
        warpseal("encrypt", "docs/0", "-o", "-", option, "docs/key", stdout=appended, expect=1)
    assert Path("docs/key").read_bytes() == text


def test_a_key_among_notes_is_not_removed_with_them():
    text = Path("../key").read_bytes()
    Path("docs/notes").write_bytes(b"caf\xe9\n" + text)
    warpseal("encrypt", "docs", "--remove-original", "--key-file", "-", input=text, expect=1)
    assert names() == ["docs"]


@linux_only("signals")
def test_ctrl_c_ends_a_report_that_nobody_reads():
    os.mkdir("empty")
    for number in range(5000):
        Path(f"docs/a long enough name {number}").touch()
    with subprocess.Popen([PROGRAM, "compare", "docs", "empty"], stdout=subprocess.PIPE) as job:
        job.stdout.read(1)
        job.send_signal(signal.SIGINT)
        assert job.wait(timeout=30) == 130


@pytest.mark.usefixtures("key_as_passphrase")
def test_names_that_a_drive_takes_for_one_are_one(stick):
    encrypt(
        random_file("a", 5),
        random_file("A", 5),
        "-o",
        stick,
        "--force",
        "--remove-original",
        expect=1,
    )
    assert (names(stick), names()) == (["a.wseal"], ["A", "docs"])
    (stick / "key").write_bytes(Path("../key").read_bytes())
    warpseal("encrypt", "A", "--key-file", stick / "key", "-o", stick / "KEY", "--force", expect=1)
    decrypt(stick / "a.wseal", "-o", stick / "A.WSEAL", "--force", expect=1)
    assert reported(warpseal("encrypt", "A", "-o", stick / "a:b", expect=1), "name_refused")
    assert names(stick) == ["a.wseal", "key"]


@linux_only("names that differ in case")
def test_names_that_differ_in_case_stay_two_where_the_drive_keeps_them_apart():
    Path("A.wseal").write_text("old")
    encrypt(random_file("a", 5), random_file("A", 5), "--force")
    assert decrypt("A.wseal", "-o", "-").stdout == Path("A").read_bytes()


@pytest.mark.parametrize(("fault", "code"), [("signal=KILL", -9), ("error=EIO", 1)])
def test_a_removal_that_was_cut_short_keeps_its_archive_from_being_replaced(fault, code):
    command = ["encrypt", "docs", "--remove-original", "--force", *KEY]
    assert with_fault("unlinkat", fault + ":when=5", *command).returncode == code
    whole = Path("docs.wseal").read_bytes()
    assert 0 < len(names("docs")) < 20
    assert reported(warpseal(*command, expect=1), "output_is_only_copy")
    assert Path("docs.wseal").read_bytes() == whole
    os.remove(*Path().glob(".warpseal-*.keep"))
    warpseal(*command)
    assert names() == ["docs.wseal"]


@pytest.mark.parametrize("options", [[], ["--split", "64KiB"]])
def test_a_repeated_command_keeps_the_result_of_an_input_that_it_removed(options):
    first = Path(random_file("docs/a", 100_000)).read_bytes()
    random_file("a", 5)
    command = ["encrypt", "docs/a", "a", "-o", "./", "--remove-original", "--force", *options, *KEY]
    for _ in range(2):
        warpseal(*command, expect=1)
        assert Path("a").exists()
        assert warpseal("decrypt", "a.wseal", "-o", "-", *KEY).stdout == first


def test_a_result_does_not_take_the_name_of_an_input_that_was_removed():
    random_file("docs.wseal", 5)
    command = ["encrypt", "docs.wseal", "docs", "--remove-original", "--force", *KEY]
    for _ in range(3):  # The third would encrypt the second's result over the first's.
        assert reported(warpseal(*command, expect=1), "output_is_input")
        assert names() == ["docs", "docs.wseal.wseal"]


@linux_only("mounts")
def test_nothing_is_removed_from_another_filesystem(small_disk):
    random_file(small_disk / "shared", 10)
    os.mkdir("docs/share")
    for source, place in ((small_disk, "docs/share"), (small_disk / "shared", "docs/0")):
        subprocess.run(["mount", "--bind", source, place], check=True)
        done = [encrypt(top, "--remove-original", expect=None) for top in ("docs", place)]
        subprocess.run(["umount", place], check=True)
        assert [each.returncode for each in done] == [1, 1]
        assert all(reported(each, "removal_of_mount_point") for each in done)
    assert (names(small_disk), names(), len(names("docs"))) == (["shared"], ["docs"], 21)


@linux_only("links and devices")
@pytest.mark.usefixtures("key_as_passphrase")
def test_only_ordinary_files_are_replaced():
    encrypt("docs/0", "-o", "a.wseal")
    os.mkfifo("pipe")
    for target in ("/dev/null", "/proc/self/fd/1", "docs", "pipe"):
        os.symlink(target, "a")
        decrypt("a.wseal", "--force", expect=1)
        os.rename("a", "b.wseal")
        encrypt(random_file("b", 1), "--force", expect=1)
        assert os.readlink("b.wseal") == target
    os.symlink("/proc/self/fd/1", "out")
    assert decrypt("a.wseal", "-o", "out", "--force").stdout == Path("docs/0").read_bytes()


def test_a_header_backup_is_neither_replaced_by_a_result_nor_replaces_another_file():
    encrypt("docs/0", "-o", "a")
    Path("a.header-backup").write_text("notes")
    decrypt("a", "-o", "a.header-backup", "--force", expect=1)
    assert reported(keyed("passwd", "a", "--recovery-key", "../key", expect=1), "backup_name_taken")
    assert Path("a.header-backup").read_text() == "notes"


def test_a_file_named_twice_loses_one_slot_only():
    encrypt("docs/0", "-o", "a", "--recovery-key", "../key")
    keyed("passwd", "a", "--add", "--new-passphrase-file", "-", input=b"third")
    warpseal(
        "passwd",
        "a",
        "./a",
        "--remove-slot",
        "1",
        "--passphrase-file",
        "-",
        input=b"third",
        expect=1,
    )
    warpseal("verify", "a", *KEY)


@pytest.mark.usefixtures("key_as_passphrase")
def test_an_item_may_use_what_an_earlier_one_makes_or_frees():
    encrypt(random_file("a", 5), "a.wseal", "--remove-original")
    decrypt("a.wseal.wseal", "a.wseal")
    encrypt("a.wseal", "a", "--remove-original", "-o", "docs")
    encrypt(random_file("b.wseal", 5), random_file("b", 5), "--remove-original")
    assert names() == ["a.wseal.wseal", "b.wseal", "b.wseal.wseal", "docs"]


def test_what_can_be_known_is_refused_before_the_prompt(small_disk):
    """With no terminal, reaching the prompt would give exit 2."""
    encrypt(random_file("docs/large", 2 * MIB), "-o", "large.wseal")
    encrypt("docs")
    for code, arguments in [
        ("drive_full", ["decrypt", "docs.wseal", "-o", f"{small_disk}/"]),
        ("not_found", ["encrypt", "missing"]),
        ("not_found", ["encrypt", "--bundle", "docs", "missing"]),
        ("not_found", ["encrypt", "docs", "-o", "missing/out"]),
        ("not_found", ["verify", "large.wseal", "--against", "missing"]),
        ("not_found", ["passwd", "missing"]),
        ("output_exists", ["encrypt", "docs", "-o", "large.wseal"]),
        ("output_exists", ["decrypt", "large.wseal", "-o", "docs/0"]),
        ("name_too_long", ["decrypt", "large.wseal", "-o", "x" * 256]),
        ("drive_full", ["encrypt", "docs", "-o", small_disk / "out"]),
        ("drive_full", ["decrypt", "large.wseal", "-o", small_disk / "out"]),
        ("not_wseal", ["list", "docs/0"]),
        ("not_an_archive", ["list", "large.wseal"]),
    ]:
        assert reported(warpseal(*arguments, expect=1), code), arguments


@linux_only("resource limits")
def test_a_lack_of_memory_is_refused_before_the_prompt():
    def little_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (50 * MIB, 50 * MIB))

    encrypt("docs/0", "-o", "a.wseal")
    for arguments in (["encrypt", "docs/0"], ["verify", "a.wseal"]):
        assert reported(
            warpseal(*arguments, preexec_fn=little_memory, expect=1), "no_memory_for_key"
        )


@linux_only("resource limits")
@pytest.mark.parametrize(
    ("limit", "values"),
    [
        (resource.RLIMIT_NOFILE, [*range(5, 12), *range(12, 60, 4)]),
        (resource.RLIMIT_FSIZE, [0, 50, 500_000]),
        (resource.RLIMIT_AS, range(20 * MIB, 380 * MIB, 12 * MIB)),
    ],
    ids=["descriptors", "file size", "memory"],
)
def test_a_lack_of_any_resource_leaves_no_plaintext(limit, values):
    if limit == resource.RLIMIT_AS:
        # The system cannot even load a program that is larger than its address space.
        values = [value + os.path.getsize(PROGRAM) for value in values]
    os.makedirs("docs" + "/deep" * 40)
    random_file("docs" + "/deep" * 40 + "/large", MIB)
    warpseal("encrypt", "docs", *KEY)
    failures = 0
    for value in values:
        os.mkdir(out := f"out{value}")
        done = warpseal(
            *["decrypt", "docs.wseal", "-o", f"{out}/", *KEY],
            preexec_fn=lambda value=value: resource.setrlimit(limit, (value, value)),
            expect=None,
        )
        assert done.returncode >= 0, (value, done.stderr)
        failures += done.returncode != 0
        assert names(out) in ([], ["docs"]), (value, done.stderr)
        assert done.returncode == 0 or not names(out) or reported(done, "member_left_out")
    assert failures > 0


def test_a_reader_that_has_had_enough_ends_a_listing_quietly():
    encrypt("docs")
    reader, writer = os.pipe()
    os.close(reader)
    assert keyed("list", "docs.wseal", stdout=writer, expect=128 + signal.SIGPIPE).stderr == b""
    os.close(writer)


@pytest.mark.parametrize("here", [".", "./", "docs/..", "../work/."])
@pytest.mark.usefixtures("key_as_passphrase")
def test_a_dot_is_a_folder_for_the_results(here):
    encrypt("docs/0", "-o", here)
    decrypt("0.wseal", "-o", here)
    assert names() == ["0", "0.wseal", "docs"]


@pytest.mark.parametrize(
    ("arguments", "lines", "code"),
    [
        (["encrypt", "docs/0", "docs/1"], 2, 2),
        (["encrypt", "docs/0", "--passphrase-file", "missing"], 1, 1),
        (["encrypt", "docs/0", "--key-file", "../pass"], 1, 3),
        (["encrypt", "docs/0", "--nonsense"], 1, 2),
        (["decrypt", "a", "b", "-o", "nowhere", *KEY], 2, 2),
        (["verify", "missing", "docs/0"], 2, 1),
        (["list", "missing", *KEY], 1, 1),
        (["compare", "docs", "missing"], 1, 1),
        (["keygen", "-o", "../key"], 1, 1),
    ],
)
def test_json_has_a_line_for_every_failure(arguments, lines, code):
    reports = json_lines(warpseal(*arguments, "--json", expect=code).stdout)
    assert [(report["ok"], bool(report["error"])) for report in reports] == [(False, True)] * lines
    assert all(entry_for(report["error_code"]).is_error for report in reports)


@pytest.mark.parametrize(
    ("mangle", "code"),
    [
        (lambda data: data.replace(b"\r\n", b"\n"), "mangled_as_text"),
        (lambda data: data.replace(b"\n", b"\r\n"), "mangled_as_text"),
        (lambda data: data.replace(b"\0", b""), "mangled_by_shell"),
        (lambda data: data.decode("cp437").encode("utf-16"), "mangled_into_utf16"),
        (lambda data: data.decode(errors="replace").encode(), "mangled_as_text"),
        (lambda data: data + b"\n", "damaged_last_chunk"),
        (lambda data: b"Welcome to the server\n" + data, "has_leading_bytes"),
    ],
)
@pytest.mark.usefixtures("key_as_passphrase")
def test_a_mangled_file_gets_its_likely_cause(mangle, code):
    Path("a").write_bytes(mangle(encrypt("-", input=PASSPHRASE.encode()).stdout))
    is_recognizable = Path("a").read_bytes().startswith(b"\x89WSEAL\r\n\0\1")
    done = keyed("verify", "a", expect=4 if is_recognizable else 1)
    assert reported(done, code)
