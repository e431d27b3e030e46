"""A checkpoint's tensors under the names and shapes that its architecture implies, with any adapter merged.

Multipliers are folded into the weights, which leaves Granite a plain Llama.
"""

import numpy as np

from hammer_edge.errors import ExportError
from hammer_edge_export.adapter import Adapter
from hammer_edge_export.architecture import Architecture
from hammer_edge_export.source import Source
from hammer_edge_export.tensors import Floats, TensorFiles

# A layer's tensors by short name: "q", "q_bias", "attention_norm" and so on.
Layer = dict[str, Floats]

_EMBEDDING = "model.embed_tokens"
_HEAD = "lm_head"
_NORMS = {"attention_norm": "input", "mlp_norm": "post_attention"}
# `o_norm` and `down_norm` follow the matrices that they are named after.
_GEMMA_NORMS = _NORMS | {"o_norm": "post_attention", "mlp_norm": "pre_feedforward", "down_norm": "post_feedforward"}


class Weights:
    def __init__(self, source: Source, architecture: Architecture, adapter: Adapter | None) -> None:
        self._files = TensorFiles(source.folder / name for name in source.weight_files())
        self._names = self._files.names()
        self._shape = architecture
        self._adapter = adapter
        self.tied = architecture.tied and not (adapter and adapter.parts_tied_tensors())

    def embedding(self) -> Floats:
        return self._read(f"{_EMBEDDING}.weight", self._shape.vocabulary, self._shape.hidden)

    def head(self) -> Floats:
        return self._read(f"{_HEAD}.weight", self._shape.vocabulary, self._shape.hidden)

    def final_norm(self) -> Floats:
        return self._norm("model.norm", self._shape.hidden) * np.float32(self._shape.multipliers.logits)

    def layer(self, index: int) -> Layer:
        shape, prefix = self._shape, f"model.layers.{index}"
        hidden, inner = shape.hidden, shape.intermediate
        queries, keys = shape.heads * shape.head_size, shape.kv_heads * shape.head_size
        norms = _GEMMA_NORMS if shape.is_gemma else _NORMS
        layer = {name: self._norm(f"{prefix}.{stored}_layernorm", hidden) for name, stored in norms.items()}
        attention = {"q": (queries, hidden), "k": (keys, hidden), "v": (keys, hidden), "o": (hidden, queries)}
        mlp = {"gate": (inner, hidden), "up": (inner, hidden), "down": (hidden, inner)}
        if (fused := f"{prefix}.shared_mlp.input_linear.weight") in self._names:
            layer["gate"], layer["up"] = np.split(self._read(fused, 2 * inner, hidden), 2)
            layer["down"], mlp = self._read(f"{prefix}.shared_mlp.output_linear.weight", hidden, inner), {}
        for block, projections in (("self_attn", attention), ("mlp", mlp)):
            for name, size in projections.items():
                layer[name] = self._read(f"{prefix}.{block}.{name}_proj.weight", *size)
                if (bias := f"{prefix}.{block}.{name}_proj.bias") in self._names:
                    layer[f"{name}_bias"] = self._read(bias, size[0])
        for name in ("q_norm", "k_norm"):
            if shape.is_gemma or f"{prefix}.self_attn.{name}.weight" in self._names:
                layer[name] = self._norm(f"{prefix}.self_attn.{name}", shape.head_size)
        update = shape.multipliers.residual / shape.multipliers.embedding
        for name, factor in (("q", shape.multipliers.queries), ("o", update), ("down", update)):
            # A norm would undo a factor that came before it.
            scaled = {f"{name}_norm"} if f"{name}_norm" in layer else {name, f"{name}_bias"}
            for key in layer.keys() & scaled if factor != 1 else ():
                layer[key] = layer[key] * np.float32(factor)
        return layer

    def _norm(self, name: str, size: int) -> Floats:
        weight = self._read(f"{name}.weight", size)
        return weight + np.float32(1) if self._shape.is_gemma else weight

    def _read(self, name: str, *shape: int) -> Floats:
        twins = [f"{_EMBEDDING}.weight", f"{_HEAD}.weight"]
        stored_as = [*twins, name] if self._shape.tied and name in twins else [name]
        tensor = self._files.read(next((twin for twin in stored_as if twin in self._names), name))
        if tensor.shape != shape:
            raise ExportError(f"'{name}' has the shape {tensor.shape}, but config.json implies {shape}. Correct it.")
        return self._adapter.merge(name, tensor) if self._adapter else tensor
