"""`warpseal mount`: what it shows, how it fails, and how it ends."""

import errno
import mmap
import os
import signal
import sqlite3
import subprocess
import tarfile
from contextlib import closing
from pathlib import Path

import pytest
from support.forge import seal_members, spoil
from support.messages import reported
from support.mounting import mount_options, mounted, need_mount
from support.product import MIB, PROGRAM, encrypt, keyed, linux_only, names, random_file, warpseal
from support.trees import contents, describe, make_awkward_tree, make_files, prose
from support.waiting import wait_for

pytestmark = [linux_only("FUSE"), pytest.mark.usefixtures("key_as_passphrase")]


def mount(*arguments, **options):
    need_mount()
    return keyed("mount", *arguments, **options)


@pytest.fixture
def sealed():
    make_files("tree", 3, 1000)
    encrypt("tree")
    return "tree.wseal"


@pytest.mark.parametrize("options", [[], ["--compress"], ["--split", "64KiB"]])
def test_an_awkward_tree_is_shown_exactly(options):
    make_awkward_tree()
    with open("tree/holes", "wb") as file:
        file.seek(5 * MIB)
        file.write(b"data")
        file.truncate(9 * MIB)
    encrypt("tree", *options)
    with mounted("tree.wseal"):
        assert describe("view") == describe("tree")
        assert [os.stat(f"view/{name}").st_nlink for name in ("large", "locked", ".")] == [2, 2, 5]
        assert os.stat("view/holes").st_blocks < 1000
        assert {"ro", "nosuid", "nodev"} <= set(mount_options("view"))
        assert "allow_other" not in mount_options("view")
        with pytest.raises(OSError, match="Read-only"):
            Path("view/new").touch()
    assert "view" not in names()


@pytest.mark.parametrize("options", [[], ["--compress"]])
def test_a_lone_file_can_be_mapped_and_queried(options):
    text = prose(200_000).decode()
    with closing(sqlite3.connect("notes.db")) as database, database:
        database.execute("create table notes (text)")
        database.executemany("insert into notes values (?)", [(text,)] * 30)
    encrypt("notes.db", *options)
    with mounted("notes.db.wseal"):
        assert names("view") == ["notes.db"]
        with (
            open("view/notes.db", "rb") as file,
            mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as mapped,
        ):
            assert mapped[:] == Path("notes.db").read_bytes()
        with closing(sqlite3.connect("view/notes.db")) as database:
            assert database.execute("select text from notes").fetchall() == [(text,)] * 30


def test_an_archive_without_an_index_shows_only_what_is_safe():
    seal_members(
        "odd.wseal",
        ("implied/folder/a", {"data": b"a"}),
        ("../outside", {"data": b"b"}),
        ("link", {"type": tarfile.SYMTYPE, "linkname": "nowhere"}),
        ("link/behind", {"data": b"c"}),
        ("device", {"type": tarfile.CHRTYPE}),
        ("orphan", {"type": tarfile.LNKTYPE, "linkname": "absent"}),
        ("privileged", {"data": b"d", "mode": 0o6755}),
    )
    with mounted("odd.wseal"):
        assert names("view") == ["implied", "link", "privileged"]
        assert contents("view") == {"implied/folder/a": b"a", "privileged": b"d"}
        assert os.stat("view/privileged").st_mode & 0o7777 == 0o755


def test_a_damaged_chunk_fails_only_the_reads_of_it():
    files = make_files("tree", 3, 4 * MIB)
    encrypt("tree")
    spoil("tree.wseal", 6 * MIB)
    with mounted("tree.wseal") as process:
        failed = []
        for name, content in files.items():
            with open(f"view/{name}", "rb", buffering=0) as file:
                for offset in range(0, len(content), 4096):
                    try:
                        assert os.pread(file.fileno(), 4096, offset) == content[offset:][:4096]
                    except OSError as error:
                        failed.append((name, error.errno))
        assert failed in ([("0001", errno.EIO)] * 4, [("0001", errno.EIO)] * 5)
        process.terminate()
        assert reported(process.stderr.read(), "damaged_chunk", about="tree/0001")


@pytest.mark.parametrize("options", [[], ["--split", "4KiB"]])
def test_it_goes_on_showing_a_file_that_is_replaced(options):
    files = make_files("tree", 4, 50_000)
    encrypt("tree", *options)
    with mounted("tree.wseal"):
        random_file("tree/0000", 70_000)
        encrypt("tree", "--force", *options)
        assert contents("view") == files


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_unmounts_a_busy_folder_and_names_its_user(sealed, number):
    os.mkdir("view")
    with mounted(sealed) as process:
        with subprocess.Popen(["cat"], cwd="view", stdin=subprocess.PIPE) as user:
            process.send_signal(number)
            assert process.wait() == 0
        assert reported(process.stderr.read(), "unmounted_while_busy", "view", f"cat ({user.pid})")
    assert mount_options("view") is None
    assert names("view") == []


def test_what_was_cached_cannot_be_read_once_it_is_closed(sealed):
    with mounted(sealed) as process, open("view/0000", "rb", buffering=0) as file:
        folder = os.open("view", os.O_RDONLY)
        assert os.pread(file.fileno(), 1000, 0) == Path("view/0000").read_bytes()
        process.terminate()
        process.wait()
        with pytest.raises(OSError, match="not connected"):
            os.pread(file.fileno(), 1000, 0)
        with pytest.raises(OSError, match="not connected"):
            os.open("0000", os.O_RDONLY, dir_fd=folder)
        os.close(folder)


def test_the_folder_may_end_in_a_slash_or_be_the_working_one(sealed):
    assert mount(sealed, "new/", "--", "ls", "new").stdout == b"0000\n0001\n0002\n"
    os.mkdir("../here")
    done = mount(Path(sealed).resolve(), ".", "--", "ls", cwd="../here")
    assert done.stdout == b"0000\n0001\n0002\n"


def test_unmounting_ends_it(sealed):
    with mounted(sealed) as process:
        subprocess.run(["fusermount3", "-u", "view"], check=True)
        assert process.wait() == 0


def test_a_crash_leaves_no_dead_mount(sealed):
    with mounted(sealed) as process:
        os.killpg(process.pid, signal.SIGKILL)
        wait_for(lambda: mount_options("view") is None)


def test_a_dead_mount_is_cleared_by_the_next(sealed):
    with mounted(sealed) as process:
        (watchdog,) = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        os.kill(int(watchdog), signal.SIGKILL)
        process.kill()
    assert mount_options("view")
    assert mount(sealed, "view", "--", "ls", "view").stdout == b"0000\n0001\n0002\n"
    assert mount_options("view") is None


def test_a_command_gets_its_words_and_gives_its_exit_code(sealed):
    script = 'cmp view/0000 tree/0000 && printf "%s|" "$@"; exit 7'
    done = mount(sealed, "view", "--", "sh", "-c", script, "sh", "--json", "[a,b]", "--", expect=7)
    assert done.stdout == b"--json|[a,b]|--|"
    assert reported(mount(sealed, "view", "--", "no-such-program", expect=1), "not_found")
    assert reported(mount(sealed, "view", "--", expect=2), "command_needed")
    assert names() == ["tree", "tree.wseal"]


def test_signals_go_to_the_command_which_keeps_the_mount(sealed):
    need_mount()
    script = "trap 'ls view; exit 9' TERM; echo ready; while :; do sleep 0.02; done"
    command = [PROGRAM, "mount", "--passphrase-file", "../pass", sealed, "view", "--"]
    with subprocess.Popen([*command, "sh", "-c", script], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.terminate()
        assert (process.stdout.read(), process.wait()) == (b"0000\n0001\n0002\n", 9)


def test_a_folder_that_holds_anything_is_refused_before_a_secret_is_asked_for(sealed):
    need_mount()
    for folder in ["tree", "tree/0000"]:
        assert reported(warpseal("mount", sealed, folder, expect=1), "mount_folder_not_empty")
    with mounted(sealed):
        assert reported(mount(sealed, "view", expect=1), "mounted_already")


def test_without_fuse_it_says_what_to_install(sealed):
    done = keyed("mount", sealed, "view", env={"PATH": "/nowhere"}, expect=1)
    assert reported(done, "fuse_missing")
    assert b"fuse3" in done.stderr
