"""Memory stays flat however large the input is."""

import resource
import subprocess
import sys
from pathlib import Path

from support.forge import seal
from support.messages import reported
from support.product import MIB, PROGRAM, keyed, linux_only

# A child's peak starts at its parent's, and pytest's would hide the program's.
# So a small parent runs the command, and writes its peak to a file.
SMALL_PARENT = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as report:
    report.write(str(usage.ru_maxrss))
sys.exit(status != 0)
"""


def measured(report, *arguments, **options):
    command = [sys.executable, "-S", "-c", SMALL_PARENT, report, PROGRAM, *arguments]
    return subprocess.Popen(command, **options)


def peak_kib_of_a_round_trip(size, engine):
    """With a recovery key, so that Argon2's memory does not hide the buffers."""
    key = "WSEAL-KEY-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAGM2D2"
    with open("key", "w") as key_file, open("input", "wb") as sparse:
        key_file.write(key)
        sparse.truncate(size)
    options = ["--key-file", "key", "--engine", engine, "-q", "-o", "-"]
    sealer = measured("sealer", "encrypt", "input", *options, stdout=subprocess.PIPE)
    opener = measured(
        "opener", "decrypt", "-", *options, stdin=sealer.stdout, stdout=subprocess.DEVNULL
    )
    sealer.stdout.close()
    assert (sealer.wait(), opener.wait()) == (0, 0)
    return [int(Path(report).read_text()) for report in ("sealer", "opener")]


def test_ten_times_the_data_takes_the_same_memory(engine):
    size = (1024 if engine == "gpu" else 512) * MIB  # From 1 GiB on the card takes larger batches.
    small = peak_kib_of_a_round_trip(size, engine)
    large = peak_kib_of_a_round_trip(10 * size, engine)
    for before, after in zip(small, large, strict=True):
        assert after < 1.1 * before


@linux_only("resource limits")
def test_a_cost_past_the_limits_takes_no_memory_and_a_high_one_is_explained_first():
    def within_100_mib():
        resource.setrlimit(resource.RLIMIT_DATA, (100 * MIB, 100 * MIB))

    sealed = bytearray(Path(seal("a.wseal", b"")).read_bytes())
    for memory_kib, code, message in [
        (5 << 20, 4, ["key_cost_past_limit"]),
        (2 << 20, 1, ["costly_key_derivation", "a.wseal", "2 GiB"]),
    ]:
        sealed[20:24] = memory_kib.to_bytes(4)
        Path("a.wseal").write_bytes(sealed)
        assert reported(
            keyed("verify", "a.wseal", preexec_fn=within_100_mib, expect=code), *message
        )


@linux_only("resource limits")
def test_core_dumps_are_off():
    with subprocess.Popen(
        [PROGRAM, "encrypt", "-", "--kdf", "fast", "--passphrase-file", "../pass"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as job:
        job.stdout.read(8)
        assert resource.prlimit(job.pid, resource.RLIMIT_CORE) == (1, 1)
        job.communicate()
