"""Random batches over colliding names, with a failure at a random step, never lose a byte.

$WARPSEAL_SEEDS sets how many are tried.
"""

import contextlib
import functools
import io
import os
import random
import shutil
import signal
import subprocess
import tarfile
from pathlib import Path

import pytest
from support.attachment import TAG, attached_to, attachment_of
from support.forge import opened
from support.messages import reported
from support.product import PROGRAM, linux_only, warpseal, with_fault

NAMES = ["a", "b", "a.wseal", "b.wseal", "d", "d.wseal", "bundle.wseal", "key", "key.wseal"]
INNER = ["d/a", "d/a.wseal", "d/key", "d/e/b"]
CALLS = [
    "unlink,unlinkat",
    "unlink,unlinkat",
    "rename,renameat2,linkat",
    "fsync",
    "pwrite64",
    "openat",
]
SEEDS = int(os.environ.get("WARPSEAL_SEEDS", "600"))


@functools.lru_cache(maxsize=64)
def contents_in(sealed, key):
    """What the key opens in it. Every seed starts from the same few samples, hence the cache."""
    content, is_archive = opened(sealed, key) or (None, False)
    if not is_archive:
        return frozenset({content} - {None})
    with tarfile.open(fileobj=io.BytesIO(content)) as tar:
        return frozenset(tar.extractfile(member).read() for member in tar if member.isreg())


def recoverable(without=()):
    """Every content that is in a file here, or can be had from one with a key that can be had."""
    found = {
        path.read_bytes()
        for path in Path().rglob("*")
        if path.is_file() and not path.is_symlink() and path not in without
    }
    while True:
        found |= {attached_to(content) for content in found if TAG in content[:200]}
        before = set(found)
        keys = [content for content in before if b"\nWSEAL-KEY-" in content[:200]]
        for sealed in (content for content in before if content.startswith(b"\x89WSEAL")):
            for key in keys:
                found |= contents_in(sealed, key)
        if found == before:
            return found


def populate(pick, samples):
    """Returns the name of the key file in use."""
    os.makedirs("d/e")
    for number in range(4):
        Path(f"d/{number}").write_bytes(pick.randbytes(16))
    key = pick.choice(["key", "key", "b", "a.wseal", "d/key"])
    Path(key).write_bytes(samples["key"])
    for name in pick.sample(NAMES + INNER, 8):
        if os.path.lexists(name):
            continue
        kind = pick.choice(["plain", "plain", "symlink", "hard link", "sealed", "sealed"])
        target = Path(pick.choice(NAMES + INNER))
        if kind == "symlink":
            os.symlink(target.absolute(), name)
        elif kind == "hard link" and target.is_file():
            os.link(target, name)
        else:
            sample = pick.choice(samples["sealed"])
            Path(name).write_bytes(sample if kind == "sealed" else pick.randbytes(16))
    return key


def choose_command(pick, key):
    """Its arguments, and the files that it names to be replaced."""
    encrypts = pick.random() < 0.65
    present = [name for name in NAMES + INNER + ["d"] * 3 if os.path.lexists(name)]
    wanted = [name for name in present if encrypts or name.endswith(".wseal")] or present
    inputs = pick.choices(wanted, k=pick.choice([1, 1, 2, 3]))
    command = []
    odds = {"--force": 0.8}
    if encrypts:
        odds |= {"--remove-original": 0.7, "--bundle": 0.3, "--hide-name": 0.05}
    options = [option for option, chance in odds.items() if pick.random() < chance]
    outputs = [
        Path(name + ".wseal" if encrypts else name.removesuffix(".wseal")) for name in inputs
    ]
    if "--bundle" in options:
        outputs = [Path(inputs[0]).parent / "bundle.wseal"]
    if not encrypts and pick.random() < 0.25:
        into = pick.choice([".", "d"])
        options += ["--into", into]
        # The samples' members are named a and b.
        outputs = [Path(into, name) for name in ["a", "b", *(path.name for path in outputs)]]
    elif encrypts and pick.random() < 0.1:
        outputs = [Path(pick.choice([*NAMES, *INNER, key]))]
        options = [option for option in options if option == "--force"]
        options += ["-o", str(outputs[0]), *pick.choice([[], ["--live"]]), "--run"]
        command = ["--", "sh", "-c", f"head -c 20000 /dev/urandom; exit {pick.choice([0, 0, 1])}"]
        inputs = []
        if "--live" in options or command[-1].endswith("1"):
            outputs = []
    elif pick.random() < 0.4:
        named = (
            pick.choice([*NAMES, *INNER, key, key])
            if len(outputs) == 1
            else pick.choice(["./", "d/"])
        )
        options += ["-o", named]
        outputs = [
            Path(named, path.name) if named.endswith("/") else Path(named) for path in outputs
        ]
    needed = [Path(os.path.realpath(name)) for name in [*inputs, key]]
    replaced = {
        Path(os.path.relpath(Path(os.path.realpath(path.parent), path.name)))
        for path in outputs
        if "--force" in options
    }
    replaced = {path for path in replaced if not any(map(path.absolute().is_relative_to, needed))}
    secret = ["--key-file", pick.choice([key, key, "-", "/dev/stdin"])]
    return ["encrypt" if encrypts else "decrypt", *inputs, *options, *secret, *command], replaced


@pytest.fixture
def samples():
    warpseal("keygen", "-o", "key")
    Path("a").write_text("in a file")
    Path("b").write_text("in a bundle")
    sealed = [
        warpseal("encrypt", *inputs, "--key-file", "key", "-o", "-").stdout
        for inputs in (["a"], ["--bundle", "a", "b"], ["--bundle", "b"])
    ]
    return {"key": Path("key").read_bytes(), "sealed": [*sealed, attachment_of(sealed[0])]}


@linux_only("links and system calls")
def test_every_byte_stays_or_opens_unless_its_file_was_named_to_be_replaced(samples, workspace):
    losses, successes = [], 0
    for seed in range(SEEDS):
        pick = random.Random(seed)
        shutil.rmtree(workspace)
        workspace.mkdir()
        os.chdir(workspace)
        key = populate(pick, samples)
        arguments, replaced = choose_command(pick, key)
        promised = recoverable(without=replaced)
        fault = f"{pick.choice(['error=EIO', 'signal=KILL'])}:when={pick.randint(1, 5)}"
        is_piped = pick.random() < 0.5
        # Whoever sees a command fail gives it again, and perhaps once more.
        for has_fault in (pick.random() < 0.5, pick.random() < 0.25, False):
            with open(key if os.path.isfile(key) else os.devnull, "rb") as file:
                given = {"input": file.read()} if is_piped else {"stdin": file}
                done = (
                    with_fault(pick.choice(CALLS), fault, *arguments, **given)
                    if has_fault
                    else warpseal(*arguments, expect=None, **given)
                )
            if done.returncode == 0:
                successes += 1
                break
        if promised - recoverable():
            losses.append(f"seed {seed}: {' '.join(arguments)}")
    assert not losses, "\n".join(losses)
    assert successes > SEEDS / 5  # Refusing everything would lose nothing either.


@linux_only("links and signals")
def test_a_pipe_that_is_interrupted_replaces_nothing(samples, workspace):
    kept = 0
    for seed in range(SEEDS // 10):
        pick = random.Random(seed)
        shutil.rmtree(workspace)
        workspace.mkdir()
        os.chdir(workspace)
        key = populate(pick, samples)
        output = pick.choice(NAMES)
        Path(output.removesuffix(".wseal") + ".partial.wseal").write_bytes(pick.randbytes(99))
        promised = recoverable()
        options = ["--force", "--key-file", key, *pick.choice([[], ["--split", "64K"]])]
        command = [PROGRAM, "encrypt", "-", "-o", output, *options]
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, bufsize=0, **pipes) as job:
            # More than a pipe holds, so the job is reading by then, unless it has refused.
            with contextlib.suppress(BrokenPipeError):
                job.stdin.write(pick.randbytes(2 << 20))
            job.send_signal(signal.SIGINT)
            job.wait(timeout=30)
            done = subprocess.CompletedProcess(command, job.returncode, b"", job.stderr.read())
        kept += bool(reported(done, "partial_file_kept"))
        assert promised <= recoverable(), f"seed {seed}"
    assert kept > 0
