"""`warpseal update`: the members that result, the keys that go on working, and what stops it."""

import os
import random
import shutil
import stat
import tarfile
from pathlib import Path

import pytest
from support.forge import (
    file_key_of,
    opens_with_file_key,
    payload_salt,
    seal_members,
    spoil,
    stored_content,
    write_key_file,
)
from support.messages import offered, reported
from support.product import (
    MIB,
    decrypt,
    encrypt,
    json_lines,
    keyed,
    linux_only,
    names,
    random_file,
    warpseal,
)
from support.trees import contents, describe, make_awkward_tree, make_files

pytestmark = pytest.mark.usefixtures("key_as_passphrase")


def update(*arguments, **options):
    return keyed("update", *arguments, **options)


def info(file):
    return json_lines(warpseal("info", "--json", file).stdout)[0]


@pytest.fixture
def sealed():
    make_files("tree", 3, 40_000)
    encrypt("tree")
    return Path("tree.wseal")


@pytest.mark.parametrize("options", [[], ["--compress"]])
def test_an_awkward_tree_survives_being_added_moved_and_kept(options, engine):
    make_awkward_tree("awkward")
    with open("awkward/holes", "wb") as file:
        file.seek(5 * MIB)
        file.write(b"data")
        file.truncate(9 * MIB)
    make_files("tree", 1, 10)
    encrypt("tree", *options)
    update("tree.wseal", "awkward", "--into", "tree/", "--engine", engine)
    update("tree.wseal", "--move", "tree/awkward", "tree/moved")
    update("tree.wseal", "--delete", "./tree/0000")
    decrypt("tree.wseal", "-o", "out")
    assert names("out") == ["moved"]
    assert describe("out/moved") == describe("awkward")
    assert os.stat("out/moved/holes").st_blocks < 1000


def test_untouched_members_keep_their_bytes(sealed):
    before = stored_content(sealed)
    update(sealed, random_file("zebra", 10), "--into", "tree")
    assert stored_content(sealed)[: 3 * 40_000] == before[: 3 * 40_000]


@linux_only("hard links")
def test_a_hard_link_survives_the_loss_of_its_first_name():
    files = make_files("tree", 1, 50_000)
    for name in "ab":
        os.link("tree/0000", f"tree/{name}")
    encrypt("tree")
    update("tree.wseal", "--delete", "tree/0000")
    decrypt("tree.wseal", "-o", "out")
    assert contents("out") == {"a": files["0000"], "b": files["0000"]}
    assert os.path.samefile("out/a", "out/b")


def change_at_random(pick, fresh_name):
    """Changes the folder `model`, and returns the arguments that do the same to its archive."""
    members = sorted(path.relative_to("model") for path in Path("model/top").rglob("*"))
    folders = [Path("top"), *(path for path in members if Path("model", path).is_dir())]
    kind = pick.choice(["add", "add", "replace", "delete", "move"] if members else ["add"])
    if kind == "delete":
        member = pick.choice(members)
        (shutil.rmtree if member in folders else os.unlink)("model" / member)
        return ["--delete", member.as_posix()]
    if kind == "move":
        member = pick.choice(members)
        target = pick.choice([each for each in folders if not each.is_relative_to(member)])
        os.rename("model" / member, "model" / target / fresh_name)
        return ["--move", member.as_posix(), (target / fresh_name).as_posix()]
    member = pick.choice(members) if kind == "replace" else pick.choice(folders) / fresh_name
    shutil.rmtree("new", ignore_errors=True)
    new = Path("new", member.name)
    is_folder = member in folders or (kind == "add" and pick.random() < 0.5)
    first = new / f"{fresh_name}-a" if is_folder else new
    first.parent.mkdir(parents=True)
    first.write_bytes(pick.randbytes(pick.choice([0, 1, 512, 20_000])))
    if is_folder:
        os.link(first, new / f"{fresh_name}-b")
        Path("model", member).mkdir(exist_ok=True)
    for path in sorted(new.iterdir()) if is_folder else [new]:
        target = Path("model", member, path.name) if is_folder else Path("model", member)
        target.unlink(missing_ok=True)
        os.link(path, target)
    return [new, "--into", member.parent.as_posix()]


def without_folder_times(top):
    return {
        path: facts[2] if stat.S_ISDIR(facts[0]) else facts for path, facts in describe(top).items()
    }


@linux_only("hard links")
@pytest.mark.parametrize("seed", range(6))
def test_random_changes_give_what_they_give_in_a_plain_folder(seed):
    pick = random.Random(seed)
    make_files("model/top", 3, 1000)
    encrypt("model/top", "-o", "a.wseal", *(["--compress"] if seed % 2 else []))
    salts = {payload_salt("a.wseal")}
    for step in range(12):
        arguments = []
        # Adding comes last in a command, so it ends one.
        while not arguments or ("--into" not in arguments and pick.random() < 0.5):
            arguments += change_at_random(pick, f"{pick.randrange(100)}-{step}-{len(arguments)}")
        update("a.wseal", *arguments)
        salts.add(payload_salt("a.wseal"))
        shutil.rmtree("out", ignore_errors=True)
        decrypt("a.wseal", "-o", "out")
        assert without_folder_times("out") == without_folder_times("model/top"), arguments
    assert len(salts) == 13


@pytest.mark.parametrize("options", [[], ["--compress"]])
@pytest.mark.parametrize("size", [0, 3 * MIB])
def test_it_replaces_the_content_of_a_lone_file(options, size):
    encrypt(random_file("a", 100), *options)
    new = random_file("b", size)
    assert reported(update("a.wseal", new, expect=1), "lone_file_of_other_name")
    update("a.wseal", new, "--force")
    assert decrypt("a.wseal", "-o", "-").stdout == new.read_bytes()
    for arguments in (["a", "b"], ["--delete", "a"], ["b", "--into", "x"]):
        assert reported(update("a.wseal", *arguments, expect=1), "lone_file_takes_one_file")


@linux_only("modes")
def test_compression_volumes_parity_and_mode_carry_over():
    make_files("tree", 3, 100_000)
    encrypt("tree", "--compress", "--split", "32KiB", "--parity", "20")
    for name in names():
        os.chmod(name, 0o750 if name == "tree" else 0o640)
    update("tree.wseal", random_file("more", 500_000), "--into", "tree")
    volumes = sorted(Path().glob("tree.wseal.0*"))
    assert {path.stat().st_size for path in volumes[:-1]} == {32 * 1024}
    assert {path.stat().st_mode & 0o777 for path in Path().glob("tree.wseal*")} == {0o640}
    assert info("tree.wseal")["compressed"]
    volumes[3].unlink()
    volumes[4].unlink()
    warpseal("repair", "tree.wseal")
    assert (
        decrypt("tree.wseal", "--only", "tree/more", "-o", "-").stdout == Path("more").read_bytes()
    )


def test_an_archive_without_an_index_keeps_a_folder_that_it_only_implied():
    seal_members("old.wseal", ("top/inner/a", {"data": b"a"}), ("top/b", {"data": b"b"}))
    update("old.wseal", "--delete", "top/inner/a")
    assert keyed("list", "old.wseal").stdout.split() == [b"top/b", b"top/inner/"]


@pytest.mark.parametrize(
    "odd",
    [("a", {}), ("../b", {}), ("a/behind", {}), ("l", {"type": tarfile.LNKTYPE, "linkname": "x"})],
)
def test_an_archive_whose_members_would_be_lost_is_refused(odd):
    seal_members("odd.wseal", ("a", {"data": b"a"}), odd)
    assert reported(update("odd.wseal", random_file("c", 1), expect=1), "archive_cannot_be_changed")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ([], "nothing_to_change"),
        (["--delete", "tree/absent"], "no_such_member"),
        (["--delete", "."], "bad_member_name"),
        (["--move", "absent", "b"], "no_such_member"),
        (["--move", "tree/0000", "tree/0001"], "member_exists"),
        (["--move", "tree/0000", "absent/b"], "no_such_member"),
        (["--move", "tree/0000", "../b"], "bad_member_name"),
        (["--move", "tree", "tree/inner"], "member_into_itself"),
        (["new/tree"], "file_over_folder"),
        (["new/0000", "--into", "tree"], "folder_over_file"),
        (["new/tree", "--into", "absent"], "no_such_member"),
        (["new/tree", "--into", "tree/0000"], "member_not_a_folder"),
        (["new/tree", "tree"], "bundle_names_clash"),
        (["absent"], "not_found"),
        (["."], "output_inside_input"),
        (["tree.wseal"], "output_is_input"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(sealed, arguments, code):
    os.makedirs("new/0000")
    random_file("new/tree", 1)
    before = sealed.read_bytes()
    assert reported(update(sealed, *arguments, "--json", expect=None), code)
    assert sealed.read_bytes() == before
    assert names() == ["new", "tree", "tree.wseal"]


@pytest.mark.parametrize("change", [["--delete", "tree/0000"], ["--delete", "tree/0001"]])
def test_damage_stops_it_wherever_it_lies_and_names_repair(sealed, change):
    warpseal("protect", sealed, "--parity", "50")
    spoil(sealed, 62_000)
    before = sealed.read_bytes()
    assert offered(update(sealed, *change, expect=4), "repair")
    assert sealed.read_bytes() == before
    warpseal("repair", sealed)
    update(sealed, *change)


@linux_only("mounts")
def test_lack_of_room_is_refused_at_the_start(small_disk):
    make_files("tree", 1, 600_000)
    encrypt("tree", "-o", small_disk / "a.wseal")
    done = update(small_disk / "a.wseal", random_file("b", 1), "--json", expect=1)
    assert reported(done, "drive_full")
    assert reported(done, "cannot_write_where_free")
    assert names(small_disk) == ["a.wseal"]


def test_every_key_goes_on_working_and_the_file_key_is_new_if_all_are_given(sealed):
    write_key_file("../spare")
    keyed("passwd", sealed, "--recovery-key", "../spare")
    header, file_key = sealed.read_bytes()[:968], file_key_of(sealed, "../spare")
    update(sealed, "--delete", "tree/0000")
    assert sealed.read_bytes()[:968] == header
    assert opens_with_file_key(sealed, file_key)
    update(sealed, "--delete", "tree/0001", "--key-file", "../spare")
    assert not opens_with_file_key(sealed, file_key)
    assert len(info(sealed)["slots"]) == 2
    keyed("verify", sealed)
    warpseal("verify", sealed, "--key-file", "../spare")


def test_a_passphrase_keeps_its_cost():
    Path("../pass").write_text("a passphrase")
    make_files("tree", 2, 1)
    encrypt("tree")
    slots = info("tree.wseal")["slots"]
    update("tree.wseal", "--delete", "tree/0000")
    assert info("tree.wseal")["slots"] == slots


def test_a_removed_key_gets_no_new_content(sealed):
    for key in ("../spare", "../leaked"):
        write_key_file(key)
        keyed("passwd", sealed, "--recovery-key", key)
    file_key = file_key_of(sealed, "../leaked")
    keyed("passwd", sealed, "--remove-slot", "3")
    done = update(sealed, "--delete", "tree/0000", expect=2)
    assert reported(done, "update_needs_all_keys")
    assert offered(done, "rekey")
    update(sealed, "--delete", "tree/0000", "--key-file", "../spare")
    assert not opens_with_file_key(sealed, file_key)
    update(sealed, "--delete", "tree/0001")  # The new file key has ended the mark.
    assert not opens_with_file_key(sealed, file_key)


@pytest.mark.skipif(not shutil.which("age-keygen"), reason="needs age")
def test_a_revoked_key_in_the_same_file_of_identities_stays_revoked():
    make_files("tree", 2, 1)
    options = []
    for name in ("old", "new", "other"):
        options += ["-r", warpseal("keygen", "--pair", "-o", f"../{name}").stdout.decode().strip()]
    Path("../all").write_bytes(
        b"".join(Path("..", n).read_bytes() for n in ("old", "new", "other"))
    )
    warpseal("encrypt", "tree", *options)
    warpseal("passwd", "tree.wseal", "--remove-slot", "1", "-i", "../new")
    warpseal("update", "tree.wseal", "--delete", "tree/0000", "-i", "../all")
    assert info("tree.wseal")["recipients"] == 2
    for name, code in [("old", 3), ("new", 0), ("other", 0)]:
        warpseal("verify", "tree.wseal", "-i", f"../{name}", expect=code)
