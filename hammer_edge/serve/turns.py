"""Taking turns at the model, with a bound on how many may wait."""

import asyncio
import concurrent.futures
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from hammer_edge.threads import in_thread

Value = TypeVar("Value")
Work = Callable[[threading.Event], Value]

_GRACE_SECONDS = 2


class Busy(Exception):
    """Too many requests are waiting."""


class Stopping(Busy):
    def __init__(self) -> None:
        super().__init__("The server is stopping. Try again once it is back.")


class Turns:
    """For one event loop. `waiting` is how many requests may queue behind the one that is being answered.

    Cancelling a caller drops work that waits, and sets the event for work that runs. Work keeps its place until it
    has really ended, so clients that leave cannot pile it up.
    """

    def __init__(self, waiting: int) -> None:
        self._places = waiting + 1
        self._reader, self._worker = ThreadPoolExecutor(1, "hammer-edge-reader"), ThreadPoolExecutor(1, "hammer-edge")
        self._cancels: dict[Future[Any], threading.Event] = {}
        self._is_stopping = False

    @property
    def taken(self) -> int:
        return len(self._cancels)

    async def read(self, work: Callable[[], Value]) -> Value:
        """For reading a request, which must hold up neither the event loop nor wait for the model."""
        return await self._run(lambda _: work(), self._reader.submit)

    async def run(self, work: Work[Value]) -> Value:
        """One at a time, in order of arrival."""
        return await self._run(work, self._worker.submit)

    async def run_beside(self, work: Work[Value]) -> Value:
        """In a thread of its own, for work that may wait for a slow handler."""
        return await self._run(work, in_thread)

    async def stop(self) -> None:
        """Refuse new work, give the rest a moment to finish, and then cancel it."""
        self._is_stopping = True
        await asyncio.to_thread(concurrent.futures.wait, self._cancels.copy(), _GRACE_SECONDS)
        for cancel in self._cancels.copy().values():
            cancel.set()
        # A thread that is still inside onnxruntime when Python exits would abort the process.
        await asyncio.to_thread(concurrent.futures.wait, self._cancels.copy(), _GRACE_SECONDS)
        await asyncio.to_thread(self._worker.shutdown)

    async def _run(self, work: Work[Value], start: Callable[[Callable[[], Value]], Future[Value]]) -> Value:
        if self._is_stopping:
            raise Stopping
        if self.taken >= self._places:
            raise Busy(f"{self.taken} requests are already waiting. Try again in a moment, or raise --queue.")
        cancel = threading.Event()

        def unless_cancelled() -> Value:
            if not cancel.is_set():
                value = work(cancel)
                if not cancel.is_set():
                    return value
            raise Stopping  # Only `stop` cancels work that somebody still waits for.

        future = start(unless_cancelled)
        self._cancels[future] = cancel
        future.add_done_callback(self._cancels.pop)
        try:
            return await asyncio.wrap_future(future)
        finally:
            cancel.set()
