"""One tool as a model is told of it, read from OpenAI's, MCP's or Hammer's form."""

import json
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from hammer_edge.errors import SchemaError
from hammer_edge.schema.normalization import normalize_parameters, plain_json
from hammer_edge.tools.confirmation import CONFIRM, confirmation_for, declared_confirmation, is_wording

REPLY = "x-reply"
EXAMPLES = "x-examples"

_PARAMETER_KEYS = ("parameters", "inputSchema", "input_schema")


@dataclass(frozen=True, eq=False)
class Tool:
    """`parameters` is a normalized object schema, and is never changed in place.

    `notes` are the tool's own `x-` keywords, which no model sees.
    """

    name: str
    description: str
    parameters: dict[str, Any]
    notes: Mapping[str, Any] = field(default_factory=dict)

    def schema(self) -> dict[str, Any]:
        """The tool in OpenAI's format."""
        function = {"name": self.name, "description": self.description, "parameters": self.parameters}
        return {"type": "function", "function": function}

    def confirmation(self, arguments: Mapping[str, Any]) -> Any:
        """False if a call with these arguments may run unasked. Otherwise the app's question, or True."""
        return confirmation_for(self.notes.get(CONFIRM), self.parameters, arguments)

    @cached_property
    def fingerprint(self) -> str:
        """Equal for tools that a model cannot tell apart."""
        return json.dumps([self.name, self.description, self.parameters])


def tool_from_schema(schema: Any) -> Tool:
    """Read a tool's definition. Raises SchemaError, naming the tool, if it is broken."""
    definition = schema
    if isinstance(schema, Mapping) and isinstance(schema.get("function"), Mapping):
        schema = _own_keywords(schema) | dict(schema["function"])
    name = schema.get("name") if isinstance(schema, Mapping) else None
    if not isinstance(name, str) or not name.strip() or not name.isprintable():
        raise SchemaError(
            f'A tool needs a printable name, as in {{"name": ..., "description": ..., "parameters": ...}}, '
            f"but this was given: {reprlib.repr(schema)[:80]}"
        )
    description = schema.get("description") or ""
    if not isinstance(description, str):
        raise SchemaError(f"Tool '{name}': its description must be a string.")
    given = next((key for key in _PARAMETER_KEYS if key in schema), None)
    if given is None and (stray := {"properties", "params", "arguments", "args", "Parameters"} & schema.keys()):
        raise SchemaError(f"Tool '{name}' has '{min(stray)}' but no 'parameters'. Put its schema under 'parameters'.")
    try:
        parameters, notes = normalize_parameters(schema.get(given)), plain_json(_own_keywords(schema))
    except SchemaError as error:
        raise SchemaError(f"Tool '{name}': {error}.") from error
    confirm = declared_confirmation(name, definition, parameters)
    return with_notes(Tool(name, description.strip(), parameters), notes | {CONFIRM: confirm})


def with_notes(tool: Tool, notes: Mapping[str, Any]) -> Tool:
    if notes.get(REPLY) is not None and not is_wording(notes[REPLY]):
        raise SchemaError(f"Tool '{tool.name}': reply must be text, or a map from language codes to texts.")
    return replace(tool, notes={key: value for key, value in notes.items() if value not in (None, False)})


def _own_keywords(schema: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in schema.items() if str(key).startswith("x-") and key != EXAMPLES}
