"""Opens .wseal files where they are used. `warpseal.safetensors` loads and saves models."""

from . import _native, safetensors
from ._archive import Archive
from ._errors import Damaged, Error, WrongKey
from ._files import TextWriter, Writer, open
from ._native import forget_keys

__all__ = [
    "Archive",
    "Damaged",
    "Error",
    "TextWriter",
    "Writer",
    "WrongKey",
    "forget_keys",
    "open",
    "safetensors",
]
__version__ = _native.version
