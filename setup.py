"""Compiles the kernels, and tags the wheel by whether it holds them. Everything else is in pyproject.toml.

Two environment variables steer it. HAMMER_EDGE_KERNELS=stock leaves the kernels out. HAMMER_EDGE_WHEEL names a platform
tag of CROSS_TARGETS to cross-compile for, which `make wheels` does for each.
"""

import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_py import build_py

sys.path.insert(0, "native")

from hammer_edge_native.kernels import LIBRARY
from hammer_edge_native.kernels.building import MACHINES, build_library, cross_compiler, own_compiler

CROSS_TARGETS = {
    "manylinux_2_17_x86_64": "x86_64",
    "manylinux_2_17_aarch64": "aarch64",
    "android_24_arm64_v8a": "aarch64",
}
TARGET = os.environ.get("HAMMER_EDGE_WHEEL")
IS_WANTED = os.environ.get("HAMMER_EDGE_KERNELS") != "stock"
HAS_KERNELS = bool(TARGET) or (IS_WANTED and sys.platform == "linux" and platform.machine() in MACHINES)
INSTALLED = Path("hammer_edge_native", "kernels", LIBRARY)


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return HAS_KERNELS


class BuildWithKernels(build_py):
    def run(self) -> None:
        super().run()
        library = Path("native" if self.editable_mode else self.build_lib, INSTALLED)
        library.unlink(missing_ok=True)  # An earlier build may have been for another machine.
        if TARGET:
            build_library(library, CROSS_TARGETS[TARGET], cross_compiler(CROSS_TARGETS[TARGET]))
        elif HAS_KERNELS:
            try:
                build_library(library, platform.machine(), own_compiler())
            except (OSError, subprocess.CalledProcessError) as error:
                # pip hides this, so loading a bundle says it again.
                self.warn(f"The kernels were not built ({error}). onnxruntime's own will be used.")


class TaggedWheel(bdist_wheel):
    """The library does not use Python's C API, so one wheel serves every version of Python."""

    def get_tag(self) -> tuple[str, str, str]:
        build = self.get_finalized_command("build_py")
        self.root_is_pure = not Path(build.build_lib, INSTALLED).exists()
        own = sysconfig.get_platform().replace("-", "_")
        return "py3", "none", "any" if self.root_is_pure else TARGET or own


setup(distclass=PlatformDistribution, cmdclass={"build_py": BuildWithKernels, "bdist_wheel": TaggedWheel})
