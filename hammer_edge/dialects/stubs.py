"""Tools as one-line function stubs, which a model that was not tuned reads better than JSON Schema."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from hammer_edge.dialects.signatures import Listing, one_line
from hammer_edge.dialects.syntax import spell_name
from hammer_edge.schema.normalization import LIVE


class Stubs(NamedTuple):
    """`live` defines the enums that may change. A prompt puts it last, so that a change leaves the rest cached."""

    fixed: str
    live: str


def write_stubs(functions: Sequence[dict[str, Any]]) -> Stubs:
    """Each tool is given as a mapping of `name`, `description` and `parameters`."""
    return _StubListing(functions).stubs()


class _StubListing(Listing):
    short_types = (("integer", "int"), ("number", "float"), ("boolean", "bool"), ("string", "str"))

    def __init__(self, functions: Sequence[dict[str, Any]]) -> None:
        super().__init__(functions)
        self._labels: dict[tuple[bool, str], str] = {}
        self._key = "choice"

    def stubs(self) -> Stubs:
        lines: dict[bool, list[str]] = {False: [self._stub(function) for function in self.functions], True: []}
        for (is_live, values), label in self._labels.items():
            lines[is_live].append(f"{label} = {values}")
        return Stubs("\n".join(lines[False]), "\n".join(lines[True]))

    def _stub(self, function: dict[str, Any]) -> str:
        schema = function["parameters"]
        notes = [
            f"{spell_name(name)}: {one_line(member['description'])}"
            for name, member in schema["properties"].items()
            if isinstance(member, dict) and member.get("description")
        ]
        head = f"{spell_name(function['name'])}({', '.join(self.members(schema, described=False))})"
        return " ".join([head, "-", one_line(function["description"]), *notes, *self.other_terms(schema)])

    def members(self, schema: dict[str, Any], described: bool = True) -> list[str]:
        written = []
        for name, member in schema.get("properties", {}).items():
            self._key = name
            kind, mark = self.type_of(member), "" if name in schema.get("required", ()) else "?"
            note = one_line(member.get("description", "")) if described and isinstance(member, dict) else ""
            written.append(f"{spell_name(name)}{mark}: {kind}{f' ({note})' if note else ''}{',' * described}")
        return written

    def enum(self, schema: dict[str, Any]) -> str:
        values = "|".join(json.dumps(value, ensure_ascii=False) for value in schema["enum"])
        if self.is_inline(schema):
            return values
        label = f"{''.join(filter(str.isalnum, self._key)).capitalize()}{len(self._labels) + 1}"
        return self._labels.setdefault((bool(schema.get(LIVE)), values), label)
