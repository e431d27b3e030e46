"""Scoring the model before and after tuning, and saying where more examples would help."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from hammer_edge.evaluation.runner import run_cases
from hammer_edge.evaluation.scoring import summarize
from hammer_edge.model import load
from hammer_edge.tools.cases import Case
from hammer_edge.tools.registry import registry_of
from hammer_edge.tools.tool import Tool

_ENOUGH_CASES = 10
_GOOD_ENOUGH = 0.85
_LONGEST_ANSWER = 256


def score(bundle: Path, tools: Sequence[Tool], cases: Sequence[Case], label: str) -> dict[str, Any]:
    trials = run_cases(load(bundle, cache_dir=False), registry_of(tools), cases, max_tokens=_LONGEST_ANSWER)
    return summarize(list(tqdm(trials, desc=label, total=len(cases), unit="case")))


def tool_rows(
    tools: Sequence[Tool], trained_on: Sequence[Case], before: dict[str, Any] | None, after: dict[str, Any] | None
) -> dict[str, dict[str, Any]]:
    counts = Counter(name for case in trained_on for name in {call.name for call in case.calls})
    rows = {}
    for tool in tools:
        earlier, later = ((report or {}).get("tools", {}).get(tool.name, {}) for report in (before, after))
        rows[tool.name] = {
            "trained_on": counts[tool.name],
            "held_back": later.get("cases", 0),
            "before": earlier.get("exact_match"),
            "after": later.get("exact_match"),
            "needs_more_examples": counts[tool.name] < _ENOUGH_CASES or later.get("exact_match", 1) < _GOOD_ENOUGH,
        }
    return rows
