"""Choosing what runs a bundle's graph."""

import os
from pathlib import Path

from hammer_edge.engine.backend import Backend
from hammer_edge.engine.bundle import GRAPH, Bundle, Manifest
from hammer_edge.engine.cpu import cpu_features, usable_cores
from hammer_edge.engine.engine import Engine
from hammer_edge.engine.graphs import open_graph
from hammer_edge.engine.onnxruntime_backend import OnnxRuntimeBackend, is_cpu
from hammer_edge.errors import BackendError, InputError
from hammer_edge_native.kernels import int4_library

_LARGEST_HEAD = 256


def open_backend(
    bundle: Bundle, threads: int | None = None, backend: str = "auto", provider: str | None = None
) -> Backend:
    if threads is not None and not (isinstance(threads, int) and 1 <= threads <= 1024):
        raise InputError(f"threads must be a whole number from 1 to 1024, not {threads!r}.")
    if backend not in ("auto", "onnxruntime"):
        raise BackendError(f"The backend '{backend}' is not available. Use auto or onnxruntime.")
    kernels = own_kernels(bundle.manifest) if is_cpu(provider) else None
    return OnnxRuntimeBackend(bundle.folder / GRAPH, threads or usable_cores(), provider, kernels)


def open_engine(folder: Path, threads: int | None = None, backend: str = "auto", provider: str | None = None) -> Engine:
    """An engine that stores no prefixes."""
    bundle = Bundle.open(folder)
    return Engine(open_graph(bundle.manifest, open_backend(bundle, threads, backend, provider)))


def own_kernels(manifest: Manifest) -> Path | None:
    """The library whose kernels take the place of onnxruntime's for this bundle on this CPU, if any does."""
    fits = (manifest.graph, manifest.precision) == ("fused", "int4") and manifest.cache["head_size"] <= _LARGEST_HEAD
    return int4_library(cpu_features()) if fits and os.environ.get("HAMMER_EDGE_KERNELS") != "stock" else None
