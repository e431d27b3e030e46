"""Block quantization in the layout of onnxruntime's MatMulNBits.

Blocks are symmetric, which is the fastest kernel and needs no zero points. A scale may be negative: each block's
largest weight then lands on -8, the one level that has no mirror image, so all 16 levels are used.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hammer_edge.engine.cpu import usable_cores
from hammer_edge_export.tensors import Floats

BLOCK = 32

# Where to put a block's largest weight before rounding; the best fit wins. All of these round or clip it to the
# lowest level and the first is exact, so quantizing weights that are already on the grid changes nothing.
_REACH = {4: (8.0, 7.55, 8.45, 9.0), 8: (128.0,)}
_BLOCKS_AT_ONCE = 4096


class Quantized(NamedTuple):
    packed: NDArray[np.uint8]  # [rows, blocks, bytes in a block]
    scales: Floats  # [rows, blocks]


def quantize(weight: Floats, bits: int) -> Quantized:
    """Quantize `[rows, columns]` along its columns, padded with zeros to whole blocks."""
    rows, columns = weight.shape
    blocks = (np.pad(weight, ((0, 0), (0, -columns % BLOCK))) if columns % BLOCK else weight).reshape(-1, BLOCK)
    packed = np.empty((len(blocks), BLOCK * bits // 8), np.uint8)
    scales = np.empty(len(blocks), np.float32)

    def fill(start: int) -> None:
        part = slice(start, start + _BLOCKS_AT_ONCE)
        levels, scales[part] = _best_levels(blocks[part], bits)
        packed[part] = pack_levels(levels, bits)

    with ThreadPoolExecutor(usable_cores()) as pool:
        list(pool.map(fill, range(0, len(blocks), _BLOCKS_AT_ONCE)))
    return Quantized(packed.reshape(rows, -1, packed.shape[1]), scales.reshape(rows, -1))


def pack_levels(levels: Floats, bits: int) -> NDArray[np.uint8]:
    codes = (levels + 2 ** (bits - 1)).astype(np.uint8)
    return np.asarray(codes[..., 0::2] | codes[..., 1::2] << 4 if bits == 4 else codes, np.uint8)


def round_trip(weight: Floats, bits: int) -> Floats:
    """The weights that the quantized model really has."""
    packed, scales = quantize(weight, bits)
    codes = np.stack([packed & 15, packed >> 4], -1).reshape(*scales.shape, BLOCK) if bits == 4 else packed
    restored = codes.astype(np.float32)
    restored -= 2 ** (bits - 1)
    np.multiply(restored, scales[..., None], out=restored)
    return restored.reshape(len(weight), -1)[:, : weight.shape[1]]


def _best_levels(blocks: Floats, bits: int) -> tuple[Floats, Floats]:
    half = 2 ** (bits - 1)
    extreme = np.take_along_axis(blocks, np.abs(blocks).argmax(1)[:, None], 1)
    unit = blocks / -np.where(extreme == 0, np.float32(1), extreme)

    def levels_at(reach: Floats | np.float32) -> Floats:
        levels: Floats = np.multiply(unit, reach).astype(np.float32, copy=False)
        return np.clip(np.rint(levels, out=levels), -half, half - 1, out=levels)

    reaches = np.array(_REACH[bits], np.float32)
    overlaps, energies = np.empty((2, len(reaches), len(blocks)), np.float32)
    for index, reach in enumerate(reaches):
        levels = levels_at(reach)
        overlaps[index] = np.einsum("ij,ij->i", blocks, levels)
        energies[index] = np.maximum(np.einsum("ij,ij->i", levels, levels), 1)
    # For given levels, least squares gives the scale, and the error falls as overlap^2 / energy rises.
    scales = overlaps / energies
    best = (overlaps * scales).argmax(0)
    return levels_at(reaches[best, None]), scales[best, np.arange(len(blocks))]
