"""What this process may use of the CPU."""

import math
import os
import platform
from pathlib import Path


def usable_cores() -> int:
    """Physical cores within the process's affinity and its container's quota. Hyperthreads share their arithmetic."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(os.cpu_count() or 1)
    cores = len({_read(f"/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings_list") or cpu for cpu in allowed})
    quota, _, period = _read("/sys/fs/cgroup/cpu.max").partition(" ")
    return min(cores, math.ceil(int(quota) / int(period))) if quota.isdigit() else cores


def cpu_name() -> str:
    facts = _facts()
    return facts.get("model name") or facts.get("Model") or platform.processor() or platform.machine()


def cpu_features() -> frozenset[str]:
    facts = _facts()
    return frozenset((facts.get("flags") or facts.get("Features") or "").split())


def _facts() -> dict[str, str]:
    pairs = (line.partition(":") for line in _read("/proc/cpuinfo").splitlines())
    return {name.strip(): value.strip() for name, _, value in pairs}


def _read(path: str) -> str:
    try:
        return Path(path).read_text().strip()
    except OSError:
        return ""
