"""What a conversation remembers: a few turns, for a short while."""

import json
import time
from collections import deque
from collections.abc import Sequence
from typing import Any

from hammer_edge.calls import Result

_LONGEST_TEXT = 600


class History:
    def __init__(self, turns: int, seconds: float) -> None:
        self._turns: deque[list[dict[str, Any]]] = deque(maxlen=turns)
        self._seconds, self._touched = seconds, _clocks()

    @property
    def is_expired(self) -> bool:
        return any(now - then > self._seconds for now, then in zip(_clocks(), self._touched, strict=True))

    def messages(self) -> list[dict[str, Any]]:
        return [message for turn in self._turns for message in turn]

    def add(self, messages: list[dict[str, Any]]) -> None:
        self._touched = _clocks()
        self._turns.extend([messages] if messages else [])

    def clear(self) -> None:
        self._turns.clear()


def user_message(text: str) -> dict[str, Any]:
    return {"role": "user", "content": text[:_LONGEST_TEXT]}


def result_messages(results: Sequence[Result]) -> list[dict[str, Any]]:
    """The calls, and then what each gave."""
    texts = (result.error or _as_text(result.value) for result in results)
    answers = [{"role": "tool", "content": text[:_LONGEST_TEXT]} for text in texts]
    return [{"role": "assistant", "tool_calls": [result.call for result in results]}, *answers]


def _clocks() -> tuple[float, float]:
    """The monotonic clock stands still while a phone sleeps, and the wall clock can be set back."""
    return time.monotonic(), time.time()


def _as_text(value: Any) -> str:
    try:
        return "ok" if value is None else value if isinstance(value, str) else json.dumps(value, default=str)
    except (TypeError, ValueError):
        return str(value)
