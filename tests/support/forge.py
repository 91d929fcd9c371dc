"""An independent writer, for files that Warpseal itself would refuse to make, and a reader."""

import base64
import contextlib
import hashlib
import hmac
import io
import itertools
import os
import re
import struct
import tarfile
from pathlib import Path

from argon2.low_level import Type, hash_secret_raw
from cryptography.cobblestone import Cobblestone256Decryptor, Cobblestone256Encryptor
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.hashes import SHA512
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand
from support.product import PASSPHRASE


def stream(key, context, message):
    encryptor = Cobblestone256Encryptor(key, context)
    return encryptor.update(message) + encryptor.finalize()


def unstream(key, context, message):
    decryptor = Cobblestone256Decryptor(key, context)
    return decryptor.update(message) + decryptor.finalize()


def seal(
    name,
    content,
    *,
    is_archive=False,
    is_compressed=False,
    header_size=968,
    other_slots=b"",
    passphrase=None,
):
    """Without a passphrase it takes the usual one, or the key that `key_as_passphrase` gave."""
    preamble = b"\x89WSEAL\r\n" + struct.pack(">HH", 1, is_archive + 2 * is_compressed)
    file_key, salt = os.urandom(32), os.urandom(16)
    if passphrase is None and (key := key_in_pass_file()):
        slot = struct.pack(">HH", 2, 104)
    else:
        slot = struct.pack(">HHIHH", 1, 128, 8, 1, 1) + salt
        key = hash_secret_raw((passphrase or PASSPHRASE).encode(), salt, 1, 8, 1, 32, Type.ID)
    slot += stream(key, preamble + b"slot" + slot, file_key)
    header = (preamble + struct.pack(">I", header_size) + slot + other_slots).ljust(
        header_size - 32, b"\0"
    )
    mac_key = HKDFExpand(SHA512(), 32, preamble + b"header").derive(file_key)
    header += hmac.digest(mac_key, header, "sha512")[:32]
    Path(name).write_bytes(header + stream(file_key, preamble + b"payload", content))
    return name


def seal_members(name, *members):
    """Each member is a path and a dictionary of `tarfile.TarInfo` fields, perhaps with "data"."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.PAX_FORMAT) as tar:
        for path, fields in members:
            info, data = tarfile.TarInfo(path), fields.get("data", b"")
            info.size = len(data)
            for field in fields.keys() - {"data"}:
                setattr(info, field, fields[field])
            tar.addfile(info, io.BytesIO(data))
    return seal(name, archive.getvalue(), is_archive=True)


def recovery_key_in(key_file):
    digits = re.search(rb"WSEAL-KEY-([A-Z2-7-]+)", key_file)[1].replace(b"-", b"")
    return base64.b32decode(digits)[:32]


def write_key_file(path):
    """A new recovery key, as `keygen` would write it."""
    key = os.urandom(32)
    digits = base64.b32encode(key + hashlib.sha256(key).digest()[:3]).decode()
    Path(path).write_text(f"WSEAL-KEY-{digits}\n")


def key_in_pass_file():
    """The key that the `key_as_passphrase` fixture put in ../pass, or None."""
    text = Path("../pass").read_bytes()
    return recovery_key_in(text) if b"WSEAL-KEY-" in text else None


def _file_key_in(sealed, key_file):
    key, preamble, size = recovery_key_in(key_file), sealed[:12], int.from_bytes(sealed[12:16])
    for slot in re.finditer(b"\0\2\0\x68", sealed[:size]):
        with contextlib.suppress(InvalidTag):
            return unstream(key, preamble + b"slot" + slot[0], sealed[slot.end() :][:104])
    return None


def _payload_of(sealed, file_key):
    with contextlib.suppress(InvalidTag):
        return unstream(file_key, sealed[:12] + b"payload", sealed[int.from_bytes(sealed[12:16]) :])
    return None


def opened(sealed, key_file):
    """The content, and whether it is an archive; None unless the key file's key opens it."""
    file_key = _file_key_in(sealed, key_file)
    content = _payload_of(sealed, file_key) if file_key else None
    return None if content is None else (content, sealed[11] % 2 == 1)


def file_key_of(name, key_path):
    return _file_key_in(Path(name).read_bytes(), Path(key_path).read_bytes())


def opens_with_file_key(name, file_key):
    return _payload_of(Path(name).read_bytes(), file_key) is not None


def payload_salt(name):
    sealed = Path(name).read_bytes()
    return sealed[int.from_bytes(sealed[12:16]) :][:24]


def stored_content(name):
    """With its index and compression, from a file made under `key_as_passphrase`."""
    sealed = Path(name).read_bytes()
    return opened(sealed, Path("../pass").read_bytes())[0]


def spoil(name, offset, count=1):
    """Inverts bytes in place."""
    with open(name, "r+b") as file:
        file.seek(offset, os.SEEK_SET if offset >= 0 else os.SEEK_END)
        found = file.read(count)
        file.seek(-len(found), os.SEEK_CUR)
        file.write(found.translate(bytes(range(255, -1, -1))))


def has_slot_for(stored, key_path):
    """Whether any header in these bytes, a spare or a backup too, has a slot that the key opens."""
    key = recovery_key_in(Path(key_path).read_bytes())
    for slot, content in itertools.product(re.finditer(b"\0\2\0\x68", stored), range(4)):
        preamble = b"\x89WSEAL\r\n" + struct.pack(">HH", 1, content)
        with contextlib.suppress(InvalidTag):
            return bool(unstream(key, preamble + b"slot" + slot[0], stored[slot.end() :][:104]))
    return False
