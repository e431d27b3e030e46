"""Tool schemas to the grammar of a whole answer."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hammer_edge import limits
from hammer_edge.constraints.grammar import Chain, Items, Members, Node, Text, any_of
from hammer_edge.constraints.numbers import Number
from hammer_edge.constraints.patterns import INFINITE
from hammer_edge.constraints.strings import RawString, String
from hammer_edge.dialects.syntax import BARE_NAME, NOT_GIVEN, UNDELIMITED_NAME, Syntax
from hammer_edge.schema.flattening import PATTERNS, TooComplex, all_of, alternatives, key_schema
from hammer_edge.schema.formats import format_pattern
from hammer_edge.schema.structure import Schema
from hammer_edge.schema.validation import first_fault, types_of

_ALL_TYPES = ("object", "array", "string", "number", "boolean", "null")
_NODES_PER_TOOL = 20_000
_UNIQUE_VALUES = 256


def answer_grammar(
    tools: Mapping[str, dict[str, Any]], syntax: Syntax, *, may_decline: bool = True, most_calls: int = limits.CALLS
) -> Node | None:
    """Every answer that calls `tools`, given as name and parameters. A tool that nothing satisfies is left out."""
    call = any_of(_call(name, schema, syntax, may_decline) for name, schema in tools.items() if syntax.can_write(name))
    if call is None:
        return None
    opening = Text(syntax.opening, syntax.signal + syntax.opening)
    calls = Chain(opening, Items([], call, Text(syntax.separator), Text(syntax.closing), 1, most_calls))
    return any_of([calls, Text(syntax.decline) if may_decline and syntax.decline else None])


def _call(name: str, schema: dict[str, Any], syntax: Syntax, may_decline: bool) -> Node | None:
    try:
        arguments = _Compiler(schema, syntax).arguments(may_lack=may_decline and syntax.taught)
    except TooComplex:
        # Keep the names, and leave the rest to validation.
        outline = {"properties": dict.fromkeys(schema["properties"], True), "required": schema.get("required", [])}
        arguments = _Compiler(outline | {"additionalProperties": True}, syntax).arguments(may_lack=False)
    return arguments and Chain(Text(syntax.call_start(name)), arguments)


class _Compiler:
    """Each method returns None for a schema that no value fits. Recursion is unrolled to a fixed depth."""

    def __init__(self, root: dict[str, Any], syntax: Syntax) -> None:
        self._root = root
        self._syntax = syntax
        self._comma = Text(syntax.comma)
        self._compiled: dict[tuple[str, int], Node | None] = {}

    def arguments(self, may_lack: bool) -> Node | None:
        return any_of(self._object(flat, 0, may_lack) for flat in alternatives(self._root, self._root))

    def _value(self, schema: Schema, depth: int) -> Node | None:
        key = (json.dumps(schema), depth)
        if key not in self._compiled:
            if len(self._compiled) > _NODES_PER_TOOL:
                raise TooComplex
            try:
                flats = alternatives(schema, self._root)
            except TooComplex:
                flats = [{}]
            self._compiled[key] = any_of(node for flat in flats for node in self._kinds(flat, schema, depth))
        return self._compiled[key]

    def _kinds(self, flat: dict[str, Any], whole: Schema, depth: int) -> Iterator[Node | None]:
        if "enum" in flat:
            values = self._valid_values(flat, whole)
            yield Text(*map(self._syntax.write_value, values)) if values else None
            return
        for kind in types_of(flat) or _ALL_TYPES:
            if kind == "string":
                yield self._quoted(flat, self._syntax.quote)
            elif kind in ("integer", "number"):
                number = Number(flat, whole=kind == "integer")
                yield number if number.is_possible() else None
            elif kind in ("boolean", "null"):
                yield from self._kinds({"enum": [True, False] if kind == "boolean" else [None]}, whole, depth)
            elif depth < limits.VALUE_DEPTH and kind == "array":
                yield self._after("[", self._array(flat, depth))
            elif depth < limits.VALUE_DEPTH:
                yield self._after("{", self._object(flat, depth))

    def _valid_values(self, flat: dict[str, Any], whole: Schema) -> list[Any]:
        if isinstance(whole, dict) and "enum" in whole:
            # Looking each of thousands of values up in its own enum would take quadratic time.
            whole = {keyword: value for keyword, value in whole.items() if keyword != "enum"}
        valid = (value for value in flat["enum"] if first_fault(value, whole, self._root) is None)
        return list(filter(self._syntax.can_write, valid))

    def _quoted(self, flat: dict[str, Any], quote: str, excluded: Sequence[str] = ()) -> Node | None:
        if not (delimiter := self._syntax.delimiter):
            return self._after(quote, _possible(String(*_string_rules(flat), excluded)))
        inside = _possible(RawString(*_string_rules(flat), excluded, delimiter))
        return inside and Chain(Text(delimiter), inside, Text(delimiter))

    @staticmethod
    def _after(opening: str, node: Node | None) -> Node | None:
        return node and Chain(Text(opening), node)

    def _array(self, flat: dict[str, Any], depth: int) -> Node | None:
        least, most = flat.get("minItems", 0), flat.get("maxItems", INFINITE)
        if flat.get("uniqueItems") and "prefixItems" not in flat and (texts := self._few_values(flat.get("items", {}))):
            entries = {text: Text(text) for text in texts}
            once_each = Members(entries, None, self._comma, Text("]"), least=least, most=most)
            return once_each if least <= min(most, len(entries)) else None
        leading: list[Node] = []
        rest = self._value(flat.get("items", True), depth + 1)
        for schema in flat.get("prefixItems", ()):
            if (item := self._value(schema, depth + 1)) is None:
                rest = None
                break
            leading.append(item)
        if least > (most if rest else min(most, len(leading))):
            return None
        return Items(leading, rest, self._comma, Text("]"), least, most)

    def _few_values(self, schema: Schema) -> list[str]:
        flats = alternatives(schema, self._root)
        if not all("enum" in flat and len(flat["enum"]) <= _UNIQUE_VALUES for flat in flats):
            return []
        return [self._syntax.write_value(value) for flat in flats for value in self._valid_values(flat, schema)]

    def _object(self, flat: dict[str, Any], depth: int, may_lack: bool = False) -> Node | None:
        """At depth 0 these are a call's arguments."""
        syntax, required = self._syntax, frozenset(flat.get("required", ()))
        needs = flat.get("dependentRequired", {})
        needed = [key for others in needs.values() for key in others]
        keys = list(dict.fromkeys([*flat.get("properties", ()), *sorted(required), *needed]))
        named: dict[str, Node] = {}
        for key in keys:
            value = self._value(key_schema(flat, key), depth + 1)
            if (
                value
                and syntax.can_write(key)
                and first_fault(key, flat.get("propertyNames", True), self._root) is None
            ):
                start = syntax.member_start(key) if depth else syntax.argument_start(key)
                lacking = Text(NOT_GIVEN) if may_lack and key in required else None
                named[key] = Chain(Text(start), any_of([value, lacking]) or value)
        free = any_of(self._free_members(flat, keys, depth))
        least, most = flat.get("minProperties", 0), flat.get("maxProperties", INFINITE)
        if required - named.keys() or max(least, len(required)) > (most if free else min(most, len(named))):
            return None
        return Members(named, free, self._comma, Text("}" if depth else syntax.call_end), required, needs, least, most)

    def _free_members(self, flat: dict[str, Any], taken: list[str], depth: int) -> Iterator[Node]:
        """Models invent keys, so only an object that declares none, or that asks for more, takes any."""
        declares_keys = not depth or flat.get("properties") or "patternProperties" in flat
        kinds = [({"pattern": pattern}, schema) for pattern, schema in flat.get("patternProperties", {}).items()]
        kinds.append(({}, flat.get("additionalProperties", not declares_keys)))
        for rule, schema in kinds:
            value = self._value(schema, depth + 1)
            for names in alternatives(all_of([rule, flat.get("propertyNames", True)]), self._root):
                if value and (key := any_of(self._free_keys(names, taken, depth))):
                    yield Chain(key, value)

    def _free_keys(self, names: dict[str, Any], taken: list[str], depth: int) -> Iterator[Node | None]:
        """Each spelling of a key, with what stands between it and its value."""
        syntax = self._syntax
        is_keyword = syntax.compact and not depth
        if quoted := self._quoted(names, '"', taken):
            yield Chain(quoted, Text("=" if is_keyword else syntax.colon))
        if is_keyword:
            yield _possible(String(*_string_rules(names, BARE_NAME), taken, "="))
        elif syntax.delimiter:
            bare = _possible(RawString(*_string_rules(names, UNDELIMITED_NAME), taken, syntax.delimiter))
            yield bare and Chain(bare, Text(syntax.colon))


def _string_rules(flat: dict[str, Any], spelling: str = "") -> tuple[list[str], int, float]:
    """The patterns that a string must fit, and its least and greatest length."""
    patterns = [*flat.get(PATTERNS, ()), *filter(None, [format_pattern(flat), spelling and f"^{spelling}$"])]
    if "enum" in flat:
        patterns.append(f"^(?:{'|'.join(re.escape(str(name)) for name in flat['enum'])})$")
    return patterns, flat.get("minLength", 0), flat.get("maxLength", INFINITE)


def _possible(string: String) -> Node | None:
    return string if string.is_possible() else None
