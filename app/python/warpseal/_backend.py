"""The part of nanobind that depends on Python's version. The wheel holds those that it knows."""

import sys
from importlib import import_module

_PACKAGE = "nanobind_backend" if sys.version_info >= (3, 16) else "warpseal.nanobind_backend"
fill = import_module(_PACKAGE).fill
