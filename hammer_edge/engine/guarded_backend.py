"""A backend that survives a fork, and a bundle that is overwritten while it is open."""

import ctypes
import os
import weakref
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from numpy.typing import NDArray

from hammer_edge.engine.backend import Backend
from hammer_edge.engine.bundle import WEIGHTS, BaseBundle
from hammer_edge.engine.mapped_file import MappedFile
from hammer_edge.locks import loading_lock

Opened = TypeVar("Opened", bound=BaseBundle)

_in_use: "weakref.WeakSet[GuardedBackend]" = weakref.WeakSet()


class GuardedBackend:
    """`load` opens the real backend over the bundle's files. A forked child calls it again for its first pass."""

    def __init__(self, bundle: Opened, load: Callable[[Opened], Backend]) -> None:
        self._bundle: BaseBundle = bundle
        self._load: Callable[[Any], Backend] = load
        self._buffers: Mapping[tuple[str, str], NDArray[Any]] = {}
        self._loaded: tuple[Backend, MappedFile] | None = None
        self._is_interrupted = self._has_run = False
        backend, _ = self._open()
        self.name, self.identity = backend.name, f"{backend.identity} {bundle.copy_identity}"
        self.has_own_kernels = backend.has_own_kernels

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        self._buffers = buffers
        if self._loaded:
            self._loaded[0].share(buffers)

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> list[NDArray[Any]]:
        backend, weights = self._loaded or self._open()
        if self._has_run:
            return weights.while_intact(lambda: backend.run(inputs, outputs))
        with loading_lock:  # The libraries finish setting themselves up in the first pass.
            found = weights.while_intact(lambda: backend.run(inputs, outputs))
        self._has_run = True
        return found

    def interrupt(self, interrupted: bool) -> None:
        self._is_interrupted = interrupted
        if self._loaded:
            self._loaded[0].interrupt(interrupted)

    def abandon(self) -> None:
        """In a forked child, the session's threads are gone. Running it, or even freeing it, would wait for them."""
        if self._loaded:
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._loaded[0]))
        self._loaded = None

    def _open(self) -> tuple[Backend, MappedFile]:
        with loading_lock:
            self._bundle = bundle = self._bundle.rechecked()
            digest = bundle.manifest.files[WEIGHTS].get("sha256")
            weights = bundle.read(lambda: MappedFile(bundle.folder / WEIGHTS, bundle.stamps[WEIGHTS], digest))
            backend = bundle.read(lambda: weights.while_intact(lambda: self._load(bundle)))
            backend.share(self._buffers)
            _in_use.add(self)
            self._loaded = backend, weights
        backend.interrupt(self._is_interrupted)
        return backend, weights


def _abandon_all() -> None:
    for backend in _in_use:
        backend.abandon()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_all)
