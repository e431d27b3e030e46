"""Load a bundle that was just written, and hold its logits against the source model's."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hammer_edge.engine.bundle import Bundle
from hammer_edge.engine.engine import Engine
from hammer_edge.engine.graphs import Wanted, log_softmax
from hammer_edge.engine.opening import open_engine
from hammer_edge.errors import ExportError
from hammer_edge_export.tensors import Floats
from hammer_edge_export.tune.packing import Pack

PROBE_TEXT = "Please remind me to water the plants at 7 tomorrow, and then tell me what the weather will be."

# A wrong graph gives about 0. These catch that, but cannot tell a lossy graph from a damaged one.
_LEAST_CORRELATION = {"fp32": 0.999, "int8": 0.6, "int4": 0.3}
# At INT4, plain rounding gives 0.45 on Granite 350M and 0.53 on SmolLM2-135M. The calibrated general model is at 0.01.
_MOST_DIVERGENCE = 0.3


@dataclass(frozen=True)
class Agreement:
    """`divergence` is the mean KL divergence over the tokens of some sample calls, if it was measured."""

    correlation: float
    largest_difference: float
    same_best_token: int
    positions: int
    divergence: float | None

    @property
    def damage(self) -> str | None:
        """What is wrong, if quantizing has changed the model's answers."""
        if self.divergence is None or self.divergence <= _MOST_DIVERGENCE:
            return None
        return (
            f"On sample calls, the bundle diverges from the source by {self.divergence:.3f} nats a token, "
            f"and the limit is {_MOST_DIVERGENCE}."
        )


def self_check(folder: Path, probes: Sequence[Pack], expected_logits: Sequence[Floats]) -> Agreement:
    """The first probe is plain text, and a second holds sample calls.

    Half of the text goes in one pass and the rest token by token, so the cache is checked too.
    """
    manifest = Bundle.open(folder).manifest
    precisions = (manifest.precision, manifest.cache["precision"])
    engine = open_engine(folder)
    tokens, half = tuple(probes[0].ids), (len(probes[0].ids) + 1) // 2
    rows = engine.score(tokens, [Wanted(position) for position in range(half)])
    rows += [engine.score(tokens, [Wanted(position)])[0] for position in range(half, len(tokens))]
    found, expected = np.stack(rows), expected_logits[0]
    ours, theirs = (logits - logits.mean(1, keepdims=True, dtype=np.float64) for logits in (found, expected))
    scale = np.linalg.norm(ours) * np.linalg.norm(theirs)
    correlation = float((ours * theirs).sum() / scale) if scale else float(np.allclose(ours, theirs))
    if not correlation >= min(_LEAST_CORRELATION[precision] for precision in precisions):
        raise ExportError(
            f"The self-check failed: the bundle's logits have a correlation of {correlation:.3f} with the source's. "
            "No bundle was written. Try a higher --precision."
        )
    same = int((found.argmax(1) == expected.argmax(1)).sum())
    divergence = _divergence(engine, probes[1], expected_logits[1]) if probes[1:] else None
    return Agreement(correlation, float(np.abs(found - expected).max()), same, len(tokens), divergence)


def _divergence(engine: Engine, pack: Pack, expected: Floats) -> float:
    found = []
    for _, group in itertools.groupby(pack.answering, pack.starts.__getitem__):
        indices = list(group)
        tokens, wanted = pack.seen_by(indices[-1]), [Wanted(pack.positions[index]) for index in indices]
        engine.begin(tokens[: pack.contexts[indices[0]]], tokens[pack.contexts[indices[0]] : wanted[0].position + 1])
        found += engine.score(tokens, wanted)
    pairs = ((log_softmax(ours), log_softmax(theirs)) for ours, theirs in zip(found, expected, strict=True))
    return float(np.mean([np.exp(theirs) @ (theirs - ours) for ours, theirs in pairs]))
