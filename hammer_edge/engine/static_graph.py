"""Graphs whose every shape is fixed, as NPUs need: a wide one for prompts, and a narrow one for answers."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hammer_edge.engine.backend import Backend
from hammer_edge.engine.bundle import Manifest
from hammer_edge.engine.graphs import CachedGraph, Logits, Wanted


class BackendPair:
    """Both graphs as one backend. The width of `input_ids` says which of them runs."""

    def __init__(self, by_width: Mapping[int, Backend]) -> None:
        self._by_width = dict(by_width)
        first = next(iter(by_width.values()))
        self.name, self.identity, self.has_own_kernels = first.name, first.identity, first.has_own_kernels

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        for backend in self._by_width.values():
            backend.share(buffers)

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> list[NDArray[Any]]:
        return self._by_width[inputs["input_ids"].shape[1]].run(inputs, outputs)

    def interrupt(self, interrupted: bool) -> None:
        for backend in self._by_width.values():
            backend.interrupt(interrupted)


class StaticGraph(CachedGraph):
    """Pads on the right. No real token attends to padding, and the next pass writes over its place in the cache.

    The narrow graph gives logits for each of its tokens, which checks a draft. The wide one gives them for one.
    """

    def __init__(self, manifest: Manifest, backend: Backend) -> None:
        super().__init__(manifest, backend)
        self._narrow, self._wide = self._shape["widths"]
        self.cache.resize(self._shape["capacity"], 0)
        backend.share(dict(zip(self._names, self.cache.buffers, strict=True)))

    def feed(self, tokens: Sequence[int], start: int, wanted: Sequence[Wanted]) -> list[Logits]:
        found: list[Logits] = []
        done = 0
        while done < len(tokens):
            reach = wanted[len(found)].position + 1 if len(found) < len(wanted) else len(tokens)
            is_wide = reach - done > self._narrow
            count = min(self._wide, reach - done) if is_wide else min(self._narrow, len(tokens) - done)
            logits = self._run(tokens[done : done + count], start + done, self._wide if is_wide else self._narrow)
            for position, candidates in wanted[len(found) :]:
                if position < done + count:
                    row = logits[0 if is_wide else position - done]
                    found.append(row if candidates is None else row[candidates])
            done += count
        return found

    def _run(self, tokens: Sequence[int], start: int, width: int) -> Logits:
        inputs: dict[str, NDArray[Any]] = {
            "input_ids": np.array([[*tokens, *[0] * (width - len(tokens))]], np.int64),
            "last_index": np.array([start + width - 1], np.int32),
            "total_length": np.array(start + width, np.int32),
        }
        if width == self._wide:
            inputs["positions"] = np.array([len(tokens) - 1], np.int32)
        logits: Logits = self._backend.run(inputs, ["logits"])[0][0]
        return logits
