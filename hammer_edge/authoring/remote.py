"""A chat model behind an OpenAI-compatible URL that the user names."""

import http.client
import json
import re
import time
import urllib.error
import urllib.request
from typing import Any

from hammer_edge.errors import InputError

_TIMEOUT_SECONDS = 300
_LONGEST_ANSWER = 2**20
_PAUSES = (1, 4, 16)
_BUSY = (429, 500, 502, 503)
_THINKING = re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL)


class _Refused(InputError):
    def __init__(self, message: str, body: str) -> None:
        super().__init__(message)
        named = re.search(r'"param":\s*"(\w+)"', body)
        self.param = named[1] if named else ""


class RemoteWriter:
    def __init__(self, url: str, model: str | None, key: str | None, **sampling: Any) -> None:
        self._base, self._key, self._sampling = url.rstrip("/").removesuffix("/chat/completions"), key, sampling
        self._model = model or self._read("/models", None, "data", 0, "id")

    def __call__(self, messages: list[dict[str, str]], seed: int) -> str:
        body = {"model": self._model, "messages": messages, "seed": seed, **self._sampling}
        try:
            choice = self._read("/chat/completions", body, "choices", 0)
        except _Refused as error:
            # Reasoning models take neither a temperature nor `max_tokens`, and the error names the one that they met.
            if error.param not in self._sampling:
                raise
            del self._sampling[error.param]
            return self(messages, seed)
        message = choice.get("message") if isinstance(choice, dict) else None
        if not isinstance(message, dict):
            raise InputError(f"{self._base} did not answer in OpenAI's format. Check the URL.")
        text = _THINKING.sub("", str(message.get("content") or ""))
        return text.rpartition("\n")[0] if choice.get("finish_reason") == "length" else text

    def _read(self, route: str, body: dict[str, Any] | None, *steps: str | int) -> Any:
        try:
            found = json.loads(self._fetch(route, body))
            for step in steps:
                found = found[step]
        except urllib.error.HTTPError as error:
            detail = error.read(2000).decode(errors="replace")
            cure = (
                "Set OPENAI_API_KEY."
                if error.code in (401, 403)
                else "Check the URL, which often ends in /v1, and --model."
            )
            raise _Refused(f"{self._base}{route} answered {error.code}: {detail[:300]} {cure}", detail) from error
        except (OSError, http.client.HTTPException) as error:
            raise InputError(f"{self._base}{route} cannot be reached ({error}). Check the URL.") from error
        except (ValueError, LookupError, TypeError) as error:
            raise InputError(f"{self._base}{route} did not answer in OpenAI's format. Check the URL.") from error
        return found

    def _fetch(self, route: str, body: dict[str, Any] | None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self._base + route, data, {"Content-Type": "application/json"})
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        pauses = list(_PAUSES)
        while True:
            try:
                with urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
                    return bytes(response.read(_LONGEST_ANSWER))
            except urllib.error.HTTPError as error:
                if error.code not in _BUSY or not pauses:
                    raise
                time.sleep(pauses.pop(0))
