"""Tensors as NumPy's arrays."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np

from .. import _native
from ._header import DTYPE_NAMES, Entry

_CODES = {name: code for code, name in DTYPE_NAMES.items()}


def _dtype_of(entry: Entry) -> Any:
    if entry.dtype not in DTYPE_NAMES:
        raise TypeError(f"{entry.name!r} is {entry.dtype}, which NumPy has no dtype for")
    if not entry.dtype.startswith(("BF", "F8")):
        return np.dtype(DTYPE_NAMES[entry.dtype])
    try:
        return np.dtype(getattr(import_module("ml_dtypes"), DTYPE_NAMES[entry.dtype]))
    except ImportError:
        raise TypeError(f"{entry.name!r} is {entry.dtype}: NumPy needs ml_dtypes for it") from None


def _bytes_of(array: Any) -> Any:
    return array.reshape(-1).view(np.uint8)


def device_for(device: object) -> str:
    if str(device) != "cpu":
        raise ValueError(f"NumPy's arrays cannot lie on {device!r}")
    return "cpu"


def prepare(reader: _native.Reader, device: str) -> None:
    """Does nothing, since there is no card to start."""


def load(reader: _native.Reader, entries: Sequence[Entry], device: str) -> list[Any]:
    """Returns an array for each entry. The entries must be adjacent in the file."""
    arrays = [np.empty(entry.shape, _dtype_of(entry)) for entry in entries]
    try:
        reader.read_into(entries[0].start, [_bytes_of(array) for array in arrays if array.size])
    except BaseException:
        arrays.clear()  # Otherwise a traceback would keep them alive.
        raise
    return arrays


def own_copy(part: Any, whole: Any) -> Any:
    return (
        part if part.size == whole.size and part.flags.c_contiguous else np.array(part, order="C")
    )


def describe(name: str, array: Any) -> tuple[str, list[int]]:
    if array.dtype.name not in _CODES:
        raise TypeError(f"{name!r} is {array.dtype}, which safetensors cannot hold")
    return _CODES[array.dtype.name], list(array.shape)


def for_saving(arrays: Sequence[Any]) -> list[object]:
    little = (np.ascontiguousarray(array, array.dtype.newbyteorder("<")) for array in arrays)
    return [_bytes_of(array) for array in little]
