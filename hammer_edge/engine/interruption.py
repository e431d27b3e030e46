"""Taking turns at a backend, and ending a turn early."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from hammer_edge.engine.backend import Backend, Interrupted
from hammer_edge.errors import InputError

_POLL_SECONDS = 0.005


@contextmanager
def exclusive_use(
    backend: Backend, lock: threading.Lock, cancel: threading.Event | None, deadline: float | None
) -> Iterator[None]:
    """Hold `lock`. Once `cancel` is set or `time.perf_counter()` passes `deadline`, the wait or the pass is ended."""
    if cancel is None and deadline is None:
        with lock:
            yield
        return

    if cancel is not None and not hasattr(cancel, "is_set"):
        raise InputError(f"cancel must be a threading.Event, not {cancel!r}.")

    def is_due() -> bool:
        return (cancel is not None and cancel.is_set()) or (deadline is not None and time.perf_counter() >= deadline)

    def watch() -> None:
        while not done.wait(_POLL_SECONDS):
            if is_due():
                backend.interrupt(True)
                return

    while not lock.acquire(timeout=_POLL_SECONDS):
        if is_due():
            raise Interrupted
    done, watcher = threading.Event(), threading.Thread(target=watch, daemon=True)
    try:
        watcher.start()
        if is_due():
            raise Interrupted
        yield
        if cancel is not None and cancel.is_set():
            raise Interrupted
    finally:
        done.set()
        if watcher.is_alive():
            watcher.join()
        backend.interrupt(False)
        lock.release()
