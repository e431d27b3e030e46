"""Threads taking turns at one engine, and ending a turn early."""

import _thread
import contextlib
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from hammer_edge.engine.backend import Backend, Interrupted
from hammer_edge.engine.engine import Engine, Usage
from hammer_edge.errors import InputError
from hammer_edge.locks import fork_safe_lock

Value = TypeVar("Value")

_POLL_SECONDS = 0.005


class SharedEngine:
    """Ctrl-C or a fork can cut a turn short between any two steps, and so leave the engine half changed.

    An engine is therefore kept only after a turn that ended in order. Otherwise `new_engine` makes the next one.
    """

    def __init__(self, backend: Backend, new_engine: Callable[[], Engine]) -> None:
        self._backend, self._new_engine = backend, new_engine
        self._idle_engine: Engine | None = new_engine()
        self._lock = fork_safe_lock()
        self._turn: _Turn | None = None

    def run(
        self, work: Callable[[Engine], Value], cancel: threading.Event | None = None, deadline: float | None = None
    ) -> Value:
        """Give `work` the engine. Raises Interrupted once `cancel` is set or `time.perf_counter()` passes `deadline`.

        This is no context manager, because Ctrl-C can land between a `with` block and an `__exit__` written in Python.
        """
        if cancel is not None and not hasattr(cancel, "is_set"):
            raise InputError(f"cancel must be a threading.Event, not {cancel!r}.")
        if self._turn and self._turn.is_running_in_this_thread():
            raise InputError("The model was called from inside one of its own calls. Wait until that call returns.")
        turn = _Turn(self._backend, cancel, deadline)
        try:
            try:
                while not self._lock.acquire(timeout=_POLL_SECONDS):
                    turn.check()
                return self._take(turn, work)
            finally:
                self._end(turn)
        finally:
            self._end(turn)  # Ctrl-C may have landed in the first attempt.

    def _take(self, turn: "_Turn", work: Callable[[Engine], Value]) -> Value:
        self._turn = turn
        turn.start()
        engine, self._idle_engine = self._idle_engine or self._new_engine(), None
        engine.usage = Usage()
        try:
            value = work(engine)
        except Interrupted:
            self._idle_engine = engine
            raise
        self._idle_engine = engine
        if turn.is_cancelled():
            raise Interrupted
        return value

    def _end(self, turn: "_Turn") -> None:
        turn.end()
        with contextlib.suppress(RuntimeError):  # This thread never got the lock, or has let it go already.
            self._lock.release()


class _Turn:
    """Interrupts the backend when the time is up, and never after `end`."""

    def __init__(self, backend: Backend, cancel: threading.Event | None, deadline: float | None) -> None:
        self._backend: Backend | None = backend
        self._cancel, self._deadline = cancel, deadline
        self._thread = threading.current_thread()
        self._ending, self._has_interrupted = fork_safe_lock(), False

    def is_running_in_this_thread(self) -> bool:
        return self._backend is not None and self._thread is threading.current_thread()

    def is_cancelled(self) -> bool:
        return self._cancel is not None and self._cancel.is_set()

    def check(self) -> None:
        if self._is_due():
            raise Interrupted

    def start(self) -> None:
        self.check()
        self._interrupt(False)
        if self._cancel is not None or self._deadline is not None:
            _thread.start_new_thread(self._watch, ())  # Thread.start waits on a condition, which Ctrl-C can break.

    def end(self) -> None:
        with self._ending:
            if self._has_interrupted:
                self._interrupt(False)
            self._backend = None

    def _is_due(self) -> bool:
        return self.is_cancelled() or (self._deadline is not None and time.perf_counter() >= self._deadline)

    def _watch(self) -> None:
        while self._backend is not None and not self._is_due():
            time.sleep(_POLL_SECONDS)
        self._interrupt(True)

    def _interrupt(self, interrupted: bool) -> None:
        with self._ending:
            if self._backend is not None:
                self._has_interrupted = interrupted
                self._backend.interrupt(interrupted)
