"""Judging decisions against cases."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from hammer_edge.evaluation.risk import area_under_roc
from hammer_edge.evaluation.trial import Trial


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
        "min_confidence": trials[0].threshold,
        "confidence_auc": area_under_roc(trials),
        "latency_ms": spread([trial.decision["stats"]["ms"] for trial in trials]),
        "tools": {name: _tool_score(name, wanted) for name in names},
        "confusion": _confusion(trials),
        "failures": [_failure(trial) for trial in trials if not trial.is_exact],
    }


def spread(values: Sequence[float]) -> dict[str, float]:
    median, high = np.percentile(values, [50, 95])
    return {"median": round(float(median), 2), "p95": round(float(high), 2)}


def by_category(trials: Sequence[Trial], categories: Sequence[str]) -> dict[str, Any]:
    """`categories` has one for each trial."""
    verdicts: dict[str, list[bool]] = defaultdict(list)
    for trial, category in zip(trials, categories, strict=True):
        verdicts[category].append(trial.is_exact)
    return {category: {"cases": len(own), "accuracy": _rate(own)} for category, own in verdicts.items()}


def _confusion(trials: Sequence[Trial]) -> dict[str, dict[str, int]]:
    """How often each tool was called where each was expected. The empty name is for no call."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for trial in trials:
        expected, got = (Counter(call.name for call in calls) for calls in (trial.case.calls, trial.calls))
        pairs = [(name, name) for name in (expected & got).elements()]
        pairs += itertools.zip_longest((expected - got).elements(), (got - expected).elements(), fillvalue="")
        for row, column in pairs or [("", "")]:
            counts[row][column] += 1
    return {name: dict(row) for name, row in counts.items()}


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
        "calls": [vars(call) for call in trial.calls],
        "reason": trial.reason,
        "confidence": trial.confidence,
    }
