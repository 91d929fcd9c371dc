"""`Archive`, `as_folder` and `load_shards`."""

import json
import mmap
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import safetensors.torch
import torch
import warpseal
from helpers import KEY, Counting, assert_same, in_new_python, need_card, raises_code, seal, sealed
from support import product
from support.waiting import wait_for
from warpseal import _folders, _native
from warpseal.safetensors import load_shards

FILES = {f"set/{n // 10}/{n}": str(n).encode() * (n + 1) for n in range(40)} | {"set/é y": b""}


def write_all(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)


def files_in(folder):
    paths = [path for path in Path(folder).rglob("*") if path.is_file()]
    return {f"set/{path.relative_to(folder)}": path.read_bytes() for path in paths}


@pytest.fixture
def archive():
    write_all(FILES)
    with warpseal.Archive(seal("set"), **KEY) as opened:
        yield opened


@pytest.mark.parametrize("options", [[], ["--compress"], ["--split", "1M"]])
def test_every_member_is_named_and_read(options):
    write_all(FILES)
    with warpseal.Archive(seal("set", *options), **KEY) as archive:
        assert {name: archive.read(name) for name in archive.names()} == FILES
        member = archive.open(Path("set/3/39"))
        with raises_code(warpseal.Error, "no_such_member"):
            archive.read("set/none")
    member.seek(-2, os.SEEK_END)
    assert member.read() == b"39"
    with pytest.raises(ValueError, match="closed"):
        archive.names()


def test_a_lone_file_is_one_member():
    archive = warpseal.Archive(sealed(b"text", "note"), **KEY)
    assert archive.names() == ["note"]
    assert archive.read("note") == b"text"


def test_a_member_is_read_without_the_index():
    write_all({f"set/{n:0200}": b"x" for n in range(3000)})
    file = Counting(seal("set").read_bytes())
    archive = warpseal.Archive(file, **KEY)
    archive.names()
    file.bytes_read = 0
    assert archive.read(f"set/{1500:0200}") == b"x"
    assert file.bytes_read < 100_000


def test_threads_share_one(archive):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(archive.read, list(FILES) * 20)) == list(FILES.values()) * 20


def test_a_pickle_holds_paths_and_no_secret(archive, monkeypatch):
    stored = pickle.dumps(archive)
    assert all(
        line.encode() not in stored
        for line in Path(KEY["key_file"]).read_text().split("\n")
        if line
    )
    product.warpseal(
        "encrypt", "set", "-o", "p.wseal", "--kdf", "fast", "--passphrase-file", "set/3/39"
    )
    with pytest.raises(TypeError, match="passphrase"):
        pickle.dumps(warpseal.Archive("p.wseal", passphrase=FILES["set/3/39"]))
    monkeypatch.chdir("set")
    assert pickle.loads(stored).read("set/0/1") == b"11"


class Members(torch.utils.data.Dataset):
    def __init__(self, archive):
        self.archive, self.names = archive, archive.names()

    def __len__(self):
        return len(self.names)

    def __getitem__(self, index):
        return self.names[index], self.archive.read(self.names[index])


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
@pytest.mark.parametrize(("method", "epochs"), [("fork", 25), ("spawn", 1)])
def test_a_data_loader_works_while_another_thread_uses_warpseal(archive, method, epochs):
    is_done = threading.Event()

    def keep_busy():
        while not is_done.is_set():
            archive.read("set/3/39")
            warpseal.open("set.wseal", member="set/0/0", **KEY).read()
            with warpseal.open("other.wseal", "wb", **KEY) as file:
                file.write(bytes(100_000))

    loader = torch.utils.data.DataLoader(
        Members(archive), None, num_workers=2, multiprocessing_context=method, timeout=100
    )
    with ThreadPoolExecutor(1) as pool:
        busy = pool.submit(keep_busy)
        try:
            for _ in range(epochs):
                assert dict(iter(loader)) == FILES
        finally:
            is_done.set()
        busy.result()


@pytest.fixture(params=["mount", "memory"])
def way(request, monkeypatch):
    if request.param == "memory":
        monkeypatch.setattr(_folders, "PROGRAM", "/bin/false")
    elif not os.access("/dev/fuse", os.R_OK | os.W_OK):
        pytest.skip("needs FUSE")
    return request.param


def test_any_program_reads_the_folder_until_the_block_ends(archive, way):
    with archive.as_folder() as folder:
        assert os.path.ismount(folder) == (way == "mount")
        assert files_in(folder) == FILES
        subprocess.run(["diff", "-r", folder, "set"], check=True)
    assert not os.path.lexists(folder)


def test_a_file_that_is_open_or_mapped_outlives_the_block_and_then_nothing_runs(archive, way):
    with archive.as_folder() as folder:
        file = open(f"{folder}/3/39", "rb")  # noqa: SIM115
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    assert not os.path.lexists(folder)
    with file, mapped:
        assert mapped[:] == file.read() == FILES["set/3/39"]
    wait_for(lambda: subprocess.run(["pgrep", "-f", folder], capture_output=True).returncode)


def test_a_member_in_the_folder_cannot_be_changed(archive, way):
    with archive.as_folder() as folder:
        for mode in ("wb", "ab", "r+b"):
            with (
                pytest.raises(OSError, match=r"(?i)read-only|permi"),
                open(f"{folder}/0/1", mode) as file,
            ):
                file.write(b"x")
        assert files_in(folder) == FILES
        assert way == "mount" or os.stat(f"{folder}/0").st_mode & 0o222 == 0


def test_what_root_saves_in_a_folder_in_memory_is_not_thrown_away(archive, monkeypatch, recwarn):
    monkeypatch.setattr(_folders, "PROGRAM", "/bin/false")
    with archive.as_folder() as folder:
        os.chmod(f"{folder}/0", 0o700)  # So that any user can do what root can.
        Path(folder, "0/new").write_bytes(b"new")
        Path(folder, "0/tuned").write_bytes(b"tuned")
        os.replace(f"{folder}/0/tuned", f"{folder}/0/1")
    assert folder in str(recwarn.pop(RuntimeWarning).message)
    assert files_in(folder) == {"set/0/new": b"new", "set/0/1": b"tuned"}
    shutil.rmtree(folder)


def test_a_passphrase_opens_the_folder_too(way):
    with warpseal.open("note.wseal", "wb", passphrase=" pass é ", kdf="fast") as file:
        file.write(b"text")
    with warpseal.Archive("note.wseal", passphrase=" pass é ").as_folder() as folder:
        assert os.path.ismount(folder) == (way == "mount")
        assert Path(folder, "note").read_bytes() == b"text"


def test_a_killed_process_leaves_not_even_names(archive, way):
    code = f"""import sys, warpseal
warpseal._folders.PROGRAM = {_folders.PROGRAM!r}
with warpseal.Archive("set.wseal", **{KEY!r}).as_folder() as folder:
    print(folder, flush=True); sys.stdin.read()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as child:
        member = Path(folder := child.stdout.readline().strip(), "0/1")
        assert member.read_bytes() == b"11"
        child.send_signal(signal.SIGKILL)
    wait_for(lambda: not os.path.lexists(folder))


def test_a_copy_that_will_not_fit_is_refused_beforehand(archive, monkeypatch):
    monkeypatch.setattr(_folders, "PROGRAM", "/bin/false")
    monkeypatch.setattr(_native, "available_memory_bytes", lambda: 1000)
    with raises_code(OSError, "out_of_memory"), archive.as_folder():
        pytest.fail("it was copied")


def test_transformers_loads_a_public_model_and_gives_the_same_logits(way):
    import huggingface_hub
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    def load(folder):
        tokens = AutoTokenizer.from_pretrained(folder)("Is it sealed?", "Yes", return_tensors="pt")
        model = AutoModelForSequenceClassification.from_pretrained(folder)
        return lambda: model(**tokens).logits

    try:
        plain = huggingface_hub.snapshot_download(
            "cross-encoder/ms-marco-MiniLM-L6-v2",
            local_dir=product.ROOT / "build/tools/model",
            allow_patterns=["config.json", "model.safetensors", "tokenizer*.json", "vocab.txt"],
        )
    except OSError:
        pytest.skip("needs Hugging Face's hub")
    seal(plain, "-o", "model.wseal")
    with warpseal.Archive("model.wseal", **KEY).as_folder() as folder:
        logits = load(folder)
    assert torch.equal(logits(), load(plain)())


def write_shards(folder):
    tensors = {f"layer.{n}": torch.randn(300_000 + n) for n in range(6)}
    shards = {name: f"part-{n % 3}.safetensors" for n, name in enumerate(tensors)}
    write_all(
        {f"{folder}/model.safetensors.index.json": json.dumps({"weight_map": shards}).encode()}
    )
    for shard in set(shards.values()):
        part = {name: tensors[name] for name in tensors if shards[name] == shard}
        safetensors.torch.save_file(part, f"{folder}/{shard}")
    return tensors


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_load_shards_takes_what_the_index_names(device):
    if device == "cuda":
        need_card()
    tensors = write_shards("model")
    safetensors.torch.save_file({"stray": torch.ones(1)}, "model/consolidated.safetensors")
    assert_same(load_shards(seal("model"), device, **KEY), tensors, device)
    os.remove("model/part-1.safetensors")
    with raises_code(warpseal.Error, "no_such_member", "part-1"):
        load_shards(seal("model"), device, **KEY)


def test_one_of_several_models_must_be_chosen():
    write_shards("models/a")
    tensors = write_shards("models/b")
    with pytest.raises(warpseal.Error, match="models/a") as caught:
        load_shards(seal("models"), **KEY)
    assert caught.value.error_code == "member_needed"
    assert_same(load_shards("models.wseal", member="models/b", **KEY), tensors)


def test_the_wheel_gives_the_command():
    command = Path(warpseal.__file__).parent.parent / "bin/warpseal"
    Path("note").write_text("text")
    subprocess.run([command, "keygen", "-o", "key"], check=True)
    subprocess.run([command, "encrypt", "--key-file", "key", "note"], check=True)
    assert in_new_python("print(warpseal.open('note.wseal', key_file='key').read())") == "b'text'\n"
