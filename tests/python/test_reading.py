import hashlib
import io
import json
import multiprocessing
import os
import pickle
import random
import re
import shutil
import subprocess
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
import torch
import warpseal
from helpers import (
    CHUNK,
    KEY,
    MIB,
    Counting,
    damage,
    in_new_python,
    raises_code,
    seal,
    sealed,
    unsealed,
)
from support import product
from support.messages import reported, text_of


@pytest.mark.parametrize("size", [0, 1, CHUNK - 1, CHUNK, 3 * CHUNK + 5, 9 * MIB + 1])
@pytest.mark.parametrize("given", ["path", "file", "memory"])
def test_it_acts_as_the_plain_file_does(size, given):
    path = sealed(os.urandom(size))
    rng = random.Random(size)
    with open(path, "rb") as outer, open("file", "rb") as plain:
        source = {"path": path, "file": outer, "memory": io.BytesIO(path.read_bytes())}[given]
        with warpseal.open(source, **KEY) as file:
            for _ in range(100):
                count = rng.choice([0, 1, 100, CHUNK, 50000, rng.randrange(size + 9)])
                call, *arguments = rng.choice(
                    [
                        ("seek", rng.randrange(size + 99)),
                        ("seek", -min(count, size), os.SEEK_END),
                        ("seek", count, os.SEEK_CUR),
                        ("read", count),
                        ("read",),
                        ("readline",),
                    ]
                )
                assert getattr(file, call)(*arguments) == getattr(plain, call)(*arguments)
                ours, theirs = bytearray(count), bytearray(count)
                assert (file.readinto(ours), ours) == (plain.readinto(theirs), theirs)
                assert file.tell() == plain.tell()
        assert not outer.closed
    with pytest.raises(ValueError, match="closed"):
        file.read(1)


def test_it_reads_only_the_chunks_asked_for():
    content = os.urandom(4 * MIB)
    source = Counting(sealed(content).read_bytes())
    with warpseal.open(source, **KEY) as file:
        source.bytes_read = 0
        file.seek(100 * CHUNK + 9000)
        assert file.read(100) == content[100 * CHUNK + 9000 :][:100]
        assert source.bytes_read == CHUNK + 16


def test_damage_spoils_only_its_own_chunk():
    content = os.urandom(10 * MIB)
    damage(path := sealed(content), 5 * CHUNK)
    with warpseal.open(path, **KEY) as file:
        file.seek(7)
        assert file.read(5 * CHUNK - 7) == content[7 : 5 * CHUNK]
        for count in (1, -1):
            with raises_code(warpseal.Damaged, "damaged_chunk", r"file\.wseal") as caught:
                file.read(count)
            assert reported(str(caught.value), "byte_range_with_content", ..., ..., 5 * CHUNK)
        file.seek(6 * CHUNK)
        assert file.read() == content[6 * CHUNK :]


@pytest.mark.parametrize("keep", [500, 1024, 1024 + 16400, 1024 + 16400 + 99, -1])
def test_a_cut_file_does_not_open(keep):
    path = sealed(os.urandom(3 * CHUNK + 50))
    path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(warpseal.Damaged):
        warpseal.open(path, **KEY)


def test_each_failure_has_its_kind():
    path = sealed(b"content")
    product.warpseal("keygen", "-o", "other.key")
    no_passphrase = re.escape(text_of("has_no_passphrase"))
    for kind, code, value, file, options in [
        (warpseal.WrongKey, "wrong_recovery_key", None, path, {"key_file": "other.key"}),
        (warpseal.WrongKey, "wrong_passphrase", no_passphrase, path, {"passphrase": "guess"}),
        (warpseal.Error, "not_wseal", "file: ", "file", KEY),
        (ValueError, "empty_passphrase", None, path, {"passphrase": ""}),
    ]:
        with raises_code(kind, code, value) as caught:
            warpseal.open(file, **options)
        assert type(pickle.loads(pickle.dumps(caught.value))) is kind
    for kind, words, file, options in [
        (FileNotFoundError, "absent", "absent", KEY),
        (FileNotFoundError, "absent", os.fsdecode(b"absent\xff"), KEY),
        (FileNotFoundError, r"absent\.key", path, {"key_file": "absent.key"}),
        (IsADirectoryError, "directory", ".", KEY),
        (TypeError, "a secret is needed", path, {}),
        (TypeError, "password", path, {"password": "x"}),
        (TypeError, "kdf", path, {"kdf": "fast", **KEY}),
        (TypeError, "binary file", io.StringIO(), KEY),
        (ValueError, "null", f"{path}\0", KEY),
        (ValueError, "mode", path, {"mode": "ab", **KEY}),
    ]:
        with pytest.raises(kind, match=words) as caught:
            warpseal.open(file, **options)
        assert type(pickle.loads(pickle.dumps(caught.value))) is kind
    assert issubclass(warpseal.WrongKey, warpseal.Error)
    assert issubclass(warpseal.Damaged, warpseal.Error)


@pytest.mark.parametrize("folder", ["fixtures", "fixtures-2"])
def test_an_independent_writers_files(folder):
    folder = product.need_shared(folder)
    kinds = {1: warpseal.Error, 3: warpseal.WrongKey, 4: warpseal.Damaged}
    cases = json.loads((folder / "manifest.json").read_text())
    assert cases
    for case in cases:
        if "passphrase_file" in case:
            secrets = {"passphrase": (folder / case["passphrase_file"]).read_text("utf-8-sig")}
        else:
            secrets = {
                name: folder / case[name] for name in ("key_file", "identity") if name in case
            }
        try:
            with warpseal.open(folder / case["file"], **secrets) as file:
                outcome = hashlib.file_digest(file, "sha256").hexdigest()
        except warpseal.Error as error:
            outcome = type(error)
        assert outcome == kinds.get(case["exit"], case.get("content_sha256")), case["file"]


@pytest.mark.parametrize("options", [[], ["--compress"], ["--split", "3MiB"]])
def test_members_of_a_folder(options):
    Path("photos/deep").mkdir(parents=True)
    contents = {"photos/deep/é.jpg": os.urandom(9 * MIB + 1), "photos/empty": b""}
    for name, content in contents.items():
        Path(name).write_bytes(content)
    os.link("photos/deep/é.jpg", "photos/link")
    path = seal("photos", *options)
    for name, content in (contents | {"photos/link": contents["photos/deep/é.jpg"]}).items():
        with warpseal.open(path, member=name, **KEY) as file:
            assert file.read() == content
            file.seek(5 * MIB)
            assert file.read(99) == content[5 * MIB :][:99]
    assert warpseal.open(path, **KEY).read() == unsealed(path)
    for member, code in [("photos/absent", "no_such_member"), ("photos/deep", "member_not_a_file")]:
        with raises_code(warpseal.Error, code):
            warpseal.open(path, member=member, **KEY)
    with raises_code(warpseal.Error, "not_an_archive"):
        warpseal.open(sealed(b""), member="a", **KEY)


def test_volumes():
    content = product.random_file("file", 3 * MIB).read_bytes()
    seal("file", "--split", "1MiB")
    for name in ("file.wseal", "file.wseal.001", "file.wseal.003"):
        assert warpseal.open(name, **KEY).read() == content
    os.remove("file.wseal.002")
    with raises_code(warpseal.Error, "volume_missing", r"\.002"):
        warpseal.open("file.wseal.001", **KEY)


def test_a_file_objects_own_error_comes_through_on_the_callers_thread():
    threads = set()

    class Failing(io.BytesIO):
        def read(self, size):
            threads.add(threading.current_thread())
            if 8 * MIB < self.tell() < 10 * MIB:
                raise ConnectionResetError
            return super().read(min(size, 100_000))

    source = Failing(b"prefix" + sealed(bytes(12 * MIB)).read_bytes())
    source.seek(6)
    with warpseal.open(source, **KEY) as file, pytest.raises(ConnectionResetError):
        file.read()
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("by_name", [False, True])
def test_a_pipe(by_name):
    content = os.urandom(MIB)
    with subprocess.Popen(["cat", sealed(content)], stdout=subprocess.PIPE) as cat:
        pipe = f"/dev/fd/{cat.stdout.fileno()}" if by_name else cat.stdout
        with warpseal.open(pipe, **KEY) as file:
            file.seek(-9, os.SEEK_END)
            assert file.read() == content[-9:]


def test_other_libraries_write_and_read_through_it():
    table = pd.DataFrame({"n": range(50_000), "text": "é"})
    array = np.arange(100_000.0)

    def write_zip(file):
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("a", b"zipped")

    def write_tar(file):
        with tarfile.open(fileobj=file, mode="w:gz") as archive:
            archive.add("../pass", "a")

    def read_tar(file):
        with tarfile.open(fileobj=file) as archive:
            return archive.extractfile("a").read() == Path("../pass").read_bytes()

    for write, is_right in [
        (write_zip, lambda file: zipfile.ZipFile(file).read("a") == b"zipped"),
        (write_tar, read_tar),
        (lambda file: np.save(file, array), lambda file: (np.load(file) == array).all()),
        (lambda file: np.savez(file, a=array), lambda file: (np.load(file)["a"] == array).all()),
        (lambda file: table.to_csv(file, index=False), lambda f: pd.read_csv(f).equals(table)),
        (table.to_parquet, lambda file: pq.read_table(file).to_pandas().equals(table)),
        (table.to_parquet, lambda file: pd.read_parquet(file).equals(table)),
        (lambda file: torch.save(torch.ones(9), file), lambda file: torch.load(file).sum() == 9),
    ]:
        with warpseal.open("out.wseal", "wb", **KEY) as file:
            write(file)
        assert product.names() == ["out.wseal"]
        assert Path("out.wseal").read_bytes()[1:6] == b"WSEAL"
        with warpseal.open("out.wseal", **KEY) as file:
            assert is_right(file)


class Rows(torch.utils.data.Dataset):
    def __init__(self, file):
        self.file = file

    def __len__(self):
        return 400

    def __getitem__(self, row):
        self.file.seek(row * 20_000)
        return self.file.read(20_000)


@pytest.mark.filterwarnings("ignore:.*(fork|worker)")
@pytest.mark.parametrize("by_name", [False, True])
def test_a_data_loaders_forked_workers_share_an_open_file(by_name):
    content = os.urandom(400 * 20_000)
    with open(sealed(content), "rb") as outer:
        file = warpseal.open(outer.name if by_name else outer, **KEY)
        assert file.read() == content  # On several threads, which a child would lack.
        loader = torch.utils.data.DataLoader(
            Rows(file), batch_size=None, num_workers=3, multiprocessing_context="fork", timeout=60
        )
        assert b"".join(loader) == content


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_child_does_not_wait_for_its_parents_derivation():
    def child():
        with warpseal.open("child.wseal", "wb", passphrase="forked") as file:
            file.write(b"child")

    with warpseal.open("parent.wseal", "wb", passphrase="forked"):
        process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
        process.start()
    process.join(60)
    assert process.exitcode == 0
    assert warpseal.open("child.wseal", passphrase="forked").read() == b"child"


def test_threads_read_side_by_side():
    content = os.urandom(9 * MIB)
    path = sealed(content)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda _: warpseal.open(path, **KEY).read() == content, range(8)))


def test_ctrl_c_stops_a_wait_while_other_threads_run():
    """The key file is a pipe that never ends. Only another thread can send the signal."""
    sealed(b"")
    code = """
import os, select, signal, threading, time
signal.signal(signal.SIGINT, signal.default_int_handler)
never, writer = os.pipe()
os.write(writer, b"#")
def interrupt_once_it_has_read():
    while select.select([never], [], [], 0)[0]:
        time.sleep(0.001)
    os.kill(os.getpid(), signal.SIGINT)
threading.Thread(target=interrupt_once_it_has_read, daemon=True).start()
try:
    warpseal.open("file.wseal", key_file=f"/dev/fd/{never}")
except KeyboardInterrupt:
    print("stopped")
"""
    assert in_new_python(code) == "stopped\n"


def test_ctrl_c_stops_a_long_read():
    sealed(bytes(40 * MIB))
    code = """
import io, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
class Source(io.BytesIO):
    count = 0
    def read(self, size):
        self.count += size
        if 1 << 20 < self.count <= (1 << 20) + size:
            signal.raise_signal(signal.SIGINT)
        return super().read(size)
source = Source(open("file.wseal", "rb").read())
try:
    warpseal.open(source, **KEY).read()
except KeyboardInterrupt:
    print(source.count)
"""
    assert int(in_new_python(code)) < 20 * MIB


@pytest.mark.parametrize("source", ["'file.wseal'", "open('file.wseal', 'rb')"])
def test_python_may_end_while_daemon_threads_read(source):
    sealed(bytes(20 * MIB))
    code = f"""
import threading
has_read = threading.Semaphore(0)
def read(count):
    warpseal.open({source}, **KEY).read(count)
    has_read.release()
    while True:
        warpseal.open({source}, **KEY).read(count)
for count in (99, 1 << 20, -1):
    threading.Thread(target=read, args=[count], daemon=True).start()
for _ in range(3):
    assert has_read.acquire(timeout=60)
print("ended")
"""
    for _ in range(3):
        assert in_new_python(code) == "ended\n"


def test_the_module_stands_alone():
    code = "import sys, warpseal.safetensors; print({'torch', 'numpy'} & sys.modules.keys())"
    assert in_new_python(code) == "set()\n"
    assert warpseal.__version__.encode() in product.warpseal("--version").stdout
    if not shutil.which("readelf"):
        pytest.skip("needs readelf")
    shown = subprocess.check_output(
        ["readelf", "-W", "--dynamic", "--dyn-syms", warpseal._native.__file__], text=True
    )
    needed = set(re.findall(r"NEEDED.*\[(.*?)[.-]", shown))
    assert needed <= {"libc", "libm", "ld", "libstdc++", "libgcc_s"}
    assert re.findall(r"(?:GLOBAL|WEAK|UNIQUE) +\w+ +\d+ (\w+)", shown) == ["PyInit__native"]
