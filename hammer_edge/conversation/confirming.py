"""Reading a call back, and telling a plain yes from everything else."""

from hammer_edge.calls import Call
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.tools.registry import ToolRegistry, current_tools


def question_before(call: Call, tools: ToolRegistry, phrases: Phrases) -> str | None:
    """What to ask before a call is run, or None if its tool wants no confirmation."""
    if not tools.needs_confirmation(call):
        return None
    return phrases.confirm(next(tool for tool in current_tools(tools) if tool.name == call.name), call.arguments)


def is_plain_yes(text: str, phrases: Phrases) -> bool:
    return phrases.is_only("yes", text) and not any(mark in text for mark in "?¿？")
