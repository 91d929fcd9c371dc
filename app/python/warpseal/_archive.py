"""`warpseal.Archive`: an encrypted folder that is opened once."""

import contextlib
import functools
import io
import os
from collections.abc import Iterator
from typing import Any, Self, Unpack

from . import _folders, _native, _opening
from ._files import file_for
from ._opening import Path, Readable, Secrets


class Archive:
    """Lists and reads the members of an encrypted folder, from any thread or forked worker.

    It takes a path or a binary file object, and the secrets of `warpseal.open`. A file that is no
    archive has one member. With a path, and `key_file` or `identity`, it can be pickled.
    """

    def __init__(self, file: Path | Readable, **secrets: Unpack[Secrets]) -> None:
        self.name = _opening.name_of(file)
        self._opened: _native.Members | None = _opening.unlock(file, secrets).members()
        self._path = _opening.whole_path(file) if _opening.is_path(file) else None
        self._version = self._version_on_disk()
        self._secrets = _opening.with_whole_paths(secrets)

    def names(self) -> list[str]:
        """Returns the paths of all files, in the archive's order, without folders and links."""
        return self._members.file_names()

    def open(self, member: Path) -> io.BufferedReader:
        """Opens a member as a seekable binary file, which may outlive the archive."""
        return file_for(self._members.open(os.fsencode(member)), os.fsdecode(member))

    def read(self, member: Path) -> bytes:
        reader = self._members.open(os.fsencode(member))
        return reader.read(0, reader.size)

    @contextlib.contextmanager
    def as_folder(self) -> Iterator[str]:
        """Gives the path of a read-only folder for any program, with no plaintext on a disk.

        It shows the inside of a lone top-level folder, or else the members. That is a mount where
        there is FUSE, and otherwise a copy in memory, which is refused if it will not fit.
        """
        members = self._members
        with contextlib.ExitStack() as stack:
            folder = None
            # The mount opens the path anew, so that must still be the same file.
            if self._path is not None and self._version == self._version_on_disk():
                folder = stack.enter_context(_folders.mounted(self._path, self._secrets))
            yield folder or stack.enter_context(_folders.in_memory(members, self.name))

    def close(self) -> None:
        self._opened, self._secrets = None, {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        if self._path is None or self._opened is None:
            raise TypeError(f"{self.name}: only an open archive that has a path can be pickled")
        _opening.refuse_to_pickle_passphrase(self._secrets)
        return functools.partial(Archive, **self._secrets), (self._path,)

    @property
    def _members(self) -> _native.Members:
        if (members := self._opened) is None:
            raise ValueError(f"{self.name} is closed")
        return members

    def _version_on_disk(self) -> tuple[int, ...] | None:
        # A file in volumes may be named by its stem.
        for path in [self._path, f"{self._path}.001"] if self._path else []:
            with contextlib.suppress(FileNotFoundError):
                status = os.stat(path)
                return status.st_ino, status.st_size, status.st_mtime_ns
        return None
