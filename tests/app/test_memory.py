"""Memory stays flat however large the input is."""

import os
import subprocess

from support.product import MIB, PROGRAM


def peak_kib_of_a_round_trip(size, engine):
    """With a recovery key, so that Argon2's memory does not hide the buffers."""
    key = "WSEAL-KEY-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAGM2D2"
    with open("key", "w") as key_file, open("input", "wb") as sparse:
        key_file.write(key)
        sparse.truncate(size)
    options = ["--key-file", "key", "--engine", engine, "-q", "-o", "-"]
    sealer = subprocess.Popen([PROGRAM, "encrypt", "input", *options], stdout=subprocess.PIPE)
    opener = subprocess.Popen(
        [PROGRAM, "decrypt", "-", *options], stdin=sealer.stdout, stdout=subprocess.DEVNULL
    )
    sealer.stdout.close()
    peaks = []
    for process in (sealer, opener):
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        assert status == 0
        peaks.append(usage.ru_maxrss)
    return peaks


def test_ten_times_the_data_takes_the_same_memory(engine):
    small = peak_kib_of_a_round_trip(512 * MIB, engine)
    large = peak_kib_of_a_round_trip(5120 * MIB, engine)
    for before, after in zip(small, large, strict=True):
        assert after < 1.1 * before
