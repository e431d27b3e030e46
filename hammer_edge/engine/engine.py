"""Feeds tokens to a graph, and reuses what its cache already holds."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from hammer_edge.engine.graphs import Graph, Logits, Wanted

CHUNK = 64

Tokens = tuple[int, ...]


@dataclass
class Usage:
    """The work done for one decision."""

    cached_tokens: int = 0
    fed_tokens: int = 0
    passes: int = 0
    seconds: float = 0.0


class Engine:
    """Not safe to share between threads.

    Quantized kernels round a little differently when the same tokens arrive in other batches. So a prompt is always
    cut at the same places, and only whole chunks are reused: an answer then never depends on what ran before it.
    """

    def __init__(self, graph: Graph) -> None:
        self.usage = Usage()
        self._graph = graph
        self._chunks: list[Tokens] = []
        self._tokens: Tokens = ()

    def begin(self, prefix: Tokens, tail: Tokens = ()) -> None:
        """Start on a prompt. All of it is in the cache afterwards but its last chunk, which `score` feeds."""
        planned = _chunks_of(prefix) + _chunks_of(tail)[:-1]
        self._chunks = self._chunks[: _common_length(self._chunks, planned)]
        self._tokens = (prefix + tail)[: sum(map(len, self._chunks))]
        self.usage.cached_tokens = len(self._tokens)
        self._graph.reserve(len(prefix) + len(tail), len(self._tokens))
        for chunk in planned[len(self._chunks) :]:
            self._feed(chunk, [])
            self._chunks.append(chunk)

    def score(self, tokens: Tokens, wanted: Sequence[Wanted]) -> list[Logits]:
        """The wanted logits, in order of position, for `tokens`: the prompt given to `begin` and what follows it."""
        self._tokens = tokens[: min(_common_length(self._tokens, tokens), wanted[0].position)]
        while sum(map(len, self._chunks)) > len(self._tokens):
            self._chunks.pop()
        start = len(self._tokens)
        return self._feed(
            tokens[start : wanted[-1].position + 1], [Wanted(position - start, rows) for position, rows in wanted]
        )

    def _feed(self, tokens: Tokens, wanted: Sequence[Wanted]) -> list[Logits]:
        began = time.perf_counter()
        try:
            logits = self._graph.feed(tokens, len(self._tokens), wanted)
        finally:
            self.usage.seconds += time.perf_counter() - began
        # Only a pass that ran to its end counts, so one that is interrupted leaves the cache clean.
        self._tokens += tokens
        self.usage.passes += 1
        self.usage.fed_tokens += len(tokens)
        return logits


def _chunks_of(tokens: Tokens) -> list[Tokens]:
    return [tokens[start : start + CHUNK] for start in range(0, len(tokens), CHUNK)]


def _common_length(left: Sequence[object], right: Sequence[object]) -> int:
    low, high = 0, min(len(left), len(right))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if left[low:middle] == right[low:middle] else (low, middle - 1)
    return low
