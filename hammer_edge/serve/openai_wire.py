"""A completion in the shapes that OpenAI's API sends."""

import json
import secrets
import time
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.serve.completion import Completion

_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    429: "rate_limit_error",
    500: "server_error",
    503: "server_error",
}


class Envelope:
    """What every part of one response shares."""

    def __init__(self, model: str, streams_usage: bool = False) -> None:
        self._streams_usage = streams_usage
        self._fields = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": model}

    def whole(self, completion: Completion) -> dict[str, Any]:
        content = completion.text or (None if completion.calls else "")
        message: dict[str, Any] = {"role": "assistant", "content": content, "refusal": None}
        if completion.calls:
            message["tool_calls"] = list(map(_tool_call, completion.calls))
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": _finish_reason(completion)}
        fields = {"object": "chat.completion", "choices": [choice], "usage": _usage(completion)}
        return self._fields | fields | _details(completion)

    def chunk(self, delta: dict[str, Any], finish_reason: str | None = None) -> dict[str, Any]:
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish_reason}
        usage = {"usage": None} if self._streams_usage else {}
        return self._fields | {"object": "chat.completion.chunk", "choices": [choice]} | usage

    def last_chunks(self, completion: Completion) -> list[dict[str, Any]]:
        """A call is sent only once it is whole and checked, so a client never holds half of one."""
        calls = enumerate(map(_tool_call, completion.calls))
        chunks = [self.chunk({"tool_calls": [{"index": index, **call}]}) for index, call in calls]
        chunks.append(self.chunk({}, _finish_reason(completion)) | _details(completion))
        return chunks + [self.chunk({}) | {"choices": [], "usage": _usage(completion)}] * self._streams_usage


def error_body(status: int, message: str, param: str | None = None, code: str | None = None) -> dict[str, Any]:
    kind = _ERROR_TYPES.get(status, "invalid_request_error")
    return {"error": {"message": message, "type": kind, "param": param, "code": code}}


def _tool_call(call: Call) -> dict[str, Any]:
    function = {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)}
    return {"id": f"call_{secrets.token_hex(12)}", "type": "function", "function": function}


def _finish_reason(completion: Completion) -> str:
    return "tool_calls" if completion.calls else "length" if completion.is_cut_off else "stop"


def _usage(completion: Completion) -> dict[str, Any]:
    prompt, answer = completion.prompt_tokens, completion.answer_tokens
    cached = min(prompt, completion.decision.stats.cached_tokens) if completion.decision else 0
    counts = {"prompt_tokens": prompt, "completion_tokens": answer, "total_tokens": prompt + answer}
    return counts | {"prompt_tokens_details": {"cached_tokens": cached}}


def _details(completion: Completion) -> dict[str, Any]:
    if completion.decision is None:
        return {}
    record = completion.decision.to_dict()
    details = {key: value for key, value in record.items() if key not in ("query", "calls")}
    if completion.decision.explanation:
        details["explanation"]["text"] = str(completion.decision.explanation)
    return {"hammer_edge": details | ({"confirm": completion.confirmations} if any(completion.confirmations) else {})}
