"""Two jobs on one file, and jobs that are killed while they replace several files."""

import itertools
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support.forge import has_slot_for, write_key_file
from support.messages import offered, reported
from support.product import PROGRAM, linux_only, names, random_file, warpseal
from support.tracing import calls_made_by, paused_at, spoiled_at
from support.trees import contents, make_files

KEY = ["--key-file", "../key"]
NEW = ["--key-file", "../new"]
RENAMES = "rename,renameat2"
FIRST_WRITE = ("pwrite64", 1)


@pytest.fixture(autouse=True)
def _keys(workspace):
    for name in ("key", "new", "third"):
        write_key_file(f"../{name}")


def content_of(name, key=KEY):
    return warpseal("decrypt", name, "-o", "-", *key).stdout


def snapshot():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def restore(files):
    for name in names():
        shutil.rmtree(name) if os.path.isdir(name) else os.remove(name)
    for path, data in files.items():
        path.write_bytes(data)


WRITERS = {
    "encrypt": ["encrypt", "a", "--force", *KEY],
    "split": ["encrypt", "a", "--force", "--split", "8K", *KEY],
    "passwd": ["passwd", "a.wseal", *KEY, "--recovery-key", "../new"],
    "protect": ["protect", "a.wseal", "--force"],
}


@pytest.mark.parametrize("first", WRITERS)
def test_a_second_job_is_told_who_has_the_file(first):
    warpseal("encrypt", random_file("a", 50_000), "--protect", *KEY)
    with paused_at(FIRST_WRITE, *WRITERS[first]) as job:
        before = snapshot()
        for second in [*WRITERS.values(), ["repair", "a.wseal"]]:
            assert reported(warpseal(*second, expect=1), "warpseal_is_changing_it", job.product_pid)
        assert snapshot() == before
        warpseal("encrypt", "a", "-o", "../other.wseal", *KEY)
        assert content_of("a.wseal") == Path("a").read_bytes()
    assert job.returncode == 0


@pytest.mark.parametrize("first", WRITERS)
def test_without_locks_a_file_that_was_replaced_meanwhile_is_left_as_it_is(first, no_locks):
    warpseal("encrypt", random_file("a", 50_000), *KEY)
    os.utime(random_file("b", 50_000), ns=(0, os.stat("a").st_mtime_ns))
    with paused_at(FIRST_WRITE, *WRITERS[first], environment=[f"LD_PRELOAD={no_locks}"]) as job:
        warpseal("encrypt", "b", "-o", "../b.wseal", *KEY)  # Of the same size and time.
        shutil.move("../b.wseal", "a.wseal")
    assert job.returncode == 1
    assert reported(job.said, "changed_by_another")
    assert content_of("a.wseal") == Path("b").read_bytes()
    assert not os.path.exists("a.wseal.parity")


def test_without_locks_a_job_that_began_during_a_removal_does_not_replace_its_result(no_locks):
    files = make_files("docs", 5, 100)
    command = [
        "encrypt",
        "--bundle",
        *(f"docs/{name}" for name in files),
        "-o",
        "b.wseal",
        "--force",
        *KEY,
    ]
    settings = [f"LD_PRELOAD={no_locks}"]
    remover = paused_at(("fsync", 3), *command, "--remove-original", environment=settings)
    with remover as first:
        assert os.path.exists("b.wseal")
        late = paused_at(("getrandom", 1), *command, environment=settings)
        second = late.__enter__()
    late.__exit__(None, None, None)
    assert (first.returncode, second.returncode, names("docs")) == (0, 1, [])
    warpseal("decrypt", "b.wseal", *KEY)
    assert contents("b") == files


@pytest.mark.parametrize("old", [[], ["--split", "8K"]], ids=["whole", "volumes"])
@pytest.mark.parametrize("after", ["clean", "smaller"])
def test_a_kill_while_naming_leaves_one_set_with_its_own_parity(old, after):
    warpseal("encrypt", random_file("a", 30_000), "--protect", *old, *KEY)
    earlier = content_of("a.wseal")
    later = random_file("a", 30_000).read_bytes()
    files, command = snapshot(), ["encrypt", "a", "--force", *old, *KEY]
    moments = calls_made_by(*command, calls=RENAMES + ",linkat,unlinkat")
    assert len(moments) > 5
    for moment in moments:
        restore(files)
        spoiled_at(moment, "signal=KILL", *command)
        wanted = [earlier, later]
        if after == "smaller":
            wanted = [random_file("a", 9000).read_bytes()]
            warpseal(*command)
        warpseal("clean", ".")
        assert content_of("a.wseal") in wanted
        warpseal("repair", "a.wseal", "--check")
        assert all(name.startswith("a") for name in names())


@pytest.mark.parametrize("is_superseded", [False, True])
def test_volumes_that_release_2_0_0_left_aside_are_put_back_or_kept_apart(is_superseded):
    warpseal("encrypt", random_file("a", 20_000), "--split", "8K", *KEY)
    earlier = content_of("a.wseal")
    stage = Path(".warpseal-0123456789abcdef.part/content")
    stage.mkdir(parents=True)
    (stage / "naming").write_text("a.wseal.003")
    for end in ("001", "002", "003"):
        os.rename(f"a.wseal.{end}", stage / f"old.{end}")
        random_file(stage / f"new.{end}", 8192)
    if is_superseded:
        warpseal("encrypt", random_file("a", 9000), "--split", "8K", *KEY)
    warpseal("clean", ".")
    assert content_of("a.wseal") == Path("a").read_bytes()
    assert content_of("a (2).wseal" if is_superseded else "a.wseal") == earlier


def test_replacing_a_file_renews_its_parity_and_ends_its_header_backup():
    warpseal("encrypt", random_file("a", 900_000), "--parity", "20", *KEY)
    size = os.path.getsize("a.wseal.parity")
    Path("a.wseal.header-backup").write_bytes(Path("a.wseal").read_bytes()[:968])
    warpseal("encrypt", random_file("a", 900_000), "--force", *NEW)
    assert (names(), os.path.getsize("a.wseal.parity")) == (
        ["a", "a.wseal", "a.wseal.parity"],
        size,
    )
    assert not has_slot_for(Path("a.wseal.parity").read_bytes(), "../key")
    warpseal("repair", "a.wseal", "--check")


def test_the_least_parity_of_a_small_file_is_not_taken_for_the_wish_of_its_maker():
    warpseal("encrypt", random_file("a", 100), "--protect", *KEY)
    warpseal("encrypt", random_file("a", 2_000_000), "--force", *KEY)
    assert 0.05 < os.path.getsize("a.wseal.parity") / 2_000_000 < 0.08


@pytest.mark.parametrize("options", [[], ["--split", "8K"], ["--bundle", "-o", "a.wseal"]])
def test_a_mirror_that_goes_by_size_and_time_sees_every_change_of_keys(options):
    os.utime(random_file("a", 20_000), (1e9, 1e9))
    seen = []
    for command in (
        ["encrypt", "a", "--protect", *options, *KEY],
        ["passwd", "a.wseal", *KEY, "--recovery-key", "../new", "--remove-slot", "1"],
        ["encrypt", "a", "--force", *options, *KEY],
        ["encrypt", "a", "--force", *options, *NEW],
    ):
        warpseal(*command)
        seen.append([os.path.getmtime(name) for name in (names()[1], "a.wseal.parity")])
    for earlier, later in itertools.pairwise(seen):
        assert all(new - old >= 1.999 for old, new in zip(earlier, later, strict=True))


@pytest.mark.parametrize("fault", ["signal=KILL", "error=EIO"])
def test_a_half_finished_passwd_can_be_given_again(fault):
    for name in "ab":
        warpseal("encrypt", random_file(name, 100), "--protect", *KEY)
        for key in ("../new", "../third"):
            warpseal("passwd", f"{name}.wseal", *KEY, "--recovery-key", key)
    files, command = snapshot(), ["passwd", "a.wseal", "b.wseal", *KEY, "--remove-slot", "2"]
    # The last two calls delete the notes of a batch that has done everything.
    moments = calls_made_by(*command)[:-2]
    assert len(moments) > 5
    for moment in moments:
        restore(files)
        if spoiled_at(moment, fault, *command) != 0:
            warpseal(*command)
        for name in "ab":
            assert content_of(f"{name}.wseal", ["--key-file", "../third"])
        assert not any(has_slot_for(data, "../new") for data in snapshot().values()), moment


def test_a_passphrase_change_that_failed_on_one_file_finishes_the_rest():
    Path("../next").write_text("the next passphrase")
    old = ["--passphrase-file", "../pass"]
    for name in "ab":
        warpseal("encrypt", random_file(name, 10), "--kdf", "fast", *old)
    command = ["passwd", "a.wseal", "b.wseal", *old, "--new-passphrase-file", "../next"]
    Path("b.wseal.header-backup").write_text("in the way")
    warpseal(*command, expect=1)
    os.remove("b.wseal.header-backup")
    Path("../next").rename("../kept")
    Path("../next").write_text("a mistyped one")
    warpseal(*command[:2], *command[3:], expect=3)
    Path("../kept").rename("../next")
    warpseal(*command)
    warpseal("verify", "a.wseal", "b.wseal", "--passphrase-file", "../next")
    assert names() == ["a", "a.wseal", "b", "b.wseal"]


@linux_only("users")
def test_the_note_holds_for_a_user_who_may_not_read_the_archive(tmp_path):
    if os.geteuid() != 0:
        pytest.skip("needs root, to be two users")
    make_files("docs", 3, 10)
    warpseal("encrypt", "docs", "--exclude", "0001", "--remove-original", *KEY)
    archive = Path("docs.wseal").read_bytes()
    os.chown("docs.wseal", 1234, 1234)
    for note in Path().glob(".*.keep"):
        os.chown(note, 1234, 1234)
    without_rights = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    done = subprocess.run(
        [*without_rights, PROGRAM, "encrypt", "docs", "--force", *KEY], capture_output=True
    )
    assert b".keep" in done.stderr
    assert Path("docs.wseal").read_bytes() == archive


def test_a_bundle_that_leaves_out_a_whole_item_gets_the_note():
    command = ["encrypt", "--bundle", "-o", "b.wseal", "--remove-original", "--force", *KEY]
    warpseal(*command, random_file("a", 5), random_file("c", 5), "--exclude", "c")
    assert b".keep" in warpseal(*command, "c", expect=1).stderr


@linux_only("users")
def test_another_users_file_is_not_removed_since_its_writers_cannot_be_seen():
    if os.geteuid() != 0:
        pytest.skip("needs root, to be two users")
    make_files("docs", 2, 10)
    os.chown("docs/0001", 1234, 1234)
    command = [PROGRAM, "encrypt", "docs", "--remove-original", *KEY]
    done = subprocess.run(["setpriv", "--bounding-set=-lease", *command], capture_output=True)
    assert (done.returncode, len(names("docs"))) == (1, 2)
    warpseal("verify", "docs.wseal", "--against", "docs", *KEY)


def test_keygen_keeps_the_key_that_it_replaces():
    old = Path("../key").read_bytes()
    assert b"key (2)" in warpseal("keygen", "-o", "../key", "--force", "--quiet").stderr
    assert Path("../key (2)").read_bytes() == old != Path("../key").read_bytes()
    Path("empty").touch()
    warpseal("keygen", "-o", "empty", "--force")
    assert names() == ["empty"]


def test_a_set_that_a_kill_has_moved_aside_is_not_called_lost():
    command = ["encrypt", "a", "--split", "4KiB", "--force", *KEY]
    random_file("a", 10_000)
    warpseal(*command)
    refusals = 0
    for moment in calls_made_by(*command, calls=RENAMES):
        spoiled_at(moment, "signal=KILL", *command)
        for name in ("a.wseal.001", "."):
            done = warpseal("verify", name, *KEY, expect=None)
            assert done.returncode == 0 or offered(done, "clean")
            refusals += done.returncode != 0
        warpseal("clean", ".")
        assert content_of("a.wseal") == Path("a").read_bytes()
    assert refusals > 0


def test_volumes_replace_a_file_in_one_piece_even_if_its_start_is_damaged():
    Path("a.wseal").write_bytes(bytes(2000))
    command = ["encrypt", random_file("a", 10_000), "--split", "4KiB", *KEY]
    warpseal(*command, expect=1)
    warpseal(*command, "--force")
    assert content_of("a.wseal") == Path("a").read_bytes()
