"""`warpseal.open`, and the kinds of file that it gives."""

import errno
import io
import operator
import os
import sys
import threading
import warnings
import weakref
from types import TracebackType
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack, overload

from . import _native, _opening
from ._errors import Error
from ._opening import NewSecrets, Path, Readable, Secrets, Writable

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

_CHUNK_BYTES = 16384
_WRITE_BYTES = 1 << 20


class _RawReader(io.RawIOBase):
    mode = "rb"

    def __init__(self, reader: _native.Reader, name: str) -> None:
        self.name = name
        self._reader: _native.Reader | None = reader
        self._position = 0

    def _open_reader(self) -> _native.Reader:
        if (reader := self._reader) is None:
            raise ValueError("I/O operation on closed file")
        return reader

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        size = self._open_reader().size
        bases = {os.SEEK_SET: 0, os.SEEK_CUR: self._position, os.SEEK_END: size}
        if whence not in bases:
            raise ValueError(f"whence value {whence} unsupported")
        if (position := bases[whence] + operator.index(offset)) < 0:
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        self._position = position
        return position

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        reader, view, start = self._open_reader(), memoryview(buffer).cast("B"), self._position
        end = start + len(view)
        # BufferedReader reads ahead. Stop at a chunk's end, so no unwanted chunk is decrypted.
        if end // _CHUNK_BYTES > start // _CHUNK_BYTES:
            end -= end % _CHUNK_BYTES
        if (count := min(end, reader.size) - start) <= 0:
            return 0
        reader.read_into(start, [view[:count]])
        self._position = start + count
        return count

    def readall(self) -> bytes:
        reader = self._open_reader()
        data = reader.read(self._position, reader.size)
        self._position += len(data)
        return data

    def close(self) -> None:
        self._reader = None
        super().close()


def file_for(reader: _native.Reader, name: str) -> io.BufferedReader:
    return io.BufferedReader(_RawReader(reader, name), _CHUNK_BYTES)


class Writer(io.BufferedIOBase):
    """Writes in order. The file appears when this is closed without error."""

    mode = "wb"

    def __init__(self, writer: _native.Writer, file: Path | Writable) -> None:
        self.name = _opening.name_of(file)
        self._file = file
        self._writer: _native.Writer | None = writer
        self._pending = bytearray()
        self._position = 0
        self._lock = threading.RLock()
        self._is_in_block = self._is_busy = self._spares_next_close = False
        self._failure = "an earlier write failed"
        self._exception_at_opening = sys.exception()
        _writers.add(self)

    def writable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._position

    def write(self, data: "ReadableBuffer", /) -> int:
        view = memoryview(data)
        view = view.cast("B") if view.c_contiguous and view.nbytes else memoryview(view.tobytes())
        with self._lock:
            self._refuse_reentry()
            if self.closed:
                raise ValueError("I/O operation on closed file")
            try:
                self._is_busy = True
                self._working_writer()
                if len(self._pending) + len(view) < _WRITE_BYTES:
                    self._pending += view
                else:
                    self._write_pending()
                    self._working_writer().write(view)
                self._position += len(view)
            except BaseException:
                self._writer = None  # Otherwise close() could commit a file with a gap in it.
                raise
            finally:
                self._is_busy = False
        return len(view)

    def close(self) -> None:
        """Commits the file. Inside a `with` block that waits until the block ends cleanly."""
        with self._lock:
            self._refuse_reentry()
            if self._spares_next_close:
                self._spares_next_close = False
            elif self._is_in_block:
                super().close()
            elif self.closed:
                return
            elif self._is_new_exception_passing():
                self._set_aside()
            else:
                self._commit()

    def _is_new_exception_passing(self) -> bool:
        """Detects a close during a new exception, as by `ZipFile` or a `finally` clause."""
        passing = sys.exception()
        if isinstance(passing, SystemExit) and not passing.code:
            return False
        return passing is not None and passing is not self._exception_at_opening

    def _set_aside(self) -> None:
        try:
            self._is_busy = True
            self._write_pending()
            kept = self._working_writer().set_aside()
        finally:
            self._is_busy = False
            self.discard()
        outcome = f"what was written is in {kept}" if kept else "it lacks its end"
        message = f"{self.name} was closed during an exception, and may be incomplete: {outcome}"
        warnings.warn(message, RuntimeWarning, stacklevel=3)

    def _commit(self) -> None:
        with self._lock:
            try:
                self._is_busy = True
                self._write_pending()
                self._working_writer().finish()
                self._publish()
            finally:
                self._is_busy = False
                self.discard()

    def _publish(self) -> None:
        _opening.flush(self._file)

    def discard(self) -> None:
        """Closes it without leaving a file. A file object is left with a truncated stream."""
        with self._lock:
            self._writer = None
            self._pending = bytearray()
            self._is_in_block = False
            self._exception_at_opening = None
            super().close()

    def __enter__(self) -> Self:
        self._is_in_block = True
        return super().__enter__()

    def __exit__(
        self,
        kind: type[BaseException] | None,
        exception: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        is_wanted, self._is_in_block = self._is_in_block and kind is None, False
        if is_wanted:
            self._commit()
        else:
            self.discard()

    def __del__(self) -> None:
        if self._writer is not None:
            message = f"{self.name} was never closed, so it was not written"
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        self.discard()

    def _dealloc_warn(self, wrapper: object) -> None:
        """Ignores the next close. Python's wrappers call this when they are garbage-collected."""
        self._spares_next_close = True

    def _refuse_reentry(self) -> None:
        if self._is_busy:
            raise RuntimeError(f"{self.name}: reentrant call, as from a signal handler")

    def _working_writer(self) -> _native.Writer:
        if self._writer is None:
            raise Error(f"{self.name}: it was not written: {self._failure}", "not_written")
        return self._writer

    def _write_pending(self) -> None:
        if self._pending:
            self._working_writer().write(self._pending)
            self._pending = bytearray()

    def _disown(self) -> None:
        """Stops a forked child from writing, which would reuse nonces, or deleting the file."""
        if self._writer is not None:
            _native.abandon(self._writer)
        self._writer, self._lock, self._is_busy = None, threading.RLock(), False
        self._failure = "only the process that opened it can write to it"


class TextWriter(io.TextIOWrapper):
    """Unlike a plain wrapper, it leaves no file if an exception leaves its block."""

    def __init__(self, writer: Writer, encoding: str, newline: str | None) -> None:
        super().__init__(writer, encoding, newline=newline)
        self.discard = writer.discard

    def __exit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        if kind is None:
            self.close()
        else:
            self.discard()

    def close(self) -> None:
        try:
            if not self.closed:
                self.flush()
        except BaseException:
            self.discard()
            raise
        super().close()

    def __del__(self) -> None:
        """Does nothing, so that the underlying `Writer` warns that it was never closed."""


_writers: weakref.WeakSet[Writer] = weakref.WeakSet()


def _disown_writers() -> None:
    for writer in _writers:
        writer._disown()


os.register_at_fork(after_in_child=_disown_writers)


@overload
def open(
    file: Path | Readable,
    mode: Literal["rb", "r"] = "rb",
    *,
    member: Path | None = None,
    **secrets: Unpack[Secrets],
) -> io.BufferedReader: ...
@overload
def open(
    file: Path | Writable, mode: Literal["wb", "w", "xb", "x"], **secrets: Unpack[NewSecrets]
) -> Writer: ...
@overload
def open(
    file: Path | Readable,
    mode: Literal["rt"],
    *,
    member: Path | None = None,
    encoding: str = "utf-8",
    newline: str | None = None,
    **secrets: Unpack[Secrets],
) -> io.TextIOWrapper: ...
@overload
def open(
    file: Path | Writable,
    mode: Literal["wt", "xt"],
    *,
    encoding: str = "utf-8",
    newline: str | None = None,
    **secrets: Unpack[NewSecrets],
) -> TextWriter: ...
def open(
    file: Any, mode: str = "rb", *, member: Path | None = None, **secrets: Any
) -> io.BufferedReader | Writer | io.TextIOWrapper:
    """Opens a .wseal file, given as a path or a binary file object, as a binary file.

    Reading is seekable, and checks each chunk before giving any of it. `member` names one file of
    an encrypted folder. A file that is written appears when it is closed without error; "xb"
    refuses to replace one. A file object is used from where it stands, and is left open. "rt",
    "wt" and "xt" give text, and take `encoding` and `newline`.

    The secrets are `passphrase`, `key_file` and `identity`; writing also takes `recipients` and
    `kdf`.
    """
    if mode in ("rt", "wt", "xt"):
        encoding, newline = secrets.pop("encoding", "utf-8"), secrets.pop("newline", None)
        binary: Any = open(file, mode[0], member=member, **secrets)  # type: ignore[call-overload]
        if mode == "rt":
            return io.TextIOWrapper(binary, encoding, newline=newline)
        return TextWriter(binary, encoding, newline)
    if mode in ("rb", "r"):
        reader = _opening.open_reader(file, member, secrets)  # type: ignore[arg-type]
        return file_for(reader, _opening.name_of(file))
    if mode not in ("wb", "w", "xb", "x"):
        raise ValueError(f"mode must be 'rb', 'wb', 'xb', 'rt', 'wt' or 'xt', not {mode!r}")
    if member is not None:
        raise ValueError("member is only for reading")
    return Writer(_opening.open_writer(file, mode[0] == "w", secrets), file)  # type: ignore[arg-type]
