"""How each kind of graph is fed: the fused one that export writes, and the plain one that optimum does."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from hammer_edge.engine.backend import Backend
from hammer_edge.engine.bundle import Manifest
from hammer_edge.engine.cache import KVCache, as_declared
from hammer_edge.engine.kernel_choice import cache_precision

Logits = NDArray[np.float32]


class Wanted(NamedTuple):
    """The logits that follow the token at `position`: those of `candidates`, or all of them."""

    position: int
    candidates: NDArray[np.int64] | None = None


class Graph(Protocol):
    cache: KVCache

    def reserve(self, length: int, used: int) -> None:
        """Make room in the cache for `length` positions, keeping the first `used`."""

    def feed(self, tokens: Sequence[int], start: int, wanted: Sequence[Wanted]) -> list[Logits]:
        """One pass over `tokens`, after `start` cached ones. Positions in `wanted` count from the first new token."""


def cache_names(layers: int) -> list[tuple[str, str]]:
    """The input's and the output's name for each cache buffer."""
    parts = [f"{layer}.{part}" for layer in range(layers) for part in ("key", "value")]
    return [(f"past_key_values.{part}", f"present.{part}") for part in parts]


class CachedGraph:
    def __init__(self, manifest: Manifest, backend: Backend) -> None:
        self._backend = backend
        self._shape = manifest.cache
        self._names = cache_names(self._shape["layers"])
        precision = cache_precision(manifest, backend.has_own_kernels)
        self.cache = KVCache(len(self._names), self._shape["heads"], self._shape["head_size"], precision)

    def reserve(self, length: int, used: int) -> None:
        self.cache.reserve(length, used)


class FusedGraph(CachedGraph):
    """Writes the cache in place, and computes only the wanted positions and rows of the output head."""

    def reserve(self, length: int, used: int) -> None:
        if length > self.cache.buffers[0].shape[2]:
            self._backend.share({})  # Lets each old buffer go as soon as it is copied.
            self.cache.reserve(length, used)
            self._backend.share(dict(zip(self._names, map(as_declared, self.cache.buffers), strict=True)))

    def feed(self, tokens: Sequence[int], start: int, wanted: Sequence[Wanted]) -> list[Logits]:
        end = start + len(tokens)
        self.reserve(end, start)
        narrow = [(position, candidates) for position, candidates in wanted if candidates is not None]
        # Positions often share candidates, such as the digits, and each row is worth fetching only once.
        listed = np.concatenate([candidates for _, candidates in narrow] or [np.zeros(1, np.int64)])
        rows, places = np.unique(listed, return_inverse=True)
        inputs: dict[str, NDArray[Any]] = {
            "input_ids": np.array([tokens], np.int64),
            "last_index": np.array([end - 1], np.int32),
            "total_length": np.array(end, np.int32),
            "positions": np.array([position for position, candidates in wanted if candidates is None], np.int64),
            "candidate_positions": np.array([position for position, _ in narrow] or [0], np.int64),
            "candidates": rows,
        }
        whole, partial = self._backend.run(inputs, ["logits", "candidate_logits"])
        whole_rows, partial_rows = iter(whole[0]), iter(partial[0])
        found, offset = [], 0
        for _, candidates in wanted:
            if candidates is None:
                found.append(next(whole_rows))
            else:
                found.append(next(partial_rows)[places[offset : offset + len(candidates)]])
                offset += len(candidates)
        return found


class PlainGraph(CachedGraph):
    """Takes a copy of the cache and returns a longer one, and gives the logits of every position."""

    def feed(self, tokens: Sequence[int], start: int, wanted: Sequence[Wanted]) -> list[Logits]:
        end = start + len(tokens)
        self.reserve(end, start)
        inputs = {"input_ids": np.array([tokens], np.int64), "attention_mask": np.ones((1, end), np.int64)}
        if self._shape["takes_positions"]:
            inputs["position_ids"] = np.arange(start, end, dtype=np.int64)[None]
        for (name, _), past in zip(self._names, self.cache.read(0, start), strict=True):
            inputs[name] = np.ascontiguousarray(past)
        logits, *present = self._backend.run(inputs, ["logits", *(name for _, name in self._names)])
        self.cache.write(start, [array[:, :, start:] for array in present])
        rows = (logits[0, position] for position, _ in wanted)
        return [
            row if want.candidates is None else row[want.candidates] for row, want in zip(rows, wanted, strict=True)
        ]


def log_softmax(logits: Logits) -> Logits:
    shifted = logits - logits.max()
    result: Logits = shifted - np.log(np.exp(shifted).sum())
    return result
