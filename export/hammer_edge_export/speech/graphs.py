"""Whisper's encoder and decoder as two graphs over one weights file. hammer_edge.voice.network runs them."""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from hammer_edge.engine.bundle import GRAPH, WEIGHTS
from hammer_edge.voice.bundle import ENCODER_GRAPH
from hammer_edge_export.graph_writer import GraphWriter
from hammer_edge_export.speech.matrices import BlockMatrix, RowScaledMatrix
from hammer_edge_export.speech.weights import NORM_EPSILON, WhisperWeights


def write_graphs(weights: WhisperWeights, bits: int, folder: Path) -> None:
    with (folder / WEIGHTS).open("wb") as file:
        _Layers(GraphWriter(file, bits), weights, bits).encoder().save(folder / ENCODER_GRAPH)
        _Layers(GraphWriter(file, bits), weights, bits).decoder().save(folder / GRAPH)


class _Layers:
    """Keys are laid out as [heads, head size, positions], and values as [heads, positions, head size]."""

    def __init__(self, graph: GraphWriter, weights: WhisperWeights, bits: int) -> None:
        self._graph, self._weights, self._shape = graph, weights, weights.shape
        self._matrix = functools.partial(RowScaledMatrix if bits == 8 else BlockMatrix, graph)
        self._heads = self._shape.encoder_attention_heads
        self._head_size = self._shape.d_model // self._heads

    def encoder(self) -> GraphWriter:
        """It ends in the keys and values that the decoder attends to, so that those are computed once."""
        graph = self._graph
        hidden = graph.input("features", np.float32, [1, self._shape.num_mel_bins, "frames"])
        rows, positions = (graph.input(name, np.int64, ["audio"]) for name in ("rows", "positions"))
        bias = graph.input("audio_bias", np.float32, ["audio"])
        for number in (1, 2):
            kernel = map(graph.floats, self._weights.convolution(number))
            hidden = graph.node("Gelu", [graph.node("Conv", [hidden, *kernel], pads=[1, 1], strides=[number])])
        hidden = graph.node("Transpose", [graph.node("Squeeze", [hidden, graph.integers(0)])])
        hidden = self._placed(graph.node("Gather", [hidden, rows]), "encoder", positions)
        for index in range(self._shape.encoder_layers):
            layer = f"encoder.layers.{index}"
            normed = self._norm(hidden, f"{layer}.self_attn_layer_norm")
            memory = self._keys_and_values(normed, f"{layer}.self_attn")
            hidden = self._feed_forward(self._attend(hidden, normed, f"{layer}.self_attn", memory, bias), layer)
        hidden = self._norm(hidden, "encoder.layer_norm")
        for index in range(self._shape.decoder_layers):
            memory = self._keys_and_values(hidden, f"decoder.layers.{index}.encoder_attn")
            for value, (name, shape) in zip(memory, self._memory("audio", index), strict=True):
                graph.node("Identity", [value], graph.output(name, np.float32, shape))
        return graph

    def decoder(self) -> GraphWriter:
        graph = self._graph
        ids, positions = (graph.input(name, np.int64, ["new"]) for name in ("ids", "positions"))
        mask, wanted = graph.input("mask", np.float32, ["new", "present"]), graph.input("wanted", np.int64, ["wanted"])
        bias = graph.input("audio_bias", np.float32, ["audio"])
        embedding = self._matrix(self._weights.embedding())
        hidden = self._placed(embedding.rows(ids), "decoder", positions)
        for index in range(self._shape.decoder_layers):
            layer = f"decoder.layers.{index}"
            past, audio = (
                [graph.input(name, np.float32, shape) for name, shape in self._memory(kind, index)]
                for kind in ("past", "audio")
            )
            normed = self._norm(hidden, f"{layer}.self_attn_layer_norm")
            new = self._keys_and_values(normed, f"{layer}.self_attn")
            present = [
                graph.node("Concat", pair, graph.output(name, np.float32, shape), axis=shape.index("present"))
                for *pair, (name, shape) in zip(past, new, self._memory("present", index), strict=True)
            ]
            hidden = self._attend(hidden, normed, f"{layer}.self_attn", present, mask)
            normed = self._norm(hidden, f"{layer}.encoder_attn_layer_norm")
            hidden = self._feed_forward(self._attend(hidden, normed, f"{layer}.encoder_attn", audio, bias), layer)
        hidden = self._norm(graph.node("Gather", [hidden, wanted]), "decoder.layer_norm")
        logits = graph.output("logits", np.float32, ["wanted", self._shape.vocab_size])
        graph.node("Identity", [embedding.linear(hidden, None)], logits)
        return graph

    def _memory(self, kind: str, layer: int) -> list[tuple[str, list[int | str]]]:
        return [
            (f"{kind}_key_{layer}", [self._heads, self._head_size, kind]),
            (f"{kind}_value_{layer}", [self._heads, kind, self._head_size]),
        ]

    def _placed(self, hidden: str, part: str, positions: str) -> str:
        table = self._graph.floats(self._weights.positions(part))
        return self._graph.node("Add", [hidden, self._graph.node("Gather", [table, positions])])

    def _norm(self, hidden: str, name: str) -> str:
        parameters = map(self._graph.floats, self._weights.norm(name))
        return self._graph.node("LayerNormalization", [hidden, *parameters], epsilon=NORM_EPSILON)

    def _linear(self, hidden: str, name: str, scale: float = 1.0) -> str:
        weight, bias = self._weights.linear(name)
        factor = np.float32(scale)
        return self._matrix(weight * factor).linear(hidden, None if bias is None else bias * factor)

    def _by_head(self, hidden: str, order: Sequence[int]) -> str:
        split = self._graph.node("Reshape", [hidden, self._graph.integers(-1, self._heads, self._head_size)])
        return self._graph.node("Transpose", [split], perm=order)

    def _keys_and_values(self, hidden: str, name: str) -> list[str]:
        return [
            self._by_head(self._linear(hidden, f"{name}.k_proj"), (1, 2, 0)),
            self._by_head(self._linear(hidden, f"{name}.v_proj"), (1, 0, 2)),
        ]

    def _attend(self, hidden: str, normed: str, name: str, memory: Sequence[str], bias: str) -> str:
        graph, (keys, values) = self._graph, memory
        queries = self._by_head(self._linear(normed, f"{name}.q_proj", self._head_size**-0.5), (1, 0, 2))
        shares = graph.node("Softmax", [graph.node("Add", [graph.node("MatMul", [queries, keys]), bias])])
        mixed = graph.node("Transpose", [graph.node("MatMul", [shares, values])], perm=(1, 0, 2))
        joined = graph.node("Reshape", [mixed, graph.integers(-1, self._shape.d_model)])
        return graph.node("Add", [hidden, self._linear(joined, f"{name}.out_proj")])

    def _feed_forward(self, hidden: str, layer: str) -> str:
        inner = self._linear(self._norm(hidden, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self._graph.node("Add", [hidden, self._linear(self._graph.node("Gelu", [inner]), f"{layer}.fc2")])
