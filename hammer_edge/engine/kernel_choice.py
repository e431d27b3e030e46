"""Whether hammer-edge's kernels or onnxruntime's run a bundle on this device, and why."""

import os
import platform
from typing import NamedTuple

from hammer_edge.engine.bundle import Manifest
from hammer_edge.engine.cpu import cpu_features
from hammer_edge.engine.providers import is_the_cpu
from hammer_edge_native.kernels import LARGEST_HEAD, SETS, Kernels, LibraryError, open_kernels, sets_for

_SETTING = "HAMMER_EDGE_KERNELS"


class KernelChoice(NamedTuple):
    """With no `kernels`, onnxruntime's own run. A `warning` is about something that the user can put right."""

    kernels: Kernels | None
    reason: str
    warning: str | None = None

    def facts(self) -> dict[str, str | None]:
        return {
            "kernels": "hammer-edge" if self.kernels else "onnxruntime",
            "kernel_set": self.kernels.name if self.kernels else None,
            "kernels_reason": self.reason,
        }


def choose_kernels(manifest: Manifest, provider: str | None = None) -> KernelChoice:
    wanted, usable = os.environ.get(_SETTING), sets_for(cpu_features())
    if reason := _reason_against(manifest, provider, wanted, usable):
        return KernelChoice(None, reason)
    try:
        kernels = open_kernels(wanted if wanted and wanted in usable else usable[0])
    except LibraryError as error:
        return KernelChoice(
            None,
            f"hammer-edge's kernels are missing: {error}",
            f"hammer-edge's kernels are missing: {error}. onnxruntime's are slower and take more memory. Install a C "
            f"compiler and then hammer-edge again, or set {_SETTING}=stock to go without.",
        )
    if kernels.name == wanted:
        return KernelChoice(kernels, f"{_SETTING} asks for {wanted}")
    ignored = f"{_SETTING}={wanted} is ignored. On this CPU it can be {', '.join(usable)} or stock." if wanted else None
    return KernelChoice(kernels, f"{kernels.name} is the fastest set that this CPU can run", ignored)


def _reason_against(manifest: Manifest, provider: str | None, wanted: str | None, usable: list[str]) -> str | None:
    if provider and not is_the_cpu(provider):
        return f"the provider {provider} runs the graph"
    if wanted == "stock":
        return f"{_SETTING} asks for stock"
    if manifest.graph != "fused":
        return f"hammer-edge's kernels are for the fused graph, and this bundle's is {manifest.graph}"
    if manifest.precision != "int4":
        return f"hammer-edge's kernels are for int4 weights, and this bundle's are {manifest.precision}"
    if manifest.cache["head_size"] > LARGEST_HEAD:
        return f"hammer-edge's kernels take attention heads of up to {LARGEST_HEAD} values"
    if platform.system() not in ("Linux", "Android"):
        return "hammer-edge's kernels are for Linux and Android"
    if not usable:
        return f"hammer-edge's kernels need a 64-bit ARM CPU, or an x86-64 one with {', '.join(sorted(SETS['avx2']))}"
    return None


def cache_precision(manifest: Manifest, has_own_kernels: bool) -> str:
    """Our attention keeps 16-bit floats where the graph declares 32-bit ones."""
    declared: str = manifest.cache["precision"]
    return "fp16" if has_own_kernels and declared == "fp32" else declared
