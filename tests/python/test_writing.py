import contextlib
import errno
import gc
import io
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import warpseal
from helpers import CHUNK, KEY, MIB, in_new_python, raises_code, sealed, unsealed
from support import product


@pytest.mark.parametrize("sizes", [[], [0], [CHUNK], [5, 3 * MIB, 7], [1000] * 1500])
@pytest.mark.parametrize("to_memory", [False, True])
def test_the_command_line_opens_what_it_writes(sizes, to_memory):
    pieces, memory = [os.urandom(size) for size in sizes], io.BytesIO()
    with warpseal.open(memory if to_memory else "out.wseal", "wb", **KEY) as file:
        assert [file.write(piece) for piece in pieces] == sizes
        file.flush()
        assert file.tell() == sum(sizes)
        assert product.names() == []
    if to_memory:
        Path("out.wseal").write_bytes(memory.getvalue())
    assert unsealed("out.wseal") == b"".join(pieces)


def test_it_takes_any_buffer():
    array = np.arange(600_000).reshape(-1, 3)
    with warpseal.open("out.wseal", "wb", **KEY) as file:
        file.writelines([array, array[:, 1], array[:0]])
        with pytest.raises(TypeError):
            file.write("text")
    assert unsealed("out.wseal") == array.tobytes() + array[:, 1].tobytes()


def test_each_secret_gets_a_slot():
    with warpseal.open("out.wseal", "wb", passphrase=product.PASSPHRASE, kdf="fast", **KEY) as file:
        file.write(b"both")
    assert unsealed("out.wseal") == product.decrypt("out.wseal", "-o", "-").stdout == b"both"
    assert b"64 MiB" in product.warpseal("info", "out.wseal").stdout
    with raises_code(ValueError, "bad_kdf"):
        warpseal.open("other.wseal", "wb", passphrase="x", kdf="quick")


def test_public_keys():
    if not shutil.which("age-keygen"):
        pytest.skip("needs age")
    public = {}
    for name in ("a", "b", "c"):
        subprocess.run(["age-keygen", "-o", name], check=True, capture_output=True)
        public[name] = subprocess.check_output(["age-keygen", "-y", name], text=True)
    for secrets, openers in [
        ({"recipients": [public["a"], public["b"]]}, "ab"),
        ({"recipients": public["c"]}, "c"),
        ({"identity": "b"}, "b"),
    ]:
        with warpseal.open("out.wseal", "wb", **secrets) as file:
            file.write(b"for you")
        assert (
            product.warpseal("decrypt", "-i", openers[0], "out.wseal", "-o-").stdout == b"for you"
        )
        for name in public:
            if name in openers:
                assert warpseal.open("out.wseal", identity=name).read() == b"for you"
            else:
                with pytest.raises(warpseal.WrongKey):
                    warpseal.open("out.wseal", identity=name)
    with raises_code(ValueError, "private_key_as_recipient") as caught:
        warpseal.open("other.wseal", "wb", recipients=Path("a").read_text())
    assert "AGE-SECRET" not in str(caught.value)


def test_a_failure_leaves_the_old_file():
    path = sealed(b"old")

    def write_and_fail():
        with warpseal.open(path, "wb", **KEY) as file, io.TextIOWrapper(file) as text:
            text.write("new" * MIB)
            raise KeyError

    with pytest.raises(KeyError):
        write_and_fail()
    file = warpseal.open(path, "wb", **KEY)
    file.write(bytes(2 * MIB))
    with pytest.warns(RuntimeWarning, match="never closed"):
        del file
    gc.collect()
    in_new_python(f"warpseal.open('{path}', 'wb', **KEY).write(bytes(1 << 21))")
    assert unsealed(path) == b"old"
    assert product.names() == ["file", "file.wseal"]


def test_it_can_be_written_while_an_exception_is_handled():
    try:
        raise KeyboardInterrupt
    except KeyboardInterrupt:
        with warpseal.open("out.wseal", "wb", **KEY) as file, io.TextIOWrapper(file) as text:
            text.write("rescued")
    assert unsealed("out.wseal") == b"rescued"


def test_a_file_object_is_left_without_an_end():
    with open("out.wseal", "wb") as outer:
        file = warpseal.open(outer, "wb", **KEY)
        file.write(bytes(2 * MIB))
        file.discard()
    unsealed("out.wseal", expect=4)


def test_a_file_object_may_take_a_little_at_a_time():
    class Slow(io.BytesIO):
        def write(self, data):
            return super().write(data[:999])

    with warpseal.open(memory := Slow(), "wb", **KEY) as file:
        file.write(b"x" * 50_000)
    assert warpseal.open(io.BytesIO(memory.getvalue()), **KEY).read() == b"x" * 50_000


def test_it_cannot_be_used_from_within_its_own_write():
    class Meddling(io.BytesIO):
        def write(self, data):
            for call in (file.close, lambda: file.write(b"inner")):
                with pytest.raises(RuntimeError, match="reentrant"):
                    call()
            return super().write(data)

    with warpseal.open(memory := Meddling(), "wb", **KEY) as file:
        file.write(bytes(2 * MIB))
    assert warpseal.open(io.BytesIO(memory.getvalue()), **KEY).read() == bytes(2 * MIB)


def test_a_write_that_failed_cannot_be_closed_over(small_disk):
    file = warpseal.open(small_disk / "out.wseal", "wb", **KEY)
    with raises_code(OSError, "drive_full") as caught:
        file.write(bytes(3 * MIB))
    assert caught.value.errno == errno.ENOSPC
    with pytest.raises(warpseal.Error, match="earlier write failed"):
        file.close()
    assert product.names(small_disk) == []
    assert shutil.disk_usage(small_disk).used == 0


def test_what_it_replaces():
    path = sealed(b"old")
    path.chmod(0o640)
    with pytest.raises(FileExistsError):
        warpseal.open(path, "xb", **KEY)
    shutil.copy(KEY["key_file"], "my.key")
    with raises_code(warpseal.Error, "output_holds_secret", r"my\.key"):
        warpseal.open("./my.key", "wb", key_file="my.key")
    with pytest.raises(FileNotFoundError):
        warpseal.open("absent/out.wseal", "wb", **KEY)
    with warpseal.open(path, "wb", **KEY) as file:
        file.write(b"new")
        os.chdir("..")
    assert unsealed("work" / path) == b"new"
    assert ("work" / path).stat().st_mode & 0o777 == 0o640


def test_a_forked_child_cannot_write_to_its_parents_file():
    code = """
import os, sys
with warpseal.open("out.wseal", "wb", **KEY) as file:
    file.write(b"before ")
    if os.fork() == 0:
        try:
            file.write(bytes(1 << 21))
        except warpseal.Error as error:
            print(error)
        sys.exit()
    os.wait()
    assert os.listdir() == []
    file.write(b"after")
"""
    assert "only the process that opened it" in in_new_python(code)
    assert unsealed("out.wseal") == b"before after"


def test_a_wrapper_that_is_only_collected_commits_nothing():
    path = sealed(b"old")
    with pytest.warns(RuntimeWarning, match="never closed"):
        io.TextIOWrapper(warpseal.open(path, "wb", **KEY)).write("half")
    in_new_python(f"import io; text = io.TextIOWrapper(warpseal.open('{path}', 'wb', **KEY))")
    assert unsealed(path) == b"old"
    with warpseal.open(path, "wb", **KEY) as file:
        io.TextIOWrapper(file).write("head,")
        file.write(b"rows")
    assert unsealed(path) == b"head,rows"


def test_text_is_whole_or_absent():
    with warpseal.open("out.wseal", "wt", newline="", **KEY) as file:
        file.write("é\r\n" * 5000)

    def write_and_fail():
        with warpseal.open("out.wseal", "wt", **KEY) as file:
            file.write("half")
            raise KeyError

    with pytest.raises(KeyError):
        write_and_fail()
    with pytest.warns(RuntimeWarning, match="never closed"):
        warpseal.open("out.wseal", "wt", **KEY).write("half")
    with warpseal.open("out.wseal", "rt", **KEY) as file:
        assert file.read() == "é\n" * 5000


def test_one_volume_is_not_replaced():
    product.encrypt(product.random_file("a", 10_000), "--split", "4K")
    with raises_code(warpseal.Error, "output_is_volume"):
        warpseal.open("a.wseal.001", "wb", **KEY)
    product.encrypt("a", "-o", "a.wseal.002", "--force", expect=1)
    product.keyed("verify", "a.wseal")


@pytest.mark.parametrize("wrap", [io.TextIOWrapper, io.BufferedWriter, contextlib.closing])
@pytest.mark.parametrize("has_old", [False, True])
def test_a_close_while_an_exception_passes_replaces_nothing_and_keeps_what_was_written(
    wrap, has_old
):
    old = sealed(b"yesterday").read_bytes() if has_old else None
    for kept in ("file.partial.wseal", "file (2).partial.wseal"):
        file = warpseal.open("file.wseal", "wb", **KEY)
        file.write(b"half")
        with pytest.warns(RuntimeWarning, match="partial"), pytest.raises(KeyError), wrap(file):
            raise KeyError
        assert unsealed(kept) == b"half"
    assert Path("file.wseal").read_bytes() == old if has_old else not os.path.exists("file.wseal")


def test_a_stream_that_is_closed_while_an_exception_passes_lacks_its_end():
    memory = io.BytesIO()
    file = warpseal.open(memory, "wb", **KEY)
    file.write(bytes(3 * CHUNK))
    with pytest.warns(RuntimeWarning), pytest.raises(KeyError), contextlib.closing(file):
        raise KeyError
    with pytest.raises(warpseal.Damaged):
        warpseal.open(io.BytesIO(memory.getvalue()), **KEY)


def test_it_holds_the_file_against_other_jobs_and_renews_its_parity():
    product.warpseal("protect", sealed(b"yesterday"))
    with warpseal.open("file.wseal", "wb", **KEY) as file:
        file.write(b"today")
        said = product.warpseal("protect", "file.wseal", "--force", expect=1).stderr
        assert b"process %d" % os.getpid() in said
    product.warpseal("repair", "file.wseal", "--check")
    product.warpseal("protect", "file.wseal", "--force")


def test_the_windows_key_pair_opens_with_its_passphrase():
    public = product.warpseal("keygen", "--pair", "-o", "bare").stdout.decode()
    with warpseal.open("identity.wseal", "wb", passphrase="its own", kdf="fast") as file:
        file.write(Path("bare").read_bytes())
    with warpseal.open("out.wseal", "wb", recipients=public) as file:
        file.write(b"for you")
    with warpseal.open("out.wseal", identity="identity.wseal", passphrase="its own") as file:
        assert file.read() == b"for you"
    with pytest.raises(warpseal.WrongKey):
        warpseal.open("out.wseal", identity="identity.wseal", passphrase="another")


@pytest.mark.parametrize("keyword", ["key_file", "identity"])
def test_a_key_that_is_given_for_a_path_is_not_repeated(keyword):
    secret = Path(KEY["key_file"]).read_text().splitlines()[-1]
    with pytest.raises(FileNotFoundError) as raised:
        warpseal.open("out.wseal", "wb", **{keyword: secret})
    assert secret[-8:] not in str(raised.value)
