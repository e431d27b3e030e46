"""Keeping what was costly to make."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from hammer_edge.locks import fork_safe_lock

Made = TypeVar("Made")


class Recent:
    """The `size` things that were last asked for. Threads may share it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = fork_safe_lock()

    def get(self, key: Hashable, make: Callable[[], Made]) -> Made:
        with self._lock:
            made: Made = self._kept[key] if key in self._kept else self._kept.setdefault(key, make())
            self._kept.move_to_end(key)
            while len(self._kept) > self._size:
                self._kept.popitem(last=False)
        return made
