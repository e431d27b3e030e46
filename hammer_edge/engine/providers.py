"""Execution providers: finding one, and making sure that it, and not the CPU, is what runs."""

import importlib
import logging
import platform
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from hammer_edge.errors import BackendError, MissingExtraError

Device = TypeVar("Device")

_SUFFIX = "ExecutionProvider"
CPU = "CPU" + _SUFFIX
# Picking rows is cheap, and NPUs cannot do it on quantized tables.
_USUAL_ON_THE_CPU = {"Gather", "GatherBlockQuantized", "Slice", "Cast"}
_SIMULATED_CHIP = "69"

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Provider:
    """`plugin` is the path of its library, unless it is built into onnxruntime."""

    name: str
    options: Mapping[str, str]
    plugin: str | None = None
    version: str = ""

    def device_among(self, devices: Sequence[tuple[int, Device]]) -> Device:
        """Each comes with its kind: 0 for a CPU, 1 for a GPU, 2 for an NPU."""
        if not devices:
            raise BackendError(f"{self.name} finds no device here. Check its driver, or leave the provider out.")
        kind, device = max(devices, key=lambda pair: pair[0])
        if not kind:
            logger.warning("%s has no NPU or GPU here, and runs on the CPU, perhaps as a slow simulation.", self.name)
        return device


def is_the_cpu(name: str) -> bool:
    return name.lower() in ("cpu", CPU.lower())


def find_provider(name: str | None, options: Mapping[str, object], built_in: Iterable[str]) -> Provider | None:
    """None for the CPU. The option `library` is the path of a plugin that has no Python package."""
    short = (name or "cpu").lower().removesuffix(_SUFFIX.lower())
    settings = {key: str(int(value) if isinstance(value, bool) else value) for key, value in options.items()}
    if is_the_cpu(short):
        if settings:
            raise BackendError("Provider options were given, but no provider. Name one, or leave them out.")
        return None
    # Azure's provider calls a remote service, and runs none of our graph.
    known = {full.removesuffix(_SUFFIX).lower(): full for full in built_in if "Azure" not in full}
    package = _plugin_package(short) if "library" not in settings else None
    if short == "qnn":
        settings = _qnn_defaults(package) | settings
    if library := settings.pop("library", None):
        return Provider(
            "QNN" + _SUFFIX if short == "qnn" else f"{name}".removesuffix(_SUFFIX) + _SUFFIX, settings, library
        )
    if package:
        return Provider(
            package.get_ep_name(), settings, package.get_library_path(), getattr(package, "__version__", "")
        )
    if short in known:
        return Provider(known[short], settings)
    if short == "qnn":
        raise MissingExtraError("The provider qnn", "npu")
    raise BackendError(
        f"This onnxruntime has no provider '{name}'. Install its plugin, or choose from: {', '.join(known)}."
    )


def check_placements(provider: Provider, placements: Sequence[tuple[str, str]]) -> None:
    """`placements` give each node's provider and operator."""
    if all(where == CPU for where, _ in placements):
        raise BackendError(
            f"{provider.name} takes no part of this graph. Export with --target npu, check the provider's options, "
            "or leave the provider out to use the CPU."
        )
    if left := Counter(
        operator for where, operator in placements if where == CPU and operator not in _USUAL_ON_THE_CPU
    ):
        listed = ", ".join(f"{count} {operator}" for operator, count in left.most_common())
        logger.warning("%s does not take the whole graph. These nodes run on the CPU: %s.", provider.name, listed)


def _plugin_package(short: str) -> ModuleType | None:
    for name in (f"onnxruntime_{short}", f"onnxruntime_ep_{short}") if short.isalnum() else ():
        try:
            package = importlib.import_module(name)
        except ImportError:
            continue
        if hasattr(package, "get_ep_name"):
            return package
    return None


def _qnn_defaults(package: ModuleType | None) -> dict[str, str]:
    # Attention stays off the NPU unless it is asked for.
    settings = {"op_affinity": str(Path(__file__).with_name("qnn_affinity.json"))}
    settings["backend_path"] = package.get_qnn_htp_path() if package else "libQnnHtp.so"
    # A PC has no chip to detect, and with none named, quantized weights are refused.
    return settings | ({"soc_model": _SIMULATED_CHIP} if platform.machine() in ("x86_64", "AMD64") else {})
