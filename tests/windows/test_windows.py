"""What is particular to the command line on Windows. tests/windows/run sets Wine up for it."""

import json
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from support.forge import seal, seal_members
from support.messages import reported
from support.product import MIB, ROOT, decrypt, encrypt, keyed, names, random_file, shown, warpseal
from support.trees import contents, make_files

ODD_NAMES = ["CON", "nul.txt", "com1 .c", "a:b", "a", "A", "dot.", "dot", "space ", "what?", "a\nb"]
ODD_NAMES += ["..\\x", "C:\\x", "\\\\server\\x", "é", "É", "caf\udce9", "a%3Ab", "x::$DATA", "..."]


def on_linux(command, *arguments):
    program = ROOT / "build/release/bin/warpseal"
    subprocess.run([program, command, "--passphrase-file", "../pass", *arguments], check=True)


@pytest.mark.parametrize("options", [[], ["--compress", "--protect", "--split", "300K"]])
@pytest.mark.parametrize("is_from_windows", [True, False])
def test_a_folder_crosses_between_the_systems(is_from_windows, options):
    make_files("Été/日本語 🔑", 3, 300_000)
    make_files("Été/" + "/".join(["d" * 200] * 3), 1, 10)  # Past MAX_PATH.
    os.mkdir("Été/empty")
    os.link("Été/日本語 🔑/0000", "Été/twin")
    os.utime("Été/twin", ns=(0, 1767323045_123456700))
    there, here = (keyed, on_linux) if is_from_windows else (on_linux, keyed)
    there("encrypt", "Été", "--kdf", "fast", "--verify", *options)
    sealed = "Été.wseal.001" if options else "Été.wseal"
    if options:
        with open(sealed, "r+b") as file:
            file.write(bytes(2000))
        warpseal("repair", sealed)
    here("verify", sealed, "--against", "Été")
    here("decrypt", sealed, "-o", "back")
    assert contents("back") == contents("Été")
    assert names("back/empty") == []
    twin = os.stat("back/twin")
    assert (twin.st_nlink, twin.st_mtime_ns) == (2, 1767323045_123456700)


def test_pipes_carry_every_byte_as_it_is():
    content = b"\r\n\n\x1a\0\xff" * 1000 + os.urandom(3 * MIB)
    sealed = encrypt("-", input=content).stdout
    assert decrypt("-", input=sealed).stdout == content
    Path("sealed").write_bytes(sealed)
    on_linux("decrypt", "sealed", "-o", "back")
    assert Path("back").read_bytes() == content


@pytest.mark.parametrize("inner", ["", "/inner"])
def test_names_that_windows_reads_otherwise_are_changed_and_reported(inner):
    members = [(f"top/{name}{inner}", {"data": os.fsencode(name)}) for name in ODD_NAMES]
    os.mkdir("deep")
    report = decrypt(seal_members("a.wseal", *members), "-o", "deep/out", "--json").stdout
    assert (names(), names("deep")) == (["a.wseal", "deep"], ["out"])
    found = contents("deep/out")
    assert sorted(found.values()) == sorted(map(os.fsencode, ODD_NAMES))
    assert len({path.upper() for path in found}) == len(found)
    for path, content in found.items():
        name = path.removesuffix(inner)
        assert os.fsencode(name) == content or reported(report, "member_renamed", ..., name)
    changed = {os.fsdecode(content): path.removesuffix(inner) for path, content in found.items()}
    assert [changed[name] for name in ("CON", "dot.", "..\\x")] == ["_CON", "dot%2E", "..%5Cx"]


@pytest.mark.parametrize("name", ["..\\x", "C:x", "CON", "pass:stream", "x.", "caf\udce9"])
@pytest.mark.parametrize("selection", [[], ["--only", "*"]])
def test_a_lone_members_odd_name_stays_in_the_folder(name, selection):
    os.mkdir("deep")
    done = decrypt(seal_members("deep/a.wseal", (name, {"data": b"mine"})), *selection)
    assert names() == ["deep"]
    ((result, content),) = (item for item in contents("deep").items() if item[0] != "a.wseal")
    assert content == b"mine"
    assert result != name
    assert Path(result).name.encode() in done.stderr


def test_a_link_becomes_text_and_leads_nowhere():
    link = {"type": tarfile.SYMTYPE, "linkname": "../../pass"}
    seal_members("a.wseal", ("a/link", link), ("a/LINK/x", {"data": b"x"}))
    assert reported(decrypt("a.wseal"), "link_became_text", "a/link")
    assert not any(path.is_symlink() for path in Path("a").rglob("*"))
    assert sorted(contents("a").values()) == [b"../../pass", b"x"]


def test_a_pipe_is_named_and_the_rest_comes_back():
    seal_members("a.wseal", ("a/pipe", {"type": tarfile.FIFOTYPE}), ("a/file", {}))
    assert reported(decrypt("a.wseal", expect=1), "member_left_out", "a/pipe")
    assert names("a") == ["file"]


def test_wildcards_and_backslashes_work_as_in_other_commands():
    os.mkdir("docs")
    for name in ("a.txt", "[b].TXT", "c.txt2"):
        random_file(f"docs/{name}", 5)
    os.mkdir("out")
    encrypt("docs\\*.txt", "-o", "out\\")
    assert names("out") == ["[b].TXT.wseal", "a.txt.wseal"]
    assert reported(encrypt("docs\\*.pdf", expect=1), "no_file_matches")
    encrypt("docs\\", "--exclude", "docs\\c*")
    assert decrypt("docs.wseal", "--only", "docs\\a.txt", "-o", "-").stdout == (
        Path("docs/a.txt").read_bytes()
    )
    assert b"c.txt2" not in keyed("list", "docs.wseal").stdout


@pytest.mark.parametrize(
    ("pattern", "meant"),
    [
        ("*", ".env Makefile a.txt"),
        ("*.*", ".env Makefile a.txt"),
        ("*.", "Makefile"),
        ("a.*", "a.txt"),
    ],
)
def test_wildcards_take_what_del_would(pattern, meant):
    os.mkdir("docs")
    os.mkdir("out")
    for name in (".env", "Makefile", "a.txt", ".warpseal-0123456789abcdef.part"):
        random_file(f"docs/{name}", 5)
    encrypt(f"docs\\{pattern}", "-o", "out\\")
    assert names("out") == [f"{name}.wseal" for name in meant.split()]


def test_a_backslash_that_swallowed_a_quote_is_explained():
    assert reported(encrypt('docs" -o out', expect=1), "backslash_before_quote")


@pytest.mark.parametrize("output", ["A", "a.", "a ", "a:stream", ".\\a", "CON"])
def test_no_other_spelling_of_the_input_is_taken_for_an_output(output):
    content = random_file("a", 5).read_bytes()
    encrypt("a", "-o", output, "--force", "--remove-original", expect=1)
    assert contents(".") == {"a": content}


def test_an_output_inside_the_folder_is_refused_in_any_case():
    make_files("docs", 1, 5)
    encrypt("docs", "-o", "DOCS\\out", "--remove-original", expect=1)
    assert names("docs") == ["0000"]


@pytest.mark.parametrize("target", ["docs/a", "docs/new", "../pass"])
def test_a_redirection_onto_what_is_needed_is_refused(target):
    os.mkdir("docs")
    random_file("docs/a", 5)
    program = "Z:" + shown(os.environ["WARPSEAL_EXE"])
    line = f"{program} encrypt docs -o - --passphrase-file ..\\pass >>{shown(target)}"
    done = subprocess.run(["wine", "cmd", "/c", line], capture_output=True)
    if target == "../pass":
        assert b"warpseal: standard output" in done.stderr
    else:
        assert reported(done, "output_inside_input")
    assert b"WSEAL" not in Path(target).read_bytes()


def test_a_key_that_is_derived_at_once_hangs_nothing():
    for _ in range(12):  # It is a race.
        keyed("passwd", seal("a.wseal", b"a"), "--add", "--new-passphrase-file", "-", input=b"new")
    assert (
        warpseal("decrypt", "a.wseal", "--passphrase-file", "-", "-o", "-", input=b"new").stdout
        == b"a"
    )


def test_an_original_is_removed_and_its_passphrase_changed():
    before = make_files("docs/inner", 3, 1000)
    os.chmod("docs/inner/0000", 0o400)
    encrypt("docs", "--remove-original", "--protect")
    assert names() == ["docs.wseal", "docs.wseal.parity"]
    Path("../new").write_text("new\r\n", encoding="utf-16")
    keyed("passwd", "docs.wseal", "--new-passphrase-file", "../new")
    decrypt("docs.wseal", expect=3)
    warpseal("repair", "--check", "docs.wseal")
    shutil.copy("../new", "../pass")
    on_linux("decrypt", "docs.wseal")
    assert contents("docs/inner") == before


def test_without_a_driver_it_says_so_and_passes_its_self_test():
    assert json.loads(warpseal("devices", "--json").stdout)["error_code"] == "no_driver"
    assert reported(encrypt(random_file("a", 5), "--engine", "gpu", expect=1), "no_driver")
    warpseal("selftest")


def test_the_output_of_a_command_is_kept_only_if_it_succeeds():
    encrypt("-o", "good", "--run", "--", "cmd", "/c", "echo text")
    assert decrypt("good", "-o", "-").stdout == b"text\r\n"
    done = encrypt("-o", "bad", "--run", "--", "cmd", "/c", "exit 3", expect=1)
    assert reported(done, "command_failed")
    assert names() == ["good"]


def test_a_folder_is_restored_into_one_that_exists():
    Path("site/css").mkdir(parents=True)
    Path("site/css/main").write_text("stored")
    Path("site/lost").write_text("stored")
    encrypt("site")
    Path("site/css/main").write_text("changed")
    os.remove("site/lost")
    assert reported(decrypt("site.wseal", "--into", ".", expect=1), "members_exist")
    decrypt("site.wseal", "--into", ".", "--force")
    assert Path("site/css/main").read_text() == Path("site/lost").read_text() == "stored"
