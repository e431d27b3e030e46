"""The training loop, with saved progress from which a killed run goes on."""

import ctypes
import math
import pickle
import platform
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
from tqdm import tqdm

from hammer_edge.files import replacing
from hammer_edge_export.tune.packing import Pack
from hammer_edge_export.tune.student import Student

SECONDS_BETWEEN_SAVES = 30.0

_WARM_UP = 0.05
_NEVER_TRAINED_LAYERS = 0.2
_FIXING_STARTS = 0.55


def train(
    student: Student, pack_for: Callable[[int], Pack], steps: int, learning_rate: float, progress_file: Path
) -> list[float]:
    """Returns each step's loss."""
    keep_freed_memory()
    torch.set_flush_denormal(True)  # Before torch starts its threads, which inherit it.
    losses = _resume(student, progress_file)
    next_save = time.monotonic() + SECONDS_BETWEEN_SAVES
    with tqdm(desc="Tuning", total=steps, initial=len(losses), unit="step", smoothing=0.02) as bar:
        for step in range(len(losses), steps):
            if student.trains_on_grid:
                student.fix_layers(int(len(student.layers) * _fixed_share(step / steps)))
            losses.append(student.learn([pack_for(step)], learning_rate * _rate_factor((step + 1) / steps)))
            bar.set_postfix(loss=f"{sum(losses[-20:]) / len(losses[-20:]):.4f}", refresh=False)
            bar.update()
            if (began := time.monotonic()) >= next_save:
                with replacing(progress_file) as aside, aside.open("wb") as file:
                    torch.save({"losses": losses, "student": student.state()}, file)
                # A slow disk is given longer, so that saving stays a small part of the time.
                next_save = time.monotonic() + SECONDS_BETWEEN_SAVES * max(1, 2 * (time.monotonic() - began))
    student.fix_layers(len(student.layers))
    return losses


def _rate_factor(progress: float) -> float:
    return min(progress / _WARM_UP, 0.04 + 0.48 * (1 + math.cos(math.pi * progress)))


def _fixed_share(progress: float) -> float:
    later = max(0.0, progress - _FIXING_STARTS) / (1 - _FIXING_STARTS)
    return _NEVER_TRAINED_LAYERS + (1 - _NEVER_TRAINED_LAYERS) * later


def _resume(student: Student, progress_file: Path) -> list[float]:
    if not progress_file.exists():
        return []
    try:
        saved = torch.load(progress_file, map_location="cpu", weights_only=True)
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError):
        print("The saved progress is damaged, so tuning starts again.", file=sys.stderr)
        return []
    student.restore(saved["student"])
    print(f"Resuming after step {len(saved['losses'])}.", file=sys.stderr)
    return list(saved["losses"])


def keep_freed_memory() -> None:
    """glibc hands large blocks back to the kernel, and every step would then fault them in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max, arena_max = -1, -4, -8
        ctypes.CDLL(None).mallopt(arena_max, 1)  # Another thread's arena would map its large blocks all the same.
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)
        ctypes.CDLL(None).mallopt(mmap_max, 0)
