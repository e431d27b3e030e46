"""The body of a request to /v1/chat/completions, read and checked."""

import json
from dataclasses import dataclass
from typing import Any

from hammer_edge import limits
from hammer_edge.dialects.messages import Turn, read_history
from hammer_edge.errors import InputError

_KINDS = {bool: "true or false", int: "a whole number", float: "a number", list: "a list", dict: "an object"}


class RequestError(InputError):
    """With what OpenAI's errors have beside a message."""

    def __init__(self, message: str, param: str | None = None, status: int = 400, code: str | None = None) -> None:
        super().__init__(message)
        self.param, self.status, self.code = param, status, code


@dataclass(frozen=True)
class ChatRequest:
    """`tools` is None if the request has none of its own. `answer_schema` is what `response_format` asks for."""

    messages: list[dict[str, Any]]
    turns: list[Turn]
    tools: list[Any] | None
    tool_choice: str
    parallel_calls: bool
    max_tokens: int | None
    temperature: float
    seed: int
    stop: list[str]
    answer_schema: dict[str, Any] | None
    streams: bool
    streams_usage: bool
    explains: bool


def read_request(body: bytes) -> ChatRequest:
    """Fields that make no difference here, such as `model` and `top_p`, are let through."""
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise RequestError(f"The body is not valid JSON ({error}). Send a JSON object.") from error
    if not isinstance(fields, dict):
        raise RequestError('The body must be a JSON object, such as {"messages": [...]}.')
    messages = _field(fields, "messages", list)
    if not messages:
        raise RequestError("'messages' is missing or empty. Send at least one message.", "messages")
    try:
        turns = read_history(messages)
    except InputError as error:
        raise RequestError(str(error), "messages") from error
    if _field(fields, "n", int) not in (None, 1):
        raise RequestError("Only one choice can be given. Leave 'n' out.", "n")
    if fields.get("functions"):
        raise RequestError("'functions' is not supported. Send them as 'tools'.", "functions")
    limit = "max_tokens" if fields.get("max_completion_tokens") is None else "max_completion_tokens"
    if (max_tokens := _field(fields, limit, int)) is not None and max_tokens < 1:
        raise RequestError(f"'{limit}' must be at least 1.", limit)
    if not 0 <= (temperature := _field(fields, "temperature", float) or 0) <= 2:
        raise RequestError("'temperature' must be from 0 to 2.", "temperature")
    stop = [fields["stop"]] if isinstance(fields.get("stop"), str) else _field(fields, "stop", list) or []
    if not all(isinstance(text, str) for text in stop):
        raise RequestError("'stop' must be a string or a list of strings.", "stop")
    tools, tool_choice = _tools_and_choice(_field(fields, "tools", list), fields.get("tool_choice"))
    return ChatRequest(
        messages,
        turns,
        tools,
        tool_choice,
        _field(fields, "parallel_tool_calls", bool) is not False,
        max_tokens,
        temperature,
        abs(_field(fields, "seed", int) or 0),
        stop,
        _answer_schema(_field(fields, "response_format", dict) or {}),
        bool(_field(fields, "stream", bool)),
        bool((_field(fields, "stream_options", dict) or {}).get("include_usage")),
        bool(_field(fields, "explain", bool)),
    )


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    value = fields.get(name)
    if value is not None and type(value) is not kind and (kind, type(value)) != (float, int):
        raise RequestError(f"'{name}' must be {_KINDS[kind]}.", name)
    return value


def _tools_and_choice(tools: list[Any] | None, choice: Any) -> tuple[list[Any] | None, str]:
    if len(tools or ()) > limits.TOOLS:
        raise RequestError(f"There are more than {limits.TOOLS} tools. Offer fewer at a time.", "tools")
    if other := [
        own["type"] for own in tools or () if isinstance(own, dict) and own.get("type") not in (None, "function")
    ]:
        raise RequestError(f"Tools of the type {other[0]!r} are not supported. Send only functions.", "tools")
    if choice in (None, "auto", "none", "required"):
        return tools, choice or "auto"
    if isinstance(choice, dict) and isinstance(allowed := choice.get("allowed_tools"), dict):
        mode = "required" if allowed.get("mode") == "required" else "auto"
        return _allowed_among(tools or [], _field(allowed, "tools", list) or []), mode
    if not isinstance(name := choice if isinstance(choice, str) else _name_of(choice), str):
        raise RequestError("'tool_choice' must be auto, none, required, or name a function.", "tool_choice")
    return tools, name


def _allowed_among(tools: list[Any], allowed: list[Any]) -> list[Any]:
    if len(allowed) > limits.ALLOWED_TOOLS:
        message = f"tool_choice allows more than {limits.ALLOWED_TOOLS} tools. Leave the others out of 'tools' instead."
        raise RequestError(message, "tool_choice")
    names, offered = dict.fromkeys(map(_name_of, allowed)), set(map(_name_of, tools))
    if unknown := [name for name in names if name not in offered]:
        raise RequestError(f"tool_choice allows {unknown[0]!r}, which is not in 'tools'. Add it.", "tool_choice")
    return [own for own in tools if _name_of(own) in names]


def _name_of(record: Any) -> str | None:
    inner = record.get("function", record) if isinstance(record, dict) else None
    name = inner.get("name") if isinstance(inner, dict) else None
    return name if isinstance(name, str) else None


def _answer_schema(wanted: dict[str, Any]) -> dict[str, Any] | None:
    if wanted.get("type", "text") == "text":
        return None
    described = {} if wanted["type"] == "json_object" else _field(wanted, "json_schema", dict)
    schema = None if described is None else described.get("schema", {"type": "object", "additionalProperties": True})
    if not isinstance(schema, dict) or schema.get("type", "object") != "object":
        raise RequestError("'response_format' needs a json_schema whose schema is of an object.", "response_format")
    return schema
