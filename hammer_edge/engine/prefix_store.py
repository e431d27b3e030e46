"""Computed chunks of tool prefixes, kept in memory and on disk so that no prefix is computed twice.

A chunk's key is a hash of everything that its numbers depend on, all earlier tokens included, so an entry is never
stale: it is only no longer asked for. The disk is a convenience. Whatever goes wrong there, the chunk is computed.
"""

import contextlib
import hashlib
import os
import sys
import zlib
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hammer_edge.files import replacing

_SUFFIX = ".kv"
_KEY_CHARACTERS = 40


def default_cache_folder() -> Path | None:
    if named := os.environ.get("HAMMER_EDGE_CACHE"):
        return Path(named)
    usual = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}.get(sys.platform, "~/.cache")
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or usual).expanduser() / "hammer-edge"
    except RuntimeError:  # No home folder.
        return None


class PrefixStore:
    """`identity` names what computes the chunks: the bundle, the backend and the CPU."""

    def __init__(self, identity: str, folder: Path | None, memory_bytes: int, disk_bytes: int) -> None:
        self._identity = identity
        self._folder = folder
        self._memory_bytes, self._disk_bytes = memory_bytes, disk_bytes
        self._memory: OrderedDict[str, NDArray[Any]] = OrderedDict()

    def keys(self, chunks: Sequence[Sequence[int]]) -> list[str]:
        running, keys = hashlib.sha256(self._identity.encode()), []
        for chunk in chunks:
            running.update(repr(tuple(chunk)).encode())
            keys.append(running.hexdigest()[:_KEY_CHARACTERS])
        return keys

    def take(self, key: str, like: Sequence[NDArray[Any]]) -> NDArray[Any] | None:
        """A chunk's arrays, stacked, if they are stored whole."""
        if key in self._memory:
            return self._memory.pop(key)
        if self._folder is None:
            return None
        path, stacked = self._folder / f"{key}{_SUFFIX}", np.empty((len(like), *like[0].shape), like[0].dtype)
        try:
            with path.open("rb") as file:
                if file.readinto(stacked.data) != stacked.nbytes or file.read(5) != _checksum(key, stacked):
                    return None
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return stacked

    def set_aside(self, key: str, arrays: Sequence[NDArray[Any]]) -> None:
        """Keep in memory a chunk that is about to leave the KV cache."""
        if arrays[0].nbytes * len(arrays) <= self._memory_bytes:
            self._memory[key] = np.stack(arrays)
            while sum(stacked.nbytes for stacked in self._memory.values()) > self._memory_bytes:
                self._memory.popitem(last=False)

    def save(self, key: str, arrays: Sequence[NDArray[Any]], keep: Sequence[str]) -> None:
        """Write a chunk to disk, if there is room without removing the chunks in `keep`."""
        if self._folder is None:
            return
        stacked = np.stack(arrays)
        with contextlib.suppress(OSError):
            # A prefix can hold the names of a user's contacts.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._make_room(self._folder, stacked.nbytes + 4, set(keep) - {key}):
                with replacing(self._folder / f"{key}{_SUFFIX}") as aside:
                    aside.touch(0o600)
                    with aside.open("wb") as file:
                        file.writelines([stacked.data, _checksum(key, stacked)])

    def _make_room(self, folder: Path, needed: int, keep: set[str]) -> bool:
        name = "[0-9a-f]" * _KEY_CHARACTERS + _SUFFIX
        files = [(path.stat(), path) for pattern in (name, f".{name}.*.partial") for path in folder.glob(pattern)]
        excess = sum(status.st_size for status, _ in files) + needed - self._disk_bytes
        for status, path in sorted(files, key=lambda file: file[0].st_mtime_ns):
            if excess > 0 and path.stem not in keep:
                path.unlink(missing_ok=True)
                excess -= status.st_size
        return excess <= 0


def _checksum(key: str, stacked: NDArray[Any]) -> bytes:
    return zlib.crc32(stacked.data, zlib.crc32(key.encode())).to_bytes(4, "little")
