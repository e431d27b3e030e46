"""The two ways in which a speech graph stores a `[rows, columns]` weight."""

import numpy as np
from onnx import TensorProto

from hammer_edge_export.graph_writer import MICROSOFT, GraphWriter
from hammer_edge_export.tensors import Floats

# Without VNNI, x86 adds pairs of products in 16 bits, which weights beyond this could overflow.
_LARGEST_LEVEL = 64


class BlockMatrix:
    """As in a language model's bundle: INT4 blocks, or floats."""

    def __init__(self, graph: GraphWriter, weight: Floats) -> None:
        self._graph, self._matrix = graph, graph.matrix(weight)

    def linear(self, value: str, bias: Floats | None) -> str:
        return self._graph.linear(value, self._matrix, bias)

    def rows(self, indices: str) -> str:
        return self._graph.rows(self._matrix, indices)


class RowScaledMatrix:
    """INT8 with a scale for each row. Over an encoder's many positions it is twice as fast as INT8 blocks."""

    def __init__(self, graph: GraphWriter, weight: Floats) -> None:
        scales = np.maximum(np.abs(weight).max(1), np.float32(1e-20)) / _LARGEST_LEVEL
        self._graph, self._scales = graph, graph.floats(scales)
        self._levels = graph.levels(np.rint(weight.T / scales).astype(np.int8))

    def linear(self, value: str, bias: Floats | None) -> str:
        added = [] if bias is None else ["", self._graph.floats(bias)]
        return self._graph.node("DynamicQuantizeMatMul", [value, self._levels, self._scales, *added], domain=MICROSOFT)

    def rows(self, indices: str) -> str:
        graph = self._graph
        levels = graph.node("Cast", [graph.node("Gather", [self._levels, indices], axis=1)], to=TensorProto.FLOAT)
        return graph.node("Transpose", [graph.node("Mul", [levels, graph.node("Gather", [self._scales, indices])])])
