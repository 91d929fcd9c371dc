"""Opens .wseal files where they are used. `warpseal.safetensors` loads and saves models."""

from . import _native
from ._errors import Damaged, Error, WrongKey
from ._files import open
from ._native import forget_keys

__all__ = ["Damaged", "Error", "WrongKey", "forget_keys", "open"]
__version__ = _native.version
