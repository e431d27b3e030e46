"""The backend over onnxruntime's C API, for Pythons that have no wheel of it."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

from hammer_edge.engine.backend import Interrupted, Loading, set_up_environment
from hammer_edge.errors import BackendError
from hammer_edge_native.api import Api, OrtError, open_api
from hammer_edge_native.session import Options, Session, built_in_providers, plugin_devices


class NativeBackend:
    name = "native"

    def __init__(self, loading: Loading) -> None:
        api, provider = _api(), loading.provider
        try:
            options = Options(
                api, loading.threads, loading.config, loading.kernels.library if loading.kernels else None
            )
            if provider:
                device = provider.plugin and provider.device_among(plugin_devices(api, provider.name, provider.plugin))
                options.add_provider(provider.name, provider.options, device)
            self._session = Session(loading.graph, options)
            self.placements = self._session.placements() if provider else []
        except OrtError as error:
            raise loading.failure(error) from error
        self.identity, self._is_interrupted = loading.identity(api.version), False
        self.has_own_kernels = loading.kernels is not None

    @staticmethod
    def library() -> tuple[str, list[str]]:
        return _api().version, built_in_providers(_api())

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        self._session.share(buffers)

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> list[NDArray[Any]]:
        try:
            return self._session.run(inputs, outputs)
        except OrtError as error:
            if self._is_interrupted:
                raise Interrupted from error
            raise BackendError(f"onnxruntime failed: {error}") from error

    def interrupt(self, interrupted: bool) -> None:
        self._is_interrupted = interrupted
        self._session.terminate(interrupted)


def _api() -> Api:
    set_up_environment()
    try:
        return open_api(os.environ.get("HAMMER_EDGE_ONNXRUNTIME"))
    except OrtError as error:
        raise BackendError(f"{error}. Set HAMMER_EDGE_ONNXRUNTIME to the path of libonnxruntime.so.") from error
