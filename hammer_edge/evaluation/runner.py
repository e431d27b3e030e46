"""Running a suite, with a journal from which an interrupted run goes on."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.errors import InputError
from hammer_edge.evaluation.trial import Trial
from hammer_edge.model import Model
from hammer_edge.tools.cases import Case, schema_faults
from hammer_edge.tools.registry import ToolRegistry, current_examples, current_tools, registry_of

_JOURNAL_LINE_START = '{"key": "'


class Journal:
    """Decisions by what they depend on, a line each, so one made with another model or other tools is never reused."""

    def __init__(self, path: Path, model_identity: str) -> None:
        self._path = path
        self._model_identity = model_identity
        self._decisions: dict[str, dict[str, Any]] = {}
        for line in path.read_text(encoding="ascii", errors="replace").splitlines() if path.exists() else ():
            if not _JOURNAL_LINE_START.startswith(line[: len(_JOURNAL_LINE_START)]):
                raise InputError(f"{path} is not a journal that eval wrote. Name a new file for --resume.")
            try:
                entry = json.loads(line)
                self._decisions[entry["key"]] = entry["decision"]
            except (ValueError, KeyError):
                continue  # Cut off by the interruption.

    def key(self, *inputs: Any) -> str:
        return hashlib.sha256(json.dumps([self._model_identity, *inputs]).encode()).hexdigest()

    def get(self, key: str) -> dict[str, Any] | None:
        return self._decisions.get(key)

    def add(self, key: str, decision: dict[str, Any]) -> None:
        self._decisions[key] = decision
        with self._path.open("a", encoding="ascii") as file:
            file.write("\n" + json.dumps({"key": key, "decision": decision}))


def run_cases(
    model: Model, registry: ToolRegistry, cases: Sequence[Case], journal: Journal | None = None, **settings: Any
) -> Iterator[Trial]:
    """Decide each case. `settings` go to `Model.decide`, except that a threshold is applied afterwards."""
    threshold = model.threshold(settings.pop("min_confidence", None), grounding=settings.get("grounding", True))
    threshold *= settings.get("tool_choice", "auto") == "auto"
    tools, examples = current_tools(registry), current_examples(registry)
    for case in cases:
        own = registry if case.tools is None else registry_of(case.tools, examples)
        request: dict[str, Any] = {"query": case.query, "history": case.history, "context": case.context} | settings
        key = journal.key(request, examples.key, [tool.fingerprint for tool in current_tools(own)]) if journal else ""
        decision = journal.get(key) if journal else None
        if decision is None:
            try:
                decision = model.decide(tools=own, min_confidence=0, **request).to_dict()
            except InputError as error:
                raise InputError(f"The case on line {case.line}: {error}") from error
            if journal:
                journal.add(key, decision)
        made = replace(case, calls=[Call(**call) for call in decision["calls"]], pending=[])
        yield Trial(case, decision, len(schema_faults(made, tools)), threshold)
