"""Safetensors files, read one tensor at a time. The safetensors package cannot give BF16 to numpy."""

import json
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hammer_edge.errors import ExportError

Floats = NDArray[np.float32]

_STORED_AS = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class TensorFiles:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._entries: dict[str, tuple[Path, int, dict[str, Any]]] = {}
        for path in paths:
            start, header = _read_header(path)
            self._entries |= {name: (path, start, entry) for name, entry in header.items()}

    def names(self) -> set[str]:
        return set(self._entries)

    def read(self, name: str) -> Floats:
        if name not in self._entries:
            raise ExportError(f"The checkpoint has no tensor '{name}'. Its weights do not fit its config.json.")
        path, start, entry = self._entries[name]
        if entry["dtype"] not in _STORED_AS:
            raise ExportError(f"'{name}' is stored as {entry['dtype']}. Use the FP32, FP16 or BF16 checkpoint.")
        count = math.prod(entry["shape"])
        stored = np.fromfile(path, _STORED_AS[entry["dtype"]], count, offset=start + entry["data_offsets"][0])
        if entry["dtype"] == "BF16":
            stored = np.left_shift(stored, 16, dtype=np.uint32).view(np.float32)
        if not math.isfinite(stored.max(initial=0)) or not math.isfinite(stored.min(initial=0)):
            raise ExportError(f"'{name}' in {path} holds NaN or infinity. Download or train the model again.")
        return stored.astype(np.float32, copy=False).reshape(entry["shape"])


def _read_header(path: Path) -> tuple[int, dict[str, Any]]:
    size = path.stat().st_size
    try:
        with path.open("rb") as file:
            start = 8 + int.from_bytes(file.read(8), "little")
            if start > min(size, 100 * 2**20):
                raise ValueError("it has no header")
            header = dict(json.loads(file.read(start - 8)))
        header.pop("__metadata__", None)
        for entry in header.values():
            begin, end = entry["data_offsets"]
            if not 0 <= begin <= end <= size - start:
                raise ValueError("it is cut short")
            stored_as = _STORED_AS.get(entry["dtype"])
            if stored_as and end - begin != math.prod(entry["shape"]) * np.dtype(stored_as).itemsize:
                raise ValueError("a tensor's size does not fit its shape")
    except (ValueError, TypeError, KeyError) as error:
        raise ExportError(f"{path} is not a whole safetensors file: {error}. Download it again.") from error
    return start, header
