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
from helpers import CHUNK, KEY, MIB, in_new_python, sealed, unsealed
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
    with pytest.raises(ValueError, match="kdf"):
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
    with pytest.raises(ValueError, match="private key") as caught:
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
    with pytest.raises(OSError, match="space") as caught:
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
    with pytest.raises(warpseal.Error, match=r"my\.key"):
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
