"""Taking turns at the model, with a bound on how many may wait."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Value = TypeVar("Value")


class Busy(Exception):
    """Too many requests are waiting."""


class Turns:
    """For one event loop. `waiting` is how many requests may queue behind the one that is being answered."""

    def __init__(self, waiting: int) -> None:
        self._places = waiting + 1
        self._worker = ThreadPoolExecutor(1, "hammer-edge")
        self.taken = 0

    @contextlib.contextmanager
    def place(self) -> Iterator[None]:
        if self.taken >= self._places:
            raise Busy(f"{self.taken} requests are already waiting. Try again in a moment, or raise --queue.")
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1

    async def run(self, work: Callable[[threading.Event], Value]) -> Value:
        """In order of arrival. Cancelling the caller drops work that waits, and sets the event for work that runs."""
        cancel = threading.Event()
        with self.place():
            try:
                return await asyncio.wrap_future(self._worker.submit(work, cancel))
            finally:
                cancel.set()
