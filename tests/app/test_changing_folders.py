"""Storing files that other programs are writing to."""

import contextlib
import os
import threading
from pathlib import Path

import pytest
from support.messages import offered, reported
from support.product import MIB, decrypt, encrypt, json_lines, linux_only, names
from support.trees import contents, make_files

pytestmark = [pytest.mark.usefixtures("key_as_passphrase"), linux_only("shared files")]


@contextlib.contextmanager
def again_and_again(step):
    has_ended = threading.Event()

    def repeat():
        while not has_ended.is_set():
            step()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        has_ended.set()
        thread.join()


@pytest.fixture
def pages():
    return make_files("srv/www", 50, 3000)


@pytest.fixture
def log(pages):
    Path("srv/log").write_bytes(b"GET /\n" * (8 * MIB))
    with (
        open("srv/log", "ab", buffering=0) as file,
        again_and_again(lambda: file.write(b"GET /\n")),
    ):
        yield Path("srv/log")


@pytest.mark.parametrize("path", ["srv", "srv/log"])
def test_the_refusal_names_the_option_which_never_goes_with_a_removal(log, path):
    done = encrypt(path, "-o", "out", expect=1)
    assert reported(done, "changed_while_reading")
    assert offered(done, "allow_changes")
    done = encrypt(path, "-o", "out", "--allow-changes", "--remove-original", expect=2)
    assert reported(done, "changes_with_removal")
    assert names() == ["srv"]


@pytest.mark.parametrize("options", [[], ["--verify"], ["--verify", "--compress"]])
def test_a_growing_log_is_stored_at_its_first_size_and_named_and_the_rest_is_exact(
    log, pages, options
):
    done = encrypt("srv", "--allow-changes", "--json", *options)
    assert json_lines(done.stdout)[0]["changed"] == ["srv/log"]
    assert reported(done, "changed_meanwhile", "srv/log")
    decrypt("srv.wseal", "-o", "back")
    assert contents("back/www") == pages
    stored = Path("back/log").read_bytes()
    assert len(stored) >= 48 * MIB
    assert log.read_bytes().startswith(stored)


def test_a_lone_log_is_stored_too(log):
    done = encrypt(log, "-o", "out", "--allow-changes", "--verify", "--json")
    assert json_lines(done.stdout)[0]["changed"] == ["srv/log"]
    stored = decrypt("out", "-o", "-").stdout
    assert len(stored) >= 48 * MIB
    assert log.read_bytes().startswith(stored)


def test_a_busy_folder_is_stored_and_verified_whatever_happens_in_it(pages):
    os.makedirs("srv/a")
    os.makedirs("srv/z")
    Path("srv/z/moving").write_text("old")
    Path("srv/a/state").write_bytes(bytes(100_000))

    def churn():
        Path("srv/m").write_bytes(os.urandom(3 * MIB))
        os.rename("srv/z/moving", "srv/a/moving")
        Path("srv/a/state").write_bytes(os.urandom(100_000))
        os.symlink("state", "srv/a/lock")
        os.rename("srv/a/moving", "srv/z/moving")
        os.remove("srv/a/lock")
        os.mkdir("srv/a/lock")
        os.rmdir("srv/a/lock")

    with again_and_again(churn):
        for turn in range(15):
            done = encrypt("srv", "--allow-changes", "--verify", "--json", "-o", f"{turn}.wseal")
            assert not any("www" in path for path in json_lines(done.stdout)[0]["changed"])
            decrypt(f"{turn}.wseal", "-o", f"{turn}")
            assert contents(f"{turn}/www") == pages
