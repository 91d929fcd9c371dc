"""Loads and saves encrypted models, with the calls of the safetensors package.

A model is a .wseal file whose content is a safetensors file. On an NVIDIA card only ciphertext
crosses the link. The secrets are the keywords of `warpseal.open`.
"""

import math
import numbers
import operator
import os
import sys
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self, Unpack

from .. import _native, _opening
from .._archive import Archive
from .._errors import Damaged, Error
from .._files import open as open_file
from .._opening import NewSecrets, Path, Readable, Secrets, Writable
from ._header import BITS, Entry, lay_out, read_header
from ._read_ahead import ReadAhead
from ._shards import find_shards

if TYPE_CHECKING:
    import torch

__all__ = ["load_file", "load_shards", "safe_open", "save_file"]

_FRAMEWORKS = {"pt": "torch", "torch": "torch", "pytorch": "torch", "np": "numpy", "numpy": "numpy"}


def _adapter(library: str) -> ModuleType:
    return import_module(f"{__name__}._{library}")


def _reader_for(
    file: Path | Readable | Archive, member: Path | None, secrets: Secrets
) -> _native.Reader:
    if isinstance(file, Archive):
        if member is not None:
            return file._members.open(os.fsencode(member))
    else:
        opened = _opening.unlock(file, secrets)
        if member is not None:
            return opened.member(os.fsencode(member))
        if not opened.is_archive:
            return opened.content()
    raise Error(
        f"{_opening.name_of(file)}: it holds named files. Name the model with member=, or use "
        "load_shards.",
        "member_needed",
    )


class safe_open:
    """Opens a model, and decrypts tensors as they are asked for.

    `framework` is "pt" or "np". `member` names a model inside an encrypted folder. `backend` is
    taken for safetensors' sake, and changes nothing.
    """

    def __init__(
        self,
        filename: Path | Readable | Archive,
        framework: str = "pt",
        device: "str | int | torch.device | None" = "cpu",
        *,
        member: Path | None = None,
        backend: str = "pread",
        **secrets: Unpack[Secrets],
    ) -> None:
        if framework not in _FRAMEWORKS:
            raise ValueError(f"framework must be 'pt' or 'np', not {framework!r}")
        self._adapter = _adapter(_FRAMEWORKS[framework])
        self._device = self._adapter.device_for("cpu" if device is None else device)
        self._name = _opening.name_of(filename)
        reader = _reader_for(filename, member, secrets)
        self._adapter.prepare(reader, self._device)
        self._entries, self._metadata = read_header(reader, self._name)
        self._reader: _native.Reader | None = reader
        self._read_ahead = ReadAhead(list(self._entries.values()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._reader = None
        self._read_ahead.clear()

    def keys(self) -> list[str]:
        return sorted(self._entries)

    def offset_keys(self) -> list[str]:
        """Returns the names in the order in which the tensors are stored."""
        return list(self._entries)

    def metadata(self) -> dict[str, str] | None:
        return None if self._metadata is None else dict(self._metadata)

    def get_tensor(self, name: str) -> Any:
        return self._read_ahead.take(self._entry(name), self._load)

    def get_tensors(self) -> dict[str, Any]:
        """Loads all tensors in one pass, which is quicker than one by one."""
        return dict(zip(self._entries, self._load(list(self._entries.values())), strict=True))

    def get_slice(self, name: str) -> "Slice":
        return Slice(self, self._entry(name))

    def _entry(self, name: str) -> Entry:
        if name not in self._entries:
            raise KeyError(f"{self._name} has no tensor {name!r}")
        return self._entries[name]

    def _load(self, entries: list[Entry]) -> list[Any]:
        if (reader := self._reader) is None:
            raise ValueError(f"{self._name} is closed")
        return self._adapter.load(reader, entries, self._device) if entries else []


class Slice:
    """A tensor that is not read yet. Indexing it reads only the rows that the first index spans."""

    def __init__(self, model: safe_open, entry: Entry) -> None:
        self._model = model
        self._entry = entry

    def get_shape(self) -> list[int]:
        return list(self._entry.shape)

    def get_dtype(self) -> str:
        return self._entry.dtype

    def __getitem__(self, index: Any) -> Any:
        entry, indices = self._entry, index if isinstance(index, tuple) else (index,)
        # With elements of less than a byte, rows may not begin on a byte. Then read them all.
        if indices and entry.shape and math.prod(entry.shape[1:]) * BITS[entry.dtype] % 8 == 0:
            entry, first = _narrowed(entry, indices[0])
            indices = (first, *indices[1:])
        rows = self._model._load([entry])[0]
        return self._model._adapter.own_copy(rows[indices], rows)


def _narrowed(entry: Entry, index: Any) -> tuple[Entry, Any]:
    """Returns the entry cut to the rows that `index` spans, and the index within those rows."""
    count = entry.shape[0]
    if isinstance(index, slice):
        picked = range(count)[index]
        low, high = (
            (min(picked[0], picked[-1]), max(picked[0], picked[-1]) + 1) if picked else (0, 0)
        )
        index = slice(None, None, picked.step)
    elif isinstance(index, numbers.Integral) and not isinstance(index, bool):
        if not -count <= (row := operator.index(index)) < count:
            raise IndexError(f"index {row} is out of bounds for the {count} rows of {entry.name!r}")
        low, high, index = row % count, row % count + 1, 0
    else:
        return entry, index
    row_bytes = (entry.end - entry.start) // max(count, 1)
    start, end = entry.start + low * row_bytes, entry.start + high * row_bytes
    return entry._replace(start=start, end=end, shape=[high - low, *entry.shape[1:]]), index


def load_file(
    filename: Path | Readable | Archive,
    device: "str | int | torch.device | None" = "cpu",
    *,
    framework: str = "pt",
    member: Path | None = None,
    backend: str = "pread",
    **secrets: Unpack[Secrets],
) -> dict[str, Any]:
    """Returns every tensor of a model, authenticated and ready for use on any CUDA stream."""
    with safe_open(filename, framework, device, member=member, **secrets) as model:
        return model.get_tensors()


def load_shards(
    filename: Path | Readable | Archive,
    device: "str | int | torch.device | None" = "cpu",
    *,
    framework: str = "pt",
    member: Path | None = None,
    **secrets: Unpack[Secrets],
) -> dict[str, Any]:
    """Returns every tensor of a model in an encrypted folder, from the shards that its index names.

    `member` names the index, or the folder that holds it, if there are several models.
    """
    archive = filename if isinstance(filename, Archive) else Archive(filename, **secrets)
    tensors: dict[str, Any] = {}
    try:
        for shard, names in find_shards(archive, member).items():
            with safe_open(archive, framework, device, member=shard) as model:
                if missing := set(names or []).difference(model.keys()):
                    message = (
                        f"{archive.name}: {shard} lacks {min(missing)!r}, which the index names"
                    )
                    raise Damaged(message, "bad_safetensors")
                tensors |= {
                    name: tensor
                    for name, tensor in model.get_tensors().items()
                    if names is None or name in names
                }
    except BaseException:
        tensors.clear()  # Otherwise a traceback would keep them alive.
        raise
    return tensors


def _library_of(tensors: Mapping[str, Any]) -> str:
    for library, kind in (("torch", "Tensor"), ("numpy", "ndarray")):
        module = sys.modules.get(library)
        if module and all(isinstance(each, getattr(module, kind)) for each in tensors.values()):
            return library
    raise TypeError("the values must all be PyTorch's tensors, or all be NumPy's arrays")


def save_file(
    tensors: Mapping[str, Any],
    filename: Path | Writable,
    metadata: Mapping[str, str] | None = None,
    **secrets: Unpack[NewSecrets],
) -> None:
    """Writes a model, which appears only when whole. Tensors on a card are encrypted there."""
    if not isinstance(tensors, Mapping):
        raise TypeError(f"expected a dict of tensors, not {type(tensors).__name__}")
    if not tensors:
        with open_file(filename, "wb", **secrets) as file:
            file.write(lay_out({}, metadata)[0])
        return
    adapter = _adapter(_library_of(tensors))
    described = {name: adapter.describe(name, tensor) for name, tensor in tensors.items()}
    header, names = lay_out(described, metadata)
    writer = _opening.open_writer(filename, True, secrets)
    try:
        filled = [tensors[name] for name in names if 0 not in described[name][1]]
        writer.write_whole([header, *adapter.for_saving(filled)])
    finally:
        del writer  # Otherwise a traceback would keep it, and its unfinished file, alive.
    _opening.flush(filename)
