"""Fixed scales for an INT8 KV cache, from the keys and values that the source model gives for a sample prompt."""

import numpy as np

from hammer_edge_export.tensors import Floats

# Room for what other prompts bring. Anything larger is clipped.
_HEADROOM = 1.4


def channel_scales(keys: Floats, values: Floats, padded_size: int) -> list[Floats]:
    """From `[heads, tokens, size]` each, to `[1, heads, 1, padded_size]` each."""
    # Rotation turns a key's two halves into each other, so at some position either may take the pair's whole length.
    lengths = np.hypot(*np.split(keys, 2, axis=-1))
    scales = []
    for seen in (np.concatenate([lengths, lengths], -1), np.abs(values)):
        halves = (seen.max(1) * _HEADROOM / 127).reshape(len(seen), 2, -1)
        padded = np.pad(halves, ((0, 0), (0, 0), (0, padded_size // 2 - halves.shape[2])))
        scales.append(np.maximum(padded, 1e-8).reshape(1, len(seen), 1, padded_size).astype(np.float32))
    return scales
