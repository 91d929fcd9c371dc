#!/usr/bin/env python3
"""Times loading a model into the card, and saving it from there, beside other loaders.

Each load runs in a new process in which PyTorch has already started the card. "first"
is a process's first load, with all of the loader's own set-up. "again" is its second, after the
first model has been given back to the driver. Each tensor's sum is compared with the saved one's.
"""

import argparse
import base64
import gc
import importlib.util
import json
import multiprocessing
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
import warpseal.safetensors

GIB = 1 << 30
Model = dict[str, Any]

# Throw-away keys: 32 zero bytes, and the Ed25519 pair whose private half is that.
ZEROS = base64.b64encode(bytes(32)).decode()
PUBLIC = "O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik="
JWKS = [
    {"kty": "oct", "alg": "aes256gcm", "kid": "enc", "k": ZEROS},
    {"kty": "okp", "alg": "ed25519", "kid": "sign", "d": ZEROS, "x": PUBLIC},
]


def make_model(gibibytes: float, is_small: bool) -> Model:
    """Returns a reproducible model: a 7B Llama's layers, or tensors of 64 to 512 KiB."""
    shapes = [(4096, 4096)] * 4 + [(11008, 4096)] * 3 + [(4096,)] * 2
    if is_small:
        shapes = [(rows, 256) for rows in (128, 256, 384, 1024)]
    torch.manual_seed(0)
    model: Model = {}
    left = int(gibibytes * GIB) // 2
    while left:
        shape = torch.Size(shapes[len(model) % len(shapes)])
        tensor = torch.randn(shape if shape.numel() <= left else (left,), device="cuda")
        model[f"layers.{len(model)}.weight"] = tensor.bfloat16()
        left -= tensor.numel()
    return model


def sums_of(model: Model) -> dict[str, int]:
    sums = torch.stack([tensor.view(torch.int32).sum() for tensor in model.values()])
    return dict(zip(model, sums.tolist(), strict=True))


def load_one_by_one(path: str) -> Model:
    with warpseal.safetensors.safe_open(path, "pt", "cuda", key_file="key") as model:
        return {name: model.get_tensor(name) for name in model.offset_keys()}


def load_fastsafetensors(is_direct: bool, path: str) -> Model:
    os.environ["FASTSAFETENSORS_ODIRECT"] = str(int(is_direct))
    module = importlib.import_module("fastsafetensors")
    with module.fastsafe_open(path, device="cuda:0", nogds=True) as model:
        names = model.keys()
        return {name: model.get_tensor(name) for name in names}


def load_instanttensor(backend: str | None, path: str) -> Model:
    module = importlib.import_module("instanttensor")
    chosen = backend and module.Backend[backend]
    with module.safe_open(path, framework="pt", device=0, backend=chosen) as model:
        return dict(model.tensors())


def load_cryptotensors(path: str) -> Any:
    importlib.import_module("cryptotensors").register_direct_key_provider(keys=JWKS)
    return importlib.import_module("cryptotensors.torch").load_file(path, device="cuda:0")


def save_cryptotensors(model: Model, path: str) -> None:
    config = {"enc_key": JWKS[0], "sign_key": JWKS[1]}
    importlib.import_module("cryptotensors.torch").save_file(model, path, config=config)


def save_shards(model: Model, path: str) -> None:
    """Writes a model folder with four shards, and encrypts that."""
    shards = {name: f"{4 * place // len(model)}.safetensors" for place, name in enumerate(model)}
    os.mkdir("model")
    for shard in set(shards.values()):
        part = {name: model[name] for name in model if shards[name] == shard}
        safetensors.torch.save_file(part, f"model/{shard}")
    Path("model/model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
    command = [sys.executable, "-m", "warpseal", "encrypt", "-q", "--key-file", "key"]
    subprocess.run([*command, "model", "-o", path], check=True)
    shutil.rmtree("model")


# Each saver writes a file that is named after its key here.
SAVERS: dict[str, Callable[[Model, str], None]] = {
    "warpseal": partial(warpseal.safetensors.save_file, key_file="key"),
    "shards": save_shards,
    "safetensors": safetensors.torch.save_file,
    "cryptotensors": save_cryptotensors,
}
# A key's first word is the package. Its value is the file to read and the function that loads it.
LOADERS: dict[str, tuple[str, Callable[[str], Model]]] = {
    "warpseal": ("warpseal", partial(warpseal.safetensors.load_file, device=0, key_file="key")),
    "warpseal get_tensor": ("warpseal", load_one_by_one),
    "warpseal load_shards": (
        "shards",
        partial(warpseal.safetensors.load_shards, device=0, key_file="key"),
    ),
    "fastsafetensors": ("safetensors", partial(load_fastsafetensors, True)),
    "fastsafetensors buffered": ("safetensors", partial(load_fastsafetensors, False)),
    "instanttensor": ("safetensors", partial(load_instanttensor, None)),
    "instanttensor URING_BUFFERED": ("safetensors", partial(load_instanttensor, "URING_BUFFERED")),
    "instanttensor MMAP": ("safetensors", partial(load_instanttensor, "MMAP")),
    "safetensors": ("safetensors", partial(safetensors.torch.load_file, device="cuda:0")),
    "cryptotensors": ("cryptotensors", load_cryptotensors),
}
# These bypass the cache: time only cold.
READ_PAST_THE_CACHE = {"fastsafetensors", "instanttensor"}


def in_new_process(work: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(work, *arguments).result()


def host_bytes(field: str) -> int:
    return int(Path("/proc/self/status").read_text().split(field + ":")[1].split()[0]) << 10


def time_save(saver: str, gibibytes: float, is_small: bool) -> tuple[float, dict[str, int]]:
    model = make_model(gibibytes, is_small)
    sums = sums_of(model)
    start = time.perf_counter()
    SAVERS[saver](model, saver)
    with open(saver, "rb") as file:
        os.fsync(file.fileno())
    return time.perf_counter() - start, sums


def time_loads(loader: str, sums: dict[str, int], count: int) -> list[float]:
    """Returns the first load's host and card memory use, followed by each load's seconds."""
    path, load = LOADERS[loader]
    torch.zeros(1, device="cuda").item()
    host, free = host_bytes("VmRSS"), torch.cuda.mem_get_info()[0]
    figures: list[float] = []
    for _ in range(count):
        start = time.perf_counter()
        model = load(path)
        torch.cuda.synchronize()
        seconds = time.perf_counter() - start
        figures = figures or [host_bytes("VmHWM") - host, free - torch.cuda.mem_get_info()[0]]
        figures.append(seconds)
        if sums_of(model) != sums:
            raise RuntimeError(f"{loader} gave other tensors than were saved")
        del model
        gc.collect()
        torch.cuda.empty_cache()
    return figures


def set_cached(path: str, is_cached: bool) -> None:
    with open(path, "rb", buffering=0) as file:
        if not is_cached:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        buffer = bytearray(16 << 20)
        while is_cached and file.readinto(buffer):
            pass


def measure(options: argparse.Namespace, loaders: list[str]) -> None:
    size = options.gib * GIB
    files = list(dict.fromkeys(LOADERS[loader][0] for loader in loaders))
    for saver in files:
        seconds, sums = in_new_process(time_save, saver, options.gib, options.small)
        print(f"save, synced  {saver:30}{size / seconds / 1e9:6.2f} GB/s", flush=True)
    print(f"{len(sums)} tensors, {options.gib} GiB")
    for path in files:
        set_cached(path, True)
    runs: dict[str, list[list[float]]] = {loader: [] for loader in loaders}
    for _ in range(options.runs):
        for loader in (name for name in loaders if name not in READ_PAST_THE_CACHE):
            runs[loader].append(in_new_process(time_loads, loader, sums, 2))
    for loader, figures in ((name, found) for name, found in runs.items() if found):
        host, card, first, again = map(statistics.median, zip(*figures, strict=True))
        print(
            f"load, cached  {loader:30}{size / first / 1e9:6.2f} GB/s first"
            f" ({', '.join(f'{size / run[2] / 1e9:.1f}' for run in figures)}),"
            f" {size / again / 1e9:.2f} again;"
            f" host {host / 2**20:+.0f} MiB, card {(card - size) / 2**20:+.0f} MiB",
            flush=True,
        )
    rates: dict[str, list[float]] = {name: [] for name in loaders if name in options.cold}
    for loader in list(rates) * options.runs:
        set_cached(LOADERS[loader][0], False)
        rates[loader].append(size / in_new_process(time_loads, loader, sums, 1)[-1] / 1e9)
    for loader, found in rates.items():
        each = ", ".join(f"{rate:.2f}" for rate in found)
        print(f"load, cold    {loader:30}{statistics.median(found):6.2f} GB/s ({each})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key_file", type=Path, help="from 'warpseal keygen'")
    parser.add_argument("--folder", default=".", help="on the drive to be measured")
    parser.add_argument("--gib", type=float, default=8)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--small", action="store_true", help="thousands of small tensors")
    parser.add_argument(
        "--cold", nargs="+", choices=LOADERS, default=[], help="time these from the drive too"
    )
    parser.add_argument("--loaders", nargs="+", choices=LOADERS, default=list(LOADERS))
    options = parser.parse_args()
    loaders = []
    for loader in options.loaders:
        try:
            importlib.import_module(loader.split()[0])  # So that no load pays for its import.
            loaders.append(loader)
        except ImportError:
            print(f"{loader} is not installed, and is left out")
    key = options.key_file.resolve()
    with tempfile.TemporaryDirectory(dir=Path(options.folder).resolve()) as folder:
        os.chdir(folder)
        Path("key").symlink_to(key)
        measure(options, loaders)


if __name__ == "__main__":
    main()
