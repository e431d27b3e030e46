"""Choosing what runs a bundle's graph."""

import importlib.util
import logging
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hammer_edge.engine.backend import Backend, Loading
from hammer_edge.engine.bundle import GRAPH, MANIFEST, PREFILL_GRAPH, BaseBundle, Bundle, Manifest
from hammer_edge.engine.compiled import load_compiled
from hammer_edge.engine.cpu import cpu_name, usable_cores
from hammer_edge.engine.engine import Engine
from hammer_edge.engine.graphs import FusedGraph, Graph, PlainGraph
from hammer_edge.engine.guarded_backend import GuardedBackend
from hammer_edge.engine.kernel_choice import choose_kernels
from hammer_edge.engine.onnxruntime_backend import OnnxRuntimeBackend
from hammer_edge.engine.providers import check_placements, find_provider
from hammer_edge.engine.static_graph import BackendPair, StaticGraph
from hammer_edge.errors import BackendError, BundleError, InputError

if TYPE_CHECKING:
    from hammer_edge.engine.native_backend import NativeBackend

_GRAPHS: dict[str, Callable[[Manifest, Backend], Graph]] = {
    "fused": FusedGraph,
    "plain": PlainGraph,
    "static": StaticGraph,
}

logger = logging.getLogger(__name__)


def open_backend(
    bundle: Bundle,
    threads: int | None = None,
    backend: str = "auto",
    provider: str | None = None,
    provider_options: Mapping[str, object] | None = None,
    cache: Path | None = None,
) -> Backend:
    """`cache` is a folder for what a provider compiles."""
    return GuardedBackend(bundle, lambda own: _load_backend(own, threads, backend, provider, provider_options, cache))


def _load_backend(
    bundle: Bundle,
    threads: int | None,
    backend: str,
    provider: str | None,
    provider_options: Mapping[str, object] | None,
    cache: Path | None,
) -> Backend:
    _check_threads(threads)
    kind, manifest = _backend_class(backend), bundle.manifest
    version, built_in = kind.library()
    chosen = find_provider(provider, provider_options or {}, built_in)
    choice = choose_kernels(manifest, chosen.name if chosen else None)
    if choice.warning:
        logger.warning(choice.warning)

    def load_checked(loading: Loading) -> Backend:
        loaded = bundle.read(lambda: kind(loading))
        if chosen:
            check_placements(chosen, loaded.placements)
        return loaded

    def load(name: str) -> Backend:
        loading = Loading(bundle.folder / name, threads or usable_cores(), chosen, choice.kernels)
        if chosen and cache:
            identity = repr([bundle.identity, bundle.copy_identity, version, chosen, cpu_name()])
            return load_compiled(load_checked, loading, cache, identity)
        return load_checked(loading)

    if manifest.graph != "static":
        return load(GRAPH)
    return BackendPair(dict(zip(manifest.cache["widths"], map(load, (GRAPH, PREFILL_GRAPH)), strict=True)))


def open_on_cpu(bundle: BaseBundle, graph: str, threads: int | None, backend: str) -> Backend:
    """One of a speech bundle's graphs."""
    _check_threads(threads)
    kind, loading = _backend_class(backend), Loading(bundle.folder / graph, threads or usable_cores())
    return GuardedBackend(bundle, lambda _: kind(loading))


def open_graph(bundle: Bundle, backend: Backend) -> Graph:
    kind = _GRAPHS.get(bundle.manifest.graph)
    if kind is None:
        raise BundleError(
            f"{bundle.folder / MANIFEST} names the unknown graph '{bundle.manifest.graph}'. Upgrade hammer-edge."
        )
    return kind(bundle.manifest, backend)


def open_engine(folder: Path, **settings: Any) -> Engine:
    """An engine that stores no prefixes. `settings` go to `open_backend`."""
    bundle = Bundle.open(folder)
    return Engine(open_graph(bundle, open_backend(bundle, **settings)))


def _check_threads(threads: int | None) -> None:
    if threads is not None and not (isinstance(threads, int) and 1 <= threads <= 1024):
        raise InputError(f"threads must be a whole number from 1 to 1024, not {threads!r}.")


def _backend_class(name: str) -> "type[OnnxRuntimeBackend | NativeBackend]":
    if name == "auto":
        has_package = sys.modules.get("onnxruntime", True) and importlib.util.find_spec("onnxruntime")
        name = "onnxruntime" if has_package and "HAMMER_EDGE_ONNXRUNTIME" not in os.environ else "native"
    if name == "onnxruntime":
        return OnnxRuntimeBackend
    if name != "native":
        raise BackendError(f"There is no backend '{name}'. Use auto, onnxruntime or native.")
    from hammer_edge.engine.native_backend import NativeBackend  # cffi is slow to import.

    return NativeBackend
