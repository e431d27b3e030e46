"""Enums whose values change while the app runs, and spoken names for their values."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from hammer_edge.errors import SchemaError
from hammer_edge.schema.normalization import ALIASES, LIVE, plain_json
from hammer_edge.schema.structure import Schema, branches, map_children, member_schema
from hammer_edge.schema.validation import types_of
from hammer_edge.tools.tool import Tool

EnumValues = Iterable[Any] | Mapping[Any, Iterable[str]]
EnumSource = EnumValues | Callable[[], EnumValues]


class AmbiguousAlias(Exception):
    """A spoken name that stands for more than one value."""

    def __init__(self, name: str, values: list[Any]) -> None:
        super().__init__(f"'{name}' may mean {' or '.join(map(repr, values))}")
        self.values = values


def read_enum(source: EnumSource) -> dict[str, Any]:
    """The schema keywords for the values that `source` has now."""
    values = source() if callable(source) else source
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise SchemaError(f"A live enum must be a list of values, or a map from values to aliases, not {values!r}.")
    # A set's order differs between processes, and the prompt must not.
    listed = sorted(values, key=str) if isinstance(values, set | frozenset) else list(values)
    try:
        keywords = {"enum": plain_json(listed), LIVE: True}
        if isinstance(values, Mapping):
            names = {value: [names] if isinstance(names, str) else names or () for value, names in values.items()}
            keywords[ALIASES] = plain_json({value: sorted(map(str, names[value])) for value in names if names[value]})
    except SchemaError as error:
        raise SchemaError(f"A live enum cannot be used: {error}.") from error
    return keywords


def with_enums(tool: Tool, enums: Mapping[str, dict[str, Any]]) -> Tool:
    """The tool with the keywords from `read_enum` on each named parameter."""
    properties = dict(tool.parameters["properties"])
    for name, keywords in enums.items():
        properties[name] = _with_enum(properties[name], keywords)
    return replace(tool, parameters=tool.parameters | {"properties": properties})


def _with_enum(schema: Schema, keywords: dict[str, Any]) -> Schema:
    schema = schema if isinstance(schema, dict) else {}
    kinds = types_of(schema)
    if kinds == ["null"]:
        return schema
    if "anyOf" in schema:
        return schema | {"anyOf": [_with_enum(option, keywords) for option in schema["anyOf"]]}
    if "array" in kinds:
        return schema | {"items": _with_enum(schema.get("items", {}), keywords)}
    changed = schema | keywords
    if "null" in kinds:
        changed["enum"] = [*keywords["enum"], None]
    if ALIASES in changed:
        present = set(map(_alias_key, keywords["enum"]))
        changed[ALIASES] = {value: names for value, names in changed[ALIASES].items() if value in present}
    return changed


def without_live_enums(schema: Any) -> Any:
    """The schema with any value allowed where the choices may change."""
    if isinstance(schema, bool):
        return schema
    return {
        key: value
        for key, value in map_children(schema, without_live_enums).items()
        if key != "enum" or LIVE not in schema
    }


def _alias_key(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def with_aliases_as_values(schema: Any) -> Any:
    """The schema that a model sees: each alias is one more choice, so it need only copy what was said."""
    if isinstance(schema, bool):
        return schema
    changed = map_children(schema, with_aliases_as_values)
    aliases = changed.pop(ALIASES, None)
    if aliases and "enum" in changed:
        spoken = [name for value in schema["enum"] for name in (value, *aliases.get(_alias_key(value), ()))]
        changed["enum"] = list({json.dumps(name): name for name in spoken}.values())
        if "type" in changed and "string" not in types_of(changed):
            changed["type"] = [*types_of(changed), "string"]
    return changed


def without_aliases(value: Any, schema: Schema, root: Schema) -> Any:
    """`value` with each alias replaced by the enum value that it stands for. Raises AmbiguousAlias."""
    if isinstance(value, dict):
        return {key: without_aliases(part, member_schema(schema, key, root), root) for key, part in value.items()}
    if isinstance(value, list):
        return [without_aliases(part, member_schema(schema, index, root), root) for index, part in enumerate(value)]
    enums = [branch for branch in branches(schema, root) if "enum" in branch]
    if not isinstance(value, str) or any(value in branch["enum"] for branch in enums):
        return value
    meant = {
        _alias_key(option): option
        for branch in enums
        for option in branch["enum"]
        if value in branch.get(ALIASES, {}).get(_alias_key(option), ())
    }
    if len(meant) > 1:
        raise AmbiguousAlias(value, list(meant.values()))
    return next(iter(meant.values()), value)
