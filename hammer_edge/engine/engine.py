"""Feeds tokens to a graph, and reuses what its cache already holds."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from hammer_edge.engine.graphs import Graph, Logits, Wanted
from hammer_edge.engine.prefix_store import PrefixStore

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

    def __init__(self, graph: Graph, store: PrefixStore | None = None) -> None:
        self.usage = Usage()
        self._graph = graph
        self._store = store or PrefixStore("", None, 0, 0)
        self._chunks: list[Tokens] = []
        self._keys: list[str] = []  # For the chunks that belong to a prefix. What users said is never stored.
        self._tokens: Tokens = ()

    def begin(self, prefix: Tokens, tail: Tokens = ()) -> None:
        """Start on a prompt. All of it is in the cache afterwards but the tail's last chunk, which `score` feeds."""
        shared = _chunks_of(prefix)
        planned = shared + _chunks_of(tail)[:-1]
        self._keep_chunks(_common_length(self._chunks, planned))
        self._tokens = (prefix + tail)[: sum(map(len, self._chunks))]
        self.usage.cached_tokens = len(self._tokens)
        self._graph.reserve(len(prefix) + len(tail), len(self._tokens))
        keys = self._store.keys(shared) if len(self._chunks) < len(shared) else []
        for index in range(len(self._chunks), len(planned)):
            if index < len(shared):
                self._recall_or_feed(planned[index], keys[index], keys)
                self._keys = keys[: index + 1]
            else:
                self._feed(planned[index], [])
            self._chunks.append(planned[index])

    def score(self, tokens: Tokens, wanted: Sequence[Wanted]) -> list[Logits]:
        """The wanted logits, in order of position, for `tokens`: the prompt given to `begin` and what follows it."""
        self._tokens = tokens[: min(_common_length(self._tokens, tokens), wanted[0].position)]
        while sum(map(len, self._chunks)) > len(self._tokens):
            self._keep_chunks(len(self._chunks) - 1)
        start = len(self._tokens)
        return self._feed(
            tokens[start : wanted[-1].position + 1], [Wanted(position - start, rows) for position, rows in wanted]
        )

    def _keep_chunks(self, count: int) -> None:
        for index in reversed(range(count, len(self._keys))):
            start = sum(map(len, self._chunks[:index]))
            self._store.set_aside(self._keys[index], self._graph.cache.read(start, start + len(self._chunks[index])))
        self._chunks, self._keys = self._chunks[:count], self._keys[:count]

    def _recall_or_feed(self, chunk: Tokens, key: str, prefix_keys: list[str]) -> None:
        cache, start = self._graph.cache, len(self._tokens)
        stored = self._store.take(key, cache.read(start, start + len(chunk)))
        if stored is None:
            self._feed(chunk, [])
            self._store.save(key, cache.read(start, start + len(chunk)), prefix_keys)
        else:
            cache.write(start, list(stored))
            self._tokens += chunk
            self.usage.cached_tokens += len(chunk)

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
