"""Single files: the independent writer's fixtures, the command line's, and damaged ones."""

import hashlib
import json
import os
import shutil
import struct
from pathlib import Path

import pytest
from support.forge import seal
from support.product import (
    MIB,
    RECOVERY_KEY,
    ROOT,
    SHARED,
    decrypt,
    encrypt,
    need_shared,
    random_file,
    warpseal,
)

WORDS_FOR_EXIT = {1: ("newer Warpseal",), 3: ("does not open",), 4: ("damaged",)}


def fixture_cases():
    for folder in ("fixtures", "fixtures-2"):
        manifest = SHARED / folder / "manifest.json"
        for case in json.loads(manifest.read_text()) if manifest.exists() else [{"file": "absent"}]:
            yield pytest.param(folder, case, id=f"{folder}/{case['file']}")


@pytest.mark.parametrize(("folder", "case"), list(fixture_cases()))
def test_fixture(page, folder, case):
    folder = need_shared(folder)
    secret = (folder / case.get("passphrase_file", case.get("key_file"))).read_text("utf-8-sig")
    # A field drops the line ends of what is pasted into it.
    page.open(folder / case["file"], secret=secret.replace("\n", ""))
    if case["exit"] != 0:
        assert any(words in page.problem for words in WORDS_FOR_EXIT[case["exit"]])
        assert page.screen == ("ask-secret" if case["exit"] == 3 else "choose-sealed")
        return
    saved = page.save("#save-tar" if "folder" in case["file"] else "#save")
    assert hashlib.sha256(saved.read_bytes()).hexdigest() == case["content_sha256"]


@pytest.mark.parametrize("size", [4 * MIB, 9 * MIB + 1])
def test_file_from_the_command_line(page, size):
    original = random_file("Vertrag für Zoë.pdf", size)
    encrypt(original)
    page.drop("Vertrag für Zoë.pdf.wseal")
    page.enter(Path("../pass").read_text().strip())
    saved = page.save()
    assert (saved.name, saved.read_bytes()) == (original.name, original.read_bytes())


@pytest.mark.parametrize("name", ["c.pdf (1).wseal", "c.pdf.wseal (1)"])
def test_a_second_download_keeps_its_extension(page, name):
    page.open(seal(name, b"text"))
    assert page.save().name == "c (1).pdf"


def test_hidden_name_comes_back(page):
    original = random_file("will.txt", 100)
    encrypt(original, "--hide-name", "-o", "1f2e.wseal")
    page.open("1f2e.wseal")
    saved = page.save()
    assert (saved.name, saved.read_bytes()) == ("will.txt", original.read_bytes())


def test_wrong_passphrase_then_right(page):
    page.open(seal("a.wseal", b"text", passphrase="Right one"), secret="right one")
    assert "does not open" in page.problem
    page.enter("Right one ")
    assert "ends with a space" in page.problem
    page.enter("")
    assert "Type the passphrase" in page.problem
    page.enter("Right\u3000one")
    assert page.save().read_bytes() == b"text"


def test_recovery_key(page):
    def new_key(name):
        warpseal("keygen", "-o", name)
        return next(line for line in Path(name).read_text().splitlines() if line[:5] == "WSEAL")

    key, other = new_key("key"), new_key("other")
    original = random_file("a", 10)
    warpseal("encrypt", "--key-file", "key", original)
    page.open("a.wseal", secret="a passphrase")
    assert "opens with a recovery key" in page.problem
    page.enter(key[:-1] + ("A" if key[-1] != "A" else "B"))
    assert "typo" in page.problem
    page.enter(other)
    assert "not the one for this file" in page.problem
    page.enter(key.lower().replace("-", " \u2013 "))
    assert page.save().read_bytes() == original.read_bytes()


def test_late_damage_leaves_nothing_to_save(page):
    sealed = bytearray(Path(seal("a.wseal", os.urandom(9 * MIB))).read_bytes())
    sealed[-20000] ^= 1
    Path("a.wseal").write_bytes(sealed)
    page.open("a.wseal")
    assert "damaged" in page.problem
    assert page.texts("#save") == []


def recipient_slot(size=300):
    return struct.pack(">HH", 3, size) + bytes(size)


def passphrase_slot(memory_kib, passes, lanes):
    return struct.pack(">HHIHH", 1, 128, memory_kib, passes, lanes) + bytes(120)


def with_slots(slots):
    start = b"\x89WSEAL\r\n" + struct.pack(">HHI", 1, 0, 65480)
    return (start + slots).ljust(65480 + 72, b"\0")


REFUSED_UNASKED = {
    "empty": (b"", "incomplete"),
    "a PDF": (b"%PDF-1.7\n" * 200, "not a Warpseal file"),
    "changed as text": (with_slots(b"").replace(b"\r\n", b"\n"), "as text"),
    "cut in the header": (with_slots(b"")[:500], "incomplete"),
    "a bad header size": (with_slots(b"")[:15] + bytes(2000), "impossible size"),
    "an unknown slot only": (with_slots(b"\0\x09\0\1x"), "newer Warpseal"),
    "public keys only": (with_slots(recipient_slot() * 64), "public key"),
    "65 recipients": (with_slots(recipient_slot() * 65), "limits"),
    "a short recipient": (with_slots(recipient_slot(104)), "wrong length"),
    "no lanes": (with_slots(passphrase_slot(64, 1, 0)), "limits"),
    "17 lanes": (with_slots(passphrase_slot(1024, 1, 17)), "limits"),
    "33 passes": (with_slots(passphrase_slot(64, 33, 1)), "limits"),
    "too little memory": (with_slots(passphrase_slot(31, 1, 4)), "limits"),
    "too much memory": (with_slots(passphrase_slot((4 << 20) + 1, 1, 4)), "limits"),
    "too much in sum": (with_slots(passphrase_slot(1 << 20, 11, 4) * 3), "limits"),
}


@pytest.mark.parametrize("name", REFUSED_UNASKED)
def test_refused_before_a_passphrase_is_asked(page, name):
    content, words = REFUSED_UNASKED[name]
    Path("a.wseal").write_bytes(content)
    page.choose("a.wseal")
    assert page.screen == "choose-sealed"
    assert words in page.problem


def test_public_key_alone_and_beside_a_passphrase(page):
    public = warpseal("keygen", "--pair", "-o", "identity").stdout.decode().strip()
    original = random_file("a", 10)
    warpseal("encrypt", "-r", public, original, "-o", "alone.wseal")
    encrypt("-r", public, original)
    page.choose("alone.wseal")
    assert "public key" in page.problem
    page.open("a.wseal")
    assert page.save().read_bytes() == original.read_bytes()


def test_cost_past_a_browsers_memory(page):
    Path("a.wseal").write_bytes(with_slots(passphrase_slot(4 << 20, 1, 4)))
    page.open("a.wseal")
    assert "needs 4.29 GB of memory" in page.problem


def volumes():
    content = os.urandom(50000)
    sealed = Path(seal("a.txt.wseal", content)).read_bytes()
    parts = [Path(f"a.txt.wseal.{number:03}") for number in (1, 2, 3, 4)]
    for index, part in enumerate(parts):
        part.write_bytes(sealed[index * 15000 :][:15000])
    return content, parts


def test_volumes_dropped_together_with_what_came_beside_them(page):
    content, parts = volumes()
    page.drop(*reversed(parts), random_file("a.txt.wseal.parity", 9), ROOT / "README.md")
    page.enter(Path("../pass").read_text().strip())
    saved = page.save()
    assert (saved.name, saved.read_bytes()) == ("a.txt", content)


@pytest.mark.parametrize("missing", [0, 1, 3])
def test_missing_volume_is_named_and_can_be_added(page, missing):
    content, parts = volumes()
    late = parts.pop(missing)
    page.open(*parts)
    assert f"“{late}” is missing" in page.problem
    page.open(late)
    assert page.save().read_bytes() == content


def test_volumes_chosen_anew_replace_earlier_ones(page):
    content, parts = volumes()
    page.choose(random_file("a.txt.wseal.005", 10))
    page.open(*parts)
    assert page.save().read_bytes() == content


def test_short_volume_is_named(page):
    _, parts = volumes()
    os.truncate(parts[1], 14000)
    page.open(*parts)
    assert f"“{parts[1]}” is incomplete" in page.problem


@pytest.mark.parametrize(
    "renamed",
    [
        [
            "a.txt.wseal (1).001",
            "a.txt.wseal.002 (1)",
            "a.txt.wseal.003.1",
            "a.txt.wseal - Copy.004",
        ],
        ["backup.001", "backup.002", "backup.003", "backup.004"],
    ],
)
def test_volumes_under_other_names(page, renamed):
    content, parts = volumes()
    for part, name in zip(parts, renamed, strict=True):
        part.rename(name)
    assert decrypt(renamed[0], "-o", "-").stdout == content
    page.open(*renamed)
    assert page.save().read_bytes() == content


def test_volume_that_was_downloaded_twice(page):
    content, parts = volumes()
    again = shutil.copy(parts[1], "a.txt.wseal(1).002")
    os.truncate(parts[1], 100)
    page.open(again, *parts)
    assert page.save().read_bytes() == content


def test_whole_file_with_a_numbered_name(page):
    page.open(seal("a.wseal.002", b"text"))
    assert page.save().read_bytes() == decrypt("a.wseal.002", "-o", "-").stdout == b"text"


def test_last_volume_is_missed_after_a_first_that_grew(page):
    sealed = Path(seal("whole", bytes(50000))).read_bytes()
    for number, (start, end) in enumerate([(0, 10512), (10512, 20512), (20512, 30512)], 1):
        Path(f"a.wseal.{number:03}").write_bytes(sealed[start:end])
    page.open(*Path().glob("a.wseal.*"))
    assert "“a.wseal.004” is missing. Add it" in page.problem


def test_two_files_at_once(page):
    page.choose(seal("a.wseal", b""), seal("b.wseal", b""))
    assert "one at a time" in page.problem


def zstd_frame(blocks, window_log=17):
    """Blocks that each repeat one byte 128 KiB times."""
    heads = [(1 << 17) << 3 | 2 | (i == blocks - 1) for i in range(blocks)]
    body = b"".join(head.to_bytes(3, "little") + b"z" for head in heads)
    return b"\x28\xb5\x2f\xfd\0" + bytes([(window_log - 10) << 3]) + body


def seekable(*frames):
    table = b"".join(struct.pack("<II", len(frame), plain) for frame, plain in frames)
    table += struct.pack("<IBI", len(frames), 0, 0x8F92EAB1)
    head = struct.pack("<II", 0x184D2A5E, len(table))
    return b"".join(frame for frame, _ in frames) + head + table


LARGEST_FRAME = (zstd_frame(128, window_log=24), 16 * MIB)
BAD_COMPRESSION = {
    "a wide window": (seekable((zstd_frame(1, window_log=25), 1 << 17)), "16 MiB"),
    "more than the table says": (seekable((zstd_frame(2), 1 << 17)), "table"),
    "two frames as one": (seekable((zstd_frame(1) * 2, 2 << 17)), "table"),
    "bytes before the frames": (b"x" + seekable((zstd_frame(1), 1 << 17)), "table"),
    "no table": (zstd_frame(9), "table"),
    "past the page's size": (seekable(*[LARGEST_FRAME] * 513), "too large for this browser"),
}


def test_largest_frame(page):
    page.open(seal("a.wseal", seekable(LARGEST_FRAME), is_archive=2))
    assert page.save().read_bytes() == b"z" * (16 * MIB)


@pytest.mark.parametrize("name", BAD_COMPRESSION)
def test_bad_compression(page, name):
    payload, words = BAD_COMPRESSION[name]
    page.open(seal("a.wseal", payload, is_archive=2))
    assert words in page.problem


def test_a_compressed_pipe_that_paused(page):
    key = RECOVERY_KEY.read_text().splitlines()[-1]
    page.open(ROOT / "tests/data/v1/archive/paused.wseal", secret=key)
    lines = [*range(1, 5001), *range(1, 6001)]
    assert page.save().read_text() == "".join(f"{line}\n" for line in lines)
