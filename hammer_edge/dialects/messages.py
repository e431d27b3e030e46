"""Conversation history in OpenAI's shape, read into turns."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.errors import InputError

_ROLES = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "tool": "tool",
    "function": "tool",
}


@dataclass(frozen=True)
class Turn:
    """One message. An assistant's turn with neither text nor calls is a refusal."""

    role: str
    text: str = ""
    calls: tuple[Call, ...] = ()


def read_history(history: Iterable[Mapping[str, Any]] | None) -> list[Turn]:
    """Raises InputError, naming the message, if `history` is not a list of OpenAI messages."""
    if isinstance(history, str | Mapping) or not isinstance(history, Iterable | None):
        raise InputError('history must be a list of messages such as {"role": "user", "content": "..."}.')
    turns = []
    for number, message in enumerate(history or (), 1):
        if hasattr(message, "model_dump"):  # The openai package's own message objects.
            message = message.model_dump()
        try:
            if not isinstance(message, Mapping) or str(message.get("role")) not in _ROLES:
                raise ValueError("it needs a 'role' of system, user, assistant or tool")
            calls = message.get("tool_calls") or filter(None, [message.get("function_call")])
            text = _read_content(message.get("refusal") or message.get("content"))
            turns.append(Turn(_ROLES[message["role"]], text, tuple(map(read_call, calls))))
        except (ValueError, TypeError) as error:
            raise InputError(f"Message {number} of the history cannot be used: {error}.") from error
    return turns


def read_call(call: Any) -> Call:
    """A call written plainly or in OpenAI's wrapper, with its arguments as an object or as JSON text."""
    if isinstance(call, Call):
        return call
    if isinstance(call, Mapping) and isinstance(call.get("function"), Mapping):
        call = call["function"]
    if not isinstance(call, Mapping) or not isinstance(call.get("name"), str):
        raise ValueError('a call must look like {"name": "...", "arguments": {...}}')
    if "arguments" not in call and (stray := call.keys() - {"name", "id", "type"}):
        raise ValueError(f"the call to '{call['name']}' has '{min(stray)}' but no 'arguments'")
    arguments = call.get("arguments") or {}
    if isinstance(arguments, str):
        try:
            arguments = json.loads(arguments)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"the arguments of '{call['name']}' are not valid JSON") from error
    if not isinstance(arguments, Mapping):
        raise ValueError(f"the arguments of '{call['name']}' must be an object")
    return Call(call["name"], dict(arguments))


def request_turn(query: str, context: Mapping[str, Any] | None) -> Turn:
    """The user's turn. Context follows the request, so it never disturbs the cached prefix."""
    if not isinstance(query, str):
        raise InputError(f"The request must be text, not {type(query).__name__}.")
    if not isinstance(context, Mapping | None):
        raise InputError('context must be a mapping such as {"room": "kitchen"}.')
    return with_facts(Turn("user", query.strip()), context or {})


def with_facts(turn: Turn, facts: Mapping[str, Any]) -> Turn:
    listed = ", ".join(f"{key}: {_as_text(value)}" for key, value in facts.items())
    return Turn(turn.role, f"{turn.text}\n[{listed}]") if listed else turn


def _as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, dict | list | bool) else str(value)


def _read_content(content: Any) -> str:
    if isinstance(content, list) and all(isinstance(part, Mapping) and "type" in part for part in content):
        texts = [part.get("text", part.get("refusal")) for part in content]
        if other := [part["type"] for part, text in zip(content, texts, strict=True) if not isinstance(text, str)]:
            raise ValueError(f"it has a part of type '{other[0]}', and only text is understood")
        return "\n".join(texts)
    return "" if content is None else _as_text(content)
