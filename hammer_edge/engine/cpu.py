"""What this process may use of the CPU."""

import math
import os
import platform
from pathlib import Path

_CPUS = "/sys/devices/system/cpu"
_QUOTA = "/sys/fs/cgroup/cpu.max"
_LITTLE = 0.85


def usable_cores() -> int:
    """Fast physical cores within the process's affinity and its container's quota. Hyperthreads add nothing."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(os.cpu_count() or 1)
    cores = len({_read(f"{_CPUS}/cpu{cpu}/topology/thread_siblings_list") or cpu for cpu in _fast(list(allowed))})
    quota, _, period = _read(_QUOTA).partition(" ")
    return min(cores, math.ceil(int(quota) / int(period))) if quota.isdigit() else cores


def _fast(cpus: list[int]) -> list[int]:
    """All but the slowest kind of core on a big.LITTLE chip: each step of a pass waits for its slowest thread."""
    for name in ("cpu_capacity", "cpufreq/cpuinfo_max_freq"):
        speeds = [_read(f"{_CPUS}/cpu{cpu}/{name}") for cpu in cpus]
        if all(speed.isdigit() for speed in speeds):
            slowest, fastest = min(map(int, speeds)), max(map(int, speeds))
            fast = [cpu for cpu, speed in zip(cpus, speeds, strict=True) if int(speed) > slowest]
            return fast if slowest < _LITTLE * fastest and len(fast) > 1 else cpus
    return cpus


def lacks_dot_products() -> bool:
    """As a Raspberry Pi 4 does. It then multiplies quantized weights as floats."""
    return "asimd" in cpu_features() and "asimddp" not in cpu_features()


def memory_mb() -> float | None:
    total = _read("/proc/meminfo").split()[1:2]
    return int(total[0]) * 1024 / 1e6 if total else None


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
