"""Quantization that keeps a matrix's output close, rather than its weights: GPTQ (arXiv 2210.17323).

Columns are rounded one at a time, those with the largest inputs first. What rounding loses is made up for in the
columns that are still to come, as far as their inputs go together on a sample.
"""

import numpy as np

from hammer_edge_export.quantization import BLOCK, Quantized, pack_levels, quantize
from hammer_edge_export.tensors import Floats

# The sample has about as many tokens as a matrix has columns, so its correlations are trusted only so far.
_DAMPING = 0.1
_COLUMNS_AT_ONCE = 128


def quantize_calibrated(weight: Floats, bits: int, inputs: Floats) -> Quantized:
    """`inputs` has a row for each token of the sample."""
    padding = ((0, 0), (0, -weight.shape[1] % BLOCK))
    weight, inputs = np.pad(weight, padding), np.pad(inputs, padding)
    # A few tokens, such as the first, are huge. Each counts alike, or they would be all that is heard.
    inputs = inputs / np.maximum(np.linalg.norm(inputs, axis=1, keepdims=True), np.float32(1e-20))
    moments = (inputs.T @ inputs).astype(np.float64)
    order = np.argsort(-moments.diagonal(), kind="stable")
    moments[np.diag_indices(len(order))] += _DAMPING * np.median(moments.diagonal()) + 1e-4 * moments.diagonal() + 1e-12
    backwards = order[::-1]
    factor = np.linalg.cholesky(moments[np.ix_(backwards, backwards)])[::-1, ::-1]
    # feedback[j, i] is how much of the error in the i-th column is passed on to the j-th.
    feedback = np.ascontiguousarray((factor / factor.diagonal()).T, np.float32)

    scales, half = quantize(weight, bits).scales, 2 ** (bits - 1)
    steps = np.ascontiguousarray(scales.T)
    reciprocals = np.divide(1, steps, out=np.zeros_like(steps), where=steps != 0)
    columns = weight.T[order]
    errors, levels = np.empty_like(columns), np.empty_like(columns)
    for start in range(0, len(order), _COLUMNS_AT_ONCE):
        part = slice(start, start + _COLUMNS_AT_ONCE)
        for index, wanted in enumerate(columns[part] + feedback[part, :start] @ errors[:start], start):
            wanted += feedback[index, start:index] @ errors[start:index]
            block = order[index] // BLOCK
            levels[order[index]] = level = np.rint(wanted * reciprocals[block]).clip(-half, half - 1)
            errors[index] = columns[index] - level * steps[block]
    return Quantized(pack_levels(levels.T.reshape(len(weight), -1, BLOCK), bits), scales)
