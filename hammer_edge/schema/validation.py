"""A JSON Schema (2020-12) validator in pure Python: `jsonschema` needs a compiled package that Android lacks."""

import json
import math
import operator
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import regex

from hammer_edge import limits
from hammer_edge.schema.formats import format_pattern
from hammer_edge.schema.structure import Schema, resolve

_BOUNDS = (
    ("minimum", operator.ge, "at least"),
    ("maximum", operator.le, "at most"),
    ("exclusiveMinimum", operator.gt, "more than"),
    ("exclusiveMaximum", operator.lt, "less than"),
)


def first_fault(value: Any, schema: Schema, root: Schema | None = None) -> str | None:
    """Why `value` breaks `schema`, or None if it is valid."""
    try:
        return next(_Validator(schema if root is None else root).faults(value, schema, ""), None)
    except RecursionError:
        return "the value is nested too deeply"
    except TimeoutError:
        return f"a pattern took more than {limits.PATTERN_SECONDS} s to check; simplify it"


def json_type(value: Any) -> str | None:
    """The narrowest JSON type of a value, or None if JSON cannot hold it."""
    if value is None:
        return "null"
    if isinstance(value, float):
        return None if not math.isfinite(value) else "integer" if value.is_integer() else "number"
    for kind, name in ((bool, "boolean"), (int, "integer"), (str, "string"), (list, "array"), (dict, "object")):
        if isinstance(value, kind):
            return name
    return None


def same_value(left: Any, right: Any) -> bool:
    """Equality as JSON sees it: 1 is 1.0, but not true."""
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(same_value, left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(same_value(left[key], right[key]) for key in left)
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)


def exact(number: float) -> Fraction:
    """A number as it was written in decimal, so that 0.3 is a multiple of 0.1. A huge float has lost those digits."""
    return Fraction(repr(number)) if isinstance(number, float) and abs(number) < 2**53 else Fraction(number)


def matches(pattern: str, text: str) -> bool:
    """Whether a schema's `pattern` is found in `text`. Raises TimeoutError for one that runs away."""
    return regex.search(pattern, text, timeout=limits.PATTERN_SECONDS) is not None


def types_of(schema: dict[str, Any]) -> list[str]:
    """The types that a schema names; empty if it names none."""
    named = schema.get("type", [])
    return [named] if isinstance(named, str) else list(named)


def _shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= 120 else text[:117] + "..."


def _size_faults(size: int, schema: dict[str, Any], suffix: str, unit: str, subject: str) -> Iterator[str]:
    if size < schema.get(f"min{suffix}", 0):
        yield f"{subject} must have at least {schema[f'min{suffix}']} {unit}"
    if size > schema.get(f"max{suffix}", size):
        yield f"{subject} must have at most {schema[f'max{suffix}']} {unit}"


def _subject(path: str) -> str:
    return f"'{path}'" if path else "the arguments"


def _inside(path: str, key: str | int) -> str:
    return f"{path}[{key}]" if isinstance(key, int) else f"{path}.{key}" if path else key


class _Validator:
    def __init__(self, root: Schema) -> None:
        self._root = root

    def faults(self, value: Any, schema: Schema, path: str) -> Iterator[str]:
        subject, kind = _subject(path), json_type(value)
        if kind is None:
            yield f"{subject} is not a JSON value: {value!r}"
            return
        if isinstance(schema, bool):
            if not schema:
                yield f"{subject} is not allowed"
            return
        allowed = types_of(schema)
        if allowed and kind not in allowed and not (kind == "integer" and "number" in allowed):
            yield f"{subject} must be of type {' or '.join(allowed)}, not {_shown(value)}"
        if "const" in schema and not same_value(value, schema["const"]):
            yield f"{subject} must be {_shown(schema['const'])}"
        if "enum" in schema and not any(same_value(value, option) for option in schema["enum"]):
            yield f"{subject} must be one of {_shown(schema['enum'])}, not {_shown(value)}"
        if kind in ("integer", "number"):
            yield from self._number_faults(value, schema, subject)
        elif kind == "string":
            yield from self._string_faults(value, schema, subject)
        elif kind == "array":
            yield from self._array_faults(value, schema, path)
        elif kind == "object":
            yield from self._object_faults(value, schema, path)
        yield from self._combination_faults(value, schema, path)

    def _valid(self, value: Any, schema: Schema) -> bool:
        return next(self.faults(value, schema, ""), None) is None

    def _number_faults(self, value: float, schema: dict[str, Any], subject: str) -> Iterator[str]:
        for keyword, holds, words in _BOUNDS:
            if keyword in schema and not holds(value, schema[keyword]):
                yield f"{subject} must be {words} {schema[keyword]}, not {value}"
        if "multipleOf" in schema and exact(value) % exact(schema["multipleOf"]):
            yield f"{subject} must be a multiple of {schema['multipleOf']}, not {value}"

    def _string_faults(self, value: str, schema: dict[str, Any], subject: str) -> Iterator[str]:
        yield from _size_faults(len(value), schema, "Length", "characters", subject)
        if "pattern" in schema and not matches(schema["pattern"], value):
            yield f"{subject} must match the pattern {schema['pattern']}, not {_shown(value)}"
        if (pattern := format_pattern(schema)) and not regex.fullmatch(pattern, value):
            yield f"{subject} must be in the format '{schema['format']}', not {_shown(value)}"

    def _array_faults(self, value: list[Any], schema: dict[str, Any], path: str) -> Iterator[str]:
        yield from _size_faults(len(value), schema, "Items", "items", _subject(path))
        leading = schema.get("prefixItems", ())
        for index, item in enumerate(value):
            governing = leading[index] if index < len(leading) else schema.get("items", True)
            yield from self.faults(item, governing, _inside(path, index))
            if schema.get("uniqueItems") and any(same_value(item, earlier) for earlier in value[:index]):
                yield f"{_subject(path)} must not repeat {_shown(item)}"
        if "contains" in schema:
            count = sum(self._valid(item, schema["contains"]) for item in value)
            yield from _size_faults(count, {"minContains": 1} | schema, "Contains", "fitting items", _subject(path))

    def _object_faults(self, value: dict[str, Any], schema: dict[str, Any], path: str) -> Iterator[str]:
        yield from _size_faults(len(value), schema, "Properties", "members", _subject(path))
        required = list(schema.get("required", ()))
        for key, member in value.items():
            if not isinstance(key, str) or not self._valid(key, schema.get("propertyNames", True)):
                yield f"{_shown(key)} is not allowed as a key of {_subject(path)}"
                continue
            required += schema.get("dependentRequired", {}).get(key, ())
            for governing in declared_schemas(schema, key) or [schema.get("additionalProperties", True)]:
                yield from self.faults(member, governing, _inside(path, key))
        for key in required:
            if key not in value:
                yield f"'{_inside(path, key)}' is required"

    def _combination_faults(self, value: Any, schema: dict[str, Any], path: str) -> Iterator[str]:
        for part in self._also_binding(value, schema):
            yield from self.faults(value, part, path)
        if "anyOf" in schema and not any(self._valid(value, option) for option in schema["anyOf"]):
            yield from self.faults(value, schema["anyOf"][0], path)
        if "oneOf" in schema and sum(self._valid(value, option) for option in schema["oneOf"]) != 1:
            yield f"{_subject(path)} must fit exactly one of its 'oneOf' options, and {_shown(value)} does not"
        if "not" in schema and self._valid(value, schema["not"]):
            yield f"{_subject(path)} must not be {_shown(value)}"
        keyword = "unevaluatedProperties" if isinstance(value, dict) else "unevaluatedItems"
        if keyword in schema and isinstance(value, dict | list):
            covered = self._evaluated(value, {key: part for key, part in schema.items() if key != keyword})
            for key, member in value.items() if isinstance(value, dict) else enumerate(value):
                if key not in covered:
                    yield from self.faults(member, schema[keyword], _inside(path, key))

    def _also_binding(self, value: Any, schema: dict[str, Any]) -> Iterator[Schema]:
        if "$ref" in schema:
            yield resolve(schema["$ref"], self._root)
        yield from schema.get("allOf", ())
        if "if" in schema:
            yield schema.get("then" if self._valid(value, schema["if"]) else "else", True)
        if isinstance(value, dict):
            yield from (part for key, part in schema.get("dependentSchemas", {}).items() if key in value)

    def _evaluated(self, value: Any, schema: Schema) -> set[str | int]:
        if isinstance(schema, bool):
            return set()
        covered: set[str | int]
        if isinstance(value, dict):
            takes_all = "additionalProperties" in schema or "unevaluatedProperties" in schema
            covered = {key for key in value if takes_all or declared_schemas(schema, key)}
        else:
            count = len(value) if {"items", "unevaluatedItems"} & schema.keys() else len(schema.get("prefixItems", ()))
            contains = schema.get("contains", False)
            covered = {index for index, item in enumerate(value) if index < count or self._valid(item, contains)}
        options = [*schema.get("anyOf", ()), *schema.get("oneOf", ()), schema.get("if", False)]
        for part in [*self._also_binding(value, schema), *(item for item in options if self._valid(value, item))]:
            covered |= self._evaluated(value, part)
        return covered


def declared_schemas(schema: dict[str, Any], key: str) -> list[Schema]:
    """The schemas that `properties` and `patternProperties` give for a key."""
    found = [part for pattern, part in schema.get("patternProperties", {}).items() if matches(pattern, key)]
    return [schema["properties"][key], *found] if key in schema.get("properties", {}) else found
