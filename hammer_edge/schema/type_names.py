"""Python's and other languages' type names, such as `List[int]` or `str, optional`, as JSON Schema."""

import re
from typing import Any

_SYNONYMS = {
    "string": ("str", "text", "char"),
    "integer": ("int", "long", "short", "byte"),
    "number": ("float", "double", "decimal"),
    "boolean": ("bool",),
    "null": ("none", "nonetype"),
    "array": ("list", "tuple", "set", "frozenset", "sequence", "iterable", "arraylist"),
    "object": ("dict", "mapping", "map", "hashmap"),
}
_JSON_TYPES = {name: json_type for json_type, names in _SYNONYMS.items() for name in (json_type, *names)}
_REMARK = re.compile(r"optional|required|default\b.*", re.IGNORECASE | re.DOTALL)


def is_marked_optional(name: Any) -> bool:
    """Whether a type name ends in a remark such as `, optional` or `, default=3`."""
    return isinstance(name, str) and any(
        remark.lower().startswith(("optional", "default")) for remark in _split(name, ",")[1:]
    )


def schema_for_type_name(name: object) -> dict[str, Any]:
    """The schema that a type name stands for. Raises LookupError for a name that is not known."""
    if not isinstance(name, str):
        raise LookupError(name)
    name, *remarks = _split(name, ",")
    if remarks and not _REMARK.fullmatch(remarks[0]):
        raise LookupError(name)
    if len(options := _split(name, "|")) > 1:
        return union_of([schema_for_type_name(option) for option in options])
    head, _, rest = name.removeprefix("typing.").partition("[")
    head, inner = head.strip().lower(), _split(rest.removesuffix("]"), ",") if rest.strip("] ") else []
    if head in ("any", ""):
        return {}
    parts = [schema_for_type_name(part) for part in inner if part != "..."]
    if head in ("optional", "union") and parts:
        return union_of([*parts, {"type": "null"}] if head == "optional" else parts)
    schema: dict[str, Any] = {"type": _JSON_TYPES[head]}
    if head == "tuple" and len(parts) > 1:
        return schema | {"prefixItems": parts, "minItems": len(parts), "maxItems": len(parts)}
    if schema["type"] == "array" and parts:
        return schema | {"items": parts[0]}
    if schema["type"] == "object" and len(parts) == 2:
        return schema | {"additionalProperties": parts[1]}
    return schema


def union_of(options: list[dict[str, Any]]) -> dict[str, Any]:
    """The shortest schema for a value that fits any of `options`."""
    if len(options) == 1:
        return options[0]
    if all(option.keys() == {"type"} and isinstance(option["type"], str) for option in options):
        return {"type": list(dict.fromkeys(option["type"] for option in options))}
    return {"anyOf": options}


def _split(text: str, separator: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for index, character in enumerate(text):
        depth += (character == "[") - (character == "]")
        if character == separator and depth == 0:
            parts.append(text[start:index].strip())
            start = index + 1
    return [*parts, text[start:].strip()]
