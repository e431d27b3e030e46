"""Running calls from the command line, with a question first where a tool wants one."""

import json
import sys
from collections.abc import Sequence
from typing import Any

from hammer_edge.calls import Call, Result
from hammer_edge.conversation.confirming import is_plain_yes, question_before
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.text.languages import language_for
from hammer_edge.tools.registry import ToolRegistry


def run_calls(calls: Sequence[Call], tools: ToolRegistry, request: str) -> list[Result]:
    """With no terminal there is nobody to ask, and a script that passes --run expects its calls to be run."""
    phrases = Phrases(language_for(None, [request]), {})

    def objection(call: Call) -> str | None:
        if (question := question_before(call, tools, phrases)) is None:
            return None
        if not (sys.stdin and sys.stdin.isatty()):
            notice = f"'{call.name}' wants confirmation, and is run without it, as there is no terminal to ask on."
            print(f"hammer-edge: {notice}", file=sys.stderr)
            return None
        print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
        answer = sys.stdin.buffer.readline().decode(errors="replace").strip()
        is_yes = answer.lower() in ("y", "yes") or is_plain_yes(answer, call, phrases, f"{request} {question}")
        return None if is_yes else "it was not confirmed"

    return tools.dispatch(calls, veto=objection, confirmed=True)


def results_as_json(results: Sequence[Result]) -> list[dict[str, Any]]:
    return [{"value": _as_json(result.value), "error": result.error} for result in results]


def _as_json(value: Any) -> Any:
    try:
        return json.loads(json.dumps(value, default=str, allow_nan=False))
    except (ValueError, TypeError):
        return str(value)
