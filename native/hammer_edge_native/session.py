"""One graph, loaded and run through the C API. Everything made here is released when the session is dropped."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hammer_edge_native.api import FATAL_ONLY, Api, OrtError, c_path, ffi, text

_ELEMENT_TYPES = {np.dtype(kind): code for code, kind in {1: "f4", 2: "u1", 3: "i1", 6: "i4", 7: "i8"}.items()}
_DTYPES = {code: dtype for dtype, code in _ELEMENT_TYPES.items()}


class Strings:
    """A `char *[]`, and the memory that it points to."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._kept = [ffi.new("char[]", own.encode()) for own in texts]
        self.pointer = ffi.new("char *[]", self._kept)


class Options:
    def __init__(self, api: Api, threads: int, config: Mapping[str, str], kernels: Path | None) -> None:
        self.api, self.handle = api, api.make("CreateSessionOptions", "ReleaseSessionOptions")
        api.call("SetIntraOpNumThreads", self.handle, threads)
        api.call("SetSessionLogSeverityLevel", self.handle, FATAL_ONLY)
        api.call("DisableMemPattern", self.handle)
        for key, value in config.items():
            api.call("AddSessionConfigEntry", self.handle, key.encode(), value.encode())
        if kernels:
            api.call("RegisterCustomOpsLibrary_V2", self.handle, c_path(kernels))

    def add_provider(self, name: str, settings: Mapping[str, str], device: Any = None) -> None:
        """A plugin's `device`, or with none, a provider that is built into the library."""
        keys, values, api = Strings(settings), Strings(settings.values()), self.api
        pairs = (keys.pointer, values.pointer, len(settings))
        if device is None:
            api.call("SessionOptionsAppendExecutionProvider", self.handle, name.encode(), *pairs)
        else:
            devices = ffi.new("void *[]", [device])
            api.call("SessionOptionsAppendExecutionProvider_V2", self.handle, api.environment, devices, 1, *pairs)


class Session:
    """Only `terminate` may be called while `run` is under way."""

    def __init__(self, graph: Path, options: Options) -> None:
        self._api = api = options.api
        self._handle = api.make("CreateSession", "ReleaseSession", api.environment, c_path(graph), options.handle)
        self._run_options = api.make("CreateRunOptions", "ReleaseRunOptions")
        api.call("RunOptionsSetRunLogSeverityLevel", self._run_options, FATAL_ONLY)
        self.share({})

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        """Each array becomes one value that is both an input and an output, so it is written in place."""
        self._buffers = dict(buffers)
        self._shared = [self._value_over(array) for array in buffers.values()]
        self._names: dict[tuple[str, ...], tuple[Strings, Strings]] = {}

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> list[NDArray[Any]]:
        if (key := (*inputs, "", *outputs)) not in self._names:
            past, present = ([names[side] for names in self._buffers] for side in (0, 1))
            self._names[key] = Strings([*inputs, *past]), Strings([*outputs, *present])
        input_names, output_names = self._names[key]
        arrays = [np.require(array, requirements="C") for array in inputs.values()]
        values = [*map(self._value_over, arrays), *self._shared]
        given, made = ffi.new("void *[]", values), ffi.new("void *[]", [ffi.NULL] * len(outputs) + self._shared)
        try:
            sides = (input_names.pointer, given, len(given), output_names.pointer, len(made), made)
            self._api.call("Run", self._handle, self._run_options, *sides)
            return [self._copy_of(made[index]) for index in range(len(outputs))]
        finally:
            for value in filter(None, made[0 : len(outputs)]):
                self._api.functions["ReleaseValue"](value)

    def terminate(self, is_set: bool) -> None:
        self._api.call("RunOptionsSetTerminate" if is_set else "RunOptionsUnsetTerminate", self._run_options)

    def placements(self) -> list[tuple[str, str]]:
        """The provider and the operator of each node, if the session was told to record them."""
        api = self._api
        return [
            (text(api.get("EpAssignedSubgraph_GetEpName", part)), text(api.get("EpAssignedNode_GetOperatorType", node)))
            for part in api.listed("Session_GetEpGraphAssignmentInfo", self._handle)
            for node in api.listed("EpAssignedSubgraph_GetNodes", part)
        ]

    def _value_over(self, array: NDArray[Any]) -> Any:
        """It does not own the memory: the array must outlive it."""
        if array.dtype not in _ELEMENT_TYPES or not array.flags.c_contiguous:
            raise OrtError(f"an array of {array.dtype} cannot be passed as it is")
        tensor = (ffi.from_buffer(array), array.nbytes, array.shape, array.ndim, _ELEMENT_TYPES[array.dtype])
        return self._api.make("CreateTensorWithDataAsOrtValue", "ReleaseValue", self._api.cpu_memory, *tensor)

    def _copy_of(self, value: Any) -> NDArray[Any]:
        api = self._api
        shape = api.make("GetTensorTypeAndShape", "ReleaseTensorTypeAndShapeInfo", value)
        dimensions = ffi.new("int64_t[]", api.get("GetDimensionsCount", shape, kind="size_t"))
        api.call("GetDimensions", shape, dimensions, len(dimensions))
        if (code := api.get("GetTensorElementType", shape, kind="int")) not in _DTYPES:
            raise OrtError(f"the graph has an output of the unsupported type {code}")
        array = np.empty(tuple(dimensions), _DTYPES[code])
        if array.size:
            ffi.memmove(array, api.get("GetTensorMutableData", value), array.nbytes)
        return array


def built_in_providers(api: Api) -> list[str]:
    names = ffi.new("char ***")
    count = api.get("GetAvailableProviders", names, kind="int")
    found = [text(names[0][index]) for index in range(count)]
    api.call("ReleaseAvailableProviders", names[0], count)
    return found


def plugin_devices(api: Api, name: str, library: str) -> list[tuple[int, Any]]:
    """The devices of a provider's plugin, which is registered if need be, each with its kind."""

    def devices() -> list[Any]:
        every = api.listed("GetEpDevices", api.environment)
        return [device for device in every if text(api.functions["EpDevice_EpName"](device)) == name]

    if not devices():
        api.call("RegisterExecutionProviderLibrary", api.environment, name.encode(), c_path(library))
    return [(api.functions["HardwareDevice_Type"](api.functions["EpDevice_Device"](own)), own) for own in devices()]
