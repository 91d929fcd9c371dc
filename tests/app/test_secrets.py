"""The secret is the one that was meant, from a file or at the prompt."""

import contextlib
import os
import select
import signal
from pathlib import Path

import pytest
from support.forge import seal
from support.messages import reported, text_of
from support.product import (
    PASSPHRASE,
    PROGRAM,
    json_lines,
    keyed,
    linux_only,
    names,
    random_file,
    warpseal,
)
from support.terminal import Terminal
from support.waiting import wait_for


@pytest.fixture
def key():
    warpseal("keygen", "-o", "../key")
    return Path("../key").read_text()


def slot_kinds(name):
    return [
        slot["kind"] for slot in json_lines(warpseal("info", name, "--json").stdout)[0]["slots"]
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("is_piped", [False, True])
def test_a_key_given_as_a_passphrase_is_a_key(key, encoding, is_piped):
    random_file("a", 5)
    bare = key.splitlines()[1]
    for text in (
        key,
        bare,
        f"\r\n#mine\r\n{bare.lower()}\r\n",
        bare.replace("-", "-\n"),
        key.replace(": keep", ":\nkeep"),
    ):
        Path("../given").write_bytes(text.encode(encoding))
        given = ["--passphrase-file", "-" if is_piped else "../given"]
        warpseal("encrypt", "a", "--force", *given, input=text.encode(encoding))
        assert slot_kinds("a.wseal") == ["recovery key"]
        warpseal("verify", "a.wseal", *given, input=text.encode(encoding))
        warpseal("verify", "a.wseal", "--key-file", "../key")


@pytest.mark.parametrize(
    "form", ["My key:\n{0}{1}\n", '{{\n"key": "{0}{1}"\n}}', "> # mail\n> {0}\n> {1}"]
)
def test_a_key_under_a_label_is_a_key_file_and_no_passphrase_file(key, form):
    bare = key.splitlines()[1]
    Path("../given").write_text(form.format(bare[:40], bare[40:]))
    assert (
        b"--key-file"
        in warpseal(
            "encrypt", random_file("a", 5), "--passphrase-file", "../given", expect=2
        ).stderr
    )
    warpseal("encrypt", "a", "--key-file", "../given")
    warpseal("verify", "a.wseal", "--passphrase-file", "../given")


def test_what_is_only_part_of_a_key_file_locks_nothing(key):
    random_file("a", 5)
    for text, status, code in (
        (key.splitlines()[0], 2, "heading_as_passphrase"),
        (key[:-3], 3, "recovery_key_typo"),
        ("-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n", 2, "several_lines"),
        ("# public key: age1x\nAGE-SECRET-KEY-1X\n", 2, "several_lines"),
        (key.replace("WSEAL", "W5EAL"), 2, "several_lines"),
    ):
        done = warpseal(
            "encrypt", "a", "--passphrase-file", "-", input=text.encode(), expect=status
        )
        assert (reported(done, code), names()) == (True, ["a"])


@linux_only("pipes")
@pytest.mark.parametrize("passphrase", ["#hashtag", "W", "wseal key lime pie"])
def test_a_passphrase_that_begins_as_a_key_file_might_is_a_passphrase(passphrase):
    seal("a", b"", passphrase=passphrase)
    reader, writer = os.pipe()
    os.write(writer, passphrase.encode() + b"\n")
    assert warpseal("verify", "a", "--passphrase-file", "-", "-q", stdin=reader).stderr == b""
    os.close(reader)
    os.close(writer)


@pytest.mark.parametrize("mend", [["--new-passphrase-file"], ["--recovery-key"]])
def test_a_file_locked_with_a_key_files_comment_opens_warns_and_can_be_mended(key, mend):
    seal("a", b"content", passphrase=key.splitlines()[0])
    done = warpseal("decrypt", "a", "-o", "-", "--passphrase-file", "../key", "--quiet")
    assert done.stdout == b"content"
    assert reported(done, "legacy_secret_used", "a", text_of("legacy_first_line"))
    warpseal("passwd", "a", "--passphrase-file", "../key", *mend, "../key")
    assert slot_kinds("a") == ["recovery key"]
    warpseal("verify", "a", "--key-file", "../key")


@pytest.mark.parametrize(
    ("meant", "taken"),
    [
        ("horse", "horse\n"),
        ("horse", "horse\r\n"),
        ("x" * 5000, "x" * 4095),
        ("é" * 32768, "é" * 32767),
    ],
    ids=["line feed", "carriage return", "cut by the terminal", "cut by the window"],
)
def test_a_file_locked_with_a_misread_passphrase_opens_warns_and_can_be_mended(meant, taken):
    seal("a", b"content", passphrase=taken)
    Path("../pass").write_text(meant)
    assert reported(keyed("verify", "a"), "legacy_secret_used")
    keyed("passwd", "a", "--new-passphrase-file", "../pass")
    assert keyed("verify", "a", "--quiet").stderr == b""


def test_a_guessable_slot_is_named_and_goes_with_any_change_of_keys(key):
    seal("a", b"", passphrase=key.splitlines()[0])
    Path("../comment").write_text(key.splitlines()[0])
    assert reported(warpseal("verify", "a", "--passphrase-file", "../comment"), "legacy_first_line")
    warpseal(
        "passwd", "a", "--passphrase-file", "../key", "--add", "--new-passphrase-file", "../pass"
    )
    warpseal("verify", "a", "--passphrase-file", "../comment", expect=3)
    warpseal("verify", "a", "--key-file", "../key")
    keyed("verify", "a")


def test_a_passphrase_above_a_key_opens_files_and_locks_none(key):
    Path("../both").write_text(f"{PASSPHRASE}\n{key}")
    warpseal("encrypt", random_file("a", 5), "--passphrase-file", "../both", expect=2)
    seal("a.wseal", b"")
    warpseal("verify", "a.wseal", "--passphrase-file", "../both")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("x" * 6000 + "\n", "x" * 6000),
        ("wrong\x15rigé\x7fht\r", "right"),
        pytest.param(
            "right\x04 one-two\x17\x7f\r\n", "right one", marks=linux_only("editing keys")
        ),
        ("\x1b[200~pasted\x1b[201~\r", "pasted"),
    ],
    ids=["long", "edited", "word erased", "bracketed paste"],
)
def test_the_prompt_takes_what_was_meant(typed, meant):
    terminal = Terminal("encrypt", random_file("a", 5), "--kdf", "fast")
    terminal.answer(b"New passphrase:", typed)
    terminal.answer(b"Repeat", typed)
    terminal.wait_for(b"Encrypted a")
    assert terminal.exit_code() == 0
    assert (
        warpseal("verify", "a.wseal", "--passphrase-file", "-", "-q", input=meant.encode()).stderr
        == b""
    )


def test_a_key_file_pasted_at_the_prompt_is_a_key(key):
    warpseal("encrypt", random_file("a", 5), "--key-file", "../key")
    terminal = Terminal("verify", "a.wseal")
    terminal.answer(b"Passphrase:", key)
    terminal.wait_for(b"Verified")
    assert (terminal.exit_code(), b"WSEAL" in terminal.seen) == (0, False)


@pytest.mark.parametrize(
    "typed",
    ["arrow\x1b[D\n", pytest.param("\x04", marks=linux_only("end of input")), "€" * 24000 + "\n"],
    ids=["arrow", "end", "huge"],
)
def test_what_cannot_have_been_meant_is_refused(typed):
    terminal = Terminal("encrypt", random_file("a", 5))
    terminal.answer(b"New passphrase:", typed)
    terminal.wait_for(b"warpseal: ")
    assert (terminal.exit_code(), names()) == (2, ["a"])


@linux_only("signals")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP])
def test_any_signal_at_the_prompt_restores_the_echo(number):
    terminal = Terminal("verify", seal("a", b""))
    terminal.wait_for(b"Passphrase:")
    os.kill(terminal.process, number)
    assert terminal.exit_code() == 128 + number


class Shell(Terminal):
    """With job control, as a user has it."""

    def __init__(self, script):
        self.seen = b""
        self.process, self.master = os.forkpty()
        if self.process == 0:
            os.execvp("bash", ["bash", "-mc", script, PROGRAM])

    def count_waiting_commands(self):
        """How many of its commands have opened the terminal, and sleep until they can go on."""
        count = 0
        for child in Path(f"/proc/{self.process}/task/{self.process}/children").read_text().split():
            with contextlib.suppress(FileNotFoundError):  # It has just closed a file.
                files = [os.readlink(link) for link in Path("/proc", child, "fd").iterdir()]
                status = Path("/proc", child, "status").read_text()
                count += "/dev/tty" in files and "State:\tS" in status
        return count


@linux_only("signals")
def test_a_suspended_prompt_gives_the_terminal_back_and_hides_typing_again():
    seal("a", b"")
    shell = Shell('"$0" verify a; echo waiting; read -r; fg')
    shell.answer(b"Passphrase:", "half\x1a")
    shell.wait_for(b"waiting")
    assert shell.echoes()
    shell.seen = b""
    os.write(shell.master, b"\n")
    shell.answer(b"Passphrase:", PASSPHRASE + "\n")
    shell.wait_for(b"Verified")
    assert (shell.exit_code(), b"horse" in shell.seen) == (0, False)


@linux_only("job control")
def test_the_commands_of_a_pipeline_ask_one_at_a_time():
    seal("a", b"content")
    shell = Shell('"$0" decrypt a -o - | "$0" encrypt - -o b --kdf fast; echo ended')
    # By then both have tried to ask, so a second prompt would be on the terminal.
    wait_for(lambda: shell.count_waiting_commands() == 2)
    for _ in range(3):
        shell.wait_for(b"assphrase: ")
        while select.select([shell.master], [], [], 0)[0]:
            shell.seen += os.read(shell.master, 4096)
        assert (shell.seen.count(b"assphrase: "), shell.seen[-2:], shell.echoes()) == (
            1,
            b": ",
            False,
        )
        shell.seen = b""
        os.write(shell.master, PASSPHRASE.encode() + b"\n")
    shell.wait_for(b"ended")
    assert shell.exit_code() == 0
    assert keyed("decrypt", "b", "-o", "-").stdout == b"content"
