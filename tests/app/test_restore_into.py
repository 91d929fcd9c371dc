"""decrypt --into: restoring into a folder that exists."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support.messages import offered, reported, values_of
from support.product import decrypt, encrypt, linux_only, names, warpseal
from support.tracing import calls_made_by, spoiled_at
from support.trees import contents, describe, make_awkward_tree

pytestmark = pytest.mark.usefixtures("key_as_passphrase")

STORED = {"site/index": b"new index", "site/css/main": b"new style", "site/img/logo": b"new logo"}
THERE = {"site/index": b"old index", "site/css/main": b"old style", "site/mine": b"mine"}
SOURCES = pytest.mark.parametrize("is_piped", [False, True])


def write_all(top, files):
    for path, content in files.items():
        Path(top, path).parent.mkdir(parents=True, exist_ok=True)
        Path(top, path).write_bytes(content)


def files_in(top):
    return {Path(path).as_posix(): content for path, content in contents(top).items()}


@pytest.fixture(autouse=True)
def _archive(key_as_passphrase):
    write_all(".", STORED)
    encrypt("site")
    os.mkdir("to")


def restore(*options, is_piped=False, into="to", **more):
    if is_piped:
        return decrypt("-", "--into", into, *options, input=Path("site.wseal").read_bytes(), **more)
    return decrypt("site.wseal", "--into", into, *options, **more)


@SOURCES
def test_every_clash_is_listed_and_only_force_replaces(is_piped):
    write_all("to", THERE)
    done = restore(is_piped=is_piped, expect=1)
    assert reported(done, "members_exist")
    assert offered(done, "replace")
    assert len(values_of(done, "output_exists")) == 2
    assert files_in("to") == THERE
    assert names("to/site") == ["css", "index", "mine"]
    restore("--force", is_piped=is_piped)
    assert files_in("to") == THERE | STORED
    assert names("to") == ["site"]


def test_chosen_members_keep_their_paths_and_a_lone_file_its_name():
    restore("--only", "site/css/main")
    encrypt("site/index", "-o", "notes.wseal")
    decrypt("notes.wseal", "--into", "to")
    assert files_in("to") == {"site/css/main": b"new style", "notes": b"new index"}


def test_an_awkward_tree_comes_back_exactly_the_first_time_and_the_second():
    tree = describe(make_awkward_tree("tree"))
    encrypt("tree")
    decrypt("tree.wseal", "--into", "to")
    assert describe("to/tree") == tree
    os.remove("to/tree/large")
    decrypt("tree.wseal", "--into", "to", "--force")
    files = {path: facts for path, facts in tree.items() if len(facts) == 5}
    assert {path: describe("to/tree")[path] for path in files} == files


@linux_only("links")
@SOURCES
def test_nothing_is_written_through_a_link_even_with_force(is_piped):
    write_all("elsewhere", {"main": b"theirs"})
    os.mkdir("to/site")
    os.symlink("../../elsewhere", "to/site/css")
    os.symlink("../../elsewhere/main", "to/site/index")
    done = restore("--force", is_piped=is_piped, expect=1)
    assert reported(done, "link_in_place_of_folder")
    assert names("to/site") == ["css", "index"]
    os.remove("to/site/css")
    restore("--force", is_piped=is_piped)
    assert not os.path.islink("to/site/index")
    assert files_in("to") == STORED
    assert files_in("elsewhere") == {"main": b"theirs"}


def test_a_file_and_a_folder_never_replace_each_other():
    there = {"site/index/inner": b"a", "site/css": b"b"}
    write_all("to", there)
    done = restore("--force", expect=1)
    assert reported(done, "folder_in_place_of_file")
    assert reported(done, "file_in_place_of_folder")
    assert files_in("to") == there


def test_the_key_in_use_is_never_replaced():
    write_all("to", {"site/index": Path("../pass").read_bytes()})
    options = ["--into", "to", "--force", "--key-file", "to/site/index"]
    assert reported(warpseal("decrypt", "site.wseal", *options, expect=1), "output_holds_secret")
    assert files_in("to") == {"site/index": Path("../pass").read_bytes()}


@linux_only("mounts")
def test_a_mount_point_takes_the_members_or_stands_for_the_top_folder(small_disk):
    assert offered(decrypt("site.wseal", "-o", small_disk, expect=1), "restore_into")
    restore(into=small_disk)
    assert files_in(small_disk) == STORED
    os.mkdir("to/site")
    subprocess.run(["mount", "--bind", small_disk / "site", "to/site"], check=True)
    try:
        before = os.stat("to").st_mtime_ns
        restore("--force")
        assert os.stat("to").st_mtime_ns == before  # Nothing was made on the drive around it.
        assert reported(restore("--force", is_piped=True, expect=1), "folder_on_other_drive")
    finally:
        subprocess.run(["umount", "to/site"], check=True)


def test_a_damaged_archive_or_a_missing_folder_changes_nothing():
    write_all("to", THERE)
    restore(into="nowhere", expect=1)
    restore("-o", "other", expect=2)
    with open("site.wseal", "r+b") as file:
        file.seek(2000)
        file.write(b"damage")
    restore("--force", expect=4)
    assert files_in("to") == THERE
    assert names() == ["site", "site.wseal", "to"]


@pytest.mark.parametrize("fault", ["signal=KILL", "error=EIO"])
def test_a_fault_at_any_step_leaves_each_file_old_or_new(fault):
    arguments = ["decrypt", "site.wseal", "--into", "to", "--force", "--key-file", "../pass"]

    def prepare():
        shutil.rmtree("to")
        write_all("to", THERE)

    prepare()
    moments = calls_made_by(*arguments, calls="syncfs,renameat,renameat2")
    assert len(moments) >= 5
    for moment in moments:
        prepare()
        spoiled_at(moment, fault, *arguments)
        warpseal("clean", "to/site")
        found = files_in("to")
        assert THERE.keys() <= found.keys()
        assert all(
            content in (THERE.get(path), STORED.get(path)) for path, content in found.items()
        )


@linux_only("permissions")
@pytest.mark.parametrize(
    ("stored", "found", "left"), [(0o700, 0o755, 0o700), (0o755, 0o750, 0o750)]
)
def test_a_folder_that_is_there_lets_in_nobody_whom_either_kept_out(stored, found, left):
    write_all("tree", {"private/file": b"text"})
    os.chmod("tree/private", stored)
    encrypt("tree")
    os.makedirs("to/tree/private")
    os.chmod("to/tree/private", found)
    decrypt("tree.wseal", "--into", "to")
    assert os.stat("to/tree/private").st_mode & 0o777 == left
