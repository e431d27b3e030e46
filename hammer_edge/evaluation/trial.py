"""One case, and what a model made of it."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.tools.cases import Case


@dataclass(frozen=True)
class Trial:
    """`decision` is as `Decision.to_dict` gives it, with no threshold, so that any `threshold` can be tried on it.

    `judge` says whether calls are right, where that is more than being the case's own.
    """

    case: Case
    decision: dict[str, Any]
    invalid_calls: int
    threshold: float = 0.0
    judge: Callable[[Sequence[Call]], bool] | None = None

    @cached_property
    def proposed(self) -> list[Call]:
        return [Call(**call) for call in self.decision["calls"]]

    @property
    def confidence(self) -> float:
        return float(self.decision["confidence"])

    @property
    def calls(self) -> list[Call]:
        return self.proposed if self.confidence >= self.threshold else []

    @property
    def reason(self) -> str | None:
        return "low_confidence" if self.proposed and not self.calls else self.decision["reason"]

    @cached_property
    def is_exact(self) -> bool:
        return self._is_right(self.calls)

    @cached_property
    def is_proposal_right(self) -> bool:
        return self._is_right(self.proposed)

    @property
    def has_right_tools(self) -> bool:
        return Counter(call.name for call in self.calls) == Counter(call.name for call in self.case.calls)

    def _is_right(self, calls: list[Call]) -> bool:
        return self.judge(calls) if self.judge else same_calls(calls, self.case.calls)


def same_calls(left: Iterable[Call], right: Iterable[Call]) -> bool:
    """The same calls in any order. Strings are compared without case or outer spaces, and numbers by value."""
    ours, theirs = (Counter((call.name, _comparable(call.arguments)) for call in calls) for calls in (left, right))
    return ours == theirs


def _comparable(value: Any) -> Hashable:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).strip().casefold()
    if isinstance(value, dict):
        return frozenset((key, _comparable(member)) for key, member in value.items())
    if isinstance(value, list):
        return tuple(map(_comparable, value))
    return (isinstance(value, bool), value)
