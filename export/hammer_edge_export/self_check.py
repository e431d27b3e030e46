"""Load a bundle that was just written, and hold its logits against the source model's."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hammer_edge.engine.bundle import Bundle
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.opening import open_engine
from hammer_edge.errors import ExportError
from hammer_edge_export.tensors import Floats

PROBE_TEXT = "Please remind me to water the plants at 7 tomorrow, and then tell me what the weather will be."

# A wrong graph gives about 0. These catch that, and leave judging a lossy but sound one to `eval`.
_LEAST_CORRELATION = {"fp32": 0.999, "int8": 0.6, "int4": 0.3}


@dataclass(frozen=True)
class Agreement:
    correlation: float
    largest_difference: float
    same_best_token: int
    positions: int


def self_check(folder: Path, probe: Sequence[int], expected: Floats) -> Agreement:
    """Half of the probe goes in one pass and the rest token by token, so the cache is checked too."""
    manifest = Bundle.open(folder).manifest
    precisions = (manifest.precision, manifest.cache["precision"])
    engine = open_engine(folder)
    tokens, half = tuple(probe), (len(probe) + 1) // 2
    rows = engine.score(tokens, [Wanted(position) for position in range(half)])
    rows += [engine.score(tokens, [Wanted(position)])[0] for position in range(half, len(tokens))]
    found = np.stack(rows)
    ours, theirs = (logits - logits.mean(1, keepdims=True, dtype=np.float64) for logits in (found, expected))
    scale = np.linalg.norm(ours) * np.linalg.norm(theirs)
    correlation = float((ours * theirs).sum() / scale) if scale else float(np.allclose(ours, theirs))
    if not correlation >= min(_LEAST_CORRELATION[precision] for precision in precisions):
        raise ExportError(
            f"The self-check failed: the bundle's logits have a correlation of {correlation:.3f} with the source's. "
            "No bundle was written. Try a higher --precision."
        )
    same = int((found.argmax(1) == expected.argmax(1)).sum())
    return Agreement(correlation, float(np.abs(found - expected).max()), same, len(tokens))
