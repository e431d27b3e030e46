"""How many of a suite's own right answers grounding would change, if a model wrote them and was sure of them.

Usage: keeps_labels.py TOOLS CASES [EXAMPLES]. No model runs.
"""

import sys

import hammer_edge
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.hints import learn_hints
from hammer_edge.grounding.request import Request
from hammer_edge.grounding.support import unsupported
from hammer_edge.tools.cases import read_cases
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.view import ToolView

if __name__ == "__main__":
    hints = learn_hints((case.query, case.calls) for path in sys.argv[3:] for case in read_cases(path))
    knowledge = Knowledge(ToolView(current_tools(hammer_edge.ToolRegistry.from_file(sys.argv[1]))), hints)
    cases, changed = [case for case in read_cases(sys.argv[2]) if case.calls], 0
    for case in cases:
        evidence = Evidence(knowledge, Request(case.query))
        if doubted := {
            key: call.arguments[key] for call in case.calls for key in unsupported(call, case.calls, evidence, {})
        }:
            print(f"{case.query}: {doubted}")
            changed += 1
    print(f"{changed} of {len(cases)} changed")
