"""Other values in an example's slots, so that the model learns to read a value rather than recall it."""

import math
import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hammer_edge.schema.normalization import LIVE
from hammer_edge.schema.structure import map_children, walk
from hammer_edge.schema.validation import first_fault, json_type
from hammer_edge.text.languages import Language
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.tool import Tool
from hammer_edge_export.tune.examples import Example, Slot, in_digits, parameter_parts

_MOSTLY = 0.8
_MANY_VALUES = 6


class ValueKnowledge:
    """What the cases show about each parameter's values. `words` are raw material for values that nobody has seen."""

    def __init__(self, examples: Sequence[Example], words: Sequence[str], language: Language) -> None:
        self.language = language
        self.said: dict[tuple[str, str], list[Any]] = defaultdict(list)
        self._given: dict[tuple[str, str], int] = defaultdict(int)
        for example in examples:
            for call in example.calls:
                for key in call.arguments:
                    self._given[call.name, key] += 1
            for slot in example.slots:
                self.said[example.calls[slot.call].name, slot.key].append(example.value_of(slot))
        used = {word for example in examples for word in words_of(example.text)}
        self.words = [word for word in words if word not in used] or list(words)

    def is_copied(self, tool: str, key: str) -> bool:
        """Whether requests say the value itself, as with a room, rather than imply it, as with a direction."""
        return len(self.said.get((tool, key), ())) >= _MOSTLY * self._given.get((tool, key), 0)


class ValueSwapper:
    """Swaps values for one step, whose examples all see the same enums."""

    def __init__(self, knowledge: ValueKnowledge, tools: Sequence[Tool], rng: random.Random) -> None:
        self._knowledge = knowledge
        self._tools = {tool.name: tool for tool in tools}
        self._rng = rng
        self._invents = rng.random() < 0.65
        self._new_names = [self._invent(1 + (rng.random() < 0.35)) for _ in range(rng.randint(2, 4))]
        self._added: dict[tuple[Any, ...], list[str]] = defaultdict(list)
        enums = [_key(part["enum"]) for tool in tools for part in walk(tool.parameters) if "enum" in part]
        self._shared = {enum for enum in enums if enums.count(enum) > 1}

    def swap(self, example: Example) -> Example:
        for index in reversed(range(len(example.slots))):
            slot = example.slots[index]
            call, old = example.calls[slot.call], example.value_of(slot)
            words = example.text[slot.start : slot.end]
            # Of a value that is said twice, or meant twice, we cannot tell which is which.
            is_repeated = len(re.findall(rf"(?<!\w){re.escape(words)}(?!\w)", example.text, re.IGNORECASE)) > 1
            if is_repeated or sum(old in other.arguments.values() for other in example.calls) > 1:
                continue
            parts = parameter_parts(self._tools[call.name], slot.key)
            if enum := next((part for part in parts if "enum" in part), None):
                example = self._swap_choice(example, slot, enum)
                continue
            value, words = self._text(call.name, slot.key) if isinstance(old, str) else self._number(old, parts)
            changed = example.with_slot(slot, value, words)
            if first_fault(changed.calls[slot.call].arguments, self._tools[call.name].parameters) is None:
                example = changed
        return example

    def tools_for(self, examples: Sequence[Example]) -> list[Tool]:
        """The tools with the enums that these examples need: new values in, some unused ones out, order changed."""
        needed = repr([(example.text, example.calls, example.history) for example in examples]).lower()
        keeps = defaultdict[Any, bool](lambda: self._rng.random() < 0.7)
        changed: dict[tuple[Any, ...], list[Any]] = {}

        def rewrite(schema: Any) -> Any:
            if isinstance(schema, bool):
                return schema
            enum = _key(schema.get("enum", ()))
            if enum in self._added and enum not in changed:
                kept = [value for value in enum if keeps[value] or str(value).lower() in needed]
                values = list(dict.fromkeys([*kept, *self._added[enum]]))
                changed[enum] = self._rng.sample(values, len(values))
            return map_children(schema, rewrite) | ({"enum": changed[enum]} if enum in changed else {})

        return [replace(tool, parameters=rewrite(tool.parameters)) for tool in self._tools.values()]

    def _invent(self, count: int) -> list[str]:
        return [self._rng.choice(self._knowledge.words) for _ in range(count)]

    def _swap_choice(self, example: Example, slot: Slot, enum: Mapping[str, Any]) -> Example:
        rng, tool, old = self._rng, self._tools[example.calls[slot.call].name], example.value_of(slot)
        if not self._knowledge.is_copied(tool.name, slot.key):
            return example
        options = [value for value in enum["enum"] if json_type(value) == json_type(old)]
        if not isinstance(old, str):
            value = rng.choice(options or [old])
            return example.with_slot(slot, value, in_digits(value))
        # "Desk Fan" may be all that says which tool is meant, so it stays a fan.
        last_word, stems = old.split()[-1], self._knowledge.language.stems
        names_tool = bool(stems(last_word) & stems(f"{tool.name} {tool.description}"))
        is_open = enum.get(LIVE) or len(options) >= _MANY_VALUES or _key(enum["enum"]) in self._shared
        if self._invents and is_open and rng.random() < 0.6:
            keeps_last = names_tool or (" " in old and rng.random() < 0.3)
            name = rng.choice(self._new_names)
            value = _styled_like(old, [name[0], last_word] if keeps_last else name)
            self._added[_key(enum["enum"])].append(value)
        else:
            value = old if names_tool else rng.choice(options or [old])
        as_said = example.text[slot.start : slot.end]
        return example.with_slot(slot, value, value.lower() if as_said.islower() else value)

    def _text(self, tool: str, key: str) -> tuple[str, str]:
        """The fewer values the cases have, the more the model needs made-up ones."""
        said = [value for value in self._knowledge.said[tool, key] if isinstance(value, str)]
        value = self._rng.choice(said)
        if self._rng.random() < min(0.85, (35 / len(said)) ** 2) / math.sqrt(len(set(said))):
            value = _styled_like(value, self._invent(self._rng.choice([1, 1, 1, 2, 2, 3])))
        return value, value

    def _number(self, old: float, parts: list[dict[str, Any]]) -> tuple[float, str]:
        rng, schema = self._rng, {keyword: value for part in parts for keyword, value in part.items()}
        reach = max(abs(old) * 2, 12 if rng.random() < 0.4 else 60)
        low = math.ceil(max(schema.get("minimum", min(1, old * 2)), -reach * 4))
        high = math.floor(min(schema.get("maximum", reach), max(reach, 100) * 2))
        step = schema.get("multipleOf", 5 if rng.random() < 0.3 and high - low > 20 else 1)
        value = max(low, rng.randint(low, max(low, high)) // step * step)
        if old != int(old):
            value = round(value + rng.choice([0.5, 0.5, 0.5, 0.2, 0.25, 0.8]), 2)
        spelt = self._knowledge.language.spellings(value)
        return value, rng.choice(spelt) if spelt and rng.random() < 0.15 else in_digits(value)


def with_new_defaults(
    tools: Sequence[Tool], examples: Sequence[Example], rng: random.Random
) -> tuple[list[Tool], list[Example]]:
    """Change each default, in the schema, in its description, and in answers that use it without its being said."""
    new_tools, new_examples = [], list(examples)
    for tool in tools:
        properties = dict(tool.parameters["properties"])
        for key, schema in properties.items():
            old = schema.get("default") if isinstance(schema, dict) else None
            new = _other_default(old, schema, rng)
            if new is None or first_fault(new, schema, tool.parameters):
                continue
            properties[key] = schema | {"default": new}
            if "description" in schema:
                mention = re.compile(rf"(?<![\w.]){re.escape(str(old))}(?!\w|\.\d)")
                properties[key]["description"] = str(new).join(mention.split(schema["description"]))
            new_examples = [_following_default(example, tool.name, key, old, new) for example in new_examples]
        new_tools.append(replace(tool, parameters=tool.parameters | {"properties": properties}))
    return new_tools, new_examples


def _other_default(old: Any, schema: Any, rng: random.Random) -> Any:
    """Only for a number or for free text: a request can imply a flag or a choice without saying it."""
    if json_type(old) in ("integer", "number"):
        return round(old + rng.choice([-2, -1, 1, 2, 3, 5]), 6)
    if isinstance(old, str) and old and "enum" not in schema:
        return "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=5))
    return None


def _following_default(example: Example, tool: str, key: str, old: Any, new: Any) -> Example:
    said = {(slot.call, slot.key) for slot in example.slots}
    for index, call in enumerate(example.calls):
        if call.name == tool and call.arguments.get(key) == old and (index, key) not in said:
            example = example.with_argument(index, key, new)
    return example


def _key(values: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(values) if not any(isinstance(value, list | dict) for value in values) else ()


def _styled_like(model: str, words: Sequence[str]) -> str:
    return " ".join(word[:1].upper() + word[1:] if model[:1].isupper() else word for word in words)
