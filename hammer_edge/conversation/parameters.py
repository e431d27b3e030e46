"""What a conversation needs to know about one parameter of a tool."""

import functools
import json
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from hammer_edge.conversation.identifiers import kind_of, plain_words
from hammer_edge.schema.normalization import ALIASES, GROUNDING, LIVE
from hammer_edge.schema.structure import branches
from hammer_edge.schema.validation import first_fault, types_of
from hammer_edge.text.names import Mention, Names
from hammer_edge.text.quantities import Unit, unit_of
from hammer_edge.text.tokens import words_of
from hammer_edge.text.words import Word
from hammer_edge.tools.tool import Tool

# A list this long, or with this many capitals, holds names of things rather than settings such as "on" and "off".
_MANY_VALUES, _MANY_PROPER_NAMES = 8, 4


class Limit(NamedTuple):
    value: float
    is_allowed: bool


class Parameter:
    """For a list, `choices` and `aliases` are those of its items."""

    def __init__(self, tool: Tool, key: str) -> None:
        self.tool, self.key, root = tool, key, tool.parameters
        self._schema = root["properties"].get(key, {})
        self._parts = list(branches(self._schema, root))
        kinds = {kind for part in self._parts for kind in types_of(part)} - {"null"}
        items = [inner for part in self._parts for inner in branches(part.get("items", True), root)]
        self._enums = [part for part in (*self._parts, *items) if "enum" in part]
        self.choices = [value for part in self._enums for value in part["enum"] if isinstance(value, str | int | float)]
        self.description: str = self.keyword("description") or ""
        self.is_required = key in root.get("required", ())
        self.is_list, self.is_flag = kinds == {"array"}, kinds == {"boolean"}
        self.is_number = bool(kinds & {"integer", "number"}) or any(type(own) in (int, float) for own in self.choices)
        self.is_whole = kinds == {"integer"}
        self.is_text = "string" in kinds and not self._enums
        self.is_grounded = self.keyword(GROUNDING) is not False

    def keyword(self, name: str) -> Any:
        return next((part[name] for part in self._parts if name in part), None)

    def takes(self, value: Any) -> bool:
        return first_fault(value, self._schema, self.tool.parameters) is None

    def aliases(self, value: Any) -> list[str]:
        key = value if isinstance(value, str) else json.dumps(value, default=str)
        return [alias for part in self._enums for alias in part.get(ALIASES, {}).get(key, ())]

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        """The choices that some words name, the best first."""
        return self._names.find(words) if self.choices else []

    @functools.cached_property
    def words(self) -> list[str]:
        return plain_words(self.key)

    @functools.cached_property
    def kind(self) -> str | None:
        """Such as "room" or "message", if the parameter's name is a usual one."""
        return kind_of(self.words)

    @functools.cached_property
    def unit(self) -> Unit | None:
        return unit_of(self.key, self.description) if self.is_number else None

    @property
    def is_duration(self) -> bool:
        return bool(self.unit and self.unit.kind == "duration") or self.kind == "duration"

    @functools.cached_property
    def is_named(self) -> bool:
        """Whether people say the value itself, as with a room, rather than imply it, as with a direction."""
        texts = [value for value in self.choices if isinstance(value, str)]
        is_live, proper = any(part.get(LIVE) for part in self._enums), sum(not text.islower() for text in texts)
        return bool(texts) and (is_live or len(texts) >= _MANY_VALUES or proper >= _MANY_PROPER_NAMES)

    @functools.cached_property
    def is_person(self) -> bool:
        if kind_of(self.words[-1:]) == "contact" or (self.kind == "recipient" and self.key != "to"):
            return True
        about = [*plain_words(self.tool.name), *words_of(f"{self.description} {self.tool.description}")]
        return self.kind in ("name", "recipient") and any(kind_of([word]) in ("contact", "phoning") for word in about)

    @functools.cached_property
    def limits(self) -> tuple[Limit | None, Limit | None]:
        """The lowest and the highest number."""
        return self._limit("minimum", "exclusiveMinimum", 1), self._limit("maximum", "exclusiveMaximum", -1)

    def is_out_of_range(self, number: float) -> bool:
        low, high = self.limits
        is_low = low and (number < low.value or (number == low.value and not low.is_allowed))
        return bool(is_low or (high and (number > high.value or (number == high.value and not high.is_allowed))))

    def _limit(self, inclusive: str, exclusive: str, inward: int) -> Limit | None:
        if (value := self.keyword(exclusive)) is not None:
            return Limit(value + inward, True) if self.is_whole and value % 1 == 0 else Limit(value, False)
        return None if (value := self.keyword(inclusive)) is None else Limit(value, True)

    @functools.cached_property
    def _names(self) -> Names:
        spellings = ((value, (*[value] * isinstance(value, str), *self.aliases(value))) for value in self.choices)
        return _index(tuple(spellings))


def parameters_of(tool: Tool) -> dict[str, Parameter]:
    return {key: Parameter(tool, key) for key in tool.parameters["properties"]}


@functools.lru_cache(maxsize=64)
def _index(spellings: tuple[tuple[Hashable, tuple[str, ...]], ...]) -> Names:
    """Tools often share a long list of names, and indexing it takes longer than reading a turn."""
    return Names(dict(spellings))
