"""The two ways in which a speech graph stores a `[rows, columns]` weight."""

import numpy as np
from onnx import TensorProto

from hammer_edge_export.graph_writer import MICROSOFT, GraphWriter
from hammer_edge_export.tensors import Floats

# Without VNNI, x86 adds pairs of products in 16 bits, which weights beyond this could overflow.
_LARGEST_LEVEL = 64
_TINY = 1e-20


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
        scales = np.maximum(np.abs(weight).max(1), np.float32(_TINY)) / _LARGEST_LEVEL
        self._graph, self._scales = graph, graph.floats(scales)
        self._levels = graph.levels(np.rint(weight.T / scales).astype(np.int8))
        self._narrows = weight.shape[0] < weight.shape[1]

    def linear(self, value: str, bias: Floats | None) -> str:
        graph = self._graph
        if not self._narrows:
            return self._product(value, *([] if bias is None else ["", graph.floats(bias)]))
        # The operator has one scale for all of its input. Inside a feed-forward block, a few positions are
        # far larger than the others and would leave them no precision, so each is scaled by itself first.
        sizes = graph.node("ReduceMax", [graph.node("Abs", [value]), graph.integers(-1)])
        sizes = graph.node("Max", [sizes, graph.floats(np.array([_TINY], np.float32))])
        product = graph.node("Mul", [self._product(graph.node("Div", [value, sizes])), sizes])
        return product if bias is None else graph.node("Add", [product, graph.floats(bias)])

    def rows(self, indices: str) -> str:
        graph = self._graph
        levels = graph.node("Cast", [graph.node("Gather", [self._levels, indices], axis=1)], to=TensorProto.FLOAT)
        return graph.node("Transpose", [graph.node("Mul", [levels, graph.node("Gather", [self._scales, indices])])])

    def _product(self, value: str, *more: str) -> str:
        return self._graph.node("DynamicQuantizeMatMul", [value, self._levels, self._scales, *more], domain=MICROSOFT)
