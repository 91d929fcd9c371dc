"""A web page with a .wseal file inside it opens like that file, and is never changed."""

import os
from pathlib import Path

import pytest
from support.attachment import attachment_of
from support.product import ROOT, decrypt, encrypt, json_lines, keyed, random_file, warpseal

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


def attach(name):
    page = Path(name + ".html")
    page.write_bytes(attachment_of(Path(name).read_bytes()))
    os.remove(name)
    return page


def code_of(done):
    return json_lines(done.stdout)[0]["error_code"]


@pytest.mark.parametrize(
    "resave",
    [bytes, lambda text: text.replace(b"\n", b"\r\n"), lambda text: b"\xef\xbb\xbf" + text],
    ids=["as written", "with CRLF", "with a byte-order mark"],
)
def test_it_decrypts_under_the_name_of_what_it_holds(resave):
    content = random_file("a.pdf", 100_001).read_bytes()
    encrypt("a.pdf")
    page = attach("a.pdf.wseal")
    page.write_bytes(resave(page.read_bytes()))
    keyed("verify", page, "--against", "a.pdf")
    os.remove("a.pdf")
    decrypt(page)
    assert Path("a.pdf").read_bytes() == content


def test_an_archive_in_it_is_listed_and_taken_from():
    os.mkdir("docs")
    content = random_file("docs/a", 100).read_bytes()
    encrypt("docs")
    page = attach("docs.wseal")
    assert b"docs/a" in keyed("list", page).stdout
    assert decrypt(page, "--only", "docs/a", "-o", "-").stdout == content
    warpseal("info", page)


@pytest.mark.parametrize(
    "harm", [lambda text: text[:-500], lambda text: text[:-500] + b"????????" + text[-492:]]
)
def test_one_that_is_cut_short_or_changed_is_damaged_and_can_be_salvaged(harm):
    content = random_file("a", 40_000).read_bytes()
    encrypt("a")
    page = attach("a.wseal")
    page.write_bytes(harm(page.read_bytes()))
    keyed("verify", ".", expect=4)
    decrypt(page, "--salvage", expect=4)
    assert Path("a.partial").read_bytes()[:32768] == content[:32768]


def test_one_past_the_limit_is_refused():
    random_file("a", 10)
    encrypt("a")
    page = attach("a.wseal")
    os.truncate(page, 151_000_000)
    assert code_of(keyed("verify", page, "--json", expect=1)) == "attachment_too_large"


def test_no_command_changes_it():
    random_file("a", 100)
    encrypt("a")
    page = attach("a.wseal")
    before = page.read_bytes()
    new = ["--new-passphrase-file", "../pass"]
    for command in (["protect"], ["repair"], ["passwd", *new], ["rekey", *new]):
        done = keyed(command[0], page, *command[1:], "--json", expect=1)
        assert code_of(done) == "attachment_only_read"
    assert page.read_bytes() == before


def test_one_that_the_window_of_release_3_wrote_opens():
    sample = ROOT / "tests/data/v3/letter.txt.wseal.html"
    Path("old-pass").write_text("correct horse")
    done = warpseal("decrypt", sample, "--passphrase-file", "old-pass", "-o", "-")
    assert done.stdout == b"Dear reader\n"
