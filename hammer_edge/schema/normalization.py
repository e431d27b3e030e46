"""A tool's parameters as people write them, to checked JSON Schema 2020-12."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import regex

from hammer_edge import limits
from hammer_edge.errors import SchemaError
from hammer_edge.schema.structure import HOLDS_LIST, HOLDS_MAP, Schema, map_children, resolve, walk
from hammer_edge.schema.type_names import is_marked_optional, schema_for_type_name, union_of
from hammer_edge.schema.validation import json_type, types_of

ALIASES = "x-aliases"
GROUNDING = "x-grounding"
LIVE = "x-live"


def _is_number(value: Any) -> bool:
    return json_type(value) in ("integer", "number")


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


def _is_map_of_names(value: Any) -> bool:
    return isinstance(value, dict) and all(map(_is_names, value.values()))


_COUNTS = [end + what for end in ("min", "max") for what in ("Length", "Items", "Properties", "Contains")]
_EXPECTED: list[tuple[Any, Callable[[Any], bool], str]] = [
    (("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"), _is_number, "a number"),
    (("multipleOf",), lambda value: _is_number(value) and value > 0, "a number above 0"),
    (_COUNTS, lambda value: json_type(value) == "integer" and value >= 0, "a whole number, 0 or more"),
    (("pattern", "format", "$ref", "description"), lambda value: isinstance(value, str), "a string"),
    ((GROUNDING,), lambda value: isinstance(value, bool), "true or false"),
    (("enum",), lambda value: isinstance(value, list), "a list"),
    (("required",), _is_names, "a list of names"),
    (("dependentRequired", ALIASES), _is_map_of_names, "a map to lists of strings"),
    (HOLDS_LIST, lambda value: isinstance(value, list) and bool(value), "a list of at least one schema"),
    (HOLDS_MAP, lambda value: isinstance(value, dict), "a map from names to schemas"),
]
_CHECKS = {keyword: (holds, words) for keywords, holds, words in _EXPECTED for keyword in keywords}


def normalize_parameters(parameters: Any) -> dict[str, Any]:
    """An object schema for a tool's parameters. Raises SchemaError, naming the place, if they are broken."""
    parameters = plain_json(parameters or {})
    if not isinstance(parameters, dict):
        raise SchemaError("its parameters must be a JSON Schema object, or a map from names to schemas")
    if _is_flat_map(parameters):
        parameters = _from_flat_map(parameters)
    root = _normalize(parameters, "parameters")
    assert isinstance(root, dict)
    if "object" not in (types_of(root) or ["object"]):
        raise SchemaError(f"its parameters must be of type 'object', not {root['type']!r}")
    root = {"type": "object", "properties": {}} | root | {"type": "object"}
    _check_references(root)
    return root


def plain_json(value: Any) -> Any:
    """A deep copy made of JSON's own types, refused if it is too deep or too large to work with."""
    remaining = limits.SCHEMA_PARTS

    def copy(part: Any, depth: int) -> Any:
        nonlocal remaining
        remaining -= 1
        if depth > limits.SCHEMA_DEPTH:
            raise SchemaError(f"it is nested more than {limits.SCHEMA_DEPTH} levels deep; flatten it or use $ref")
        if remaining < 0:
            raise SchemaError(f"it has more than {limits.SCHEMA_PARTS} parts; make it smaller")
        if isinstance(part, Mapping):
            return {copy(_as_key(key), depth): copy(member, depth + 1) for key, member in part.items()}
        if isinstance(part, list | tuple):
            return [copy(item, depth + 1) for item in part]
        if json_type(part) is None:
            raise SchemaError(f"{part!r} is not a JSON value; use a string, number, boolean, list or map")
        return part.encode(errors="replace").decode() if isinstance(part, str) else part

    return copy(value, 0)


def _as_key(key: Any) -> str:
    return key if isinstance(key, str) else json.dumps(key, default=str)


def _is_flat_map(parameters: dict[str, Any]) -> bool:
    """Hammer's form has names where a schema has keywords, and a parameter may well be called `type`."""
    if isinstance(parameters.get("type"), str | list) or any(key.startswith("$") for key in parameters):
        return False
    inner = parameters.get("properties")
    if isinstance(inner, dict) and not isinstance(inner.get("type"), str):
        return False
    return all(isinstance(member, dict | str) for member in parameters.values())


def _from_flat_map(parameters: dict[str, Any]) -> dict[str, Any]:
    """Hammer flags what is required, which `_normalize` reads. xLAM marks what is optional instead."""
    members = {name: {"type": member} if isinstance(member, str) else member for name, member in parameters.items()}
    optional = [name for name, member in members.items() if is_marked_optional(member.get("type"))]
    required = [name for name, member in members.items() if name not in optional and "default" not in member]
    return {"properties": members} | ({"required": required} if optional else {})


def _normalize(schema: Any, place: str) -> Schema:
    if isinstance(schema, bool):
        return schema
    if isinstance(schema, str):
        schema = {"type": schema}
    if not isinstance(schema, dict):
        raise SchemaError(f'{place} must be a schema such as {{"type": "string"}}, not {json.dumps(schema)}')
    schema = _with_json_types(_modernized(schema), place)
    for keyword, value in schema.items():
        if keyword in _CHECKS and not _CHECKS[keyword][0](value):
            raise SchemaError(f"'{keyword}' in {place} must be {_CHECKS[keyword][1]}, not {json.dumps(value)[:80]}")
    for pattern in [*schema.get("patternProperties", ()), *([schema["pattern"]] if "pattern" in schema else ())]:
        _check_pattern(pattern, place)
    if "$dynamicRef" in schema or "$recursiveRef" in schema:
        raise SchemaError(f"{place} uses a dynamic reference; use $ref")
    _tidy_enum(schema, place)
    _pass_aliases_down(schema)
    members = schema.get("properties", {})
    flagged = [name for name, member in members.items() if isinstance(member, dict) and member.get("required") is True]
    normalized = map_children(schema | {"properties": {}}, lambda child: _normalize(child, place))
    if "properties" in schema:
        normalized["properties"] = {name: _normalize(member, f"{place}.{name}") for name, member in members.items()}
    else:
        del normalized["properties"]
    if flagged:
        normalized["required"] = list(dict.fromkeys([*schema.get("required", ()), *flagged]))
    return normalized


def _modernized(schema: dict[str, Any]) -> dict[str, Any]:
    """Spellings from older drafts and from OpenAPI, in today's words."""
    schema = {key: value for key, value in schema.items() if value is not None or key in ("const", "default")}
    if isinstance(schema.get("required"), bool):
        del schema["required"]
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(schema.get(flag), bool) and schema.pop(flag) and bound in schema:
            schema[flag] = schema.pop(bound)
    if isinstance(schema.get("items"), list):
        if leading := schema.pop("items"):
            schema["prefixItems"] = leading
        if "additionalItems" in schema:
            schema["items"] = schema.pop("additionalItems")
    if isinstance(schema.get("dependencies"), dict):
        for name, needs in schema.pop("dependencies").items():
            keyword = "dependentRequired" if isinstance(needs, list) else "dependentSchemas"
            if isinstance(schema.setdefault(keyword, {}), dict):
                schema[keyword][name] = needs
    if isinstance(schema.get(ALIASES), dict):
        schema[ALIASES] = {key: [names] if isinstance(names, str) else names for key, names in schema[ALIASES].items()}
    if schema.pop("nullable", False) is True and "type" in schema:
        schema["type"] = [*schema["type"], "null"] if isinstance(schema["type"], list) else [schema["type"], "null"]
    return schema


def _with_json_types(schema: dict[str, Any], place: str) -> dict[str, Any]:
    if "type" not in schema:
        return schema
    names = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    try:
        typed = union_of([schema_for_type_name("null" if name is None else name) for name in names])
    except (LookupError, TypeError, RecursionError) as error:
        raise SchemaError(
            f"{place} has the unknown type {json.dumps(schema['type'])[:80]}; "
            "use string, integer, number, boolean, array, object or null"
        ) from error
    return typed | {key: value for key, value in schema.items() if key != "type"}


def _tidy_enum(schema: dict[str, Any], place: str) -> None:
    if "enum" not in schema:
        return
    values = schema["enum"]
    if types_of(schema) == ["array"] and values and not any(isinstance(value, list) for value in values):
        # A common slip: the choices for the items, written on the array.
        items = schema.get("items")
        schema["items"] = (items if isinstance(items, dict) else {}) | {"enum": schema.pop("enum")}
    elif types_of(schema) in (["integer"], ["number"]) and all(_is_number_in_quotes(value) for value in values):
        schema["enum"] = [json.loads(value) for value in values]
    elif unknown := schema.get(ALIASES, {}).keys() - set(map(_as_key, values)):
        raise SchemaError(f"{place} has aliases for {min(unknown)!r}, which is not in its enum; add it or drop them")


def _is_number_in_quotes(value: Any) -> bool:
    return isinstance(value, str) and regex.fullmatch(r"-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]+)?", value) is not None


def _pass_aliases_down(schema: dict[str, Any]) -> None:
    """Aliases written on an array, or on an optional value, belong with the enum inside it."""

    def with_aliases(part: Any) -> Any:
        has_enum = isinstance(part, dict) and "enum" in part
        return {ALIASES: schema[ALIASES]} | part if has_enum else part

    if ALIASES in schema and "enum" not in schema:
        if "items" in schema:
            schema["items"] = with_aliases(schema["items"])
        if "anyOf" in schema:
            schema["anyOf"] = [with_aliases(option) for option in schema["anyOf"]]


def _check_pattern(pattern: str, place: str) -> None:
    if len(pattern) > limits.PATTERN_CHARACTERS:
        raise SchemaError(f"the pattern in {place} is over {limits.PATTERN_CHARACTERS} characters long; shorten it")
    # The regex package unrolls a counted repeat when it compiles it, so nested counts multiply.
    copies = 1
    for group, count in regex.findall(r"(\)?)\{(\d+)", pattern):
        copies = copies * max(int(count), 1) if group else max(copies, int(count))
    if copies > limits.SCHEMA_PARTS:
        raise SchemaError(f"the pattern in {place} repeats more than {limits.SCHEMA_PARTS} times; simplify it")
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError, ValueError, OverflowError) as error:
        raise SchemaError(f"the pattern {pattern!r} in {place} is not a regular expression ({error})") from error


def _check_references(root: dict[str, Any]) -> None:
    """Every reference must lead to a schema, and must not come back without going into a member or an item."""
    known = {id(schema): schema for schema in walk(root)}
    cleared: set[int] = set()

    def visit(schema: Schema, trail: tuple[int, ...]) -> None:
        if isinstance(schema, bool) or id(schema) in cleared:
            return
        if id(schema) in trail or len(trail) > limits.SCHEMA_DEPTH:
            raise SchemaError("a $ref leads back to itself without going into a property or an item; break the loop")
        parts = [part for keyword in ("allOf", "anyOf", "oneOf") for part in schema.get(keyword, ())]
        parts += [schema[keyword] for keyword in ("not", "if", "then", "else") if keyword in schema]
        parts += schema.get("dependentSchemas", {}).values()
        if "$ref" in schema:
            try:
                target = resolve(schema["$ref"], root)
                parts.append(target if isinstance(target, bool) else known[id(target)])
            except LookupError as error:
                raise SchemaError(f"the $ref {schema['$ref']!r} leads to no schema; define it under $defs") from error
        for part in parts:
            visit(part, (*trail, id(schema)))
        cleared.add(id(schema))

    for schema in known.values():
        visit(schema, ())
