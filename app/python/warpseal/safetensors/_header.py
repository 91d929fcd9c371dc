"""The safetensors format: a length, a JSON header, and then the tensors' bytes end to end."""

import functools
import json
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from .. import _native
from .._errors import Damaged

MOST_HEADER_BYTES = 100_000_000  # safetensors' own limit.

# Bits per element of each dtype, in safetensors' storage order, which keeps every tensor aligned.
BITS = {
    **dict.fromkeys(["U64", "I64", "F64", "C64"], 64),
    **dict.fromkeys(["F32", "U32", "I32"], 32),
    **dict.fromkeys(["BF16", "F16", "U16", "I16"], 16),
    **dict.fromkeys(["F8_E5M2FNUZ", "F8_E4M3FNUZ", "F8_E8M0", "F8_E4M3", "F8_E5M2", "I8", "U8"], 8),
    **dict.fromkeys(["F6_E3M2", "F6_E2M3"], 6),
    "F4": 4,
    "BOOL": 8,
}
# The dtypes' names, which PyTorch, NumPy and ml_dtypes all share.
DTYPE_NAMES = {
    **{f"F{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"I{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"U{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    "BOOL": "bool",
    "C64": "complex64",
    "BF16": "bfloat16",
    "F8_E4M3": "float8_e4m3fn",
    "F8_E4M3FNUZ": "float8_e4m3fnuz",
    "F8_E5M2": "float8_e5m2",
    "F8_E5M2FNUZ": "float8_e5m2fnuz",
    "F8_E8M0": "float8_e8m0fnu",
}


class Entry(NamedTuple):
    """One tensor. `start` and `end` count from the beginning of the content."""

    start: int
    end: int
    name: str
    dtype: str
    shape: list[int]


class Header(NamedTuple):
    entries: dict[str, Entry]  # In the order of their bytes.
    metadata: dict[str, str] | None


def read_header(reader: _native.Reader, file_name: str) -> Header:
    length = int.from_bytes(reader.read(0, 8), "little")
    fits = 8 + length <= reader.size and length <= MOST_HEADER_BYTES
    text = reader.read(8, length) if fits else None
    try:
        if text is None:
            raise ValueError("it does not begin with the length of a header")
        return _parse(text, reader.size)
    except (ValueError, RecursionError) as error:
        message = f"{file_name}: its content is no valid safetensors file: {error}"
        raise Damaged(message, "bad_safetensors") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a name stands twice in its header")
    return fields


def _is_text_map(value: object) -> bool:
    return isinstance(value, Mapping) and all(
        isinstance(key, str) and isinstance(text, str) for key, text in value.items()
    )


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 63


# A model repeats a few shapes thousands of times. `typed` keeps True and 1.0 apart from 1.
@functools.lru_cache(typed=True)
def _elements_of(*shape: Any) -> int | None:
    """Returns None for a shape that no tensor can have."""
    if len(shape) > 64 or not all(map(_is_count, shape)):
        return None
    # Even an empty tensor's strides must fit into 64 bits.
    return None if math.prod(filter(None, shape)) >> 60 else math.prod(shape)


def _parse(text: bytes, size: int) -> Header:
    fields = json.loads(text.decode(), object_pairs_hook=_without_repeats)
    if not isinstance(fields, dict):
        raise ValueError("its header is not a JSON object")
    metadata = fields.pop("__metadata__", None)
    if metadata is not None and not _is_text_map(metadata):
        raise ValueError("its metadata is not all text")
    position = 8 + len(text)
    entries = sorted(_parse_entry(name, field, position) for name, field in fields.items())
    for entry in entries:
        if entry.start != position:
            raise ValueError(f"{entry.name!r} does not begin where the tensor before it ends")
        position = entry.end
    if position != size:
        raise ValueError(f"its header describes {position} bytes, and there are {size}")
    return Header({entry.name: entry for entry in entries}, metadata)


def _parse_entry(name: str, field: Any, base: int) -> Entry:
    if not isinstance(field, dict):
        raise ValueError(f"{name!r} is not a tensor")
    dtype, shape, offsets = field.get("dtype"), field.get("shape", 0), field.get("data_offsets", 0)
    if not isinstance(dtype, str) or dtype not in BITS:
        raise ValueError(f"{name!r} has an unknown dtype")
    start, end = offsets if type(offsets) is list and len(offsets) == 2 else (None, None)
    if type(start) is not int or type(end) is not int or not 0 <= start <= end:
        raise ValueError(f"{name!r} has no valid offsets")
    try:
        elements = _elements_of(*shape) if type(shape) is list else None
    except TypeError:  # The cache cannot take a list or an object within the shape.
        elements = None
    if elements is None:
        raise ValueError(f"{name!r} has no valid shape")
    if elements * BITS[dtype] != 8 * (end - start):
        raise ValueError(f"the shape of {name!r} disagrees with its offsets")
    return Entry(base + start, base + end, name, dtype, shape)


def lay_out(
    tensors: Mapping[str, tuple[str, list[int]]], metadata: Mapping[str, str] | None
) -> tuple[bytes, list[str]]:
    """Returns the header and the tensors' storage order, given each one's dtype and shape."""
    if metadata is not None and not _is_text_map(metadata):
        raise TypeError("metadata must map str to str")
    if "__metadata__" in tensors or not all(isinstance(name, str) for name in tensors):
        raise ValueError("a tensor's name must be a str other than '__metadata__'")
    fields: dict[str, object] = {} if metadata is None else {"__metadata__": dict(metadata)}
    rank = {dtype: place for place, dtype in enumerate(BITS)}
    names = sorted(tensors, key=lambda name: (rank[tensors[name][0]], name))
    end = 0
    for name in names:
        dtype, shape = tensors[name]
        start, end = end, end + math.prod(shape) * BITS[dtype] // 8
        fields[name] = {"dtype": dtype, "shape": shape, "data_offsets": [start, end]}
    text = json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode()
    text += b" " * (-len(text) % 8)
    if len(text) > MOST_HEADER_BYTES:
        raise ValueError("the names and metadata take more than the 100 MB that safetensors allows")
    return len(text).to_bytes(8, "little") + text, names
