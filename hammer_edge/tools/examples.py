"""Example requests, as a registry is given them."""

import hashlib
import os
import reprlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.errors import InputError, SchemaError
from hammer_edge.files import StrPath
from hammer_edge.schema.normalization import plain_json
from hammer_edge.tools.cases import Case, read_case, read_cases
from hammer_edge.tools.tool import Tool

# Requests mapped to their arguments, or a list of requests, of (request, arguments) pairs, or of such mappings.
ToolExamples = Mapping[str, Mapping[str, Any]] | Iterable[str | tuple[str, Mapping[str, Any]] | Mapping[str, Any]]


@dataclass(frozen=True)
class Example:
    """A request and its calls. One that `lacks_arguments` only says which tool is meant."""

    query: str
    calls: tuple[Call, ...]
    lacks_arguments: bool = False


@dataclass(frozen=True)
class Examples:
    items: tuple[Example, ...] = ()

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(ascii(self.items).encode()).hexdigest()


def examples_for_tool(tool: Tool, given: ToolExamples) -> list[Example]:
    examples = []
    for entry in given.items() if isinstance(given, Mapping) else given if isinstance(given, list | tuple) else [given]:
        if isinstance(entry, Mapping):
            entry = (entry.get("query"), entry.get("arguments", {}))
        query, arguments = entry if isinstance(entry, list | tuple) and len(entry) == 2 else (entry, None)
        if not isinstance(query, str) or not query.strip() or not isinstance(arguments, Mapping | None):
            raise SchemaError(
                f"Tool '{tool.name}' has the example {reprlib.repr(entry)[:80]}. "
                "Write a request, or map requests to their arguments."
            )
        if unknown := set(arguments or ()) - tool.parameters["properties"].keys():
            raise SchemaError(f"Tool '{tool.name}' has no parameter '{min(unknown)}'. Correct the example '{query}'.")
        is_bare = arguments is None and bool(tool.parameters["properties"])
        examples.append(Example(plain_json(query), (Call(tool.name, plain_json(arguments or {})),), is_bare))
    return examples


def as_cases(examples: Iterable[Example]) -> list[Case]:
    return [Case(0, example.query, list(example.calls)) for example in examples if not example.lacks_arguments]


def examples_from_cases(source: StrPath | Iterable[Mapping[str, Any]]) -> list[Example]:
    """Cases that lean on a history or a context would mislead on their own, and are left out."""
    if isinstance(source, str | os.PathLike):
        cases = read_cases(source)
    else:
        try:
            cases = [read_case(number, record) for number, record in enumerate(source, 1)]
        except (ValueError, TypeError) as error:
            raise InputError(f"An example cannot be used: {error}.") from error
    return [
        Example(
            plain_json(case.query),
            (*case.calls, *(Call(call.name, call.arguments) for call in case.pending)),
            bool(case.pending),
        )
        for case in cases
        if case.query.strip() and not case.history and not case.context
    ]
