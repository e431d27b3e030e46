"""Measuring a bundle's speed and memory on this device."""

import statistics
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from hammer_edge.engine.bundle import Bundle
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.opening import open_engine
from hammer_edge.evaluation.scoring import spread
from hammer_edge.evaluation.trial import Trial

_BATCHES = (1, 2, 4, 8, 16, 32)
_REPEATS = 7


def decision_costs(trials: Sequence[Trial]) -> dict[str, Any]:
    stats = [trial.decision["stats"] for trial in trials]
    total = sum(entry["ms"] for entry in stats)
    return {
        "requests": len(stats),
        "latency_ms": spread([entry["ms"] for entry in stats]),
        "passes": spread([entry["passes"] for entry in stats]),
        "fed_tokens": spread([entry["fed_tokens"] for entry in stats]),
        "outside_model": round(1 - sum(entry["model_ms"] for entry in stats) / total, 4),
    }


def pass_costs(folder: Path, prefix_tokens: int, **settings: Any) -> dict[str, Any]:
    """The graph alone: a prefix of this length, then passes of several sizes that each end in the whole head."""
    manifest = Bundle.open(folder).manifest
    engine = open_engine(folder, **settings)
    length = max(1, min(prefix_tokens, manifest.context_length - _BATCHES[-1]))
    tokens = tuple(index * 31 % manifest.vocabulary_size for index in range(length + _BATCHES[-1]))
    engine.score(tokens, [Wanted(0)])  # The first pass pays for allocations.
    began = time.perf_counter()
    engine.begin(tokens[:length])
    prefill = time.perf_counter() - began

    def one_pass(size: int) -> float:
        engine.begin(tokens[:length])
        began = time.perf_counter()
        engine.score(tokens, [Wanted(length + size - 1)])
        return (time.perf_counter() - began) * 1000

    costs = {size: round(statistics.median(one_pass(size) for _ in range(_REPEATS)), 2) for size in _BATCHES}
    each, fixed = np.polyfit(list(costs), list(costs.values()), 1)
    return {
        "prefill_tokens_per_s": round(length / prefill, 1),
        "decode_tokens_per_s": round(1000 / costs[1], 1),
        "pass_ms_by_tokens": costs,
        "pass_cost": round(max(1.0, float(fixed / max(each, 1e-6))), 1),
    }


def peak_memory_mb() -> float | None:
    """The most memory that this process has held, mapped files included."""
    if sys.platform == "win32":
        return None
    import resource

    return round(
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 976.5625), 1
    )
