"""`$ref`, `allOf`, `anyOf` and `oneOf` multiplied out into plain alternatives.

The alternatives may allow more than the schema does (`oneOf` is read as `anyOf`), never less: validation has the
last word.
"""

import math
from fractions import Fraction
from typing import Any

from hammer_edge import limits
from hammer_edge.schema.structure import Schema, resolve
from hammer_edge.schema.validation import declared_schemas, exact, same_value, types_of

PATTERNS = "x-all-patterns"

_COMBINERS = ("$ref", "allOf", "anyOf", "oneOf")
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


class TooComplex(Exception):
    """A schema has too many alternatives to spell out."""


def alternatives(schema: Schema, root: Schema) -> list[dict[str, Any]]:
    """Schemas without combinators at their top. A valid value fits at least one of them."""
    return _Flattener(root).flatten(schema)


class _Flattener:
    def __init__(self, root: Schema) -> None:
        self._root = root
        self._steps_left = limits.SCHEMA_ALTERNATIVES * 16

    def flatten(self, schema: Schema) -> list[dict[str, Any]]:
        if isinstance(schema, bool):
            return [{}] if schema else []
        own = {keyword: value for keyword, value in schema.items() if keyword not in _COMBINERS}
        if "const" in own:
            own["enum"] = [own.pop("const")]
        if "pattern" in own:
            own[PATTERNS] = [own.pop("pattern")]
        groups = [[part] for part in schema.get("allOf", ())]
        groups += [schema[keyword] for keyword in ("anyOf", "oneOf") if keyword in schema]
        if "$ref" in schema:
            groups.append([resolve(schema["$ref"], self._root)])
        found = [own]
        for group in groups:
            options = [option for part in group for option in self.flatten(part)]
            self._steps_left -= 1 + len(found) * len(options)
            if self._steps_left < 0:
                raise TooComplex
            found = [both for left in found for right in options if (both := _intersect(left, right)) is not None]
        if len(found) > limits.SCHEMA_ALTERNATIVES:
            raise TooComplex
        return found


def all_of(parts: list[Schema]) -> Schema:
    """One schema for a value that fits every one of `parts`."""
    binding = [part for index, part in enumerate(parts) if part not in (True, {}) and part not in parts[:index]]
    return {"allOf": binding} if len(binding) > 1 else binding[0] if binding else True


def key_schema(schema: dict[str, Any], key: str) -> Schema:
    """What a flat object schema asks of the member called `key`."""
    return all_of(declared_schemas(schema, key) or [schema.get("additionalProperties", True)])


def item_schema(schema: dict[str, Any], index: int) -> Schema:
    """What a flat array schema asks of the item at `index`."""
    leading: list[Schema] = schema.get("prefixItems", [])
    return leading[index] if index < len(leading) else schema.get("items", True)


def _intersect(left: dict[str, Any], right: dict[str, Any]) -> dict[str, Any] | None:
    both = right | left
    for keyword in left.keys() & right.keys():
        ours, theirs = left[keyword], right[keyword]
        if keyword in _LOWER:
            both[keyword] = max(ours, theirs)
        elif keyword in _UPPER:
            both[keyword] = min(ours, theirs)
        elif keyword in ("required", PATTERNS):
            both[keyword] = list(dict.fromkeys([*ours, *theirs]))
        elif keyword in ("items", "additionalProperties", "propertyNames"):
            both[keyword] = all_of([ours, theirs])
        elif keyword in ("patternProperties", "dependentRequired"):
            both[keyword] = ours | theirs
        elif keyword == "enum":
            both[keyword] = [value for value in ours if any(same_value(value, other) for other in theirs)]
        elif keyword == "multipleOf":
            both[keyword] = _common_multiple(exact(ours), exact(theirs))
        elif keyword == "type":
            both[keyword] = _common_types(types_of(left), types_of(right))
            if not both[keyword]:
                return None
    if "properties" in both:
        keys = dict.fromkeys([*left.get("properties", ()), *right.get("properties", ())])
        both["properties"] = {key: all_of([key_schema(left, key), key_schema(right, key)]) for key in keys}
    if "prefixItems" in both:
        count = max(len(side.get("prefixItems", ())) for side in (left, right))
        both["prefixItems"] = [all_of([item_schema(left, index), item_schema(right, index)]) for index in range(count)]
    return both


def _common_types(left: list[str], right: list[str]) -> list[str]:
    left, right = ([*side, "integer"] if "number" in side else side for side in (left, right))
    common = [name for name in dict.fromkeys(left) if name in right]
    return [name for name in common if name != "integer" or "number" not in common]


def _common_multiple(left: Fraction, right: Fraction) -> float:
    multiple = Fraction(math.lcm(left.numerator, right.numerator), math.gcd(left.denominator, right.denominator))
    return int(multiple) if multiple.denominator == 1 else float(multiple)
