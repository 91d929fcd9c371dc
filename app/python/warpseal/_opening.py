"""Makes a native reader or writer from a path or a file object, and its secrets."""

import errno
import io
import os
import stat
import warnings
from collections.abc import Callable, Iterable
from typing import Any, Literal, Protocol, TypedDict, TypeGuard, cast

from . import _native
from ._ranges import ranges_of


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


def is_path(file: object) -> TypeGuard[Path]:
    return isinstance(file, str | bytes | os.PathLike)


def whole_path(path: Path) -> str:
    """Makes the path absolute, so that "-" is an ordinary name and a later chdir has no effect."""
    text = os.fsdecode(path)
    if "\0" in text:
        raise ValueError("embedded null byte")
    return text if os.path.isabs(text) else os.path.join(os.getcwd(), text)


def name_of(file: object) -> str:
    name: Any = file if is_path(file) else getattr(file, "name", getattr(file, "path", None))
    return os.fsdecode(name) if is_path(name) else f"<{type(file).__name__}>"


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
        whole_path(given["key_file"]) if "key_file" in given else None,
        whole_path(given["identity"]) if "identity" in given else None,
        recipients,
        given.get("kdf", "normal") if writes else None,
    )


def _check_binary(file: object, method: str) -> None:
    if isinstance(file, io.TextIOBase) or not hasattr(file, method):
        raise TypeError(f"expected a path or a binary file object, not {type(file).__name__}")


def _is_pipe(path: str) -> bool:
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return False  # It may be the name of a set of volumes.
    if stat.S_ISDIR(mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)
    return stat.S_ISFIFO(mode)


def unlock(file: Any, secrets: Secrets) -> _native.OpenedFile:
    keys = keys_for(secrets, writes=False)
    if is_path(file) and not _is_pipe(path := whole_path(file)):
        opened = _native.OpenedFile(path, keys)
    else:
        name = name_of(file)
        if is_path(file):
            with open(file, "rb") as pipe:
                ranges = ranges_of(pipe, name)
        else:
            _check_binary(file, "read")
            ranges = ranges_of(file, name)
        opened = _native.OpenedFile(ranges, ranges.size, os.fsencode(name), keys)
    for notice in opened.take_notices():
        warnings.warn(notice, stacklevel=4)
    return opened


def open_reader(file: Any, member: Path | None, secrets: Secrets) -> _native.Reader:
    opened = unlock(file, secrets)
    return opened.content() if member is None else opened.member(os.fsencode(member))


def with_whole_paths(secrets: Secrets) -> Secrets:
    given: dict[str, Any] = {name: value for name, value in secrets.items() if value is not None}
    for name in given.keys() & {"key_file", "identity"}:
        given[name] = whole_path(given[name])
    return cast(Secrets, given)


def refuse_to_pickle_passphrase(secrets: Secrets) -> None:
    if secrets.get("passphrase") is not None:
        raise TypeError(
            "a pickle would hold the passphrase. Use key_file or identity, or open it in the worker"
        )


def writing_all_to(file: Any) -> Callable[[bytes], None]:
    def write(data: bytes) -> None:
        while data:
            count = file.write(data)
            if count == 0 or (count is None and isinstance(file, io.RawIOBase)):
                raise BlockingIOError(errno.EAGAIN, "the file object takes no more bytes")
            data = b"" if count is None else data[count:]

    return write


def open_writer(file: Any, replace: bool, secrets: NewSecrets) -> _native.Writer:
    keys = keys_for(secrets, writes=True)
    if not is_path(file):
        _check_binary(file, "write")
        return _native.Writer(writing_all_to(file), keys)
    path = whole_path(file)
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)
    mode = os.stat(path).st_mode & 0o777 if os.path.isfile(path) else 0o600
    return _native.Writer(path, keys, replace, mode)


def flush(file: object) -> None:
    if not is_path(file) and hasattr(file, "flush"):
        file.flush()
