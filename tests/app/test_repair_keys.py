"""A repair never brings back an older version or a removed key, and saves all that can be saved."""

import os
import subprocess
from pathlib import Path

import pytest
from support.forge import has_slot_for, spoil
from support.messages import reported
from support.product import MIB, json_lines, linux_only, names, random_file, warpseal
from support.terminal import Terminal
from support.tracing import spoiled_at

KEY = ["--key-file", "../key"]
NEW = ["--key-file", "../new"]
SEALED, PARITY = Path("a.wseal"), Path("a.wseal.parity")


@pytest.fixture(autouse=True)
def _keys(workspace):
    for name in ("key", "new"):
        warpseal("keygen", "-o", f"../{name}")


def opens(key, name=SEALED):
    return warpseal("verify", name, *key, expect=None).returncode == 0


def snapshot():
    return {name: Path(name).read_bytes() for name in names()}


def blank(name, offset, count):
    with open(name, "r+b") as file:
        file.seek(offset)
        file.write(bytes(count))


def revoke_apart_from_the_parity():
    warpseal("encrypt", random_file("a", 50_000), "--protect", *KEY)
    PARITY.rename("../parity")
    warpseal("passwd", SEALED, *KEY, "--recovery-key", "../new", "--remove-slot", "1")
    Path("../parity").rename(PARITY)


HEADER_DAMAGE = {
    "none": lambda: None,
    "magic": lambda: spoil(SEALED, 1),
    "size": lambda: spoil(SEALED, 14),
    "padding": lambda: spoil(SEALED, 700),
    "MAC": lambda: spoil(SEALED, 950),
    "the MAC's sector": lambda: blank(SEALED, 512, 512),
}


@pytest.mark.parametrize("damage", HEADER_DAMAGE)
def test_a_removed_key_stays_out_and_the_new_one_settles_it(damage):
    revoke_apart_from_the_parity()
    HEADER_DAMAGE[damage]()
    spoil(SEALED, 20_000)
    before = snapshot()
    warpseal("repair", SEALED, "--check", expect=4)
    assert reported(warpseal("repair", SEALED, expect=2), "header_needs_secret")
    warpseal("protect", SEALED, "--force", expect={"magic": 1, "size": 4}.get(damage, 2))
    assert snapshot() == before
    warpseal("repair", SEALED, *NEW)
    assert (opens(KEY), opens(NEW), names()) == (False, True, sorted(before))
    assert not has_slot_for(PARITY.read_bytes(), "../key")
    warpseal("repair", SEALED, "--check")


def test_the_removed_key_cannot_bring_itself_back_over_a_sound_header():
    revoke_apart_from_the_parity()
    warpseal("repair", SEALED, *KEY)
    assert (opens(KEY), opens(NEW)) == (False, True)


def test_slots_that_are_lost_come_back_only_for_the_key_that_is_shown():
    warpseal("keygen", "-o", "../third")
    warpseal("encrypt", random_file("a", 50_000), *KEY)
    warpseal("passwd", SEALED, *KEY, "--recovery-key", "../new")
    warpseal("protect", SEALED)
    PARITY.rename("../parity")
    warpseal("passwd", SEALED, *NEW, "--remove-slot", "1")
    Path("../parity").rename(PARITY)
    blank(SEALED, 0, 512)
    warpseal("repair", SEALED, expect=2)
    warpseal("repair", SEALED, "--key-file", "../third", expect=3)
    warpseal("repair", SEALED, *NEW)
    assert (opens(KEY), opens(NEW)) == (False, True)


def test_it_asks_on_a_terminal_and_goes_on_with_other_files_where_it_cannot():
    revoke_apart_from_the_parity()
    warpseal("encrypt", random_file("b", 50_000), "--protect", *KEY)
    spoil("b.wseal", 60)
    reports = json_lines(warpseal("repair", ".", "--json", expect=2).stdout)
    assert [report["ok"] for report in reports] == [False, True]
    terminal = Terminal("repair", ".")
    terminal.answer(b"Passphrase:", Path("../new").read_text().splitlines()[1] + "\r")
    terminal.wait_for(b"2 OK")
    assert terminal.exit_code() == 0


@pytest.mark.parametrize("size", [10, 3000, 5000, 500_000])
@pytest.mark.parametrize("damage", [(1, 1), (0, 512), (0, 1024)])
def test_parity_of_an_earlier_version_never_brings_that_back(size, damage):
    warpseal("encrypt", random_file("a", size), "--parity", "100", *KEY)
    earlier = PARITY.read_bytes()
    warpseal("encrypt", random_file("a", size), "--force", *KEY)
    PARITY.write_bytes(earlier)
    blank(SEALED, *damage)
    before = snapshot()
    warpseal("repair", SEALED, *KEY, expect=4)
    assert snapshot() == before


def test_parity_of_an_earlier_set_is_not_taken_for_one_that_lacks_its_first_volume():
    command = ["encrypt", "a", "--split", "100K", "--parity", "100", "--force", *KEY]
    random_file("a", 500_000)
    warpseal(*command)
    earlier = PARITY.read_bytes()
    warpseal(*command)
    PARITY.write_bytes(earlier)
    os.remove("a.wseal.001")
    before = snapshot()
    warpseal("repair", SEALED, expect=4)
    assert snapshot() == before


def test_a_file_that_was_joined_on_is_not_cut_off():
    warpseal("encrypt", random_file("a", 50_000), "--protect", *KEY)
    both = SEALED.read_bytes() + warpseal("encrypt", "-", *KEY, input=b"other").stdout
    SEALED.write_bytes(both)
    warpseal("repair", SEALED, expect=4)
    assert SEALED.read_bytes() == both


@pytest.mark.parametrize("offset", [60, 950, 990, 20_000])
def test_new_parity_never_replaces_one_that_could_mend_the_file(offset):
    warpseal("encrypt", random_file("a", 50_000), "--protect", *KEY)
    spoil(SEALED, offset)
    warpseal("protect", SEALED, "--force", "--parity", "50", expect=4)
    warpseal("repair", SEALED)
    assert opens(KEY)


@pytest.mark.parametrize("kept", [1, 2, 3])
def test_a_set_without_its_last_volumes_gets_no_parity(kept):
    warpseal("encrypt", random_file("a", 350_000), "--split", "100KiB", *KEY)
    for name in names()[1 + kept :]:
        os.remove(name)
    assert b"a.wseal.00%d" % (kept + 1) in warpseal("protect", SEALED, expect=2).stderr
    warpseal("protect", SEALED, *KEY, expect=4)
    assert not PARITY.exists()


def test_a_whole_set_whose_last_volume_is_full_gets_parity_once_a_key_shows_that():
    warpseal("encrypt", random_file("a", 3 * 4096 - 1040), "--split", "4KiB", *KEY)
    warpseal("protect", SEALED, expect=2)
    warpseal("protect", SEALED, *KEY)
    warpseal("repair", SEALED, "--check")


@pytest.mark.parametrize("is_repaired_first", [False, True])
@pytest.mark.parametrize("options", [[], ["--split", "100KiB"]])
def test_salvage_takes_a_lost_front_from_the_parity(options, is_repaired_first):
    plain = random_file("a", MIB).read_bytes()
    warpseal("encrypt", "a", "--protect", *options, *KEY)
    os.remove("a.wseal.001") if options else blank(SEALED, 0, 102_400)
    if is_repaired_first:
        warpseal("repair", SEALED, expect=4)
    Path("saved").write_text("an earlier attempt")
    warpseal("decrypt", SEALED, "--salvage", "-o", "saved", "--force", *KEY, expect=4)
    assert Path("saved").read_bytes()[120_000:] == plain[120_000:]


@pytest.mark.parametrize(("count", "long"), [(20, 1), (20, 18), (3, 1), (3, 2)])
def test_one_volume_that_has_gained_bytes_costs_nothing_of_the_others(count, long):
    plain = random_file("a", count * 100_000).read_bytes()
    warpseal("encrypt", "a", "--split", "100KiB", *KEY)
    with open(f"a.wseal.{long:03}", "ab") as volume:
        volume.write(b"\r\n")
    assert b"a.wseal.%03d" % long in warpseal("verify", SEALED, *KEY, expect=4).stderr
    warpseal("decrypt", SEALED, "--salvage", "-o", "saved", *KEY)
    assert Path("saved").read_bytes() == plain


@linux_only("users")
def test_what_root_makes_beside_a_file_belongs_to_its_owner():
    if os.geteuid() != 0:
        pytest.skip("needs root")
    warpseal("encrypt", random_file("a", MIB), "--split", "20K", *KEY)
    for name in names():
        os.chown(name, 1234, 1235)
    warpseal("protect", SEALED)
    os.remove("a.wseal.007")
    warpseal("repair", SEALED)
    Path("a.wseal.001").write_bytes(Path("a.wseal.001").read_bytes()[100:])
    warpseal("repair", SEALED)
    assert {(os.stat(name).st_uid, os.stat(name).st_gid) for name in names()} == {(1234, 1235)}
    assert opens(KEY)


@linux_only("mounts")
def test_a_header_is_mended_on_a_full_disk(small_disk):
    sealed = small_disk / "a.wseal"
    warpseal("encrypt", random_file("a", 50_000), "-o", sealed, "--protect", *KEY)
    spoil(sealed, 60)
    subprocess.run(["cp", "/dev/zero", small_disk / "filler"], capture_output=True)
    warpseal("repair", sealed)
    assert opens(KEY, sealed)


def test_a_header_that_is_larger_than_a_volume_can_be_changed_and_mended():
    team = [warpseal("keygen", "--pair", "-o", f"../id{n}").stdout for n in range(20)]
    Path("../team").write_bytes(b"".join(team[:15]))
    Path("../more").write_bytes(b"".join(team[15:]))
    plain = random_file("a", 100_000).read_bytes()
    warpseal("encrypt", "a", "--split", "4K", "--parity", "20", "-R", "../team", *KEY)
    assert json_lines(warpseal("info", SEALED, "--json").stdout)[0]["header_bytes"] > 4096
    warpseal("passwd", SEALED, "-i", "../id14", "--remove-slot", "1")
    warpseal("passwd", SEALED, "-i", "../id14", "-R", "../more")
    warpseal("protect", SEALED, "--force", "--parity", "20")
    before = snapshot()
    assert {len(data) for name, data in before.items() if name[-1].isdigit()} < set(range(4097))
    os.remove("a.wseal.002")
    warpseal("repair", SEALED)
    assert snapshot() == before
    assert not opens(KEY)
    assert warpseal("decrypt", SEALED, "-i", "../id19", "-o", "-").stdout == plain


def test_volumes_that_are_written_anew_leave_nothing_on_a_drive_that_keeps_open_files(stick):
    team = [warpseal("keygen", "--pair", "-o", f"../id{n}").stdout for n in range(15)]
    Path("../team").write_bytes(b"".join(team))
    warpseal(
        "encrypt",
        random_file("a", 20_000),
        "--split",
        "4K",
        "-R",
        "../team",
        "-o",
        f"{stick}/",
        *KEY,
    )
    warpseal("passwd", stick / SEALED, "-i", "../id14", "--remove-slot", "1")
    assert [name for name in os.listdir(stick) if not name.startswith("a.wseal.0")] == []


def passwd_killed_before_its_last_step(*arguments):
    """All is changed, but the header backup is still there."""
    spoiled_at(("unlinkat", 1), "signal=KILL", "passwd", SEALED, *arguments)
    assert Path("a.wseal.header-backup").exists()


@pytest.mark.parametrize("offset", [30, 700, 950])
@pytest.mark.parametrize("removes", [False, True])
def test_the_backup_of_a_change_that_took_effect_is_not_put_back(offset, removes):
    warpseal("encrypt", random_file("a", 50_000), "--protect", *KEY)
    removal = ["--remove-slot", "1"] if removes else []
    passwd_killed_before_its_last_step(*KEY, "--recovery-key", "../new", *removal)
    sound = SEALED.read_bytes()
    spoil(SEALED, offset)
    warpseal("repair", SEALED, *KEY)
    assert SEALED.read_bytes() == sound


def test_another_change_does_not_undo_one_that_was_killed():
    warpseal("keygen", "-o", "../third")
    warpseal("encrypt", random_file("a", 50_000), *KEY)
    passwd_killed_before_its_last_step(*KEY, "--recovery-key", "../new", "--remove-slot", "1")
    before = snapshot()
    warpseal("passwd", SEALED, *KEY, "--recovery-key", "../third", expect=3)
    assert snapshot() == before


@pytest.mark.parametrize("offset", [17, 19, 60, 700, 950])
@pytest.mark.parametrize("change", [["--recovery-key", "../third"], ["--remove-slot", "2"]])
def test_one_bad_byte_beside_stale_parity_costs_no_key_and_restores_none(offset, change):
    warpseal("keygen", "-o", "../third")
    warpseal("encrypt", random_file("a", 50_000), "--protect", *KEY)
    warpseal("passwd", SEALED, *KEY, "--recovery-key", "../new")
    PARITY.rename("../parity")
    warpseal("passwd", SEALED, *KEY, *change)
    Path("../parity").rename(PARITY)
    sound = SEALED.read_bytes()
    spoil(SEALED, offset)
    warpseal("repair", SEALED, *NEW)
    assert SEALED.read_bytes() == sound


def test_salvage_says_when_the_spare_header_stood_in():
    warpseal("encrypt", random_file("a", 50_000), "--protect", *KEY)
    blank(SEALED, 0, 1024)
    assert reported(warpseal("decrypt", SEALED, "--salvage", "-o", "b", *KEY), "spare_header_used")
    assert Path("a").read_bytes() == Path("b").read_bytes()
