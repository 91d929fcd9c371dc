"""Nothing becomes open to more people than it was, and no message gives away a secret."""

import os
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from support.messages import reported
from support.product import (
    PROGRAM,
    ROOT,
    UNDER_WINE,
    json_lines,
    linux_only,
    names,
    random_file,
    warpseal,
)
from support.trees import acl, make_files

KEY = ["--key-file", "../key"]


@pytest.fixture(autouse=True)
def _keys(workspace):
    warpseal("keygen", "-o", "../key")
    Path("../public").write_bytes(warpseal("keygen", "--pair", "-o", "../identity").stdout)
    random_file("a", 10)


@pytest.fixture
def mount(workspace):
    mounted = []

    def mount_new(kind, place):
        os.mkdir(place)
        if subprocess.run(["mount", "-t", kind, kind, place], capture_output=True).returncode != 0:
            pytest.skip("needs the right to mount")
        mounted.append(workspace / place)

    yield mount_new
    for place in mounted:
        subprocess.run(["umount", place], check=True)


@linux_only("scripts")
@pytest.mark.parametrize("name", ["x/../../bin/sh", "..\\evil", "a b", "a;b"])
def test_a_key_that_names_a_path_never_reaches_age(name, workspace):
    os.mkdir("bin")
    Path("bin/age").write_text("#!/bin/sh\ntouch ran\nexit 1\n")
    Path("bin/age").chmod(0o755)
    warpseal("encrypt", "a", "-R", "../public")
    Path("plugin").write_text(f"AGE-PLUGIN-{name.upper()}-1QQQSYQCYQ5RQWZQF\n")
    environment = {**os.environ, "PATH": f"{workspace}/bin:{os.environ['PATH']}"}
    warpseal(
        "encrypt", "a", "-o", "b", "-r", f"age1{name}1qqqsyqcyq5rqwzqf", env=environment, expect=2
    )
    warpseal("verify", "a.wseal", "-i", "plugin", env=environment, expect=2)
    assert "ran" not in names()


@pytest.mark.parametrize("is_piped", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        b'{\n  "passphrase": "tin kettle"\n}\n',
        b"%PDF-1.7\n%\xe2\xe3\n",
        b"tin kettle\n\nuser: me\n",
    ],
)
def test_a_passphrase_file_of_several_lines_opens_files_and_locks_none(text, is_piped):
    Path("secret").write_bytes(text)
    name, given = ("-", {"input": text}) if is_piped else ("secret", {})
    said = warpseal("encrypt", "a", "--passphrase-file", name, expect=2, **given).stderr
    assert reported(said, "is_pdf" if text.startswith(b"%PDF") else "several_lines")
    first = text.splitlines()[0] + b"\n \n\n"
    warpseal("encrypt", "a", "--kdf", "fast", "--passphrase-file", "-", input=first)
    warpseal("verify", "a.wseal", "--passphrase-file", name, **given)
    warpseal(
        "passwd",
        "a.wseal",
        "--passphrase-file",
        "secret",
        "--add",
        "--new-passphrase-file",
        name,
        expect=2,
        **given,
    )


@pytest.mark.parametrize("kind", ["key", "identity", "passphrase"])
def test_no_message_repeats_a_secret_that_was_given_for_a_path(kind):
    secret = (
        "tin kettle/77" if kind == "passphrase" else Path("..", kind).read_text().splitlines()[-1]
    )
    options = ["--key-file", "-i", "--passphrase-file", "--recovery-key"]
    commands = [[option, secret] for option in options] + [[f"--passphrase={secret}"]]
    if kind != "passphrase":
        commands += [[secret], ["-o", secret], ["-R", secret], ["--key-file", f"../{secret}"]]
    for command in commands:
        # A passphrase cannot be told from a path, so it is only a file that is missing.
        is_a_path = kind == "passphrase" and command[0] in options
        done = warpseal("encrypt", "a", "--json", *command, expect=1 if is_a_path else 2)
        assert secret[-9:].encode() not in done.stdout + done.stderr, command
    assert b"missing" in warpseal("encrypt", "a", "--key-file", "../missing", expect=1).stderr


@linux_only("pipes")
@pytest.mark.parametrize("form", ["bare", "with another", "ssh"])
def test_a_private_key_that_came_through_a_pipe_is_not_removed(form):
    make_files("docs", 2, 10)
    if form == "ssh":
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "docs/id"], check=True)
    else:
        shutil.copy("../identity", "docs/id")
    text = Path("docs/id").read_bytes()
    if form == "bare":
        text = text.splitlines()[-1]
    if form == "with another":
        text += warpseal("keygen", "--pair", "-o", "-").stdout
    warpseal("encrypt", "docs", "-i", "-", "--remove-original", input=text, expect=1)
    os.remove("docs/id")
    warpseal("encrypt", "docs", "-i", "-", "--remove-original", input=text)


def test_the_slot_of_the_private_key_in_use_is_not_removed():
    other = warpseal("keygen", "--pair", "-o", "../other").stdout.decode().strip()
    warpseal("encrypt", "a", "-r", other, "-R", "../public")
    warpseal("passwd", "a.wseal", "-i", "../identity", "--remove-slot", "2", expect=1)
    warpseal("passwd", "a.wseal", "-i", "../identity", "-i", "../other", "--remove-slot", "2")
    warpseal("verify", "a.wseal", "-i", "../other")


# Owner, a named user, the group, the mask, others; and the mode that is left without the ACL.
@linux_only("ACLs")
@pytest.mark.parametrize(
    ("user", "group", "mask", "others", "mode"),
    [(6, 0, 6, 0, 0o600), (6, 4, 6, 4, 0o644), (0, 4, 4, 4, 0o600), (4, 6, 4, 0, 0o640)],
)
def test_an_acl_that_is_dropped_widens_nothing(mount, user, group, mask, others, mode):
    make_files("docs", 1, 10)
    rules = acl((1, 6, -1), (2, user, 1234), (4, group, -1), (16, mask, -1), (32, others, -1))
    os.setxattr("docs/0000", "system.posix_acl_access", rules)
    warpseal("encrypt", "docs", *KEY)
    warpseal("encrypt", "docs/0000", "-o", "lone.wseal", *KEY)
    mount("ramfs", "drive")
    warpseal("decrypt", "docs.wseal", "-o", "drive/", *KEY)
    assert [stat.S_IMODE(os.stat(name).st_mode) for name in ("drive/docs/0000", "lone.wseal")] == [
        mode
    ] * 2


@linux_only("mounts")
@pytest.mark.parametrize(
    "arguments", [["docs.wseal", "-o", "docs"], ["renamed.wseal"], ["-", "-o", "docs"]]
)
def test_no_plaintext_is_made_beside_a_mount_point(mount, arguments):
    make_files("docs", 3, 10)
    warpseal("encrypt", "docs", "--remove-original", *KEY)
    shutil.copy("docs.wseal", "renamed.wseal")
    mount("tmpfs", "docs")
    from_pipe = Path("docs.wseal").read_bytes()
    tracer = ["strace", "-f", "-o", "../trace", "-e", "trace=openat", PROGRAM]
    done = subprocess.run(
        [*tracer, "decrypt", *arguments, "--force", *KEY], input=from_pipe, capture_output=True
    )
    assert (done.returncode, reported(done, "output_is_mount_point")) == (1, True)
    assert '"0000"' not in Path("../trace").read_text()


def test_a_post_quantum_key_beside_a_weaker_slot_is_pointed_out():
    age = ROOT / "build/tools/age/bin"
    if UNDER_WINE or not age.is_dir():
        pytest.skip("needs age 1.3")
    environment = {**os.environ, "PATH": f"{age}:{os.environ['PATH']}"}
    subprocess.run([age / "age-keygen", "-pq", "-o", "../pq"], check=True, capture_output=True)
    key = subprocess.check_output([age / "age-keygen", "-y", "../pq"], text=True).strip()

    def remarks(*arguments):
        return json_lines(warpseal(*arguments, "--json", env=environment).stdout)[0]["remarks"]

    passphrase = ["--kdf", "fast", "--passphrase-file", "../pass"]
    assert remarks("encrypt", "a", "-r", key, *KEY) == []
    assert len(remarks("passwd", "a.wseal", *KEY, "-R", "../public")) == 1
    assert len(remarks("encrypt", "a", "-o", "b", "-r", key, "-R", "../public")) == 1
    assert len(remarks("encrypt", "a", "-o", "c", "-r", key, *passphrase)) == 1
