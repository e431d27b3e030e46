"""onnxruntime's C API through cffi's ABI mode, which needs no compiler and no header."""

import functools
import importlib.util
import os
import sys
import threading
from pathlib import Path
from typing import Any

import cffi

ffi: Any = cffi.FFI()
ffi.cdef("typedef struct { void **(*get_api)(uint32_t); char *(*get_version)(); } ApiBase; ApiBase *OrtGetApiBase();")

FATAL_ONLY = 4
_OLDEST_API, _PROVIDER_API = 17, 24

# The API is a table that only ever grows, so a function's place in it is fixed. `P` is a pointer, and `N` a size.
# Each returns a status unless a type follows the arrow.
_FUNCTIONS = {
    "GetErrorMessage": (2, "P -> char *"),
    "CreateEnv": (3, "int, char *, P"),
    "DisableTelemetryEvents": (6, "P"),
    "CreateSession": (7, "P, P, P, P"),
    "Run": (9, "P, P, P, P, N, P, N, P"),
    "CreateSessionOptions": (10, "P"),
    "DisableMemPattern": (17, "P"),
    "SetSessionLogSeverityLevel": (22, "P, int"),
    "SetIntraOpNumThreads": (24, "P, int"),
    "CreateRunOptions": (39, "P"),
    "RunOptionsSetRunLogSeverityLevel": (41, "P, int"),
    "RunOptionsSetTerminate": (46, "P"),
    "RunOptionsUnsetTerminate": (47, "P"),
    "CreateTensorWithDataAsOrtValue": (49, "P, P, N, int64_t *, N, int, P"),
    "GetTensorMutableData": (51, "P, P"),
    "GetTensorElementType": (60, "P, P"),
    "GetDimensionsCount": (61, "P, P"),
    "GetDimensions": (62, "P, P, N"),
    "GetTensorTypeAndShape": (65, "P, P"),
    "CreateCpuMemoryInfo": (69, "int, int, P"),
    "ReleaseStatus": (93, "P -> void"),
    "ReleaseSession": (95, "P -> void"),
    "ReleaseValue": (96, "P -> void"),
    "ReleaseRunOptions": (97, "P -> void"),
    "ReleaseTensorTypeAndShapeInfo": (99, "P -> void"),
    "ReleaseSessionOptions": (100, "P -> void"),
    "GetAvailableProviders": (125, "P, P"),
    "ReleaseAvailableProviders": (126, "P, int"),
    "AddSessionConfigEntry": (130, "P, char *, char *"),
    "SessionOptionsAppendExecutionProvider": (216, "P, char *, P, P, N"),
    "RegisterCustomOpsLibrary_V2": (228, "P, P"),
}
_PROVIDER_FUNCTIONS = {
    "RegisterExecutionProviderLibrary": (301, "P, char *, P"),
    "GetEpDevices": (303, "P, P, P"),
    "SessionOptionsAppendExecutionProvider_V2": (304, "P, P, P, N, P, P, N"),
    "HardwareDevice_Type": (307, "P -> int"),
    "EpDevice_EpName": (312, "P -> char *"),
    "EpDevice_Device": (316, "P -> P"),
    "Session_GetEpGraphAssignmentInfo": (407, "P, P, P"),
    "EpAssignedSubgraph_GetEpName": (408, "P, P"),
    "EpAssignedSubgraph_GetNodes": (409, "P, P, P"),
    "EpAssignedNode_GetOperatorType": (412, "P, P"),
}

_opening = threading.Lock()


class OrtError(Exception):
    """What onnxruntime said, or why it could not be loaded."""


class Api:
    """One loaded library. It, its environment and its description of CPU memory last as long as the process."""

    def __init__(self, path: str) -> None:
        try:
            self._library = ffi.dlopen(path)
            base = self._library.OrtGetApiBase()
        except (OSError, AttributeError) as error:
            raise OrtError(f"{path} is not a library of onnxruntime that can be loaded ({error})") from error
        self.version = text(base.get_version())
        minor = int(self.version.split(".")[1])
        if minor < _OLDEST_API:
            raise OrtError(f"{path} is onnxruntime {self.version}, which is too old")
        has_providers = minor >= _PROVIDER_API
        table = base.get_api(_PROVIDER_API if has_providers else _OLDEST_API)
        known = _FUNCTIONS | (_PROVIDER_FUNCTIONS if has_providers else {})
        self.functions = {
            name: ffi.cast(_c_type(signature), table[place]) for name, (place, signature) in known.items()
        }
        self.environment = self.get("CreateEnv", FATAL_ONLY, b"hammer-edge")
        self.call("DisableTelemetryEvents", self.environment)
        self.cpu_memory = self.get("CreateCpuMemoryInfo", 0, 0)

    def call(self, name: str, *arguments: Any) -> None:
        """Raises OrtError if the function's status is one."""
        if name not in self.functions:
            raise OrtError(f"onnxruntime {self.version} has no {name}; providers need 1.{_PROVIDER_API} or later")
        if status := self.functions[name](*arguments):
            message = text(self.functions["GetErrorMessage"](status))
            self.functions["ReleaseStatus"](status)
            raise OrtError(message)

    def get(self, name: str, *arguments: Any, kind: str = "void *") -> Any:
        """What a function writes through its last argument."""
        out = ffi.new(f"{kind} *")
        self.call(name, *arguments, out)
        return out[0]

    def make(self, name: str, release: str, *arguments: Any) -> Any:
        """An object that is released when Python drops it, or by `ffi.release`."""
        return ffi.gc(self.get(name, *arguments), self.functions[release])

    def listed(self, name: str, *arguments: Any) -> list[Any]:
        """The pointers that a function lends through its last two arguments."""
        items = ffi.new("void ***")
        count = self.get(name, *arguments, items, kind="size_t")
        return list(items[0][0:count]) if count else []


def open_api(path: str | None = None) -> Api:
    """The library at `path`, or else the onnxruntime package's, or else the system's or the Android app's."""
    with _opening:
        return _open(path or _usual_library())


def text(pointer: Any) -> str:
    return bytes(ffi.string(ffi.cast("char *", pointer))).decode(errors="replace")


def c_path(path: os.PathLike[str] | str) -> Any:
    return ffi.new("wchar_t[]", os.fspath(path)) if sys.platform == "win32" else ffi.new("char[]", os.fsencode(path))


@functools.cache
def _open(path: str) -> Api:
    return Api(path)


def _usual_library() -> str:
    package = importlib.util.find_spec("onnxruntime") if sys.modules.get("onnxruntime", True) else None
    folders = [Path(folder, "capi") for folder in (package and package.submodule_search_locations) or ()]
    patterns = ("libonnxruntime.so*", "libonnxruntime.*dylib", "onnxruntime.dll")
    found = (str(path) for folder in folders for pattern in patterns for path in sorted(folder.glob(pattern)))
    return next(
        found, {"darwin": "libonnxruntime.dylib", "win32": "onnxruntime.dll"}.get(sys.platform, "libonnxruntime.so")
    )


def _c_type(signature: str) -> str:
    arguments, _, returned = signature.replace("P", "void *").replace("N", "size_t").partition("->")
    return f"{returned or 'void *'}(*)({arguments})"
