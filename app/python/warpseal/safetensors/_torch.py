"""Tensors as PyTorch's. Its allocator owns them, and they reach the core by DLPack."""

import contextlib
import functools
import threading
import traceback
import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Any

import torch
from torch.utils.dlpack import to_dlpack

from .. import _native
from .._errors import Error
from ._header import DTYPE_NAMES, Entry

_DTYPES = {
    code: getattr(torch, name)
    for code, name in (DTYPE_NAMES | {"F4": "float4_e2m1fn_x2"}).items()
    if hasattr(torch, name)
}
_CODES = {dtype: code for code, dtype in _DTYPES.items()}
_STAGE_BYTES = 64 << 20
_LEAST_CARD_BYTES = 1 << 20  # Below this, OpenSSL is quicker than a trip to the card.
_SMALL_BYTES = 1 << 20  # PyTorch allocates tensors up to this size from a separate pool.

_start_card = functools.cache(_native.start_card)


def _as_known_dtype(tensor: Any) -> Any:
    """Views one-byte types as uint8: some PyTorch releases cannot copy or export such floats."""
    return tensor.view(torch.uint8) if tensor.element_size() == 1 else tensor


def _empty(entry: Entry, device: Any) -> Any:
    shape = entry.shape
    if entry.dtype not in _DTYPES:
        raise TypeError(f"{entry.name!r} is {entry.dtype}, which this PyTorch has no dtype for")
    if entry.dtype == "F4":  # PyTorch counts them in pairs.
        if shape[-1] % 2:
            raise TypeError(f"{entry.name!r} is F4 with rows of odd length, which PyTorch lacks")
        shape = [*shape[:-1], shape[-1] // 2]
    return torch.empty(shape, dtype=_DTYPES[entry.dtype], device=device)


def _allocate(entries: Sequence[Entry], device: Any, tensors: list[Any]) -> None:
    """A model repeats a few shapes, and PyTorch makes a tensor like another quickest."""
    first_of_kind: dict[tuple[object, ...], Any] = {}
    for entry in entries:
        kind = (entry.dtype, *entry.shape)
        if kind in first_of_kind:
            tensors.append(torch.empty_like(first_of_kind[kind]))
        else:
            tensors.append(first_of_kind.setdefault(kind, _empty(entry, device)))


def _card_works(device: Any) -> bool:
    try:
        _start_card(device.index)
    except Error as error:
        warnings.warn(f"Warpseal is using the CPU: {error}", RuntimeWarning, stacklevel=2)
        return False
    return True


def device_for(device: Any) -> Any:
    device = torch.device("cuda", device) if isinstance(device, int) else torch.device(device)
    # Resolve a bare "cuda" now, to the current card of the thread that opens the model.
    return torch.empty(0, device=device).device


def prepare(reader: _native.Reader, device: Any) -> None:
    """Starts Warpseal's kernels on the card while the caller reads a large model's header."""

    def start() -> None:
        with contextlib.suppress(Error):  # The load meets it again, and warns.
            _start_card(device.index)

    if device.type == "cuda" and reader.size >= _STAGE_BYTES and reader.suits_card:
        threading.Thread(target=start).start()


def load(reader: _native.Reader, entries: Sequence[Entry], device: Any) -> list[Any]:
    """Returns a tensor for each entry. The entries must be adjacent in the file."""
    tensors: list[Any] = []
    try:
        if device.type == "cuda":
            _reserve(entries, device)
        _allocate(entries, device, tensors)
        is_large = entries[-1].end - entries[0].start >= _LEAST_CARD_BYTES
        if device.type == "cuda" and is_large and reader.suits_card and _card_works(device):
            # The caller's queued kernels may still use the memory that these tensors were given.
            torch.cuda.current_stream(device).synchronize()
            reader.read_into(entries[0].start, _capsules(tensors))
        else:
            _fill(reader, entries[0].start, tensors, device)
    except BaseException as error:
        # A traceback would keep the tensors alive, and some may hold unauthenticated bytes.
        tensors.clear()
        traceback.clear_frames(error.__traceback__)
        if device.type == "cuda" and torch.cuda.is_initialized():
            torch.cuda.empty_cache()
        raise
    return tensors


def _reserve(entries: Sequence[Entry], device: Any) -> None:
    """Leaves one block in PyTorch's cache to cut the tensors from, so that little is wasted."""
    sizes = [size + -size % 512 for e in entries if (size := e.end - e.start) > _SMALL_BYTES]
    if len(sizes) > 1:
        with contextlib.suppress(torch.cuda.OutOfMemoryError):  # They may still fit one by one.
            torch.empty(sum(sizes), dtype=torch.uint8, device=device)


def _capsules(tensors: Sequence[Any]) -> list[object]:
    return [to_dlpack(_as_known_dtype(tensor)) for tensor in tensors if tensor.numel()]


def _fill(reader: _native.Reader, start: int, tensors: list[Any], device: Any) -> None:
    if device.type == "cpu":
        reader.read_into(start, _capsules(tensors))
    else:
        _fill_through_host(reader, start, [tensor for tensor in tensors if tensor.numel()])


def _fill_through_host(reader: _native.Reader, start: int, tensors: list[Any]) -> None:
    left = sum(tensor.nbytes for tensor in tensors)
    stage = torch.empty(min(left, _STAGE_BYTES), dtype=torch.uint8, device="cpu")
    ready = stage[:0]
    for tensor in tensors:
        target = tensor.view(-1).view(torch.uint8)
        while len(target):
            if not len(ready):
                ready = stage[:left]
                reader.read_into(start, [to_dlpack(ready)])
                start, left = start + len(ready), left - len(ready)
            count = min(len(target), len(ready))
            target[:count].copy_(ready[:count])
            target, ready = target[count:], ready[count:]
    stage.zero_()


def own_copy(part: Any, whole: Any) -> Any:
    if part.numel() == whole.numel() and part.is_contiguous():
        return part
    copy = _as_known_dtype(part).clone(memory_format=torch.contiguous_format).view(part.dtype)
    if copy.is_cuda:
        torch.cuda.current_stream(copy.device).synchronize()
    return copy


def describe(name: str, tensor: Any) -> tuple[str, list[int]]:
    if tensor.dtype not in _CODES:
        raise TypeError(f"{name!r} is {tensor.dtype}, which safetensors cannot hold")
    if (
        tensor.layout != torch.strided
        or tensor.is_meta
        or (tensor.numel() and not tensor.data_ptr())
    ):
        raise ValueError(f"{name!r} is not a dense tensor with data of its own")
    code, shape = _CODES[tensor.dtype], list(tensor.shape)
    if code == "F4":
        shape.append(2 * (shape.pop() if shape else 1))
    return code, shape


def for_saving(tensors: Sequence[Any]) -> list[object]:
    """Returns DLPack capsules. Tensors not on the card that holds most are copied to the host."""
    weights: Counter[Any] = Counter()
    for tensor in tensors:
        if tensor.is_cuda:
            weights[tensor.device] += tensor.nbytes
    card = next((device for device, _ in weights.most_common(1) if _card_works(device)), None)
    capsules = []
    for tensor in tensors:
        dense = _as_known_dtype(tensor.detach().resolve_conj().resolve_neg()).contiguous()
        capsules.append(to_dlpack(dense if dense.device == card else dense.cpu()))
    if card is not None:
        torch.cuda.current_stream(card).synchronize()
    return capsules
