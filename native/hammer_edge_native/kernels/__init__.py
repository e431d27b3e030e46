"""Our own kernels for INT4 bundles: finding their library, and choosing the set that suits the CPU."""

import ctypes
import functools
import sys
from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

# Raised whenever Python and the library must change together, so that a library left by an older build is refused.
INTERFACE = 3
LIBRARY = "libhammer_edge_kernels.so"
LARGEST_HEAD = 256

# Each kernel set, the fastest first, with the CPU features that it needs as Linux names them.
SETS = {
    "avx512_vnni": {"avx2", "fma", "f16c", "avx512f", "avx512bw", "avx512_vnni"},
    "avx512": {"avx2", "fma", "f16c", "avx512f", "avx512bw"},
    "avx2": {"avx2", "fma", "f16c"},
    "i8mm": {"asimd", "asimddp", "i8mm"},
    "dotprod": {"asimd", "asimddp"},
    "neon": {"asimd"},
}


class Kernels(NamedTuple):
    """A kernel set that can run here. `sources` is a digest of the code that the library was built from."""

    name: str
    library: Path
    sources: int


class LibraryError(Exception):
    """Why the library cannot be used."""


def sets_for(cpu_features: Set[str]) -> list[str]:
    return [name for name, needed in SETS.items() if needed <= cpu_features]


def open_kernels(name: str) -> Kernels:
    """Raises LibraryError."""
    library = Path(__file__).with_name(LIBRARY)
    if not library.exists():
        if not hasattr(sys, "getandroidapilevel"):
            raise LibraryError("they were not built when hammer-edge was installed")
        library = Path(LIBRARY)  # An app keeps its native libraries apart, and they are found by name.
    return Kernels(name, library, _sources_of(library))


@functools.cache
def _sources_of(library: Path) -> int:
    try:
        loaded = ctypes.CDLL(str(library))
        if ctypes.c_int.in_dll(loaded, "hammer_edge_interface").value != INTERFACE:
            raise LibraryError(f"{library} was built for another version of hammer-edge")
        return ctypes.c_uint64.in_dll(loaded, "hammer_edge_sources").value
    except (OSError, ValueError) as error:
        raise LibraryError(f"their library cannot be loaded ({error})") from error
