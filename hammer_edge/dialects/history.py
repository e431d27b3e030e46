"""Earlier turns in the shape that a chat template can take. Templates differ most in how they show calls and results.

A message has a `role` and its whole `content` as text. For named results, an assistant's also has its `text` alone
and its `call_records`, and a tool's has its `result` as an object.
"""

import itertools
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]


def without_tool_role(messages: list[Message]) -> list[Message]:
    """For a template that knows nothing of tools."""
    return _joined([_said_by_user(own) if own["role"] == "tool" else own for own in messages], roles={"user"})


def _alternating(messages: list[Message]) -> list[Message]:
    """For a template that takes only a user and an assistant in turn, after at most one system message."""
    first = int(messages[0]["role"] == "system" and len(messages) > 1)
    rest = [own if own["role"] == "assistant" else _said_by_user(own) for own in messages[first:]]
    opening = [{"role": "user", "content": ""}] * (rest[0]["role"] == "assistant")
    return [*messages[:first], *_joined([*opening, *rest], roles={"user", "assistant"})]


def _with_named_results(messages: list[Message]) -> list[Message]:
    """For FunctionGemma, whose calls, their results and its reply to them are all one turn of the model."""
    shaped: list[Message] = []
    names: list[str] = []
    for message, following in itertools.zip_longest(messages, (own["role"] for own in messages[1:])):
        if message["role"] == "tool" and names:
            name = names.pop(0) if names[1:] else names[0]
            shaped.append({"role": "tool", "content": {"name": name, "response": message["result"]}})
            if following not in ("tool", "assistant", None):
                shaped.append({"role": "assistant", "content": ""})  # Only a reply ends the model's turn.
        elif message.get("call_records") and following == "tool":
            names = [record["name"] for record in message["call_records"]]
            calls = [{"type": "function", "function": record} for record in message["call_records"]]
            shaped.append({"role": "assistant", "content": message["text"], "tool_calls": calls})
        else:
            names = []
            shaped.append(_said_by_user(message) if message["role"] == "tool" else message)
    return shaped


STYLES: dict[str, Callable[[list[Message]], list[Message]]] = {
    "text": list,
    "alternating": _alternating,
    "named-results": _with_named_results,
}


def _said_by_user(message: Message) -> Message:
    content = message["content"]
    is_result = message["role"] == "tool"
    return {"role": "user", "content": f"<tool_response>\n{content}\n</tool_response>" if is_result else content}


def _joined(messages: list[Message], roles: set[str]) -> list[Message]:
    joined: list[Message] = []
    for message in messages:
        if joined and (role := message["role"]) == joined[-1]["role"] and role in roles:
            joined[-1] = {"role": role, "content": f"{joined[-1]['content']}\n{message['content']}"}
        else:
            joined.append(message)
    return joined
