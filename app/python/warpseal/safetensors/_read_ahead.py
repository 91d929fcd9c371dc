"""Loads small tensors many at a time for a caller who takes them one by one."""

from collections.abc import Callable
from typing import Any

from ._header import Entry

_SMALL_BYTES = 4 << 20
_MOST_BYTES = 64 << 20


class ReadAhead:
    """Once tensors are taken in their stored order, it loads twice as much ahead each time."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._places = {entry.name: place for place, entry in enumerate(entries)}
        self._last_place = -2
        self._bytes_in_order = 0
        self._loaded: dict[str, Any] = {}

    def clear(self) -> None:
        self._loaded = {}

    def take(self, entry: Entry, load: Callable[[list[Entry]], list[Any]]) -> Any:
        place = self._places[entry.name]
        is_in_order, self._last_place = place == self._last_place + 1, place
        self._bytes_in_order = self._bytes_in_order + entry.end - entry.start if is_in_order else 0
        if (tensor := self._loaded.pop(entry.name, None)) is not None:
            return tensor
        if len(run := self._run_from(place)) > 1:
            self.clear()
            try:
                first, *others = load(run)
            except Exception:
                self._bytes_in_order = 0  # The fault may be in a tensor that nobody asks for.
            else:
                self._loaded = dict(zip((each.name for each in run[1:]), others, strict=True))
                return first
        return load([entry])[0]

    def _run_from(self, first: int) -> list[Entry]:
        end = self._entries[first].start + min(2 * self._bytes_in_order, _MOST_BYTES)
        run = []
        for place in range(first, len(self._entries)):
            entry = self._entries[place]
            if entry.end > end or entry.end - entry.start > _SMALL_BYTES:
                break
            run.append(entry)
        return run
