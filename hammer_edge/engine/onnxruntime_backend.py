"""The backend over onnxruntime's Python package."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from hammer_edge.engine.backend import Interrupted, Loading, set_up_environment
from hammer_edge.engine.providers import CPU
from hammer_edge.errors import BackendError

_FATAL_ONLY = 4


def import_onnxruntime() -> Any:
    set_up_environment()
    try:
        import onnxruntime
    except ImportError as error:
        raise BackendError(f"onnxruntime cannot be imported ({error}). Run: pip install onnxruntime") from error
    onnxruntime.disable_telemetry_events()
    return onnxruntime


class OnnxRuntimeBackend:
    name = "onnxruntime"

    def __init__(self, loading: Loading) -> None:
        self._library = library = import_onnxruntime()
        options, provider = library.SessionOptions(), loading.provider
        options.intra_op_num_threads = loading.threads
        options.log_severity_level = _FATAL_ONLY  # Failures arrive as exceptions.
        options.enable_mem_pattern = False  # A plan for each input shape would only use up memory.
        for entry in loading.config.items():
            options.add_session_config_entry(*entry)
        built_in: list[Any] | None = [(provider.name, dict(provider.options)), CPU] if provider else [CPU]
        try:
            if loading.kernels:
                options.register_custom_ops_library(_as_utf8(loading.kernels.library))
            if provider and provider.plugin:
                # Named in the list of providers, a plugin is passed over without a word.
                device, built_in = provider.device_among(_plugin_devices(library, provider.name, provider.plugin)), None
                options.add_provider_for_devices([device], dict(provider.options))
            self._session = library.InferenceSession(_as_utf8(loading.graph), options, built_in, enable_fallback=False)
        except BackendError:
            raise
        except Exception as error:
            raise loading.failure(error) from error
        parts = self._session.get_provider_graph_assignment_info() if provider else ()
        self.placements = [(part.ep_name, node.op_type) for part in parts for node in part.get_nodes()]
        self.identity = loading.identity(library.__version__)
        self.has_own_kernels = loading.kernels is not None
        self._run_options = library.RunOptions()
        self._run_options.log_severity_level = _FATAL_ONLY
        self._binding = self._session.io_binding()
        self._shared: dict[str, Any] = {}

    @staticmethod
    def library() -> tuple[str, list[str]]:
        """Its version, and the providers that are built into it."""
        return import_onnxruntime().__version__, import_onnxruntime().get_available_providers()

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        self._binding = self._session.io_binding()
        self._shared = {}
        for (input_name, output_name), array in buffers.items():
            value = self._shared[output_name] = self._library.OrtValue.ortvalue_from_numpy(array)
            try:
                self._binding.bind_ortvalue_input(input_name, value)
                self._binding.bind_ortvalue_output(output_name, value)
            except Exception as error:
                raise BackendError(f"The graph does not fit its manifest ({error}). Export it again.") from error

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


def _as_utf8(path: Path) -> str:
    """onnxruntime encodes a path as UTF-8, whatever the locale."""
    return os.fsencode(path).decode()


def _plugin_devices(library: Any, name: str, plugin: str) -> list[tuple[int, Any]]:
    if all(device.ep_name != name for device in library.get_ep_devices()):
        library.register_execution_provider_library(name, plugin)
    return [(int(device.device.type), device) for device in library.get_ep_devices() if device.ep_name == name]
