"""The backend over onnxruntime's Python package."""

import hashlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from hammer_edge.engine.backend import Interrupted
from hammer_edge.errors import BackendError

_CPU = "CPUExecutionProvider"
_FATAL_ONLY = 4


def import_onnxruntime() -> Any:
    """onnxruntime sends telemetry unless this is set before it starts."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    try:
        import onnxruntime
    except ImportError as error:
        raise BackendError(f"onnxruntime cannot be imported ({error}). Run: pip install onnxruntime") from error
    onnxruntime.disable_telemetry_events()
    return onnxruntime


class OnnxRuntimeBackend:
    name = "onnxruntime"

    def __init__(self, graph: Path, threads: int, provider: str | None = None, kernels: Path | None = None) -> None:
        self._library = library = import_onnxruntime()
        wanted = _provider_named(provider or "cpu", library.get_available_providers())
        options = library.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = _FATAL_ONLY  # Failures arrive as exceptions.
        options.enable_mem_pattern = False  # A plan for each input shape would only use up memory.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.add_session_config_entry("session.prepack.enable_parallel", "1")
        try:
            if kernels:
                options.register_custom_ops_library(str(kernels))
            providers = list(dict.fromkeys([wanted, _CPU]))
            self._session = library.InferenceSession(str(graph), options, providers=providers, enable_fallback=False)
        except Exception as error:
            raise BackendError(f"onnxruntime cannot load {graph}: {error} Check it with: hammer-edge info") from error
        if wanted not in self._session.get_providers():
            raise BackendError(f"onnxruntime could not start {wanted}. Leave the provider out to use the CPU.")
        self.identity = f"onnxruntime {library.__version__} {wanted} {threads} {kernels and _digest(kernels)}"
        self._run_options = library.RunOptions()
        self._run_options.log_severity_level = _FATAL_ONLY
        self._binding = self._session.io_binding()
        self._shared: dict[str, Any] = {}

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        self._binding = self._session.io_binding()
        self._shared = {}
        for (input_name, output_name), array in buffers.items():
            value = self._shared[output_name] = self._library.OrtValue.ortvalue_from_numpy(array)
            self._binding.bind_ortvalue_input(input_name, value)
            self._binding.bind_ortvalue_output(output_name, value)

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> list[NDArray[Any]]:
        try:
            if not self._shared:
                return list(self._session.run(list(outputs), dict(inputs), self._run_options))
            for name, array in inputs.items():
                self._binding.bind_cpu_input(name, array)
            for name in outputs:
                self._binding.bind_output(name)
            self._session.run_with_iobinding(self._binding, self._run_options)
            values = self._binding.get_outputs_as_ortvaluevector()
            return [values[len(self._shared) + index].numpy() for index in range(len(outputs))]
        except Exception as error:
            if self._run_options.terminate:
                raise Interrupted from error
            raise BackendError(f"onnxruntime failed: {error}") from error

    def interrupt(self, interrupted: bool) -> None:
        self._run_options.terminate = interrupted


def is_cpu(provider: str | None) -> bool:
    return (provider or "cpu").lower() in ("cpu", _CPU.lower())


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _provider_named(name: str, available: list[str]) -> str:
    # Azure's provider calls a remote service, and runs none of our graph.
    by_short_name = {full.removesuffix("ExecutionProvider").lower(): full for full in available if "Azure" not in full}
    try:
        return by_short_name[name.lower().removesuffix("executionprovider")]
    except KeyError:
        raise BackendError(
            f"This onnxruntime has no provider '{name}'. Choose from: {', '.join(by_short_name)}."
        ) from None
