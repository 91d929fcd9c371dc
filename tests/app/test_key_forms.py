"""Private keys that have passphrases, lists of public keys, and hardware keys."""

import os
import pty
import subprocess
from pathlib import Path

import pytest
from support.messages import reported, text_of
from support.product import PASSPHRASE, ROOT, encrypt, json_lines, linux_only, random_file, warpseal
from support.terminal import Terminal
from support.waiting import wait_for


def ssh_key(kind, passphrase="", *options, name="../key"):
    command = ["ssh-keygen", "-q", "-t", kind, "-N", passphrase, "-f", name, *options]
    subprocess.run(
        [*command, "-a", "2"], check=True
    )  # Two rounds of bcrypt take the same path as 16.
    return Path(f"{name}.pub").read_text().strip()


def age_pair():
    return warpseal("keygen", "--pair", "-o", "../bare").stdout.decode().strip()


def protected_by_age(*options):
    public = age_pair()
    process, terminal = pty.fork()
    if process == 0:
        os.execvp("age", ["age", "-p", *options, "-o", "../key", "../bare"])
    seen = b""
    for prompt in (b"Enter", b"Confirm"):
        while prompt not in seen:
            seen += os.read(terminal, 1000)
        os.write(terminal, PASSPHRASE.encode() + b"\n")
    assert os.waitpid(process, 0)[1] == 0
    os.close(terminal)
    return public


def protected_by_warpseal():
    public = age_pair()
    encrypt("../bare", "-o", "../key")
    return public


def protected_twice():
    public = ssh_key("ed25519", PASSPHRASE, name="../bare")
    encrypt("../bare", "-o", "../key")
    return public


PROTECTED = {
    "OpenSSH": lambda: ssh_key("ed25519", PASSPHRASE),
    "OpenSSH, RSA in CBC": lambda: ssh_key("rsa", PASSPHRASE, "-b", "2048", "-Z", "aes256-cbc"),
    "PEM": lambda: ssh_key("rsa", PASSPHRASE, "-b", "2048", "-m", "PEM"),
    "PKCS 8": lambda: ssh_key("rsa", PASSPHRASE, "-b", "2048", "-m", "PKCS8"),
    "age": protected_by_age,
    "age, armoured": lambda: protected_by_age("-a"),
    "identity.wseal": protected_by_warpseal,
}


@pytest.mark.parametrize("form", PROTECTED)
def test_a_protected_key_is_asked_for_once_a_run(form):
    files = [str(random_file(name, 100)) for name in "abc"]
    warpseal("encrypt", *files, "-r", PROTECTED[form]())
    sealed = [f"{name}.wseal" for name in files]
    prompt = text_of("ask_key_passphrase", "../key").encode()
    for typed, code in [(PASSPHRASE, 0), ("wrong", 3)]:
        terminal = Terminal("verify", *sealed, "-i", "../key")
        terminal.answer(prompt, typed + "\r")
        terminal.wait_for(b"c.wseal:" if code == 0 else text_of("wrong_key_passphrase").encode())
        assert (terminal.exit_code(), terminal.seen.count(prompt)) == (code, 1)
        assert PASSPHRASE.encode() not in terminal.seen
    warpseal("verify", *sealed, "-i", "../key", "--passphrase-file", "../pass")
    assert reported(warpseal("verify", *sealed, "-i", "../key", expect=2), "no_terminal")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_servers_list_works_and_names_the_key_that_is_passed_over(ending):
    lines = [
        f'from="10.0.0.0/8",command="echo ssh-rsa AAAA" {ssh_key("ed25519", name="../one")}',
        "",
        ssh_key("ecdsa", name="../unusable"),
        "\t" + ssh_key("rsa", "", "-b", "2048", name="../two"),
    ]
    Path("../list").write_bytes(ending.join(lines).encode())
    said = warpseal("encrypt", random_file("a", 100), "-R", "../list").stderr
    assert reported(said, "unusable_line", 3)
    assert b"ecdsa" in said
    assert len(json_lines(warpseal("info", "a.wseal", "--json").stdout)[0]["slots"]) == 2
    for key in ("../one", "../two"):
        warpseal("verify", "a.wseal", "-i", key)


def test_a_key_with_two_passphrases_is_unlocked_twice():
    warpseal("encrypt", random_file("a", 100), "-r", protected_twice())
    warpseal("verify", "a.wseal", "-i", "../key", "--passphrase-file", "../pass")


def test_only_the_key_that_is_meant_gets_a_slot():
    meant, other = age_pair(), ssh_key("ed25519")
    random_file("a", 100)
    for text in (f"{meant} {other}", f"{other}{other}", f"# {other}"):
        warpseal("encrypt", "a", "-r", text, expect=2)
    for text in (f"{meant} # was {other}", f"host {other}\n{meant}\n@revoked * {other}"):
        Path("../list").write_text(text)
        warpseal("encrypt", "a", "-R", "../list", "--force")
        warpseal("verify", "a.wseal", "-i", "../bare")
        warpseal("verify", "a.wseal", "-i", "../key", expect=3)


def test_puttys_public_form_works_and_its_private_one_is_named():
    ssh_key("ed25519")
    Path("../list").write_bytes(subprocess.check_output(["ssh-keygen", "-e", "-f", "../key.pub"]))
    warpseal("encrypt", random_file("a", 100), "-R", "../list")
    warpseal("verify", "a.wseal", "-i", "../key")
    Path("../key.ppk").write_text("PuTTY-User-Key-File-3: ssh-ed25519\r\nEncryption: none\r\n")
    assert reported(warpseal("verify", "a.wseal", "-i", "../key.ppk", expect=2), "putty_key")


@pytest.mark.parametrize(
    ("option", "code"), [("--key-file", 2), ("--passphrase-file", 3), ("-i", 2)]
)
def test_a_recovery_sheet_is_called_a_pdf(option, code):
    encrypt(random_file("a", 100))
    Path("../sheet.pdf").write_bytes(b"%PDF-1.4\n%\xc3\xa2\xe3\xff\n" + os.urandom(500))
    assert reported(warpseal("verify", "a.wseal", option, "../sheet.pdf", expect=code), "is_pdf")


@linux_only("/dev/tty")
def test_a_recovery_key_typed_from_paper_is_added_unseen():
    warpseal("keygen", "-o", "../key")
    key = Path("../key").read_text().splitlines()[1]
    command = [
        "encrypt",
        str(random_file("a", 100)),
        "--kdf",
        "fast",
        "--passphrase-file",
        "../pass",
    ]
    terminal = Terminal(*command, "--recovery-key", "/dev/tty")
    terminal.answer(b"key", key.lower() + "\r")
    terminal.wait_for(b"a.wseal")
    assert (terminal.exit_code(), key.lower().encode() in terminal.seen) == (0, False)
    warpseal("verify", "a.wseal", "--key-file", "../key")


@linux_only("scripts")
def test_a_plug_ins_message_and_question_reach_the_user(monkeypatch):
    monkeypatch.setenv("PATH", f"{ROOT / 'tests/app/plugin'}:{os.environ['PATH']}")
    recipient, identity = subprocess.check_output(["age-plugin-mock"], text=True).split()
    Path("../key").write_text(identity)
    warpseal("encrypt", random_file("a", 100), "-r", recipient)
    terminal = Terminal("verify", "a.wseal", "-i", "../key")
    terminal.wait_for(b"Touch the key")
    terminal.wait_for(b"PIN")
    wait_for(lambda: not terminal.echoes())  # age hides the typing only after it has asked.
    terminal.answer(b"PIN", "1234\r")
    terminal.wait_for(b"a.wseal")
    assert (terminal.exit_code(), b"1234" in terminal.seen) == (0, False)
