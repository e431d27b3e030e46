"""The compact dialect's list of tools. Tuned bundles have learnt this exact layout, so it must not change.

A description comes before its name: a causal model can then find a name by what it means, even a masked one. Long,
shared and live enums are listed once at the end, where a change leaves the most of the cached prefix standing.
"""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from hammer_edge.dialects.syntax import spell_name
from hammer_edge.schema.normalization import LIVE
from hammer_edge.schema.structure import Schema, pointer_steps, walk
from hammer_edge.schema.validation import types_of

_INLINE_VALUES = 6
_PLAIN_WORDS = re.compile(r"[^\W\d][\w'. /&+-]*")
_AS_JSON = (
    *("exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength", "pattern", "minItems"),
    *("maxItems", "uniqueItems", "patternProperties", "propertyNames", "dependentRequired", "not", "if", "then"),
    *("else", "default"),
)


def write_signatures(functions: Sequence[dict[str, Any]]) -> str:
    """List tools, each given as a mapping of `name`, `description` and `parameters`."""
    return Listing(functions).text()


def one_line(text: str) -> str:
    return " ".join(text.split())


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _values(values: list[Any]) -> str:
    return ", ".join(
        value if isinstance(value, str) and _PLAIN_WORDS.fullmatch(value) else _json(value) for value in values
    )


class Listing:
    short_types: tuple[tuple[str, str], ...] = (("integer", "int"), ("boolean", "bool"), ("string", "text"))

    def __init__(self, functions: Sequence[dict[str, Any]]) -> None:
        self.functions = functions
        parts = (part for function in functions for part in walk(function["parameters"]))
        self._uses = Counter(_values(part["enum"]) for part in parts if "enum" in part)
        self._tables: dict[str, str] = {}

    def text(self) -> str:
        lines = [line for function in self.functions for line in self._tool(function)]
        return "\n".join([*lines, *(f"{label}: {values}" for values, label in self._tables.items())])

    def _tool(self, function: dict[str, Any]) -> list[str]:
        schema = function["parameters"]
        lines = [f"# {one_line(function['description'])}", spell_name(function["name"])]
        return [*lines, *self.members(schema), *self.other_terms(schema)]

    def other_terms(self, schema: dict[str, Any]) -> list[str]:
        """What a tool's schema says beside its parameters."""
        lines = []
        rest = {key: value for key, value in schema.items() if key not in ("type", "properties", "required")}
        if other_terms := self.type_of(rest, ""):
            lines.append(f"({other_terms})")
        for name, definition in (schema.get("$defs", {}) | schema.get("definitions", {})).items():
            lines.append(f"{spell_name(name)} = {self.type_of(definition)}")
        return lines

    def members(self, schema: dict[str, Any]) -> list[str]:
        lines = []
        for name, member in schema.get("properties", {}).items():
            kind = self.type_of(member)
            mark = "" if name in schema.get("required", ()) else "?"
            description = one_line(member.get("description", "")) if isinstance(member, dict) else ""
            lines.append(f"{description} ({spell_name(name)}{mark}{'' if kind == 'text' else f': {kind}'})".lstrip())
        return lines

    def type_of(self, schema: Schema, unconstrained: str = "any") -> str:
        if isinstance(schema, bool):
            return "any" if schema else "never"
        terms = []
        if "const" in schema:
            terms.append(_json(schema["const"]))
        elif "enum" in schema:
            terms.append(self.enum(schema))
        elif kinds := types_of(schema) or ["object"] * ("properties" in schema):
            terms.append("|".join(self._kind(kind, schema) for kind in kinds))
        if "$ref" in schema:
            terms.append(spell_name((pointer_steps(schema["$ref"]) or ["arguments"])[-1]))
        for keyword, joint in (("anyOf", " | "), ("oneOf", " | "), ("allOf", " & ")):
            if keyword in schema:
                terms.append(joint.join(map(self.type_of, schema[keyword])))
        if "minimum" in schema or "maximum" in schema:
            terms.append(f"{schema.get('minimum', '')}..{schema.get('maximum', '')}")
        if isinstance(schema.get("additionalProperties"), dict) or schema.get("additionalProperties") is True:
            terms.append(f"other keys: {self.type_of(schema['additionalProperties'])}")
        terms += [f"{keyword} {_json(schema[keyword])}" for keyword in _AS_JSON if keyword in schema]
        return " ".join(terms) or unconstrained

    def _kind(self, kind: str, schema: dict[str, Any]) -> str:
        if kind == "object" and schema.get("properties"):
            return f"{{{' '.join(self.members(schema))}}}"
        if kind == "array":
            if "prefixItems" in schema:
                return f"[{'; '.join(map(self.type_of, schema['prefixItems']))}]"
            return f"list[{self.type_of(schema.get('items', True))}]"
        if kind == "string" and "format" in schema:
            return one_line(schema["format"])
        return dict(self.short_types).get(kind, kind)

    def is_inline(self, schema: dict[str, Any]) -> bool:
        return (
            len(schema["enum"]) <= _INLINE_VALUES and self._uses[_values(schema["enum"])] == 1 and not schema.get(LIVE)
        )

    def enum(self, schema: dict[str, Any]) -> str:
        values = _values(schema["enum"])
        if self.is_inline(schema):
            return values
        count = len(self._tables)
        return self._tables.setdefault(values, chr(ord("A") + count % 26) + str(count // 26 or ""))
