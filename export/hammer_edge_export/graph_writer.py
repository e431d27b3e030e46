"""Builds an ONNX graph whose weights go straight to a file, so neither memory nor protobuf's 2 GB limit binds."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from hammer_edge.engine.bundle import WEIGHTS
from hammer_edge_export.calibrated import quantize_calibrated
from hammer_edge_export.quantization import BLOCK, quantize
from hammer_edge_export.tensors import Floats

MICROSOFT = "com.microsoft"
PRECISION_BITS = {"int4": 4, "int8": 8, "fp32": 32}

_ALIGNMENT = 64
_INT8_ACTIVATIONS = 4


class Stored(NamedTuple):
    """Where an array lies in the weights file."""

    offset: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]


class Matrix(NamedTuple):
    """A stored `[rows, columns]` weight. It has scales if it is quantized."""

    rows: int
    columns: int
    values: Stored
    scales: Stored | None


class GraphWriter:
    """A graph `for_npu` keeps to the operators and the float arithmetic that NPUs have."""

    def __init__(self, weights: BinaryIO, bits: int, for_npu: bool = False) -> None:
        self._weights = weights
        self._bits = bits
        self.for_npu = for_npu
        self._nodes: list[onnx.NodeProto] = []
        self._initializers: list[onnx.TensorProto] = []
        self._tensor_names: dict[Stored, str] = {}
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, dtype: type, shape: Sequence[int | str]) -> str:
        self._inputs.append(_value_info(name, dtype, shape))
        return name

    def output(self, name: str, dtype: type, shape: Sequence[int | str]) -> str:
        self._outputs.append(_value_info(name, dtype, shape))
        return name

    def node(self, op: str, inputs: Sequence[str], *outputs: str, domain: str = "", **attributes: Any) -> str:
        """Add a node, and return the name of its first output."""
        name = f"{op}_{len(self._nodes)}"
        names = outputs or (name,)
        self._nodes.append(helper.make_node(op, inputs, names, name, domain=domain, **attributes))
        return names[0]

    def integers(self, *values: int) -> str:
        name = f"integers_{len(self._initializers)}"
        self._initializers.append(numpy_helper.from_array(np.array(values, np.int64), name))
        return name

    def floats(self, array: Floats) -> str:
        return self._tensor(self._store(array))

    def levels(self, array: NDArray[np.int8]) -> str:
        return self._tensor(self._store(array))

    def matrix(self, weight: Floats, inputs: Floats | None = None) -> Matrix:
        """With a sample of its `inputs`, the quantization is calibrated."""
        rows, columns = weight.shape
        if self._bits == 32:
            return Matrix(rows, columns, self._store(weight), None)
        packed, scales = (
            quantize(weight, self._bits) if inputs is None else quantize_calibrated(weight, self._bits, inputs)
        )
        return Matrix(rows, columns, self._store(packed), self._store(scales))

    def linear(self, value: str, matrix: Matrix, bias: Floats | None = None, *outputs: str) -> str:
        """`value @ matrix.T + bias`."""
        if bias is not None:
            return self.node("Add", [self.linear(value, matrix), self.floats(bias)], *outputs)
        weight = self._tensor(matrix.values)
        if matrix.scales is None and self.for_npu:
            return self.node("MatMul", [value, self.node("Transpose", [weight])], *outputs)
        if matrix.scales is None:
            return self.node("FusedMatMul", [value, weight], *outputs, domain=MICROSOFT, transB=1)
        return self.node(
            "MatMulNBits",
            [value, weight, self._tensor(matrix.scales)],
            *outputs,
            domain=MICROSOFT,
            K=matrix.columns,
            N=matrix.rows,
            bits=self._bits,
            block_size=BLOCK,
            accuracy_level=0 if self.for_npu else _INT8_ACTIVATIONS,
        )

    def rows(self, matrix: Matrix, indices: str) -> str:
        """The rows that an input names, as floats. They are read from the same bytes of the file that `linear` uses."""
        if matrix.scales is None:
            return self.node("Gather", [self._tensor(matrix.values), indices])
        (_, blocks, block_bytes), values, scales = matrix.values.shape, matrix.values, matrix.scales
        if self.for_npu:
            values = values._replace(shape=(matrix.rows, blocks * block_bytes))
        else:  # The very tensor that `linear` uses. Each further one would be mapped again, and count as more memory.
            scales = scales._replace(shape=(matrix.rows, blocks, 1))
        found = self.node(
            "GatherBlockQuantized",
            [self._tensor(values), indices, self._tensor(scales)],
            domain=MICROSOFT,
            bits=self._bits,
            block_size=BLOCK,
            gather_axis=0,
            quantize_axis=len(values.shape) - 1,
        )
        if not self.for_npu:
            (axes,) = (own.type.tensor_type.shape.dim for own in self._inputs if own.name == indices)
            found = self.node("Reshape", [found, self.integers(*[0] * len(axes), -1)])
        if matrix.columns % BLOCK:
            return self.node("Slice", [found, self.integers(0), self.integers(matrix.columns), self.integers(-1)])
        return found

    def branch(self) -> "GraphWriter":
        """A copy of the graph so far, to be finished another way. Both read the same weights."""
        other = copy.copy(self)
        for name in ("_nodes", "_initializers", "_tensor_names", "_inputs", "_outputs"):
            setattr(other, name, copy.deepcopy(getattr(self, name)))
        return other

    def fix_sizes(self, **sizes: int) -> None:
        """Give named dimensions their one size."""
        for value in (*self._inputs, *self._outputs):
            for dimension in value.type.tensor_type.shape.dim:
                dimension.dim_value = dimension.dim_value or sizes[dimension.dim_param]

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self._nodes, "decoder", self._inputs, self._outputs, self._initializers)
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid(MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=10, producer_name="hammer-edge")
        path.write_bytes(model.SerializeToString())

    def _store(self, array: NDArray[Any]) -> Stored:
        self._weights.write(bytes(-self._weights.tell() % _ALIGNMENT))
        stored = Stored(self._weights.tell(), array.shape, array.dtype)
        self._weights.write(np.ascontiguousarray(array).data)
        return stored

    def _tensor(self, stored: Stored) -> str:
        if stored in self._tensor_names and not self.for_npu:  # An NPU's provider takes over its nodes' tensors.
            return self._tensor_names[stored]
        tensor = onnx.TensorProto(
            name=f"weight_{len(self._initializers)}",
            dims=stored.shape,
            data_type=helper.np_dtype_to_tensor_dtype(stored.dtype),
            data_location=onnx.TensorProto.EXTERNAL,
        )
        length = int(np.prod(stored.shape)) * stored.dtype.itemsize
        for key, value in (("location", WEIGHTS), ("offset", stored.offset), ("length", length)):
            tensor.external_data.add(key=key, value=str(value))
        self._initializers.append(tensor)
        self._tensor_names[stored] = tensor.name
        return tensor.name


def _value_info(name: str, dtype: type, shape: Sequence[int | str]) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape)
