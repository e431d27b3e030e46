"""Compiles the optional kernels. Everything else is in pyproject.toml.

They are a plain shared library that is used only where it fits, so the wheel still suits every platform.
"""

import os
import platform
import shlex
import subprocess
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

FOLDER = Path("hammer_edge_native", "kernels")
FLAGS = ["-O3", "-mavx2", "-mfma", "-shared", "-fPIC", "-fvisibility=hidden", "-pthread", "-Wl,-z,nodelete"]


class BuildWithKernel(build_py):
    def run(self) -> None:
        super().run()
        if (sys.platform, platform.machine()) != ("linux", "x86_64"):
            return
        library = Path("native" if self.editable_mode else self.build_lib, FOLDER, "linux-x86_64-avx2.so")
        library.parent.mkdir(parents=True, exist_ok=True)
        command = [*shlex.split(os.environ.get("CC", "cc")), *FLAGS, *sorted(Path("native", FOLDER).glob("*.c"))]
        try:
            subprocess.run([*command, "-o", library], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            self.warn(f"The kernels were not built ({error}). onnxruntime's own will be used.")


setup(cmdclass={"build_py": BuildWithKernel})
