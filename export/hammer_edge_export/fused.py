"""The fused decoder graph for Llama, Qwen2, Qwen3, Granite and Gemma 3, written a layer at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from hammer_edge.engine.bundle import GRAPH, PREFILL_GRAPH, WEIGHTS
from hammer_edge.engine.engine import CHUNK
from hammer_edge.engine.graphs import cache_names
from hammer_edge_export.adapter import Adapter
from hammer_edge_export.architecture import Architecture, read_architecture, rotary_tables
from hammer_edge_export.cache_scales import channel_scales
from hammer_edge_export.graph_writer import MICROSOFT, GraphWriter, Matrix
from hammer_edge_export.reference import Reference
from hammer_edge_export.source import Source
from hammer_edge_export.tensors import Floats
from hammer_edge_export.tune.packing import Pack
from hammer_edge_export.weights import Layer, Weights

_STATIC_WIDTHS = (8, CHUNK)
_INT8_CACHE: dict[str, Any] = {"k_quant_type": "PER_CHANNEL", "v_quant_type": "PER_CHANNEL", "kv_cache_bit_width": 8}


class WrittenGraph(NamedTuple):
    """What the manifest must say of a graph, and the source model's logits for each probe."""

    kind: str
    context_length: int
    cache: dict[str, Any]
    expected_logits: list[Floats]


class Calibration(NamedTuple):
    """Samples, and what they are for: to quantize the `weights`, or to give an INT8 `cache` its scales."""

    packs: Sequence[Pack] = ()
    weights: bool = False
    cache: bool = False


def write_fused_graph(
    source: Source,
    adapter: Adapter | None,
    folder: Path,
    bits: int,
    probes: Sequence[Pack],
    calibration: Calibration,
    static_context: int | None = None,
) -> WrittenGraph:
    """With a `static_context`, two graphs of fixed shapes are written, whose cache holds that many tokens."""
    shape = read_architecture(source.json("config.json"))
    context = min(static_context or shape.context, shape.context)
    capacity = context + _STATIC_WIDTHS[1] * bool(static_context)  # Padding needs room too.
    weights = Weights(source, shape, adapter)
    with (folder / WEIGHTS).open("wb") as file, tqdm(total=shape.layers + 2, desc="Exporting", unit="layer") as bar:
        graph = GraphWriter(file, bits, for_npu=bool(static_context))
        table = weights.embedding()
        embedding = graph.matrix(table)
        references, samples = ([Reference(shape, table, own) for own in packs] for packs in (probes, calibration.packs))
        del table
        decoder = _Decoder(graph, shape, embedding, capacity)
        bar.update()
        for index in range(shape.layers):
            layer = weights.layer(index)
            for reference in references:
                reference.apply(layer)
            seen, scales, inputs = [sample.apply(layer) for sample in samples], [], {}
            if calibration.cache:
                keys, values = (np.concatenate(part, 1) for part in zip(*(own[1:] for own in seen), strict=True))
                scales = channel_scales(keys, values, shape.padded_head_size)
            if calibration.weights:
                inputs = {name: np.concatenate([own.inputs[name] for own in seen]) for name in seen[0].inputs}
                inputs["o"] = _pad_heads(inputs["o"].T, shape).T
            decoder.add_layer(index, _with_padded_heads(layer, shape), scales, inputs)
            bar.update()
        final_norm, table = weights.final_norm(), weights.head()
        hidden, head = decoder.norm(final_norm), embedding if weights.tied else graph.matrix(table)
        if static_context:
            _save_static(graph, hidden, head, capacity, folder)
        else:
            _save_fused(graph, hidden, head, folder)
        bar.update()
    cache: dict[str, Any] = {"layers": shape.layers, "heads": shape.kv_heads, "head_size": shape.padded_head_size}
    cache["precision"] = "int8" if calibration.cache else "fp32"
    if static_context:
        cache |= {"capacity": capacity, "widths": list(_STATIC_WIDTHS)}
    expected = [reference.logits(final_norm, table) for reference in references]
    return WrittenGraph("static" if static_context else "fused", context, cache, expected)


def _save_fused(graph: GraphWriter, hidden: str, head: Matrix, folder: Path) -> None:
    whole, partial = (
        graph.node("Gather", [hidden, graph.input(name, np.int64, [name])], axis=1)
        for name in ("positions", "candidate_positions")
    )
    graph.linear(whole, head, None, graph.output("logits", np.float32, [1, "positions", head.rows]))
    rows = graph.rows(head, graph.input("candidates", np.int64, ["candidates"]))
    output = graph.output("candidate_logits", np.float32, [1, "candidate_positions", "candidates"])
    graph.node("FusedMatMul", [partial, rows], output, domain=MICROSOFT, transB=1)
    graph.save(folder / GRAPH)


def _save_static(narrow: GraphWriter, hidden: str, head: Matrix, capacity: int, folder: Path) -> None:
    wide = narrow.branch()
    narrow.linear(hidden, head, None, narrow.output("logits", np.float32, [1, "tokens", head.rows]))
    last = wide.node("Gather", [hidden, wide.input("positions", np.int32, [1])], axis=1)
    wide.linear(last, head, None, wide.output("logits", np.float32, [1, 1, head.rows]))
    for graph, width, name in zip((narrow, wide), _STATIC_WIDTHS, (GRAPH, PREFILL_GRAPH), strict=True):
        graph.fix_sizes(tokens=width, capacity=capacity)
        graph.save(folder / name)


class _Decoder:
    def __init__(self, graph: GraphWriter, shape: Architecture, embedding: Matrix, positions: int) -> None:
        self._graph = graph
        self._shape = shape
        self._residual = graph.rows(embedding, graph.input("input_ids", np.int64, [1, "tokens"]))
        self._update: str | None = None  # Added to the residual by the next norm.
        self._lengths = [graph.input("last_index", np.int32, [1]), graph.input("total_length", np.int32, [])]
        padding = ((0, 0), (0, (shape.padded_head_size - shape.head_size) // 2))
        self._rotary = {
            window: [graph.floats(np.pad(table, padding)) for table in rotary_tables(rope, shape.head_size, positions)]
            for window, rope in {own.window: own.rope for own in shape.attention}.items()
        }

    def add_layer(self, index: int, layer: Layer, cache_scales: Sequence[Floats], inputs: Layer) -> None:
        graph = self._graph

        def project(value: str, name: str) -> str:
            result = graph.linear(value, graph.matrix(layer[name], inputs.get(name)), layer.get(f"{name}_bias"))
            if (norm := layer.get(f"{name}_norm")) is None:
                return result
            return graph.node("SimplifiedLayerNormalization", [result, graph.floats(norm)], epsilon=self._shape.epsilon)

        qkv = graph.matrix(np.concatenate([layer[name] for name in "qkv"]), inputs.get("q"))
        self._update = project(self._attention(index, layer, qkv, cache_scales), "o")
        normed = self.norm(layer["mlp_norm"])
        gate = project(normed, "gate")
        if self._shape.is_gemma:
            gate = graph.node("FastGelu", [gate], domain=MICROSOFT)
        elif graph.for_npu:
            gate = graph.node("Mul", [gate, graph.node("Sigmoid", [gate])])
        else:
            gate = graph.node("QuickGelu", [gate], domain=MICROSOFT, alpha=1.0)
        self._update = project(graph.node("Mul", [gate, project(normed, "up")]), "down")

    def norm(self, weight: Floats) -> str:
        graph, epsilon = self._graph, self._shape.residual_epsilon
        if self._update and graph.for_npu:
            self._residual, self._update = graph.node("Add", [self._residual, self._update]), None
        if self._update is None:
            return graph.node("SimplifiedLayerNormalization", [self._residual, graph.floats(weight)], epsilon=epsilon)
        inputs = [self._residual, self._update, graph.floats(weight)]
        normed, self._residual = f"{self._update}_normed", f"{self._update}_sum"
        outputs = (normed, "", "", self._residual)
        return graph.node("SkipSimplifiedLayerNormalization", inputs, *outputs, domain=MICROSOFT, epsilon=epsilon)

    def _attention(self, index: int, layer: Layer, matrix: Matrix, cache_scales: Sequence[Floats]) -> str:
        graph, shape = self._graph, self._shape
        bias = np.concatenate([layer[f"{name}_bias"] for name in "qkv"]) if "q_bias" in layer else None
        packed = graph.linear(self.norm(layer["attention_norm"]), matrix, bias)
        qkv = [packed, "", ""]
        if "q_norm" in layer or graph.for_npu:
            qkv = [f"{packed}_{name}" for name in "qkv"]
            graph.node("Split", [packed, graph.integers(*(len(layer[name]) for name in "qkv"))], *qkv, axis=-1)
        if "q_norm" in layer:
            qkv[:2] = self._head_norm(qkv[0], layer["q_norm"]), self._head_norm(qkv[1], layer["k_norm"])
        size: list[int | str] = [1, shape.kv_heads, "capacity", shape.padded_head_size]
        names = cache_names(index + 1)[-2:]
        dtype = np.int8 if cache_scales else np.float32
        past = [graph.input(name, dtype, size) for name, _ in names]
        present = [graph.output(name, dtype, size) for _, name in names]
        scales = ["", "", "", *map(graph.floats, cache_scales)] if cache_scales else []
        window = shape.attention[index].window
        options = (_INT8_CACHE if cache_scales else {}) | ({"local_window_size": window} if window else {})
        return graph.node(
            "GroupQueryAttention",
            [*qkv, *past, *self._lengths, *self._rotary[window], *scales],
            f"{packed}_attended",
            *present,
            domain=MICROSOFT,
            num_heads=shape.heads,
            kv_num_heads=shape.kv_heads,
            scale=shape.head_size**-0.5,
            do_rotary=1,
            **options,
        )

    def _head_norm(self, value: str, weight: Floats) -> str:
        graph, size = self._graph, self._shape.padded_head_size
        filled = self._shape.head_size / size  # Padding lowers the mean square by this factor.
        by_head = graph.node("Reshape", [value, graph.integers(0, 0, -1, size)])
        inputs = [by_head, graph.floats(weight * np.float32(filled**0.5))]
        normed = graph.node("SimplifiedLayerNormalization", inputs, epsilon=self._shape.epsilon * filled)
        return graph.node("Reshape", [normed, graph.integers(0, 0, -1)])


def _with_padded_heads(layer: Layer, shape: Architecture) -> Layer:
    padded = {name: _pad_heads(own, shape) for name, own in layer.items() if name.partition("_")[0] in ("q", "k", "v")}
    return layer | padded | {"o": _pad_heads(layer["o"].T, shape).T}


def _pad_heads(rows: Floats, shape: Architecture) -> Floats:
    """Zeros after each half of each head, since rotation pairs the halves."""
    if not (extra := (shape.padded_head_size - shape.head_size) // 2):
        return rows
    halves = rows.reshape(-1, shape.head_size // 2, rows.size // len(rows))
    return np.pad(halves, ((0, 0), (0, extra), (0, 0))).reshape(-1, *rows.shape[1:])
