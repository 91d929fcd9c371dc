"""The two ways to show an archive as a folder: a mount, and a copy in memory."""

import contextlib
import errno
import os
import resource
import subprocess
import sys
import tempfile
import threading
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from . import _native, _sweep
from ._opening import Secrets

PROGRAM = os.path.join(os.path.dirname(os.path.abspath(__file__)), "bin", "warpseal")
_PIECE_BYTES = 64 << 20
_SPARE_DESCRIPTORS = 256


# It reports that the mount is ready, and takes the folder away when its input gives a line or ends,
# so also when this process is killed. Files that are still open or mapped are served until closed.
_SUPERVISOR = """trap '' PIPE; exec {orders}<&0
"$@" </dev/null | {
  read -r _; echo; read -r _ <&"$orders"; fusermount3 -u -q -z "$0"; rmdir "$0"; echo
}"""


@contextlib.contextmanager
def mounted(path: str, secrets: Secrets) -> Iterator[str | None]:
    """Gives the folder of a mount, or None if none can be made.

    Another process serves it, since one that maps files from its own mount can wait for itself.
    """
    arguments = [PROGRAM, "mount", "--json"]
    for name, option in (("key_file", "--key-file"), ("identity", "--identity")):
        if value := secrets.get(name):
            arguments += [option, str(value)]
    owner, folder = os.getpid(), tempfile.mkdtemp(prefix="warpseal-")
    with open(_native.memory_file(), "wb", buffering=0) as holder:
        if (passphrase := secrets.get("passphrase")) is not None:
            holder.write(passphrase.encode() if isinstance(passphrase, str) else passphrase)
            arguments += ["--passphrase-file", f"/dev/fd/{holder.fileno()}"]
        supervisor = subprocess.Popen(
            ["/bin/bash", "-c", _SUPERVISOR, folder, *arguments, path, folder],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            pass_fds=[holder.fileno()],
            start_new_session=True,
        )
        threading.Thread(target=supervisor.wait, daemon=True).start()
        assert supervisor.stdin
        assert supervisor.stdout
        supervisor.stdout.read(1)
        holder.truncate(0)
    with supervisor.stdin, supervisor.stdout:
        try:
            yield folder if os.path.ismount(folder) else None
        finally:
            if os.getpid() == owner:
                supervisor.stdin.write(b"\n")
                supervisor.stdout.read(1)


class _Member(NamedTuple):
    kind: str
    size: int
    mode: int
    modified: int
    link_target: bytes
    number: int  # The same for all the names of one file.


def _shown_members(members: _native.Members) -> Iterator[tuple[str, str, _Member]]:
    """Yields what a mount would show: each path in the archive, its path there, and its facts."""
    top = members.names_in(b"")
    is_lone_folder = len(top) == 1 and members.facts(os.fsencode(top[0]))[0] == "directory"
    folders = [(top[0] if is_lone_folder else "", "")]
    for stored, shown in folders:
        for name in members.names_in(os.fsencode(stored)):
            if name == ".." or "\0" in name:
                continue
            paths = os.path.join(stored, name), os.path.join(shown, name)
            member = _Member(*members.facts(os.fsencode(paths[0])))
            if member.kind == "directory":
                folders.append(paths)
            yield *paths, member


def _check_room(sizes: list[int], name: str) -> None:
    page = resource.getpagesize()
    needed, free = sum(size + 2 * page for size in sizes), _native.available_memory_bytes()
    if free is not None and needed > free * 0.9:
        reason = f"it cannot be mounted, and takes {needed >> 20} MiB where {free >> 20} are free"
        raise _refusal(errno.ENOMEM, reason, name, "out_of_memory")
    wanted = len(sizes) + len(os.listdir("/proc/self/fd")) + _SPARE_DESCRIPTORS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if wanted > hard:
        reason = f"it cannot be mounted, and its {len(sizes)} files are more than may be open"
        raise _refusal(errno.EMFILE, reason, name, "too_many_open_files")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _refusal(number: int, reason: str, name: str, code: str) -> OSError:
    error = OSError(number, reason, name)
    error.error_code = code  # type: ignore[attr-defined]
    return error


def _fill(descriptor: int, reader: _native.Reader, member: _Member) -> None:
    with open(descriptor, "wb", closefd=False) as file:
        for offset in range(0, reader.size, _PIECE_BYTES):
            file.write(reader.read(offset, _PIECE_BYTES))
    _native.forbid_changes(descriptor)
    os.chmod(descriptor, member.mode & 0o500 | 0o400)
    os.utime(descriptor, (member.modified, member.modified))


@contextlib.contextmanager
def _folder_for_links() -> Iterator[str]:
    """Gives an empty folder. If this process is killed, another takes the folder away."""
    owner = os.getpid()
    folder = tempfile.mkdtemp(prefix="warpseal-", dir=_native.memory_folder())
    with subprocess.Popen(
        [sys.executable, "-I", "-S", _sweep.__file__, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as sweeper:
        try:
            yield folder
        finally:
            if os.getpid() == owner:
                sweeper.kill()
                _sweep.take_away(folder)
                if os.path.lexists(folder):
                    warnings.warn(
                        f"what was saved in {folder} is not in the archive, "
                        "and stays there unencrypted",
                        RuntimeWarning,
                        stacklevel=2,
                    )


@contextlib.contextmanager
def in_memory(members: _native.Members, name: str) -> Iterator[str]:
    """Gives a private folder of links to files that have no name, and end with this process.

    A container's /dev/shm is often too small for the files themselves.
    """
    shown = list(_shown_members(members))
    files = {each.number: each.size for _, _, each in shown if each.kind == "file"}
    _check_room(list(files.values()), name)
    descriptors: dict[int, int] = {}
    with _folder_for_links() as folder, contextlib.ExitStack() as open_files:
        for stored, path, member in shown:
            place = os.path.join(folder, path)
            if member.kind == "directory":
                os.mkdir(place, 0o700)
            elif member.kind == "link":
                os.symlink(member.link_target, place)
            elif member.kind == "file":
                if member.number not in descriptors:
                    descriptors[member.number] = _native.memory_file()
                    open_files.callback(os.close, descriptors[member.number])
                    _fill(descriptors[member.number], members.open(os.fsencode(stored)), member)
                os.symlink(f"/proc/{os.getpid()}/fd/{descriptors[member.number]}", place)
        for each, _, _ in os.walk(folder):
            os.chmod(each, 0o500)
        yield folder
