"""`warpseal rekey`: only the keys named open the result, and a second run finishes the first."""

import os
import shutil
from pathlib import Path

import pytest
from support.forge import file_key_of, opens_with_file_key, payload_salt, spoil, write_key_file
from support.messages import offered, reported
from support.product import MIB, encrypt, json_lines, keyed, names, random_file, warpseal
from support.trees import contents, make_files, prose

TO_NEW = ["--recovery-key", "../new"]


@pytest.fixture(autouse=True)
def _keys(key_as_passphrase):
    write_key_file("../new")


def rekey(*arguments, **options):
    return keyed("rekey", *arguments, **options)


def content_of(file):
    return warpseal("decrypt", file, "--key-file", "../new", "-o", "-").stdout


@pytest.mark.parametrize("options", [[], ["--level", "9"], ["--split", "1MiB", "--protect"]])
@pytest.mark.parametrize("size", [0, 3 * MIB])
def test_only_the_new_key_opens_the_same_content(options, size, engine):
    Path("a").write_bytes(prose(size))
    encrypt("a", *options)
    sizes = {name: os.path.getsize(name) for name in names()}
    done = rekey("a.wseal", *TO_NEW, "--engine", engine)
    assert reported(done, "old_recovery_keys")
    keyed("verify", "a.wseal", expect=3)
    assert content_of("a.wseal") == Path("a").read_bytes()
    assert {name: os.path.getsize(name) for name in names()} == sizes
    if "--protect" in options:
        warpseal("repair", "--check", "a.wseal")


def test_the_file_key_of_an_old_copy_opens_nothing_new():
    encrypt(random_file("a", 1000))
    file_key, salt = file_key_of("a.wseal", "../pass"), payload_salt("a.wseal")
    assert opens_with_file_key("a.wseal", file_key)
    rekey("a.wseal", *TO_NEW)
    assert not opens_with_file_key("a.wseal", file_key)
    assert payload_salt("a.wseal") != salt


def test_a_recovery_key_is_dropped_only_on_request():
    encrypt(random_file("a", 1000))
    Path("../words").write_text("new words")
    to_words = ["a.wseal", "--new-passphrase-file", "../words", "--kdf", "fast"]
    assert offered(rekey(*to_words, expect=2), "choose_recovery_key")
    rekey(*to_words, "--no-recovery-key")
    done = warpseal("rekey", "a.wseal", "--passphrase-file", "../words", *TO_NEW)
    assert reported(done, "old_passphrases")


@pytest.mark.skipif(not shutil.which("age-keygen"), reason="needs age")
def test_public_keys_alone_need_a_private_key_to_prove_the_result():
    encrypt(random_file("a", 1000))
    public = warpseal("keygen", "--pair", "-o", "../mine").stdout.decode().strip()
    warpseal("keygen", "--pair", "-o", "../other")
    to_public = ["a.wseal", "-r", public, "--no-recovery-key"]
    assert reported(rekey(*to_public, expect=2), "rekey_needs_secret")
    assert reported(rekey(*to_public, "-i", "../other", expect=3), "identity_is_no_recipient")
    rekey(*to_public, "-i", "../mine")
    warpseal("update", "a.wseal", "a", "-i", "../mine")
    warpseal("verify", "a.wseal", "-i", "../mine", "--against", "a")


def test_a_second_run_over_a_folder_finishes_the_rest():
    files = make_files("plain", 3, 50_000)
    os.mkdir("shelf")
    encrypt(*Path("plain").iterdir(), "-o", "shelf", "--parity", "50")
    spoil("shelf/0001.wseal", 20_000)
    assert offered(rekey("shelf", *TO_NEW, expect=4), "repair")
    warpseal("repair", "shelf")
    done_before = Path("shelf/0000.wseal").read_bytes()
    lines = json_lines(rekey("shelf", *TO_NEW, "--json").stdout)
    assert [line["bytes"] for line in lines] == [0, 50_000, 0]
    assert Path("shelf/0000.wseal").read_bytes() == done_before
    assert {name: content_of(f"shelf/{name}.wseal") for name in files} == files
    assert len(contents("shelf")) == 6


def test_it_revokes_after_a_passwd_that_took_a_folder():
    os.mkdir("shelf")
    encrypt(random_file("a", 1000), "-o", "shelf/a.wseal")
    file_key = file_key_of("shelf/a.wseal", "../pass")
    assert reported(keyed("passwd", "shelf", *TO_NEW, "--remove-slot", "1"), "only_rekey_revokes")
    assert opens_with_file_key("shelf/a.wseal", file_key)
    rekey("shelf", *TO_NEW)
    assert not opens_with_file_key("shelf/a.wseal", file_key)
