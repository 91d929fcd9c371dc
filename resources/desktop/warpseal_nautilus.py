"""Adds "Encrypt with Warpseal" to Nautilus's menu. It needs python3-nautilus."""

import subprocess
from typing import Any

from gi.repository import GLib, GObject, Nautilus  # type: ignore[import-not-found]


def label() -> str:
    """The words of Nemo's entry, which has them in every language."""
    entry = GLib.KeyFile()
    entry.load_from_data_dirs("nemo/actions/warpseal.nemo_action", GLib.KeyFileFlags.NONE)
    return str(entry.get_locale_string("Nemo Action", "Name", None))


class WarpsealMenu(GObject.GObject, Nautilus.MenuProvider):  # type: ignore[misc]
    def get_file_items(self, *arguments: Any) -> list[Any]:
        # Nautilus 42 passes the window first; later ones pass only the files.
        paths = [file.get_location().get_path() for file in arguments[-1]]
        if not paths or None in paths:
            return []
        item = Nautilus.MenuItem(name="Warpseal::encrypt", label=label())
        item.connect("activate", lambda _: subprocess.Popen(["warpseal-gui", *paths]))
        return [item]
