"""Other names for tools and their parameters, and the way back. Function masking is one such renaming."""

import hashlib
import itertools
import re
import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from hammer_edge.calls import Call
from hammer_edge.schema.structure import HOLDS_MAP, map_children, pointer_steps, walk
from hammer_edge.tools.tool import Tool

_DEFINITIONS = ("$defs", "definitions")


@dataclass(frozen=True)
class Renaming:
    """New names for tools, and for each tool's keys at any depth. Both go by the tool's old name."""

    tools: Mapping[str, str]
    keys: Mapping[str, Mapping[str, str]]

    @classmethod
    def by_rule(
        cls, tools: Sequence[Tool], name_tool: Callable[[str], str], name_key: Callable[[str, str], str]
    ) -> Self:
        """Rename by `name_tool(tool)` and `name_key(tool, key)`, numbering names that would clash."""
        keys = {
            tool.name: _distinct((key, name_key(tool.name, key)) for key in key_names(tool.parameters))
            for tool in tools
        }
        return cls(_distinct((tool.name, name_tool(tool.name)) for tool in tools), keys)

    def inverse(self) -> "Renaming":
        keys = {self.tools[tool]: {new: old for old, new in names.items()} for tool, names in self.keys.items()}
        return Renaming({new: old for old, new in self.tools.items()}, keys)

    def tool(self, tool: Tool) -> Tool:
        if tool.name not in self.tools:
            return tool
        return Tool(self.tools[tool.name], tool.description, _rename_schema(tool.parameters, self.keys[tool.name]))

    def call(self, call: Call) -> Call:
        if call.name not in self.tools:
            return call
        return Call(self.tools[call.name], _rename_value(call.arguments, self.keys[call.name]))


def masking(tools: Sequence[Tool]) -> Renaming:
    """Opaque names that depend only on the real ones, so they are the same in every process and every tool set."""
    return Renaming.by_rule(tools, lambda tool: _opaque(tool, 8), lambda tool, key: _opaque(f"{tool}\0{key}", 5))


def name_words(name: str) -> list[str]:
    """The words of a name in any style, in lower case."""
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name)
    return re.findall(r"[^\W_]+", spaced.lower()) or [name]


def key_names(parameters: dict[str, Any]) -> list[str]:
    """The names of a schema's properties and definitions, at any depth."""
    holders = ("properties", "required", *_DEFINITIONS)
    return list(dict.fromkeys(key for part in walk(parameters) for holder in holders for key in part.get(holder, ())))


def _opaque(name: str, length: int) -> str:
    digest = hashlib.sha256(name.encode()).digest()
    return "".join(string.ascii_letters[byte % len(string.ascii_letters)] for byte in digest[:length])


def _distinct(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    owners: dict[str, str] = {}
    for old, wanted in pairs:
        numbered = (f"{wanted}{number}" for number in itertools.count(2))
        owners[next(name for name in itertools.chain([wanted], numbered) if name not in owners)] = old
    return {old: new for new, old in owners.items()}


def _rename_value(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {names.get(key, key): _rename_value(member, names) for key, member in value.items()}
    if isinstance(value, list):
        return [_rename_value(item, names) for item in value]
    return value


def _rename_schema(schema: Any, names: Mapping[str, str]) -> Any:
    if isinstance(schema, bool):
        return schema
    renamed = map_children(schema, lambda child: _rename_schema(child, names))
    for keyword, value in renamed.items():
        if keyword in ("properties", "dependentSchemas", *_DEFINITIONS):
            renamed[keyword] = {names.get(key, key): child for key, child in value.items()}
        elif keyword == "required":
            renamed[keyword] = [names[key] for key in value]
        elif keyword == "dependentRequired":
            renamed[keyword] = {names.get(key, key): [names.get(need, need) for need in value[key]] for key in value}
        elif keyword in ("const", "enum", "default", "examples"):
            renamed[keyword] = _rename_value(value, names)
        elif keyword == "$ref" and value.startswith("#/"):
            renamed[keyword] = _rename_pointer(value, names)
    # Generators fill these with the real names.
    return {keyword: value for keyword, value in renamed.items() if keyword not in ("title", "discriminator")}


def _rename_pointer(reference: str, names: Mapping[str, str]) -> str:
    steps, is_name = [], False
    for step in pointer_steps(reference):
        steps.append(names.get(step, step) if is_name else step)
        is_name = not is_name and step in HOLDS_MAP
    return "#/" + "/".join(step.replace("~", "~0").replace("/", "~1").replace("%", "%25") for step in steps)
