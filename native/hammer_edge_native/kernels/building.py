"""Compiles the kernels. Run as a module, it builds them in place, or for another machine."""

import argparse
import hashlib
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from hammer_edge_native.kernels import INTERFACE, LIBRARY

MACHINES = ("x86_64", "aarch64")

_FOLDER = Path(__file__).parent
# With no contraction, only the multiply-adds that the source asks for are fused, so every compiler gives the same bits.
_FLAGS = ["-O3", "-g0", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-fno-strict-aliasing"]
_FREESTANDING = ["-ffreestanding", "-fno-stack-protector", "-U_FORTIFY_SOURCE", "-fno-math-errno"]
_AVX2 = ["-mavx2", "-mfma", "-mf16c"]
_AVX512 = [*_AVX2, "-mavx512f", "-mavx512bw"]
_FLAGS_BY_NAME = {
    "aarch64": ["-mno-outline-atomics"],
    "avx2.c": _AVX2,
    "avx512.c": _AVX512,
    "avx512_vnni.c": [*_AVX512, "-mavx512vnni"],
}
# Segments aligned to 64 KB load with any size of page: a Raspberry Pi 5 and newer Android phones use 16 KB.
_LINKING = ["-shared", "-nostdlib", f"-Wl,-z,defs,-z,nodelete,-z,max-page-size=65536,-soname,{LIBRARY}"]


def own_compiler() -> list[str]:
    return shlex.split(os.environ.get("CC", "cc"))


def cross_compiler(machine: str) -> list[str]:
    """Zig's C compiler, which pip installs on any workstation."""
    return [sys.executable, "-m", "ziglang", "cc", "-target", f"{machine}-linux-gnu"]


def build_library(library: Path, machine: str, compiler: Sequence[str]) -> None:
    """Raises OSError or CalledProcessError. A process that has the old library open is not disturbed."""
    files = sorted([*_FOLDER.glob("*.[ch]"), *(_FOLDER / machine).glob("*.[ch]")])
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]
    flags = [*_FLAGS, *_FREESTANDING, *_FLAGS_BY_NAME.get(machine, []), f"-DINTERFACE={INTERFACE}"]
    library.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=library.parent) as aside:
        objects = {path: Path(aside, f"{index}.o") for index, path in enumerate(files) if path.suffix == ".c"}
        for source, made in objects.items():
            own = [*_FLAGS_BY_NAME.get(source.name, []), *[f"-DSOURCES=0x{digest}"] * (source.name == "operators.c")]
            subprocess.run([*compiler, *flags, *own, "-c", source, "-o", made], check=True)
        subprocess.run([*compiler, *_LINKING, *objects.values(), "-o", Path(aside, LIBRARY)], check=True)
        Path(aside, LIBRARY).replace(library)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--for", dest="machine", choices=MACHINES, help="cross-compile, with the package ziglang")
    parser.add_argument("-o", dest="library", metavar="FILE", type=Path, default=_FOLDER / LIBRARY)
    arguments = parser.parse_args()
    compiler = cross_compiler(arguments.machine) if arguments.machine else own_compiler()
    build_library(arguments.library, arguments.machine or platform.machine(), compiler)


if __name__ == "__main__":
    main()
