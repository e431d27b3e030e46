"""Locks that a forked child can still take, although the threads that held them are gone."""

import functools
import logging  # noqa: F401 - Its fork hook must be registered before ours, since loading may need its lock.
import os
import sys
import threading
import weakref
from collections.abc import Iterator
from typing import Any

_locks: "weakref.WeakSet[threading.RLock]" = weakref.WeakSet()

# Held while libraries are imported and set up. Their own locks are out of our reach, so a fork waits for this one.
loading_lock = threading.RLock()


def fork_safe_lock() -> "threading.RLock":
    """A reentrant lock. Take it in a `with` statement, which Ctrl-C cannot leave half done."""
    lock = threading.RLock()
    _locks.add(lock)
    return lock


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
            lock._at_fork_reinit()
    loading_lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=loading_lock.acquire, after_in_parent=loading_lock.release, after_in_child=_free_in_child
    )
