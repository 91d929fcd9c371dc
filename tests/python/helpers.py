"""What the Python module's tests share. They need the `workspace` fixture."""

import contextlib
import io
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from support import product
from support.messages import entry_for

CHUNK = 16384
MIB = 1 << 20
KEY = {"key_file": str(product.ROOT / "tests/data/v1/recovery.key")}


@contextlib.contextmanager
def raises_code(kind, code, match=None):
    """Expects an error of the native module. `match` is for a value in it, such as a file name."""
    assert entry_for(code).is_error
    with pytest.raises(kind, match=match) as caught:
        yield caught
    assert caught.value.error_code == code


def sealed(content, name="file"):
    """Encrypted by the command line."""
    Path(name).write_bytes(content)
    return seal(name)


def seal(name, *options):
    product.warpseal("encrypt", "--force", "--key-file", KEY["key_file"], name, *options)
    return Path(f"{name}.wseal")


def unsealed(path, expect=0):
    command = ["decrypt", "--key-file", KEY["key_file"], path, "-o", "-"]
    return product.warpseal(*command, expect=expect).stdout


def damage(path, content_offset):
    with open(path, "r+b") as file:
        file.seek(1024 + content_offset // CHUNK * (CHUNK + 16) + content_offset % CHUNK)
        byte = file.read(1)[0]
        file.seek(-1, 1)
        file.write(bytes([byte ^ 1]))


def in_new_python(code, **options):
    code = f"import warpseal\nKEY = {KEY!r}\n{code}"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=120, **options
    )
    assert done.returncode == 0, (done.returncode, done.stderr)
    return done.stdout


def need_card():
    if not torch.cuda.is_available():
        pytest.skip("needs a GPU, and a PyTorch that uses it")


def raw(tensor):
    return tensor.reshape(-1).view(torch.uint8).cpu() if tensor.numel() else torch.empty(0)


def assert_same(found, expected, device="cpu"):
    """Bit for bit, NaNs too."""
    assert found.keys() == expected.keys()
    for name, tensor in expected.items():
        assert (found[name].dtype, found[name].shape) == (tensor.dtype, tensor.shape), name
        assert found[name].device.type == device
        assert torch.equal(raw(found[name]), raw(tensor.contiguous())), name


class Counting(io.BytesIO):
    bytes_read = 0

    def read(self, size=-1):
        data = super().read(size)
        self.bytes_read += len(data)
        return data
