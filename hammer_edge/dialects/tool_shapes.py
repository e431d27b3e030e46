"""A tool's schema in the shape that a family's prompt shows it."""

import contextlib
import json
from collections.abc import Sequence
from typing import Any

from hammer_edge.dialects.dialect import Dialect
from hammer_edge.dialects.tokenizer import GUARD
from hammer_edge.schema.flattening import PATTERNS, TooComplex, alternatives
from hammer_edge.schema.structure import Schema, map_children
from hammer_edge.schema.validation import types_of

# FunctionGemma's template takes a parameter with one of these names for a keyword, and leaves it out.
_KEYWORDS = ("description", "type", "properties", "required", "nullable")
# Following references can multiply a schema, so what lies deeper is not shown.
_DEEPEST = 4
_TYPE_NAMES = {bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


def shown_tool(function: dict[str, Any], dialect: Dialect) -> dict[str, Any]:
    """`function` is a mapping of `name`, `description` and `parameters`."""
    if dialect.flat_parameters:
        return _flat(function)
    parameters = _without_own_keywords(function["parameters"])
    if dialect.simple_types:
        parameters = {"properties": {}} | _simple(parameters, parameters, ())
    return {"type": "function", "function": function | {"parameters": parameters}}


def write_hammer_tools(functions: Sequence[dict[str, Any]]) -> str:
    """As Hammer's client lists tools: in ASCII, with each default also told in its parameter's description."""
    tools = list(map(_flat, functions))
    for member in (member for tool in tools for member in tool["parameters"].values() if "default" in member):
        member["description"] = f"{member.get('description', '')}default is '{member['default']}'"
    return json.dumps(tools)


def _flat(function: dict[str, Any]) -> dict[str, Any]:
    parameters = _without_own_keywords(function["parameters"])
    members = {
        name: (member if isinstance(member, dict) else {})
        | ({"required": True} if name in parameters.get("required", ()) else {})
        for name, member in parameters["properties"].items()
    }
    extras = ("$ref", "allOf", "anyOf", "oneOf", "$defs", "definitions")
    return function | {"parameters": members} | {key: parameters[key] for key in extras if key in parameters}


def _without_own_keywords(schema: Any) -> Any:
    if isinstance(schema, bool):
        return schema
    kept = {key: value for key, value in schema.items() if not key.startswith("x-") and key != "$schema"}
    return map_children(kept, _without_own_keywords)


def _simple(schema: Schema, root: Schema, outer: tuple[Schema, ...]) -> dict[str, Any]:
    """With references followed, and the first type of a union. The grammar still allows all that the schema does."""
    options: list[dict[str, Any]] = []
    with contextlib.suppress(TooComplex):
        options = [own for own in alternatives(schema, root) if types_of(own) != ["null"] and own.get("enum") != [None]]
    simple = {key: value for key, value in next(iter(options), {}).items() if key not in (PATTERNS, "$defs")}
    if options and all("enum" in own for own in options):
        simple["enum"] = [value for own in options for value in own["enum"] if value is not None]
    example = next(iter(simple.get("enum", ())), {} if "properties" in simple else "")
    simple["type"] = next((own for own in types_of(simple) if own != "null"), _TYPE_NAMES.get(type(example), "string"))
    members, items = simple.pop("properties", None), simple.pop("items", None)
    if schema in outer or len(outer) >= _DEEPEST:
        members, items = {} if members else None, None
    if members is not None or simple["type"] == "object":
        simple["properties"] = {
            name + GUARD * (name in _KEYWORDS): _simple(member, root, (*outer, schema))
            for name, member in (members or {}).items()
        }
    return simple | ({"items": _simple(items, root, (*outer, schema))} if items else {})
