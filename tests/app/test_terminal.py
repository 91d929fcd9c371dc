"""The passphrase prompt and the progress bar, on a real pseudo-terminal."""

import os

import pytest
from support.messages import text_of
from support.product import PASSPHRASE, keyed, names, random_file, warpseal
from support.terminal import Terminal


def test_it_asks_twice_without_echo_and_shows_progress():
    random_file("a", 10)
    terminal = Terminal("encrypt", "a", "--kdf", "strong")
    terminal.answer(b"New passphrase:", PASSPHRASE + "\n")
    terminal.answer(b"Repeat", PASSPHRASE + "\n")
    terminal.wait_for(b"Encrypted a")
    assert terminal.exit_code() == 0
    assert b"Deriving the key" in terminal.seen
    assert b"horse" not in terminal.seen
    keyed("verify", "a.wseal")


@pytest.mark.parametrize(("second", "code"), [("other\n", 2), ("half\x03", 130)])
def test_a_mismatch_or_ctrl_c_leaves_nothing_and_restores_the_echo(second, code):
    random_file("a", 10)
    terminal = Terminal("encrypt", "a")
    terminal.answer(b"New passphrase:", "one\n")
    terminal.answer(b"Repeat", second)
    assert terminal.exit_code() == code
    assert names() == ["a"]


def test_a_private_key_under_a_passphrase_is_asked_for_and_spared():
    os.mkdir("home")
    public = warpseal("keygen", "--pair", "-o", "key").stdout.strip()
    keyed("encrypt", "key", "-o", "home/key.wseal", "--kdf", "fast")
    warpseal("encrypt", random_file("a", 10), "-r", public)
    for command, code in (
        (["verify", "a.wseal"], 0),
        (["encrypt", "home", "--remove-original"], 1),
    ):
        terminal = Terminal(*command, "-i", "home/key.wseal")
        terminal.answer(text_of("ask_key_passphrase", "home/key.wseal").encode(), PASSPHRASE + "\n")
        assert terminal.exit_code() == code
    assert names("home") == ["key.wseal"]


def test_ctrl_c_in_the_middle_of_a_job_leaves_nothing():
    os.truncate(random_file("a", 10), 4 << 30)
    terminal = Terminal("encrypt", "a", "--kdf", "fast", "--passphrase-file", "../pass")
    terminal.wait_for(b"%")
    os.write(terminal.master, b"\x03")
    assert (terminal.exit_code(), names()) == (130, ["a"])
