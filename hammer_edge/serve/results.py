"""A sentence from the tool results that a client sent back."""

import itertools
import json
import re
from collections.abc import Sequence
from typing import Any

from hammer_edge.conversation.phrases import Phrases
from hammer_edge.dialects.messages import Turn

_WRAPPERS = ("data", "speech", "plain", "text", "message", "result", "content")
_LONGEST = 500
_DEEPEST = 8
# What chat templates put round calls and results, such as <tool_response> or <start_function_response>.
_TAG = re.compile(r"<[/|]?\w*(?:tool|function)\w*\|?>")
_NOT_PROSE = re.compile(r"^[<\[{`]|\{\s*[\"']|^[\w.]+\(")


def result_in_words(turns: Sequence[Turn], phrases: Phrases, *, or_raw: bool) -> str:
    """Empty where a result only holds data, unless `or_raw` lets its text stand."""
    results = reversed(list(itertools.takewhile(lambda turn: turn.role == "tool", reversed(turns))))
    said = [(_outcome(_parsed(turn.text), phrases), turn.text.strip()) for turn in results]
    if not or_raw and not all(words for words, _ in said):
        return ""
    return " ".join(
        dict.fromkeys(
            (words or _text_in(_parsed(_TAG.sub("", raw))))[:_LONGEST] or phrases.say("done") for words, raw in said
        )
    )


def is_plain_words(text: str) -> bool:
    """False where a model wrote nothing, or copied markup, JSON or a call from its prompt."""
    return bool(text.strip()) and not _TAG.search(text) and not _NOT_PROSE.search(text.strip())


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _outcome(value: Any, phrases: Phrases) -> str:
    """For a result that says how an action went, as Home Assistant's do."""
    if not isinstance(value, dict):
        return ""
    if value.get("error") or value.get("success") is False or value.get("response_type") == "error":
        return phrases.say("failed")
    if value.get("speech"):
        return _text_in(value["speech"])
    if value.get("response_type") == "action_done" and not value.get("speech_slots"):
        return phrases.say("done")
    return phrases.say("done") if value == {"success": True} else _outcome(value.get("data"), phrases)


def _text_in(value: Any) -> str:
    while isinstance(value, dict) and (inner := next((value[key] for key in _WRAPPERS if value.get(key)), None)):
        value = inner
    return _listed(value, _DEEPEST)


def _listed(value: Any, depth: int) -> str:
    """Data without JSON's punctuation, as in "temperature: 21, wind speed: 4"."""
    if value is None or not depth:
        return ""
    if isinstance(value, dict):
        members = ((key.replace("_", " "), _listed(member, depth - 1)) for key, member in value.items())
        return ", ".join(f"{key}: {text}" for key, text in members if text)
    if isinstance(value, list):
        separator = "; " if any(isinstance(item, dict) for item in value) else ", "
        return separator.join(filter(None, (_listed(item, depth - 1) for item in value)))
    return value.strip() if isinstance(value, str) else json.dumps(value)
