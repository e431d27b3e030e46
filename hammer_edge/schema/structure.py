"""Finding one's way in a schema: its subschemas, its references, and the part that governs a value."""

from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote

Schema = dict[str, Any] | bool

HOLDS_ONE = ("items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else")
HOLDS_LIST = ("allOf", "anyOf", "oneOf", "prefixItems")
HOLDS_MAP = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
UNEVALUATED = ("unevaluatedProperties", "unevaluatedItems")


def map_children(schema: dict[str, Any], change: Callable[[Any], Any]) -> dict[str, Any]:
    """A copy of `schema` in which each direct subschema has gone through `change`."""
    changed = dict(schema)
    for keyword, value in schema.items():
        if keyword in HOLDS_ONE or keyword in UNEVALUATED:
            changed[keyword] = change(value)
        elif keyword in HOLDS_LIST:
            changed[keyword] = [change(child) for child in value]
        elif keyword in HOLDS_MAP:
            changed[keyword] = {name: change(child) for name, child in value.items()}
    return changed


def walk(schema: Schema) -> Iterator[dict[str, Any]]:
    """`schema` and every subschema written inside it. References are not followed."""
    if isinstance(schema, dict):
        yield schema
        children: list[Schema] = []
        map_children(schema, children.append)
        for child in children:
            yield from walk(child)


def pointer_steps(reference: str) -> list[str]:
    """The keys that a local reference such as `#/$defs/Slot` goes through."""
    return [unquote(step).replace("~1", "/").replace("~0", "~") for step in reference.split("/")[1:]]


def resolve(reference: str, root: Schema) -> Schema:
    """The subschema of `root` that `reference` names. Raises LookupError if there is none."""
    if reference != "#" and not reference.startswith("#/"):
        for schema in walk(root):
            if reference in (f"#{schema.get('$anchor')}", schema.get("$id")):
                return schema
        raise LookupError(reference)
    target: Any = root
    try:
        for step in pointer_steps(reference):
            target = target[int(step)] if isinstance(target, list) else target[step]
    except (TypeError, ValueError) as error:
        raise LookupError(reference) from error
    if not isinstance(target, dict | bool):
        raise LookupError(reference)
    return target


def branches(schema: Schema, root: Schema) -> Iterator[dict[str, Any]]:
    """`schema` and every schema that speaks of the same value through `$ref`, `allOf`, `anyOf` or `oneOf`."""
    waiting, seen = [schema], set()
    for current in waiting:
        if isinstance(current, dict) and id(current) not in seen:
            seen.add(id(current))
            yield current
            if "$ref" in current:
                waiting.append(resolve(current["$ref"], root))
            for keyword in ("allOf", "anyOf", "oneOf"):
                waiting.extend(current.get(keyword, ()))


def member_schema(schema: Schema, key: str | int, root: Schema) -> Schema:
    """What any branch of `schema` says of an object's member or an array's item."""
    found = []
    for branch in branches(schema, root):
        if isinstance(key, str):
            found.append(branch.get("properties", {}).get(key, branch.get("additionalProperties")))
        else:
            leading = branch.get("prefixItems", ())
            found.append(leading[key] if key < len(leading) else branch.get("items"))
    return {"anyOf": [member for member in found if isinstance(member, dict)]}
