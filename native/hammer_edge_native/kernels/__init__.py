"""Our own kernels for INT4 bundles, which installing compiles where it can."""

import ctypes
import functools
from collections.abc import Set
from pathlib import Path

_AVX2 = Path(__file__).with_name("linux-x86_64-avx2.so")


def int4_library(cpu_features: Set[str]) -> Path | None:
    """The library to register with onnxruntime, if there is one for this device."""
    return _AVX2 if cpu_features >= {"avx2", "fma"} and _can_load(_AVX2) else None


@functools.cache
def _can_load(library: Path) -> bool:
    """The wheel may have been built for another C library, or with no compiler."""
    try:
        ctypes.CDLL(str(library))
    except OSError:
        return False
    return True
