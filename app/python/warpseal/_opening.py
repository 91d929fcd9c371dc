"""Makes a native reader or writer from a path or a file object, and its secrets."""

import errno
import io
import os
import shutil
import stat
import tempfile
import threading
import warnings
import weakref
from collections.abc import Callable, Iterable
from typing import Any, Literal, Protocol, TypedDict

from . import _native
from ._errors import Error


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | None: ...


class Writable(Protocol):
    def write(self, data: bytes, /) -> object: ...


Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]


class Secrets(TypedDict, total=False):
    passphrase: str | bytes | None
    key_file: Path | None
    identity: Path | None


class NewSecrets(Secrets, total=False):
    recipients: str | Iterable[str] | None
    kdf: Literal["fast", "normal", "strong"]


os.register_at_fork(after_in_child=_native.abandon_keys)


def _is_path(file: object) -> bool:
    return isinstance(file, str | bytes | os.PathLike)


def _whole_path(path: Path) -> str:
    """Makes the path absolute, so that "-" is an ordinary name and a later chdir has no effect."""
    text = os.fsdecode(path)
    if "\0" in text:
        raise ValueError("embedded null byte")
    return text if os.path.isabs(text) else os.path.join(os.getcwd(), text)


def name_of(file: object) -> str:
    name: Any = file if _is_path(file) else getattr(file, "name", None)
    return os.fsdecode(name) if _is_path(name) else f"<{type(file).__name__}>"


def keys_for(secrets: Secrets | NewSecrets, writes: bool) -> _native.Keys:
    given: dict[str, Any] = {name: value for name, value in secrets.items() if value is not None}
    if unknown := given.keys() - (NewSecrets if writes else Secrets).__optional_keys__:
        name = min(unknown)
        raise TypeError(f"{name!r} is not a keyword for {'writing' if writes else 'reading'}")
    passphrase, recipients = given.get("passphrase"), given.get("recipients", [])
    recipients = [recipients] if isinstance(recipients, str) else list(recipients)
    if not all(isinstance(recipient, str) for recipient in recipients):
        raise TypeError("recipients must be a str, or a list of them")
    if not isinstance(passphrase, str | bytes | None):
        raise TypeError("passphrase must be str or bytes")
    if not recipients and not given.keys() - {"recipients", "kdf"}:
        others = ", identity or recipients" if writes else " or identity"
        raise TypeError(f"a secret is needed: passphrase, key_file{others}")
    return _native.Keys.of(
        # Not strict, since a UnicodeEncodeError would contain the passphrase.
        passphrase.encode(errors="surrogatepass") if isinstance(passphrase, str) else passphrase,
        _whole_path(given["key_file"]) if "key_file" in given else None,
        _whole_path(given["identity"]) if "identity" in given else None,
        recipients,
        given.get("kdf", "normal") if writes else None,
    )


def _check_binary(file: object, method: str) -> None:
    if isinstance(file, io.TextIOBase) or not hasattr(file, method):
        raise TypeError(f"expected a path or a binary file object, not {type(file).__name__}")


def _has_descriptor(file: Any) -> bool:
    try:
        return bool(file.fileno() >= 0)
    except (AttributeError, OSError):
        return False


class _Ranges:
    """Reads any range of a file object. Offsets count from its position when it was given."""

    def __init__(self, file: Any) -> None:
        if not (hasattr(file, "seek") and getattr(file, "seekable", lambda: True)()):
            stream, file = file, tempfile.TemporaryFile()  # noqa: SIM115
            weakref.finalize(self, file.close)
            shutil.copyfileobj(stream, file)  # Only ciphertext reaches the disk.
            file.seek(0)
        self._file = file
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
                f"{name_of(self._file)}: forked processes would share this file object's position. "
                "Open it in the worker, or give a path.",
                "shared_file_position",
            )
        with self._locks.setdefault(os.getpid(), threading.Lock()):
            self._file.seek(offset)
            piece: bytes | None = self._file.read(count)
            return piece


def _is_pipe(path: str) -> bool:
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return False  # It may be the name of a set of volumes.
    if stat.S_ISDIR(mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)
    return stat.S_ISFIFO(mode)


def open_reader(file: Any, member: Path | None, secrets: Secrets) -> _native.Reader:
    keys = keys_for(secrets, writes=False)
    member_name = None if member is None else os.fsencode(member)
    if _is_path(file) and not _is_pipe(path := _whole_path(file)):
        reader = _native.Reader(path, keys, member_name)
    else:
        if _is_path(file):
            with open(file, "rb") as pipe:
                ranges = _Ranges(pipe)
        else:
            _check_binary(file, "read")
            ranges = _Ranges(file)
        reader = _native.Reader(ranges, ranges.size, os.fsencode(name_of(file)), keys, member_name)
    for notice in reader.take_notices():
        warnings.warn(os.fsdecode(notice), stacklevel=3)
    return reader


def _writing_all_to(file: Any) -> Callable[[bytes], None]:
    def write(data: bytes) -> None:
        while data:
            count = file.write(data)
            if count == 0 or (count is None and isinstance(file, io.RawIOBase)):
                raise BlockingIOError(errno.EAGAIN, "the file object takes no more bytes")
            data = b"" if count is None else data[count:]

    return write


def open_writer(file: Any, replace: bool, secrets: NewSecrets) -> _native.Writer:
    keys = keys_for(secrets, writes=True)
    if not _is_path(file):
        _check_binary(file, "write")
        return _native.Writer(_writing_all_to(file), keys)
    path = _whole_path(file)
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)
    mode = os.stat(path).st_mode & 0o777 if os.path.isfile(path) else 0o600
    return _native.Writer(path, keys, replace, mode)


def flush(file: object) -> None:
    if not _is_path(file) and hasattr(file, "flush"):
        file.flush()
