"""Finds a model's shards in an archive, by the index that transformers and diffusers write."""

import json
import os
import posixpath

from .._archive import Archive
from .._errors import Damaged, Error
from .._opening import Path

_INDEX = ".safetensors.index.json"


def find_shards(archive: Archive, member: Path | None) -> dict[str, set[str] | None]:
    """Returns each shard's path, and the tensors that are taken from it. None stands for all."""
    names = archive.names()
    model = _find_model(archive, names, "" if member is None else os.fsdecode(member).strip("/"))
    if not model.endswith(".json"):
        return {model: None}
    shards: dict[str, set[str]] = {}
    try:
        for tensor, shard in json.loads(archive.read(model))["weight_map"].items():
            path = posixpath.normpath(posixpath.join(posixpath.dirname(model), shard))
            shards.setdefault(path, set()).add(tensor)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Damaged(
            f"{archive.name}: {model} has no valid weight_map", "bad_safetensors"
        ) from None
    # This is found now, and not after gigabytes have been loaded.
    if missing := shards.keys() - names:
        message = f"{archive.name}: it lacks {min(missing)}, which {model} names"
        raise Error(message, "no_such_member")
    return dict(sorted(shards.items()))


def _find_model(archive: Archive, names: list[str], place: str) -> str:
    """Returns the index nearest to the top of `place`, or else the one file of a small model."""
    if place in names:
        return place
    inside = [name for name in names if not place or name.startswith(place + "/")]
    found = [name for name in inside if name.endswith((_INDEX, ".safetensors"))]
    if not found:
        where = f" in {place}" if place else ""
        raise Error(f"{archive.name}: there is no safetensors model{where}", "no_such_member")
    depth = min(name.count("/") for name in found)
    nearest = [name for name in found if name.count("/") == depth]
    indexes = [name for name in nearest if name.endswith(_INDEX)]
    indexed_folders = {posixpath.dirname(index) for index in indexes}
    models = indexes + [name for name in nearest if posixpath.dirname(name) not in indexed_folders]
    if len(models) > 1:
        listed = ", ".join(models[:5])
        message = f"{archive.name}: it holds several models. Choose one with member=: {listed}"
        raise Error(message, "member_needed")
    return models[0]
