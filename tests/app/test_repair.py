"""Parity, and repairing with it."""

import os
import random
import shutil
from pathlib import Path

import pytest
from support.forge import spoil
from support.messages import offered, reported
from support.product import (
    MIB,
    decrypt,
    encrypt,
    json_lines,
    keyed,
    names,
    random_file,
    warpseal,
    with_fault,
)

SEALED, PARITY = Path("a.wseal"), Path("a.wseal.parity")


def protected(size=3 * MIB, *options):
    random_file("a", size)
    encrypt("a", "--protect", *options)
    os.remove("a")
    return {name: Path(name).read_bytes() for name in names()}


def as_they_were(files):
    return all(Path(name).read_bytes() == data for name, data in files.items())


def scatter(name, size):
    for sector in random.Random(1).sample(range(size // 512), size // 512 // 300 + 1):
        spoil(name, sector * 512, 512)


DAMAGES = {
    "a run": lambda size: spoil(SEALED, size // 3, size * 3 // 100),
    "scattered": lambda size: scatter(SEALED, size),
    "header": lambda size: spoil(SEALED, 0, 4096),
    "header cut off": lambda size: SEALED.write_bytes(SEALED.read_bytes()[1030:]),
    "bytes in front": lambda size: SEALED.write_bytes(b"HTTP/1.1 200 OK" + SEALED.read_bytes()),
    "tail": lambda size: os.truncate(SEALED, size - size * 3 // 100),
    "appended": lambda size: os.truncate(SEALED, size + 100_000),
}


@pytest.mark.parametrize("size", [3000, 200_000, 5 * MIB])
@pytest.mark.parametrize("damage", DAMAGES)
def test_damage_comes_back_byte_for_byte_with_no_secret(damage, size, request):
    if size > 3000:  # One size is enough to try each damage on a passphrase's slot.
        request.getfixturevalue("key_as_passphrase")
    files = protected(size)
    DAMAGES[damage](SEALED.stat().st_size)
    damaged, modified = SEALED.read_bytes(), 1767323045_123456700
    os.utime(SEALED, ns=(0, modified))
    is_recognizable = damaged.startswith(b"\x89WSEAL")
    report = keyed("verify", SEALED, "--json", expect=4 if is_recognizable else 1)
    assert json_lines(report.stdout)[0]["try_repair"]
    assert b"warpseal repair a.wseal" in report.stderr
    assert reported(warpseal("repair", SEALED, "--check", expect=4), "needs_repair")
    assert (SEALED.read_bytes(), names()) == (damaged, sorted(files))
    warpseal("repair", SEALED)
    assert as_they_were(files)
    assert SEALED.stat().st_mtime_ns == modified
    assert b"are sound" in warpseal("repair", SEALED, "--check").stderr


@pytest.mark.usefixtures("key_as_passphrase")
def test_several_stripes_and_the_size_of_parity():
    files = protected(110 * MIB)
    size = SEALED.stat().st_size
    assert 0.05 < PARITY.stat().st_size / size < 0.056
    spoil(SEALED, size // 2, size * 4 // 100)
    warpseal("repair", SEALED)
    assert as_they_were(files)


@pytest.mark.parametrize("place", ["front", "middle", "back", "cut"])
@pytest.mark.usefixtures("key_as_passphrase")
def test_parity_survives_and_mends_damage_to_itself(place):
    files = protected()
    size = PARITY.stat().st_size
    if place == "cut":
        os.truncate(PARITY, size * 3 // 4)
    else:
        spoil(PARITY, {"front": 0, "middle": size // 2, "back": size - 8192}[place], 8192)
    spoil(SEALED, 0, 30_000)
    assert reported(warpseal("repair", SEALED), "damage_to_parity")
    assert as_they_were(files)


@pytest.mark.usefixtures("key_as_passphrase")
def test_beyond_parity_nothing_is_made_worse_or_covered_up():
    files = protected()
    spoil(SEALED, MIB, MIB // 4)
    damaged = SEALED.read_bytes()
    assert reported(warpseal("repair", SEALED, expect=4), "beyond_repair")
    assert reported(warpseal("protect", SEALED, "--force", expect=4), "parity_finds_damage")
    assert (SEALED.read_bytes(), PARITY.read_bytes()) == (damaged, files[PARITY.name])


@pytest.mark.parametrize("damage", ["cut", "zeros", "ones", "noise"])
def test_a_sound_file_is_not_blamed_for_its_ruined_parity(damage):
    files = protected()
    whole, kept = files[PARITY.name], 12_000
    lost = len(whole) - kept
    fill = {"cut": b"", "zeros": bytes(lost), "ones": b"\xff" * lost, "noise": os.urandom(lost)}
    PARITY.write_bytes(whole[:kept] + fill[damage])
    for options in (["--check"], [], []):
        assert reported(warpseal("repair", SEALED, *options, expect=4), "parity_cannot_judge")
    PARITY.unlink()
    warpseal("protect", SEALED)
    assert as_they_were(files)


@pytest.mark.parametrize("percent", ["30", "100"])
@pytest.mark.usefixtures("key_as_passphrase")
def test_more_parity_mends_more(percent):
    files = protected(MIB, "--parity", percent)
    spoil(SEALED, 1000, MIB * int(percent) // 110)
    warpseal("repair", SEALED)
    assert as_they_were(files)


@pytest.mark.parametrize("size", [10, MIB])
def test_parity_is_refused_for_another_file(size):
    protected(size)
    random_file("a", size)
    SEALED.unlink()
    assert reported(encrypt("a"), "stale_parity")
    # The reason depends on whether the notes are much shorter than the file that they replace.
    doubt = "nothing_matches_parity" if size == 10 else "most_is_missing"
    for other, status, code in (
        (SEALED.read_bytes(), 1, "parity_of_another_file"),
        (b"some notes of mine", 4, doubt),
    ):
        SEALED.write_bytes(other)
        assert reported(warpseal("repair", SEALED, expect=status), code)
        assert SEALED.read_bytes() == other


def test_refusals():
    random_file("a", 100)
    assert reported(warpseal("protect", "a", expect=1), "not_wseal")
    encrypt("a")
    assert reported(warpseal("repair", SEALED, expect=1), "no_parity")
    for percent in ("0", "101", "nan"):
        warpseal("protect", SEALED, "--parity", percent, expect=2)
    encrypt("a", "--protect", "-o", "-", expect=2)
    PARITY.write_text("mine")
    warpseal("protect", SEALED, expect=1)
    warpseal("repair", SEALED, expect=4)
    SEALED.unlink()
    assert reported(encrypt("a", "--protect", expect=1), "output_exists", about="a.wseal.parity")
    assert (names(), PARITY.read_text()) == (["a", PARITY.name], "mine")


@pytest.mark.parametrize("grows", [False, True])
def test_passwd_updates_the_spare_header(grows):
    protected(200_000)
    old_slot = SEALED.read_bytes()[20:148]
    for number in range(8 * grows):
        warpseal("keygen", "-o", f"../key{number}")
        keyed("passwd", SEALED, "--recovery-key", f"../key{number}")
    Path("../new").write_text("another passphrase")
    keyed("passwd", SEALED, "--new-passphrase-file", "../new")
    assert old_slot not in PARITY.read_bytes()
    edited = SEALED.read_bytes()
    warpseal("repair", SEALED, "--check")
    spoil(SEALED, 0, 5000)
    warpseal("repair", SEALED)
    assert SEALED.read_bytes() == edited


@pytest.mark.parametrize("lost", ["001", "017", "031"])
@pytest.mark.usefixtures("key_as_passphrase")
def test_a_lost_volume_is_made_anew(lost):
    files = protected(3 * MIB, "--split", "100KiB")
    os.remove(f"a.wseal.{lost}")
    assert offered(decrypt("a.wseal.002", expect=4), "repair")
    warpseal("repair", "a.wseal.002")
    assert as_they_were(files)
    assert names() == sorted(files)


@pytest.mark.usefixtures("key_as_passphrase")
def test_a_kill_at_any_write_loses_nothing():
    files = protected(200_000)
    for step in range(1, 40):
        SEALED.write_bytes(files[SEALED.name][:-600])
        spoil(SEALED, 0, 3000)
        spoil(PARITY, 500, 10)
        was_killed = (
            with_fault(
                "pwrite64,fsync,ftruncate", f"signal=KILL:when={step}", "repair", SEALED
            ).returncode
            != 0
        )
        warpseal("repair", SEALED)
        assert as_they_were(files)
        if not was_killed:
            assert step > 1
            return
    pytest.fail("the repair never ended")


@pytest.mark.usefixtures("key_as_passphrase")
def test_a_sector_that_cannot_be_read_is_an_erasure():
    files = protected()
    done = with_fault("pread64", "error=EIO:when=20..32", "repair", SEALED, "--json")
    # A repair names an output only if it found something to mend.
    assert (done.returncode, json_lines(done.stdout)[0]["output"]) == (0, SEALED.name)
    assert as_they_were(files)


@pytest.mark.usefixtures("key_as_passphrase")
def test_another_file_in_the_first_volumes_place_is_not_written_over():
    protected(3 * MIB, "--split", "100K")
    encrypt(random_file("../b", 90_000), "--split", "100K")
    shutil.copy("../b.wseal.001", "a.wseal.001")
    assert not offered(keyed("verify", "a.wseal", expect=4), "repair")
    assert reported(warpseal("repair", "a.wseal", expect=1), "parity_of_another_file")
    assert Path("a.wseal.001").read_bytes() == Path("../b.wseal.001").read_bytes()


@pytest.mark.parametrize("cut", [2760, 2800])
@pytest.mark.usefixtures("key_as_passphrase")
def test_volumes_that_were_cut_anew_are_repaired_as_they_are(cut):
    files = protected(3_000_000, "--split", "2780K")
    whole = files["a.wseal.001"] + files["a.wseal.002"]
    files |= {"a.wseal.001": whole[: cut * 1024], "a.wseal.002": whole[cut * 1024 :]}
    for name, data in files.items():
        Path(name).write_bytes(data)
    spoil("a.wseal.002", 100, 5000)
    warpseal("repair", "a.wseal")
    assert as_they_were(files)


def test_a_damaged_slot_leaves_no_backup_and_stale_parity_is_not_urged():
    files = protected(1000)
    spoil(SEALED, 60, 4)
    warpseal("repair", SEALED)
    assert names() == sorted(files)
    Path("../new").write_text("another passphrase")
    keyed("passwd", SEALED, "--new-passphrase-file", "../new")
    PARITY.write_bytes(files[PARITY.name])
    done = keyed("verify", SEALED, expect=3)
    assert not offered(done, "repair")
    assert not reported(done, "parity_may_mend_it")
    assert reported(warpseal("repair", SEALED, "--check", expect=4), "spare_has_other_keys")


def test_parity_is_made_at_once_on_a_drive_without_unnamed_files(stick):
    encrypt(random_file("a", 5), "-o", stick / "a.wseal", "--protect", "--remove-original")
    assert (names(stick), names()) == (["a.wseal", "a.wseal.parity"], [])
