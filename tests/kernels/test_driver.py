"""What the program says of a driver that it cannot use. A small library plays the driver."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from support.product import PROGRAM, warpseal


@pytest.mark.parametrize(
    ("version", "version_status", "status", "words"),
    [
        (11080, 0, 0, "the NVIDIA driver is too old"),
        (0, 34, 34, "no NVIDIA GPU was found"),  # The toolkit's stub.
        (99000, 0, 100, "no NVIDIA GPU was found"),
        (99000, 0, 0, "no NVIDIA GPU was found"),  # It starts, and counts none.
        (99000, 0, 2, "the GPU has no free memory"),
        (99000, 0, 803, "does not match its kernel module"),
        (99000, 0, 999, "the GPU failed: CUDA error 999"),
    ],
)
def test_an_unusable_driver_is_explained(version, version_status, status, words):
    program = Path(PROGRAM).read_bytes()
    if b"libcuda.so.1" not in program:
        pytest.skip("needs a build for Linux with CUDA")
    calls = {name.decode() for name in re.findall(rb"\0(cu[A-Z]\w+)(?=\0)", program)}
    source = f"int cuDriverGetVersion(int* v) {{ *v = {version}; return {version_status}; }}"
    for name in calls - {"cuDriverGetVersion"}:
        source += f"int {name}(void) {{ return {status}; }}"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-xc", "-", "-o", "libcuda.so.1"],
        input=source.encode(),
        check=True,
    )
    done = warpseal("devices", "--json", env={**os.environ, "LD_LIBRARY_PATH": os.getcwd()})
    assert words in json.loads(done.stdout)["reason"]
