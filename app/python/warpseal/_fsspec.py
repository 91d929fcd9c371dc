"""The `wseal` protocol of fsspec, which chains over any other filesystem.

`wseal::s3://bucket/rows.wseal` is that file's content, and `wseal://set/a.jpg::s3://bucket/set.wseal`
is a member of an archive.
"""

import contextlib
import errno
import functools
import io
import os
import posixpath
import uuid
import warnings
from collections.abc import Iterator
from typing import Any, cast

import fsspec
from fsspec.implementations.chained import ChainedFileSystem
from fsspec.implementations.local import LocalFileSystem

from . import _files, _native, _opening
from ._errors import Error
from ._opening import NewSecrets, Secrets


class _Upload:
    """A new object, which takes its name only in `commit`."""

    def __init__(self, filesystem: Any, path: str, mode: str, options: dict[str, Any]) -> None:
        self._filesystem, self.name = filesystem, path
        # Object stores hold an upload back until it is committed. Others need a second name.
        self._temporary: str | None = None
        if filesystem.async_impl:
            self._file = filesystem.open(path, mode, autocommit=False, **options)
        else:
            name = f".warpseal-{uuid.uuid4().hex}.part"
            self._temporary = posixpath.join(posixpath.dirname(path), name)
            self._file = filesystem.open(self._temporary, "wb", **options)
        self._owner: int | None = os.getpid()

    def write(self, data: bytes) -> object:
        return self._file.write(data)

    def commit(self) -> None:
        self._file.close()
        if self._temporary:
            self._filesystem.mv(self._temporary, self.name)
        else:
            self._file.commit()
        self._owner = None
        self._filesystem.invalidate_cache(self.name)

    def discard(self) -> None:
        if self._owner != os.getpid():
            return
        self._owner = None
        # The failure that led here is the one to report.
        with contextlib.suppress(Exception):
            if self._temporary:
                self._file.close()
                self._filesystem.rm_file(self._temporary)
            else:
                self._file.closed = True  # Or collecting it would send the rest.
                self._file.discard()


class _Writer(_files.Writer):
    """It keeps no partial file, which a reader of the folder would take for more rows."""

    def _set_aside(self) -> None:
        self.discard()
        message = f"{self.name} was closed during an exception, so it was not written"
        warnings.warn(message, RuntimeWarning, stacklevel=3)


class _CompressingWriter(io.BufferedIOBase):
    """Closes the file under a codec too, which gzip and its like leave open."""

    def __init__(self, codec: Any, writer: _Writer) -> None:
        self._codec, self._writer = codec, writer

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> Any:
        return self._codec.write(data)

    def close(self) -> None:
        if not self.closed:
            super().close()
            try:
                self._codec.close()
            except BaseException:
                self._writer.discard()
                raise
            self._writer.close()

    def __del__(self) -> None:
        """Does nothing, so that the writer warns that it was never closed."""


class _UploadWriter(_Writer):
    def __init__(self, upload: _Upload, keys: _native.Keys) -> None:
        self._upload = upload
        super().__init__(_native.Writer(_opening.writing_all_to(upload), keys), upload)

    def _publish(self) -> None:
        self._upload.commit()

    def discard(self) -> None:
        super().discard()
        self._upload.discard()


class WsealFileSystem(ChainedFileSystem):  # type: ignore[misc]
    """Decrypts and encrypts the files of another filesystem, or with `archive` shows one's members.

    The secrets are the keywords of `warpseal.open`.
    """

    protocol = "wseal"
    cachable = False  # fsspec would otherwise keep the secrets for as long as the process lives.

    def __init__(
        self,
        fo: str = "",
        target_protocol: str = "file",
        target_options: dict[str, Any] | None = None,
        fs: Any = None,
        archive: bool = False,
        **options: Any,
    ) -> None:
        secrets = {
            name: options.pop(name) for name in NewSecrets.__optional_keys__ & options.keys()
        }
        super().__init__(**options)
        self.fs = fs or fsspec.filesystem(target_protocol, **(target_options or {}))
        self._archive_path = fo if archive else None
        self._new_secrets = cast(NewSecrets, _opening.with_whole_paths(cast(Secrets, secrets)))
        self._secrets = cast(
            Secrets, {k: v for k, v in self._new_secrets.items() if k in Secrets.__optional_keys__}
        )

    @staticmethod
    def _get_kwargs_from_urls(path: str) -> dict[str, Any]:
        return {"archive": True} if path.removeprefix("wseal://") else {}

    def __reduce__(self) -> Any:
        _opening.refuse_to_pickle_passphrase(self._secrets)
        options = self.storage_options | dict(self._new_secrets)
        return functools.partial(type(self), *self.storage_args, **options), ()

    def to_dict(self, **options: Any) -> Any:
        _opening.refuse_to_pickle_passphrase(self._secrets)
        return super().to_dict(**options)

    def _unlock(self, path: str) -> _native.OpenedFile:
        if isinstance(self.fs, LocalFileSystem):
            return _opening.unlock(self.fs._strip_protocol(path), self._secrets)
        return _opening.unlock(self.fs.open(path, "rb"), self._secrets)

    @functools.cached_property
    def _members(self) -> _native.Members:
        return self._unlock(str(self._archive_path)).members()

    @contextlib.contextmanager
    def _member(self, path: str) -> Iterator[bytes]:
        """Gives the member's name, and reports a missing one as fsspec's callers expect."""
        try:
            yield os.fsencode(self._strip_protocol(path).strip("/"))
        except Error as error:
            if error.error_code != "no_such_member":
                raise
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path) from error

    def open(
        self, path: str, mode: str = "rb", *, compression: str | None = None, **options: Any
    ) -> Any:
        if "r" in mode or "b" not in mode or compression is None:
            return super().open(path, mode, compression=compression, **options)
        codec = fsspec.compression.compr[fsspec.core.get_compression(path, compression)]
        writer = super().open(path, mode, **options)
        return _CompressingWriter(codec(writer, mode=mode[0]), writer)

    def _open(self, path: str, mode: str = "rb", autocommit: bool = True, **options: Any) -> Any:
        if mode == "rb" and self._archive_path is not None:
            with self._member(path) as member:
                return _files.file_for(self._members.open(member), path)
        if mode == "rb":
            return _files.file_for(self._unlock(path).content(), path)
        if mode not in ("wb", "xb") or not autocommit:
            raise NotImplementedError("a .wseal file is written whole, and outside a transaction")
        target = self._target
        if isinstance(target, LocalFileSystem):
            path = target._strip_protocol(path)
            if target.auto_mkdir:
                target.makedirs(posixpath.dirname(path), exist_ok=True)
            return _Writer(_opening.open_writer(path, mode == "wb", self._new_secrets), path)
        keys = _opening.keys_for(self._new_secrets, writes=True)
        if mode == "xb" and target.exists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), path)
        return _UploadWriter(_Upload(target, path, mode, options), keys)

    def _with_plain_size(self, info: dict[str, Any]) -> dict[str, Any]:
        if info["type"] != "file" or not self._secrets:
            return info
        try:
            return info | {"size": self._unlock(info["name"]).content().size}
        except Error:
            return info  # Opening it will give the reason.

    def info(self, path: str, **options: Any) -> dict[str, Any]:
        if self._archive_path is None:
            return self._with_plain_size(self.fs.info(self._strip_protocol(path), **options))
        with self._member(path) as member:
            kind, size, mode, modified, _, _ = self._members.facts(member)
        return {
            "name": os.fsdecode(member),
            "type": kind,
            "size": size,
            "mode": mode,
            "mtime": modified,
        }

    def ls(self, path: str, detail: bool = True, **options: Any) -> list[Any]:
        if self._archive_path is None:
            found = self.fs.ls(self._strip_protocol(path), detail=detail, **options)
            return [self._with_plain_size(info) if detail else info for info in found]
        paths = [(info := self.info(path))["name"]]
        if info["type"] == "directory":
            names = self._members.names_in(os.fsencode(info["name"]))
            paths = [posixpath.join(info["name"], name) for name in names]
        return [self.info(each) for each in paths] if detail else paths

    # The rest need no file to be opened.

    def exists(self, path: str, **options: Any) -> Any:
        owner: Any = super() if self._archive_path else self.fs
        return owner.exists(self._strip_protocol(path), **options)

    def glob(self, path: str, **options: Any) -> Any:
        owner: Any = super() if self._archive_path or options.get("detail") else self.fs
        return owner.glob(self._strip_protocol(path), **options)

    def find(self, path: str, *arguments: Any, **options: Any) -> Any:
        owner: Any = super() if self._archive_path or options.get("detail") else self.fs
        return owner.find(self._strip_protocol(path), *arguments, **options)

    def modified(self, path: str) -> Any:
        return self.fs.modified(self._archive_path or self._strip_protocol(path))

    @property
    def _target(self) -> Any:
        if self._archive_path is not None:
            reason = "an archive is changed by 'warpseal update'"
            raise PermissionError(errno.EROFS, reason, self._archive_path)
        return self.fs

    def mkdir(self, path: str, create_parents: bool = True, **options: Any) -> None:
        self._target.mkdir(self._strip_protocol(path), create_parents, **options)

    def makedirs(self, path: str, exist_ok: bool = False) -> None:
        self._target.makedirs(self._strip_protocol(path), exist_ok)

    def rm_file(self, path: str) -> None:
        self._target.rm_file(self._strip_protocol(path))

    def rm(self, path: Any, recursive: bool = False, **options: Any) -> None:
        self._target.rm(self._strip_protocol(path), recursive=recursive, **options)

    def cp_file(self, path1: str, path2: str, **options: Any) -> None:
        self._target.cp_file(self._strip_protocol(path1), self._strip_protocol(path2), **options)
