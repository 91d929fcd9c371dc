"""Compressed content, against zstd's own program."""

import os
import struct
import subprocess
from pathlib import Path

import pytest
from support.forge import seal, stored_content
from support.messages import reported
from support.product import MIB, decrypt, encrypt, json_lines, keyed, names, warpseal
from support.trees import describe, make_awkward_tree, prose

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


def zstd(data, *options):
    return subprocess.run(
        ["zstd", "-c", *options], input=data, capture_output=True, check=True
    ).stdout


def seekable(frames, sizes):
    entries = b"".join(
        struct.pack("<II", len(frame), size) for frame, size in zip(frames, sizes, strict=True)
    )
    foot = struct.pack("<IBI", len(frames), 0, 0x8F92EAB1)
    return b"".join(frames) + struct.pack("<II", 0x184D2A5E, len(entries) + 9) + entries + foot


@pytest.mark.parametrize("size", [0, 1, 4 * MIB - 1, 4 * MIB, 9 * MIB])
def test_zstd_reads_the_payload_and_every_way_back_agrees(size, engine):
    plain = (prose(MIB) * 5 + os.urandom(4 * MIB))[:size]
    Path("a").write_bytes(plain)
    report = encrypt("a", "--compress", "--verify", "--json", "--engine", engine).stdout
    assert json_lines(report)[0][f"{engine}_bytes"] == size
    assert zstd(stored_content("a.wseal"), "-d") == plain
    assert (
        json_lines(decrypt("a.wseal", "-o", "b", "--json", "--engine", engine).stdout)[0]["bytes"]
        == size
    )
    assert Path("b").read_bytes() == plain
    piped = encrypt("-", "--level", "1", input=plain).stdout
    assert decrypt("-", input=piped).stdout == plain
    assert json_lines(warpseal("info", "a.wseal", "--json").stdout)[0]["compressed"]


def test_a_folder_comes_back_and_its_original_can_go():
    before = describe(make_awkward_tree())
    encrypt("tree", "--compress", "--remove-original")
    assert names() == ["tree.wseal"]
    decrypt("tree.wseal")
    assert describe("tree") == before


def test_levels_order_the_sizes_and_noise_hardly_grows():
    text = prose(300_000)
    sizes = [len(encrypt("-", "--level", level, input=text).stdout) for level in ("1", "19")]
    assert sizes[1] < sizes[0] < len(text) / 2
    assert len(encrypt("-", "--level", "19", input=os.urandom(5 * MIB)).stdout) < 5.01 * MIB
    for level in ("0", "20", "x"):
        encrypt("-", "--level", level, input=text, expect=2)


def test_frames_of_other_writers_open():
    parts = [b"", prose(1000), bytes(16 * MIB), b"x"]
    seal("a", seekable([zstd(part) for part in parts], map(len, parts)), is_compressed=True)
    assert decrypt("a", "-o", "-").stdout == b"".join(parts)


def test_what_breaks_the_rules_is_damage_from_a_file_and_from_a_pipe():
    frame = zstd(b"hello")
    sound = seekable([frame], [5])
    for content in (
        b"",
        frame,
        sound[:-1],
        sound + b"\0",
        seekable([frame], [4]),
        seekable([frame], [6]),
        seekable([frame + frame], [10]),
        seekable([b"not a frame"], [5]),
        seekable([zstd(b"hello", "--long=25")], [5]),
        seekable([zstd(bytes(16 * MIB + 1))], [16 * MIB]),
    ):
        seal("a", content, is_compressed=True)
        decrypt("a", "-o", "out", expect=4)
        keyed("verify", "-", input=Path("a").read_bytes(), expect=4)
    assert names() == ["a"]


def test_room_is_checked_before_anything_is_unpacked(small_disk):
    seal("bomb", seekable([zstd(bytes(16 * MIB))] * 900, [16 * MIB] * 900), is_compressed=True)
    assert reported(
        decrypt("bomb", "-o", small_disk / "out", expect=1), "cannot_write_where_free", "15.1 GB"
    )
    os.mkdir("docs")
    Path("docs/zeros").write_bytes(bytes(9 * MIB))
    Path("docs/small").write_text("fits")
    encrypt("docs", "--compress", "-o", small_disk / "docs.wseal")
    assert reported(
        decrypt(small_disk / "docs.wseal", expect=1), "cannot_write_where_free", "9.44 MB"
    )
    decrypt(small_disk / "docs.wseal", "--only", "docs/small")
    assert names(small_disk) == ["docs.wseal", "small"]
