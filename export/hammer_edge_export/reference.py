"""The source model in numpy, run on a few tokens while its layers go by: for the self-check, and cache scales."""

import numpy as np

from hammer_edge_export.architecture import Architecture, rotary_tables
from hammer_edge_export.tensors import Floats
from hammer_edge_export.weights import Layer


class Reference:
    def __init__(self, architecture: Architecture, embedded: Floats) -> None:
        self._shape = architecture
        self._hidden = embedded
        self._cos, self._sin = rotary_tables(architecture, len(embedded))

    def apply(self, layer: Layer) -> tuple[Floats, Floats]:
        """Returns the layer's keys and values, as the cache would hold them."""

        def project(value: Floats, name: str) -> Floats:
            return value @ layer[name].T + layer.get(f"{name}_bias", np.float32(0))

        count, size = len(self._hidden), self._shape.head_size
        normed = self._norm(self._hidden, layer["attention_norm"])
        q, k, v = (project(normed, name).reshape(count, -1, size).swapaxes(0, 1) for name in "qkv")
        if "q_norm" in layer:
            q, k = self._norm(q, layer["q_norm"]), self._norm(k, layer["k_norm"])
        cached = self._rotate(k), v
        k, v = (np.repeat(part, len(q) // len(part), axis=0) for part in cached)
        scores = np.where(np.tri(count, dtype=bool), self._rotate(q) @ k.swapaxes(1, 2) * size**-0.5, -np.inf)
        attention = np.exp(scores - scores.max(-1, keepdims=True))
        mixed = attention / attention.sum(-1, keepdims=True) @ v
        self._hidden = self._hidden + project(mixed.swapaxes(0, 1).reshape(count, -1), "o")
        normed = self._norm(self._hidden, layer["mlp_norm"])
        gate = project(normed, "gate")
        self._hidden = self._hidden + project(gate * (1 + np.tanh(gate / 2)) / 2 * project(normed, "up"), "down")
        return cached

    def logits(self, final_norm: Floats, head: Floats) -> Floats:
        return self._norm(self._hidden, final_norm) @ head.T

    def _norm(self, value: Floats, weight: Floats) -> Floats:
        normed: Floats = value / np.sqrt(np.square(value).mean(-1, keepdims=True) + self._shape.epsilon) * weight
        return normed

    def _rotate(self, value: Floats) -> Floats:
        first, second = np.split(value, 2, axis=-1)
        return np.concatenate([first * self._cos - second * self._sin, second * self._cos + first * self._sin], -1)
