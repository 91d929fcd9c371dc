"""The `wseal` protocol over a folder, over memory, and over a real S3 server."""

import multiprocessing
import os
import pickle
import socket
import subprocess
import sys
from pathlib import Path

import fsspec
import pandas as pd
import pyarrow.dataset
import pytest
import warpseal
from helpers import KEY, MIB, seal, unsealed
from support.waiting import wait_for

TABLE = pd.DataFrame({"number": range(50_000), "text": [f"row {n}" for n in range(50_000)]})


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def s3_options(tmp_path_factory):
    minio = Path(sys.executable).with_name("minio")
    if not minio.exists():
        pytest.skip("needs MinIO, which tests/python/run gets with micromamba")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("minio")
    settings = {"MINIO_BROWSER": "off", "MINIO_UPDATE": "off", "MINIO_CI_CD": "on"}
    command = [minio, "server", "--quiet", "--address", f"127.0.0.1:{port}", folder / "data"]
    with subprocess.Popen(command, env=settings | {"HOME": str(folder)}) as server:
        try:
            wait_for(lambda: is_listening(port))
            yield {
                "endpoint_url": f"http://127.0.0.1:{port}",
                "key": "minioadmin",
                "secret": "minioadmin",
            }
        finally:
            server.kill()


class Store:
    """An empty folder or bucket."""

    def __init__(self, protocol, options):
        self.filesystem = fsspec.filesystem(protocol, **options)
        self.folder = f"t{os.urandom(8).hex()}"
        self.filesystem.mkdir(self.folder)
        self.url = f"{protocol}://{self.folder}"
        self.options = {"wseal": KEY, protocol: options}

    def open(self, name, mode="rb", member=""):
        return fsspec.open(f"wseal://{member}::{self.url}/{name}", mode, **self.options)

    def names(self):
        self.filesystem.invalidate_cache()
        return [Path(path).name for path in self.filesystem.ls(self.folder, detail=False)]


@pytest.fixture(params=["file", "memory", "s3"])
def store(request):
    is_s3 = request.param == "s3"
    return Store(request.param, request.getfixturevalue("s3_options") if is_s3 else {})


@pytest.mark.parametrize("kind", ["parquet", "csv"])
def test_pandas_writes_and_reads_what_the_command_opens(store, kind):
    url = f"wseal::{store.url}/rows.wseal"
    getattr(TABLE, f"to_{kind}")(url, index=False, storage_options=store.options)
    read = getattr(pd, f"read_{kind}")
    assert read(url, storage_options=store.options).equals(TABLE)
    store.filesystem.get_file(f"{store.folder}/rows.wseal", "copy.wseal")
    Path("plain").write_bytes(unsealed("copy.wseal"))
    assert read("plain").equals(TABLE)
    assert store.names() == ["rows.wseal"]


def test_pyarrow_reads_a_folder_as_a_data_set(store):
    for part in "ab":
        TABLE.to_parquet(f"wseal::{store.url}/{part}.wseal", storage_options=store.options)
    filesystem, folder = fsspec.url_to_fs(f"wseal::{store.url}", **store.options)
    found = pyarrow.dataset.dataset(folder, filesystem=filesystem).to_table(columns=["number"])
    assert found["number"].to_pylist() == list(TABLE["number"]) * 2


@pytest.mark.filterwarnings("ignore:.*not written")
@pytest.mark.parametrize("mode", ["wb", "wt"])
@pytest.mark.parametrize("size", [10, 60 * MIB])
def test_a_failed_write_leaves_the_old_object(store, mode, size):
    with store.open("x.wseal", "wb") as file:
        file.write(b"old")

    def fail_half_way():
        with store.open("x.wseal", mode) as file:
            file.write("x" * size if mode == "wt" else bytes(size))
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail_half_way()
    with store.open("x.wseal") as file:
        assert file.read() == b"old"
    assert store.names() == ["x.wseal"]


def test_files_are_compressed_moved_found_and_removed(store):
    filesystem, folder = fsspec.url_to_fs(f"wseal::{store.url}", **store.options)
    for mode, content in [("wb", b"bytes"), ("wt", "text")]:
        with filesystem.open(f"{folder}/a", mode, compression="gzip") as file:
            file.write(content)
        filesystem.mv(f"{folder}/a", f"{folder}/b")
        with filesystem.open(f"{folder}/b", mode.replace("w", "r"), compression="gzip") as file:
            assert file.read() == content
    with pytest.raises(FileExistsError):
        filesystem.open(f"{folder}/b", "xb")
    assert filesystem.find(folder) == [f"{folder}/b"]
    filesystem.rm(f"{folder}/b")
    assert not filesystem.exists(f"{folder}/b")


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_forked_worker_reads_an_archive_in_a_bucket(s3_options):
    Path("set").mkdir()
    for name in "abc":
        Path("set", name).write_bytes(name.encode() * MIB)
    store = Store("s3", s3_options)
    store.filesystem.put_file(seal("set"), f"{store.folder}/set.wseal")
    archive = warpseal.Archive(store.filesystem.open(f"{store.folder}/set.wseal"), **KEY)
    worker = multiprocessing.get_context("fork").Process(
        target=lambda: sys.exit(archive.read("set/b") != b"b" * MIB), daemon=True
    )
    worker.start()
    worker.join(60)
    assert worker.exitcode == 0


def test_a_small_member_of_a_large_remote_archive_fetches_little(s3_options, monkeypatch):
    Path("set").mkdir()
    for name, content in {"a": bytes(60 * MIB), "b": b"small", "c": bytes(60 * MIB)}.items():
        Path("set", name).write_bytes(content)
    store = Store("s3", s3_options)
    store.filesystem.put_file(seal("set"), f"{store.folder}/set.wseal")
    fetched = []
    call = type(store.filesystem)._call_s3

    async def counting(filesystem, method, *arguments, **options):
        answer = await call(filesystem, method, *arguments, **options)
        fetched.append(answer["ContentLength"] if method == "get_object" else 0)
        return answer

    monkeypatch.setattr(type(store.filesystem), "_call_s3", counting)
    with store.open("set.wseal", member="set/b") as file:
        assert file.read() == b"small"
    assert 0 < sum(fetched) < MIB
    fetched.clear()
    with store.filesystem.open(f"{store.folder}/set.wseal") as remote:
        assert warpseal.Archive(remote, **KEY).read("set/b") == b"small"
    assert 0 < sum(fetched) < MIB


def test_an_archive_is_a_read_only_filesystem():
    Path("set/inner").mkdir(parents=True)
    Path("set/inner/a.txt").write_text("text")
    filesystem, _ = fsspec.url_to_fs(f"wseal://set::{seal('set')}", wseal=KEY)
    assert filesystem.glob("set/**/*.txt") == ["set/inner/a.txt"]
    assert filesystem.size("set/inner/a.txt") == 4
    assert not filesystem.exists("set/none")
    assert pickle.loads(pickle.dumps(filesystem)).cat("set/inner/a.txt") == b"text"
    with pytest.raises(PermissionError):
        filesystem.open("set/new", "wb")


def test_a_passphrase_is_never_pickled():
    with pytest.raises(TypeError, match="passphrase"):
        pickle.dumps(fsspec.filesystem("wseal", passphrase="secret"))
