"""Judging decisions against cases."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from hammer_edge.calls import Call
from hammer_edge.evaluation.cases import Case


@dataclass(frozen=True)
class Trial:
    """A case, and what the model made of it, as `Decision.to_dict` gives it."""

    case: Case
    decision: dict[str, Any]
    invalid_calls: int

    @property
    def calls(self) -> list[Call]:
        return [Call(**call) for call in self.decision["calls"]]

    @property
    def is_exact(self) -> bool:
        return same_calls(self.calls, self.case.calls)

    @property
    def has_right_tools(self) -> bool:
        return Counter(call.name for call in self.calls) == Counter(call.name for call in self.case.calls)


def same_calls(left: Iterable[Call], right: Iterable[Call]) -> bool:
    """The same calls in any order. Strings are compared without case or outer spaces, and numbers by value."""
    ours, theirs = (Counter((call.name, _comparable(call.arguments)) for call in calls) for calls in (left, right))
    return ours == theirs


def summarize(trials: Sequence[Trial]) -> dict[str, Any]:
    """The report that `eval --json` prints. A rate is None if no case counts towards it."""
    wanted = [trial for trial in trials if trial.case.calls]
    unwanted = [trial for trial in trials if not trial.case.calls]
    names = sorted({call.name for trial in wanted for call in trial.case.calls})
    return {
        "cases": len(trials),
        "cases_with_calls": len(wanted),
        "exact_match": _rate(trial.is_exact for trial in trials),
        "right_tool": _rate(trial.has_right_tools for trial in wanted),
        "rightly_declined": _rate(not trial.calls for trial in unwanted),
        "wrongly_declined": _rate(not trial.calls for trial in wanted),
        "wrong_actions": _rate(bool(trial.calls) and not trial.is_exact for trial in trials),
        "invalid_calls": sum(trial.invalid_calls for trial in trials),
        "latency_ms": spread([trial.decision["stats"]["ms"] for trial in trials]),
        "tools": {name: _tool_score(name, wanted) for name in names},
        "failures": [_failure(trial) for trial in trials if not trial.is_exact],
    }


def spread(values: Sequence[float]) -> dict[str, float]:
    median, high = np.percentile(values, [50, 95])
    return {"median": round(float(median), 2), "p95": round(float(high), 2)}


def _comparable(value: Any) -> Hashable:
    if isinstance(value, str):
        return value.strip().casefold()
    if isinstance(value, dict):
        return frozenset((key, _comparable(member)) for key, member in value.items())
    if isinstance(value, list):
        return tuple(map(_comparable, value))
    return (isinstance(value, bool), value)


def _rate(outcomes: Iterable[bool]) -> float | None:
    listed = list(outcomes)
    return round(sum(listed) / len(listed), 4) if listed else None


def _tool_score(name: str, trials: Sequence[Trial]) -> dict[str, Any]:
    own = [trial for trial in trials if any(call.name == name for call in trial.case.calls)]
    return {"cases": len(own), "exact_match": _rate(trial.is_exact for trial in own)}


def _failure(trial: Trial) -> dict[str, Any]:
    return {
        "line": trial.case.line,
        "query": trial.case.query,
        "expected": [vars(call) for call in trial.case.calls],
        **{key: trial.decision[key] for key in ("calls", "reason", "confidence")},
    }
