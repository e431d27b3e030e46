"""The KV cache: buffers that the graph writes in place. Its length is kept by the engine."""

import math
import mmap
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

DTYPES: dict[str, type] = {"fp32": np.float32, "fp16": np.float16, "int8": np.int8}

_SMALLEST = 256


class KVCache:
    """One `[1, heads, capacity, head_size]` buffer for each layer's keys and each layer's values."""

    def __init__(self, count: int, heads: int, head_size: int, precision: str) -> None:
        self.buffers: list[NDArray[Any]] = [np.zeros((1, heads, 0, head_size), DTYPES[precision])] * count

    def reserve(self, length: int, used: int) -> None:
        """Make room for `length` positions, keeping the first `used`."""
        if length > self.buffers[0].shape[2]:
            self.resize(max(_SMALLEST, 1 << (length - 1).bit_length()), used)

    def resize(self, capacity: int, used: int) -> None:
        _, heads, _, head_size = self.buffers[0].shape
        for index, old in enumerate(self.buffers):
            self.buffers[index] = _untouched((1, heads, capacity, head_size), old.dtype)
            self.buffers[index][:, :, :used] = old[:, :, :used]

    def read(self, start: int, end: int) -> list[NDArray[Any]]:
        """Views of some positions."""
        return [buffer[:, :, start:end] for buffer in self.buffers]

    def write(self, start: int, arrays: Sequence[NDArray[Any]]) -> None:
        for buffer, array in zip(self.buffers, arrays, strict=True):
            buffer[:, :, start : start + array.shape[2]] = array


def as_declared(buffer: NDArray[Any]) -> NDArray[Any]:
    """A buffer as the graph takes it. One of 16-bit floats passes for half as many positions of 32-bit ones."""
    _, heads, _, head_size = buffer.shape
    return buffer.view(np.float32).reshape(1, heads, -1, head_size) if buffer.dtype == np.float16 else buffer


def _untouched(shape: tuple[int, ...], dtype: np.dtype[Any]) -> NDArray[Any]:
    """Zeros that take memory only once written to. numpy's own would ask for huge pages, which defeats that."""
    memory = mmap.mmap(-1, math.prod(shape) * dtype.itemsize, access=mmap.ACCESS_COPY)
    return np.frombuffer(memory, dtype).reshape(shape)
