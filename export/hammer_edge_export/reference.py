"""The source model in numpy, run on samples while its layers go by: for the self-check, and to calibrate."""

import math
from typing import NamedTuple

import numpy as np

from hammer_edge_export.architecture import Architecture, Attention, rotary_tables
from hammer_edge_export.tensors import Floats
from hammer_edge_export.tune.packing import Pack
from hammer_edge_export.weights import Layer


class Seen(NamedTuple):
    """What each of a layer's matrices was given, and its keys and values as the cache would hold them."""

    inputs: dict[str, Floats]
    keys: Floats
    values: Floats


class Reference:
    def __init__(self, architecture: Architecture, embedding: Floats, pack: Pack) -> None:
        self._shape, self._pack = architecture, pack
        self._hidden = embedding[pack.ids]
        self._layers = iter(architecture.attention)
        self._attention: Attention | None = None
        keys, contexts, starts = np.arange(len(pack.ids)), np.array(pack.contexts), np.array(pack.starts)
        self._visible = (keys < contexts[:, None]) | ((starts[:, None] <= keys) & (keys <= keys[:, None]))

    def apply(self, layer: Layer) -> Seen:
        """Run the next layer."""
        self._prepare(next(self._layers))
        inputs = {}

        def project(value: Floats, name: str) -> Floats:
            inputs[name] = value
            result = value @ layer[name].T + layer.get(f"{name}_bias", np.float32(0))
            if (norm := layer.get(f"{name}_norm")) is None:
                return result
            # The norms of queries and keys work on one head at a time.
            return _norm(result.reshape(-1, len(norm)), norm, self._shape.epsilon).reshape(result.shape)

        count, size = len(self._hidden), self._shape.head_size
        normed = self._norm(self._hidden, layer["attention_norm"])
        q, k, v = (project(normed, name).reshape(count, -1, size).swapaxes(0, 1) for name in "qkv")
        cached = self._rotate(k), v
        k, v = (np.repeat(part, len(q) // len(part), axis=0) for part in cached)
        mixed = np.stack(list(map(self._attend, self._rotate(q) * size**-0.5, k, v)))
        self._hidden = self._hidden + project(mixed.swapaxes(0, 1).reshape(count, -1), "o")
        normed = self._norm(self._hidden, layer["mlp_norm"])
        gate = project(normed, "gate")
        # Tanh GELU and SiLU differ only in this argument.
        inner = (2 / math.pi) ** 0.5 * gate * (1 + 0.044715 * gate * gate) if self._shape.is_gemma else gate / 2
        self._hidden = self._hidden + project(gate * (1 + np.tanh(inner)) / 2 * project(normed, "up"), "down")
        return Seen(inputs, *cached)

    def logits(self, final_norm: Floats, head: Floats) -> Floats:
        """After each token that the pack predicts from."""
        return self._norm(self._hidden[self._pack.answering], final_norm) @ head.T

    def _prepare(self, attention: Attention) -> None:
        if attention == self._attention:
            return
        self._attention, positions, visible = attention, np.array(self._pack.positions), self._visible
        tables = rotary_tables(attention.rope, self._shape.head_size, positions.max() + 1)
        self._cos, self._sin = (table[positions] for table in tables)
        if attention.window:
            visible = visible & (positions > positions[:, None] - attention.window)
        self._mask = np.where(visible, np.float32(0), np.float32(-np.inf))

    def _attend(self, queries: Floats, keys: Floats, values: Floats) -> Floats:
        scores = queries @ keys.T + self._mask
        scores -= scores.max(-1, keepdims=True)
        weights = np.exp(scores, out=scores)
        mixed: Floats = weights @ values / weights.sum(-1, keepdims=True)
        return mixed

    def _norm(self, value: Floats, weight: Floats) -> Floats:
        return _norm(value, weight, self._shape.residual_epsilon)

    def _rotate(self, value: Floats) -> Floats:
        first, second = np.split(value, 2, axis=-1)
        return np.concatenate([first * self._cos - second * self._sin, second * self._cos + first * self._sin], -1)


def _norm(value: Floats, weight: Floats, epsilon: float) -> Floats:
    normed: Floats = value / np.sqrt(np.square(value).mean(-1, keepdims=True) + epsilon) * weight
    return normed
