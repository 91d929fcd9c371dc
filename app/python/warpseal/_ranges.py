"""Reads any range of a file object, for the native module."""

import copy
import io
import os
import shutil
import sys
import tempfile
import threading
import weakref
from typing import Any

from ._errors import Error


def _has_descriptor(file: Any) -> bool:
    try:
        return bool(file.fileno() >= 0)
    except (AttributeError, OSError):
        return False


class _FileRanges:
    """Reads any range of a file object. Offsets count from its position when it was given."""

    def __init__(self, file: Any, name: str) -> None:
        if not (hasattr(file, "seek") and getattr(file, "seekable", lambda: True)()):
            stream, file = file, tempfile.TemporaryFile()  # noqa: SIM115
            weakref.finalize(self, file.close)
            shutil.copyfileobj(stream, file)  # Only ciphertext reaches the disk.
            file.seek(0)
        self._file = file
        self._name = name
        self._process = os.getpid()
        # One for each process: a fork may copy a held lock.
        self._locks: dict[int, threading.Lock] = {}
        self._start: int = file.tell()
        file.seek(0, os.SEEK_END)
        self.size: int = max(file.tell() - self._start, 0)
        # Forked processes share a descriptor's position, so a real file is read with pread.
        buffered = type(file) in (io.BufferedReader, io.BufferedRandom)
        self._is_true_file = type(file.raw if buffered else file) is io.FileIO

    def __call__(self, offset: int, count: int) -> bytes:
        pieces = []
        while count and (piece := self._read_some(self._start + offset, count)):
            pieces.append(piece)
            offset, count = offset + len(piece), max(count - len(piece), 0)
        return b"".join(pieces)

    def _read_some(self, offset: int, count: int) -> bytes | None:
        if self._is_true_file:
            return os.pread(self._file.fileno(), count, offset)
        if os.getpid() != self._process and _has_descriptor(self._file):
            raise Error(
                f"{self._name}: forked processes would share this file object's position. "
                "Open it in the worker, or give a path.",
                "shared_file_position",
            )
        with self._locks.setdefault(os.getpid(), threading.Lock()):
            self._file.seek(offset)
            piece: bytes | None = self._file.read(count)
            return piece


class _RemoteRanges:
    """Reads one of fsspec's files past its own cache, which fetches up to 50 MiB for any read.

    This one fetches little at first, and twice as much each time that reading goes on in order.
    """

    _LEAST_BYTES = 64 << 10
    _MOST_BYTES = 16 << 20
    _MOST_BLOCKS = 3

    def __init__(self, file: Any) -> None:
        self._filesystem, self._path, self._process = file.fs, file.path, os.getpid()
        self._start: int = file.tell()
        self.size: int = max(file.size - self._start, 0)
        self._blocks: list[tuple[int, bytes]] = []  # With their offsets, the latest first.

    def __call__(self, offset: int, count: int) -> bytes:
        end = min(offset + count, self.size)
        if offset >= end:
            return b""
        ahead = self._LEAST_BYTES
        for start, block in self._blocks:
            if start <= offset and end <= start + len(block):
                return block[offset - start : end - start]
            # Larger reads come from several threads, and not in order.
            if start <= offset <= start + len(block) and count < 1 << 20:
                ahead = max(ahead, min(2 * len(block), self._MOST_BYTES))
        if self._process != os.getpid():
            # A forked worker needs connections of its own, which a copy makes.
            self._filesystem, self._process = copy.copy(self._filesystem), os.getpid()
        last = min(max(end, offset + ahead), self.size)
        fetched: bytes = self._filesystem.cat_file(
            self._path, start=self._start + offset, end=self._start + last
        )
        self._blocks = [(offset, fetched), *self._blocks][: self._MOST_BLOCKS]
        return fetched[: end - offset]


def ranges_of(file: Any, name: str) -> _FileRanges | _RemoteRanges:
    fsspec = sys.modules.get("fsspec.spec")
    if fsspec and isinstance(file, fsspec.AbstractBufferedFile) and file.size:
        return _RemoteRanges(file)
    return _FileRanges(file, name)
