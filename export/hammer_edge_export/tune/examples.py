"""A training example, and where its arguments stand in its text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hammer_edge.calls import Call
from hammer_edge.dialects.messages import Turn, read_history
from hammer_edge.schema.normalization import ALIASES
from hammer_edge.schema.structure import branches, member_schema
from hammer_edge.schema.validation import json_type
from hammer_edge.text.languages import Language
from hammer_edge.text.words import read_words
from hammer_edge.tools.cases import Case
from hammer_edge.tools.tool import Tool

_BEGINS, _ENDS = re.compile(r"(?<!\w)(?<!\d[.,:])"), re.compile(r"(?!\w|[.,:]\d)")


class Slot(NamedTuple):
    """An argument that the request says outright, at `text[start:end]`."""

    call: int
    key: str
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    """An argument of `...` is required, but not in the request."""

    text: str
    calls: tuple[Call, ...] = ()
    slots: tuple[Slot, ...] = ()
    history: tuple[Turn, ...] = ()
    context: Mapping[str, Any] = field(default_factory=dict)

    @property
    def tool_names(self) -> set[str]:
        return {call.name for calls in (self.calls, *(turn.calls for turn in self.history)) for call in calls}

    def value_of(self, slot: Slot) -> Any:
        return self.calls[slot.call].arguments[slot.key]

    def with_argument(self, index: int, key: str, value: Any) -> "Example":
        calls = list(self.calls)
        calls[index] = Call(calls[index].name, calls[index].arguments | {key: value})
        return replace(self, calls=tuple(calls))

    def in_spoken_order(self) -> "Example":
        """Arguments in the order in which they are said, so that the model reads a request from left to right."""
        starts, calls = {(slot.call, slot.key): slot.start for slot in self.slots}, []
        for index, call in enumerate(self.calls):
            place, places = -1, {}
            for key, value in call.arguments.items():
                place = starts.get((index, key), place)
                places[key] = len(self.text) if value is ... else place
            calls.append(Call(call.name, {key: call.arguments[key] for key in sorted(places, key=places.__getitem__)}))
        return replace(self, calls=tuple(calls), slots=tuple(sorted(self.slots, key=lambda slot: slot.start)))

    def with_slot(self, slot: Slot, value: Any, words: str) -> "Example":
        """Another value for a slot, said in these words. Slots after it move, so change them from last to first."""
        shift = len(words) - (slot.end - slot.start)
        slots = tuple(
            other._replace(start=other.start + shift * (other.start > slot.start), end=other.end + shift)
            if other.start >= slot.start
            else other
            for other in self.slots
        )
        text = self.text[: slot.start] + words + self.text[slot.end :]
        return replace(self.with_argument(slot.call, slot.key, value), text=text, slots=slots)


def example_from_case(case: Case, tools: Mapping[str, Tool], language: Language) -> Example:
    text = " ".join(case.query.split())
    lacking = [Call(call.name, call.arguments | dict.fromkeys(call.missing, ...)) for call in case.pending]
    calls = [Call(call.name, dict(call.arguments)) for call in [*case.calls, *lacking]]
    slots: list[Slot] = []
    arguments = [(index, key, value) for index, call in enumerate(calls) for key, value in call.arguments.items()]
    for index, key, value in sorted(arguments, key=lambda argument: -len(str(argument[2]))):
        for said, start, end in _mentions(value, text, parameter_parts(tools[calls[index].name], key), language):
            if not any(start < slot.end and slot.start < end for slot in slots):
                slots.append(Slot(index, key, start, end))
                calls[index].arguments[key] = said
                break
    return Example(text, tuple(calls), tuple(slots), tuple(read_history(case.history)), case.context).in_spoken_order()


def parameter_parts(tool: Tool, key: str) -> list[dict[str, Any]]:
    """Every piece of schema that speaks of one parameter."""
    return list(branches(member_schema(tool.parameters, key, tool.parameters), tool.parameters))


def in_digits(number: float) -> str:
    return str(int(number)) if number == int(number) else str(number)


def _mentions(value: Any, text: str, parts: list[dict[str, Any]], language: Language) -> Iterator[tuple[Any, int, int]]:
    """Where a value is said, and what the model should write for it there: an alias is copied as it is."""
    if json_type(value) in ("integer", "number"):
        for word in read_words(text, language):
            # A number inside a time or a code, as in 7:30 or A7, cannot be swapped for another.
            is_apart = _BEGINS.match(text, word.start) and _ENDS.match(text, word.end)
            if word.number == value and is_apart:
                yield value, word.start, word.end
    elif isinstance(value, str) and value.strip():
        aliases = [alias for part in parts for alias in part.get(ALIASES, {}).get(value, ())]
        for name in sorted([value, *aliases], key=len, reverse=True):
            for match in re.finditer(rf"{_BEGINS.pattern}{re.escape(name.strip())}{_ENDS.pattern}", text, re.I):
                yield name, match.start(), match.end()
