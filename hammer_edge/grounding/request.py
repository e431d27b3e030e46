"""A request, and the other text that may support its arguments."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from hammer_edge.calls import Call
from hammer_edge.dialects.messages import Turn


class Request(NamedTuple):
    """`background` is all the text of its history and context, and `last_tools` are those called most recently.

    `served` are the calls that it has had already, under their real names.
    """

    text: str
    background: str = ""
    last_tools: tuple[str, ...] = ()
    served: tuple[Call, ...] = ()


def read_request(query: str, turns: Sequence[Turn], context: Mapping[str, Any] | None) -> Request:
    """`turns` end with the query's own, unless the query is empty: the last user's turn is then the request."""
    last = max((index for index, turn in enumerate(turns) if turn.role == "user"), default=len(turns))
    text, others = (query.strip() or turns[last].text) if last < len(turns) else "", [*turns[:last], *turns[last + 1 :]]
    if context and not query.strip():
        turns = turns[:-1]  # The last holds only the context.
        text = next((turn.text for turn in reversed(others) if turn.role == "user"), "")
    values = [*(call.arguments for turn in others for call in turn.calls), dict(context or {})]
    background = [*(turn.text for turn in others), *map(str, leaves(values))]
    last_calls = next((turn.calls for turn in reversed(others) if turn.calls), ())
    since = itertools.takewhile(lambda turn: turn.role != "user", reversed(turns))
    return Request(
        text,
        "\n".join(background).encode(errors="replace").decode(),
        tuple(call.name for call in last_calls),
        tuple(call for turn in since for call in turn.calls),
    )


def leaves(value: Any) -> list[Any]:
    """The plain values inside lists and objects, at any depth."""
    found, waiting = [], [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict | list):
            waiting += reversed(part.values() if isinstance(part, dict) else part)
        else:
            found.append(part)
    return found
