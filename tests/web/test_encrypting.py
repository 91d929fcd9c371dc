"""What the page encrypts, the command line opens."""

import os
import struct
from pathlib import Path

import pytest
from support.forge import seal
from support.product import MIB, PASSPHRASE, RECOVERY_KEY, decrypt, keyed, names, random_file


@pytest.mark.parametrize("size", [0, 5 * MIB + 1])
def test_command_line_opens_it(page, size):
    original = random_file("Antwort für Zoë.pdf", size)
    Path("../pass").write_text("caf\u00e9 noir sans sucre")
    page.choose_to_encrypt(original)
    sealed = page.download(lambda: page.enter_new("cafe\u0301\u00a0noir sans sucre"))
    assert sealed.name == "Antwort für Zoë.pdf.wseal"
    assert struct.unpack(">IHHIHH", sealed.read_bytes()[12:28]) == (968, 1, 128, 256 << 10, 3, 4)
    assert decrypt(sealed, "-o", "-").stdout == original.read_bytes()


def test_answers_take_the_passphrase_that_opened_a_file_and_fresh_salts(page):
    page.open(seal("question.wseal", b"?"))
    original, salts = random_file("answer", 16384), set()
    for _ in range(2):
        page.click("[data-goes-to=choose-plain]")
        page.drop(original)
        assert "“question.wseal”" in page.texts("#reuse-text")[0]
        sealed = page.save("#encrypt")
        assert decrypt(sealed, "-o", "-").stdout == original.read_bytes()
        salts |= {sealed.read_bytes()[start:][:16] for start in (28, 44, 968)}
    assert len(salts) == 6


@pytest.mark.parametrize(
    ("passphrase", "repeated", "words"),
    [
        ("short", None, "at least 12"),
        (PASSPHRASE + " ", None, "space"),
        (PASSPHRASE, PASSPHRASE + "s", "differ"),
        ("age1" + "q" * 58, None, "is a key"),
        (RECOVERY_KEY.read_text().split()[-1], None, "is a key"),
    ],
)
def test_unfit_passphrase(page, passphrase, repeated, words):
    page.choose_to_encrypt(random_file("a", 1))
    page.enter_new(passphrase, repeated)
    assert words in page.problem


def test_bundle(page):
    sizes = {
        "report.pdf": 4 * MIB + 1,
        "report 2.pdf": 512,
        "empty": 0,
        "日本語" * 27 + "=\u00e9": 9,
    }
    files = [random_file(name, size) for name, size in sizes.items()]
    os.utime(files[0], (0, 1234567890))
    page.choose_to_encrypt(*files[:2])
    page.drop(*files[2:])
    assert page.texts("#bundled li") == list(sizes)
    sealed = page.download(page.enter_new)
    assert sealed.name == "bundle.wseal"
    assert page.save("#save-sealed").stat().st_size == sealed.stat().st_size

    listing = keyed("list", sealed).stdout.decode()
    assert all(name in listing for name in sizes)
    decrypt(sealed, "-o", "out")  # It makes the index again, and compares.
    assert names("out") == sorted(sizes)
    assert all(("out" / file).read_bytes() == file.read_bytes() for file in files)
    assert ("out" / files[0]).stat().st_mtime == 1234567890


def test_a_second_file_of_the_same_name_size_and_time_is_not_left_out_in_silence(page):
    os.mkdir("other")
    files = [random_file("same", 4), random_file("other/same", 4)]
    for file in files:
        os.utime(file, (0, 1234567890))
    page.choose_to_encrypt(files[0])
    page.drop(files[1])
    assert "nothing was added" in page.problem


def test_a_long_name_is_shortened_before_its_ending(page):
    page.choose_to_encrypt(random_file("长" * 83 + ".txt", 1))
    assert page.download(page.enter_new).name == "长" * 73 + ".txt.wseal"


def test_unfit_files(page):
    os.mkdir("other")
    page.choose_to_encrypt(random_file("a", 1), random_file("other/A", 2))
    assert "Rename one" in page.problem
    with open("huge", "wb") as file:
        file.truncate(1001 * 1000 * 1000)
    page.choose("huge")
    assert "too large for this browser" in page.problem


def test_file_that_shrank_after_it_was_chosen(page):
    os.utime(random_file("a", 50000), (1, 1))  # WebKit tells a change by the time, in seconds.
    page.choose_to_encrypt("a")
    random_file("a", 20000)
    page.enter_new()
    page.finish()
    assert "could not be read" in page.problem
