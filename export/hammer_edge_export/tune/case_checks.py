"""Checking the user's cases before any time is spent on them, and holding a slice back."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from hammer_edge.calls import Call
from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.matcher import Matcher
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge.errors import InputError
from hammer_edge.tools.cases import Case, schema_faults, summarize_faults
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView

_MOST_HELD_BACK = 120


def check_cases(name: str, tools: Sequence[Tool], cases: Sequence[Case]) -> None:
    """Raise InputError with the line of every case whose calls the tuned model would not be allowed to make."""
    shared = _matcher(tools)
    faults = []
    for case in cases:
        found = schema_faults(case, tools)
        if not found:
            matcher = shared if case.tools is None else _matcher(case.tools)
            found = [
                f"the call to '{call.name}' has an argument that its schema does not declare"
                for call in case.calls
                if not _can_write(matcher, call)
            ]
        faults += [f"{name}, line {case.line}: {fault}." for fault in found]
    if faults:
        raise InputError(f"Some cases break their schemas. Correct or remove them:\n{summarize_faults(faults)}")
    if not any(case.calls for case in cases):
        raise InputError(f"No case in {name} has a call, so there is nothing to learn. Add some for each tool.")


def hold_back(cases: Sequence[Case], share: float, seed: int) -> tuple[list[Case], list[Case]]:
    """The cases to train on, and those to score on: the same share of each tool's, and never a tool's last ones."""
    rng, share = random.Random(seed), min(share, _MOST_HELD_BACK / len(cases))
    by_tool: dict[str, dict[str, None]] = defaultdict(dict)
    for case in cases:
        by_tool[case.calls[0].name if case.calls and case.tools is None else ""][_request(case)] = None
    held: set[str] = set()
    for requests in by_tool.values():
        held.update(rng.sample(list(requests), min(round(share * len(requests)), len(requests) - 1)))
    # Copies of a request stay on one side.
    return [case for case in cases if _request(case) not in held], [case for case in cases if _request(case) in held]


def _request(case: Case) -> str:
    return repr(replace(case, line=0, query=case.query.strip().casefold(), calls=[], pending=[], tools=None))


def _matcher(tools: Sequence[Tool]) -> Matcher | None:
    grammar = answer_grammar({tool.name: tool.parameters for tool in ToolView(tools).shown}, SYNTAXES["compact"])
    return Matcher(grammar) if grammar else None


def _can_write(matcher: Matcher | None, call: Call) -> bool:
    text = SYNTAXES["compact"].write([call])
    return matcher is not None and matcher.start.read(text.encode(errors="replace")) is not None
