"""What is stored is what the user meant, and whatever is not is said."""

import mmap
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from support.messages import reported
from support.product import MIB, PROGRAM, json_lines, linux_only, names, random_file, warpseal
from support.trees import contents, make_files

KEY = ["--key-file", "../key"]


@pytest.fixture(autouse=True)
def _key(workspace):
    warpseal("keygen", "-o", "../key")


def remarks_of(*arguments):
    return json_lines(warpseal("encrypt", *arguments, "--json", *KEY).stdout)[0]["remarks"]


@linux_only("process groups")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_stream_that_a_signal_cuts_short_does_not_pass_for_a_whole_one(number):
    for _ in range(5):
        with open("dump", "wb") as dump:
            job = subprocess.Popen(
                [PROGRAM, "encrypt", "-", *KEY],
                stdin=subprocess.PIPE,
                stdout=dump,
                stderr=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
            )
        job.stdin.write(bytes(3 * MIB))
        job.stdin.flush()
        job.send_signal(number)
        job.stdin.close()
        assert job.wait() == 128 + number
        warpseal("verify", "dump", *KEY, expect=4)


@pytest.mark.parametrize("options", [[], ["--compress"], ["--split", "8K"]])
def test_a_pipe_that_gives_nothing_replaces_nothing(options):
    command = ["encrypt", "-", "-o", "a.wseal", "--force", *options, *KEY]
    for _ in range(2):  # Nothing may follow nothing.
        warpseal(*command, input=b"")
    warpseal(*command, input=b"yesterday")
    warpseal(*command, input=b"", expect=1)
    warpseal(*command, expect=1)
    assert warpseal("decrypt", "a.wseal", "-o", "-", *KEY).stdout == b"yesterday"


@pytest.fixture
def mail():
    """Its walk stands still in cur/, and has yet to list new/."""
    os.makedirs("mail/new")
    make_files("mail/cur", 20, 2 * MIB)
    Path("mail/new/letter").write_text("the contract")
    for path in ("mail/new/letter", "mail/new", "mail/cur", "mail"):
        os.utime(path, (1e9, 1e9))
    with subprocess.Popen(
        [PROGRAM, "encrypt", "mail", "-o", "-", *KEY],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as job:
        job.start = job.stdout.read(100_000)
        yield job


def finish(job):
    Path("mail.wseal").write_bytes(job.start + job.stdout.read())
    return job.wait(), job.stderr.read()


@linux_only("renames of open folders")
@pytest.mark.parametrize("moved", ["mail/new/letter", "mail/new"])
def test_a_member_that_moves_behind_the_walk_fails_the_job(mail, moved):
    os.rename(moved, "mail/cur/moved")
    code, said = finish(mail)
    assert (code, b"mail/cur/moved" in said) == (1, True)
    warpseal("verify", "mail.wseal", *KEY, expect=4)


@linux_only("renames of open folders")
def test_a_member_that_moves_after_it_was_read_is_stored_and_a_new_one_is_named(mail):
    os.rename("mail/cur/0000", "mail/cur/read")
    Path("mail/cur/arrived").touch()
    code, said = finish(mail)
    assert (code, b"mail/cur/arrived" in said, b"mail/cur/read" in said) == (0, True, False)
    assert b"mail/cur/0000" in warpseal("list", "mail.wseal", *KEY).stdout


@linux_only("mappings")
def test_a_member_that_is_mapped_for_writing_is_reported_as_a_lone_file_is():
    make_files("db", 2, 5000)
    with open("db/0001", "r+b") as file, mmap.mmap(file.fileno(), 0):
        assert remarks_of("db") == remarks_of("db/0001", "-o", "lone") != []


@pytest.fixture
def model():
    os.makedirs("blobs/more")
    os.makedirs("model/inner")
    for name in ("blobs/weights", "blobs/more/config", "model/own"):
        random_file(name, 1000)
    for link, target in [
        ("weights", "../blobs/weights"),
        ("more", os.path.abspath("blobs/more")),
        ("same", "../model/own"),
        ("inner/up", ".."),
        ("nowhere", "missing"),
    ]:
        os.symlink(target, f"model/{link}")


@linux_only("links")
@pytest.mark.usefixtures("model")
def test_links_that_lead_out_of_the_input_are_named():
    (remark,) = remarks_of("model")
    assert [name for name in names("model") if f"model/{name}" in remark] == ["more", "weights"]
    assert remarks_of("--bundle", "model", "blobs") == []


@linux_only("links")
@pytest.mark.usefixtures("model")
def test_following_links_stores_what_they_lead_to():
    assert remarks_of("model", "--follow-links", "--verify") == []
    warpseal("verify", "model.wseal", "--against", "model", "--follow-links", *KEY)
    warpseal("decrypt", "model.wseal", "-o", "out", *KEY)
    for name in ("weights", "more/config", "same"):
        assert not Path("out", name).is_symlink()
        assert Path("out", name).read_bytes() == Path("model", name).read_bytes()
    assert (os.readlink("out/inner/up"), os.readlink("out/nowhere")) == ("..", "missing")
    warpseal("encrypt", "model", "--follow-links", "-o", "blobs/more/x", *KEY, expect=1)
    warpseal("encrypt", "model", "--follow-links", "--remove-original", "-o", "x", *KEY, expect=2)
    assert len(contents("blobs")) == 2


@linux_only("times of creation")
def test_a_copy_that_arrives_with_an_old_time_is_reported_and_fails_nothing():
    Path("d/a").mkdir(parents=True)
    random_file("d/m", 40 * MIB)
    command = [PROGRAM, "encrypt", "d", "-o", "-", *KEY]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as job:
        job.stdout.read(2 * MIB)
        time.sleep(0.1)  # A file made within a clock tick of the job's start may be older than it.
        os.utime(random_file("d/a/old", 10), (1e9, 1e9))
        said = job.communicate()[1]
    assert (job.returncode, b"d/a/old" in said) == (0, True)


@linux_only("links")
@pytest.mark.parametrize("options", [[], ["--follow-links"]])
def test_a_link_to_a_drive_that_is_not_there_is_reported(options):
    Path("d").mkdir()
    Path("d/model").symlink_to("/nowhere/blob")
    assert "d/model" in remarks_of("d", *options)[0]


@linux_only("links")
@pytest.mark.parametrize(
    "pattern", ["{}/d/private", "d/private", "d//private", "d/./private", "./d/priv*"]
)
def test_a_link_is_no_way_round_an_exclusion(pattern):
    Path("d/private/sub").mkdir(parents=True)
    random_file("d/private/sub/secret", 10)
    Path("d/one").symlink_to("private")
    Path("d/two").symlink_to("private/sub/secret")
    remarks_of(Path("d").absolute(), "--follow-links", "--exclude", pattern.format(Path.cwd()))
    warpseal("decrypt", "d.wseal", "-o", "back", *KEY)
    assert names("back") == []


def test_an_empty_pipe_does_not_take_the_name_of_volumes():
    warpseal("encrypt", random_file("a", 20_000), "--split", "4KiB", *KEY)
    warpseal("encrypt", "-", "-o", "a.wseal", "--force", *KEY, input=b"", expect=1)
    warpseal("verify", "a.wseal", "--against", "a", *KEY)


def test_a_file_that_is_encrypted_again_with_the_same_key_keeps_its_time():
    os.utime(random_file("a", 100), (1e9, 1e9))
    for _ in range(2):
        warpseal("encrypt", "a", "--force", *KEY)
    assert os.stat("a.wseal").st_mtime == 1e9


def test_an_empty_list_of_patterns_is_pointed_out():
    Path("../list").touch()
    said = warpseal("encrypt", random_file("a", 1), "--exclude-from", "../list", *KEY).stderr
    assert reported(said, "empty_pattern_file")


@linux_only("attributes")
def test_an_attribute_with_a_long_name_is_kept():
    name = "user." + "n" * 200
    Path("d").mkdir()
    os.setxattr(random_file("d/a", 1), name, b"value")
    remarks_of("d")
    said = warpseal("decrypt", "d.wseal", "-o", "back", *KEY).stderr
    assert os.getxattr("back/a", name) == b"value"
    assert not reported(said, "attributes_unreadable")
