"""What the engine needs from an inference library."""

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from numpy.typing import NDArray

from hammer_edge.engine.providers import Provider
from hammer_edge.errors import BackendError
from hammer_edge_native.kernels import Kernels


class Interrupted(Exception):
    """A decision was cancelled, or its deadline passed."""


@dataclass(frozen=True)
class Loading:
    """How a graph is to be loaded, on either backend."""

    graph: Path
    threads: int
    provider: Provider | None = None
    kernels: Kernels | None = None
    extra_config: Mapping[str, str] = field(default_factory=dict)

    @property
    def config(self) -> dict[str, str]:
        entries = {"session.force_spinning_stop": "1", "session.prepack.enable_parallel": "1"}
        if self.kernels:
            entries["hammer_edge.kernel_set"] = self.kernels.name
        if self.provider:
            entries["session.record_ep_graph_assignment_info"] = "1"
        return entries | dict(self.extra_config)

    def identity(self, version: str) -> str:
        return f"onnxruntime {version} {self.provider} {self.threads} {self.kernels and self.kernels.sources}"

    def failure(self, error: Exception) -> BackendError:
        cure = (
            "Check the provider's options, and export with --target npu"
            if self.provider
            else "Check it with: hammer-edge info"
        )
        return BackendError(f"onnxruntime cannot load {self.graph}: {str(error).strip().rstrip('.')}. {cure}")


def set_up_environment() -> None:
    """onnxruntime reads these as it starts. Without the first, it sends telemetry."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    if hasattr(sys, "getandroidapilevel"):
        os.environ.setdefault("ORT_GQA_DISABLE_FLASH_ATTENTION", "1")


class Backend(Protocol):
    """One loaded graph. Only `interrupt` may be called while another method is running."""

    name: str
    # Changes whenever the same graph might give other numbers: the library's version, the provider.
    identity: str
    has_own_kernels: bool

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        """From now on, use each array in place as both the named input and the named output."""

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> list[NDArray[Any]]:
        """One pass. Raises Interrupted, or BackendError."""

    def interrupt(self, interrupted: bool) -> None:
        """While this is set, passes end early with Interrupted."""
