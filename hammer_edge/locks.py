"""Locks that a forked child can still take, although the threads that held them are gone."""

import functools
import logging  # noqa: F401 - Its fork hook must be registered before ours, since loading may need its lock.
import os
import sys
import threading
import time
import traceback
import weakref
from collections.abc import Iterator
from typing import Any

_MOST_IMPORT_SECONDS = 5

_locks: "weakref.WeakSet[threading.RLock]" = weakref.WeakSet()

# Held while libraries are imported and set up. Their own locks are out of our reach, so a fork waits for this one.
loading_lock = threading.RLock()


def fork_safe_lock() -> "threading.RLock":
    """A reentrant lock. Take it in a `with` statement, which Ctrl-C cannot leave half done."""
    lock = threading.RLock()
    _locks.add(lock)
    return lock


def _wait_for_loading() -> None:
    """Also for an import that a first decision needs: the child would wait for ever for the rest of it."""
    loading_lock.acquire()
    deadline = time.monotonic() + _MOST_IMPORT_SECONDS
    while _is_importing_elsewhere() and time.monotonic() < deadline:
        time.sleep(0.001)


def _is_importing_elsewhere() -> bool:
    for thread, top in sys._current_frames().items():
        files = {frame.f_code.co_filename for frame, _ in traceback.walk_stack(top)}
        is_importing = thread != threading.get_ident() and "<frozen importlib._bootstrap>" in files
        if is_importing and any("hammer_edge" in file for file in files):
            return True
    return False


def _cached_property_locks() -> Iterator[Any]:
    """Before Python 3.12, each `cached_property` has one lock for all instances."""
    modules = [module for name, module in sys.modules.items() if name.startswith("hammer_edge.") and module]
    for owner in (value for module in modules for value in vars(module).values() if isinstance(value, type)):
        for member in vars(owner).values():
            if isinstance(member, functools.cached_property) and "lock" in vars(member):
                yield vars(member)["lock"]


def _free_in_child() -> None:
    for lock in [*_locks, *_cached_property_locks()]:
        if lock.acquire(blocking=False):
            lock.release()
        else:
            lock._at_fork_reinit()  # type: ignore[union-attr]
    loading_lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_wait_for_loading, after_in_parent=loading_lock.release, after_in_child=_free_in_child)
