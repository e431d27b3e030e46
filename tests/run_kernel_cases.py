"""Runs the cases of kernel_cases.py. It needs only the runtime, so it also runs under emulation: CASES SET OUT.npz"""

import sys
from pathlib import Path

import numpy as np

from hammer_edge.engine.backend import Loading
from hammer_edge.engine.cache import as_declared
from hammer_edge.engine.onnxruntime_backend import OnnxRuntimeBackend
from hammer_edge_native.kernels import open_kernels


def run_graph(folder, kernel_set, inputs, threads=2):
    backend = OnnxRuntimeBackend(Loading(folder / "model.onnx", threads, kernels=open_kernels(kernel_set)))
    backend.share({(f"past_{name}", name): as_declared(inputs.pop(name)) for name in {"keys", "values"} & set(inputs)})
    return backend.run(inputs, ["y"])[0].copy()


def run_cases(root, kernel_set):
    return {case.name: run_graph(case, kernel_set, dict(np.load(case / "inputs.npz"))) for case in root.iterdir()}


if __name__ == "__main__":
    np.savez(sys.argv[3], **run_cases(Path(sys.argv[1]), sys.argv[2]))
