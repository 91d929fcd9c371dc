"""What the page encrypts, the command line opens."""

import struct
from pathlib import Path

import pytest
from support.forge import seal
from support.product import MIB, PASSPHRASE, decrypt, random_file


@pytest.mark.parametrize("size", [0, 5 * MIB + 1])
def test_command_line_opens_it(page, size):
    original = random_file("Antwort für Zoë.pdf", size)
    Path("../pass").write_text("caf\u00e9 noir sans sucre")
    page.start_encrypting(original, "cafe\u0301\u00a0noir sans sucre")
    page.finish()
    sealed = page.save("#save-sealed")
    assert sealed.name == "Antwort für Zoë.pdf.wseal"
    assert struct.unpack(">IHHIHH", sealed.read_bytes()[12:28]) == (968, 1, 128, 256 << 10, 3, 4)
    assert decrypt(sealed, "-o", "-").stdout == original.read_bytes()


def test_answers_take_the_passphrase_that_opened_a_file_and_fresh_salts(page):
    page.open(seal("question.wseal", b"?"))
    original, salts = random_file("answer", 16384), set()
    for _ in range(2):
        page.click("[data-goes-to=choose-plain]")
        page.drop(original)
        assert page.texts("#reuse-name") == ["question.wseal"]
        page.click("#encrypt")
        page.finish()
        sealed = page.save("#save-sealed")
        assert decrypt(sealed, "-o", "-").stdout == original.read_bytes()
        salts |= {sealed.read_bytes()[start:][:16] for start in (28, 44, 968)}
    assert len(salts) == 6


@pytest.mark.parametrize(
    ("passphrase", "repeated", "words"),
    [
        ("short", None, "at least 12"),
        (PASSPHRASE + " ", None, "space"),
        (PASSPHRASE, PASSPHRASE + "s", "differ"),
    ],
)
def test_unfit_passphrase(page, passphrase, repeated, words):
    page.start_encrypting(random_file("a", 1), passphrase, repeated)
    assert words in page.problem


def test_unfit_files(page):
    page.click("[data-goes-to=choose-plain]")
    page.drop(random_file("a", 1), random_file("b", 1))
    assert "Choose one file" in page.problem
    with open("huge", "wb") as file:
        file.truncate((8 << 30) + 1)
    page.choose("huge")
    assert "more than 8 GiB" in page.problem


def test_file_that_shrank_after_it_was_chosen(page):
    page.click("[data-goes-to=choose-plain]")
    page.choose(random_file("a", 50000))
    random_file("a", 20000)
    page.press(PASSPHRASE + "\ue004")
    page.enter(PASSPHRASE)
    assert "could not be read" in page.problem
