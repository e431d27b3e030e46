"""How many labelled answers the corrections would change, if a model wrote them. No model runs.

Each argument is a corpus app, or a suite's folder with tools.json and train.jsonl.
"""

import sys
from collections import Counter
from pathlib import Path

from hammer_edge import Call, ToolRegistry
from hammer_edge.dialects.messages import read_history, request_turn
from hammer_edge.grounding.alignment import identity_of
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.mending import mend
from hammer_edge.grounding.request import read_request
from hammer_edge.tools.cases import read_cases
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.view import ToolView
from hammer_edge_export.general.corpus import read_app
from hammer_edge_export.general.score import last_turn
from hammer_edge_export.tune.examples import example_from_case


def tools_and_cases(path):
    if path.is_dir():
        return current_tools(ToolRegistry.from_file(path / "tools.json")), read_cases(path / "train.jsonl")
    app = read_app(path)
    return list(app.tools.values()), list(map(last_turn, app.requests))


if __name__ == "__main__":
    changes, total = Counter(), 0
    for tools, cases in map(tools_and_cases, map(Path, sys.argv[1:])):
        knowledge = Knowledge(ToolView(tools))
        for case in (case for case in cases if case.calls):
            turns = [*read_history(case.history), request_turn(case.query, case.context)]
            request = read_request(case.query, turns, case.context, knowledge.language)
            # A model writes an alias as it was said.
            written = example_from_case(case, knowledge.view.real, request.language).calls
            answer, total = mend(written, Evidence(knowledge, request), may_withhold=True), total + 1
            made = [own for own in map(knowledge.view.receive, answer.calls) if isinstance(own, Call)]
            if answer.mends and identity_of(made) != identity_of(case.calls):
                changes.update(answer.mends[:1])
                wanted, got = ([(own.name, own.arguments) for own in calls] for calls in (written, answer.calls))
                print(f"{answer.mends[0]}: {case.query}\n    {wanted}\n    {got}")
    print(f"{changes.total()} of {total} changed: {dict(changes)}")
