"""Changes to a lesson's schemas, with the changes to its answers that follow, so that a model must read the schema."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.grounding.request import leaves
from hammer_edge.retrieval.shortlist import MOST_VALUES, VALUES_SUGGESTED, with_short_enums
from hammer_edge.schema.structure import map_children, walk
from hammer_edge.text.tokens import words_of
from hammer_edge_export.tune.examples import Example, parameter_parts
from hammer_edge_export.tune.lessons import Lesson

# In a shorter enum, the other values may be near enough to serve.
_FEWEST_NAMES = 5
_LONG_ENUM = 24


def all_optional(lesson: Lesson) -> Lesson:
    def given(call: Call) -> Call:
        return Call(call.name, {key: value for key, value in call.arguments.items() if value is not ...})

    tools = [replace(tool, parameters=tool.parameters | {"required": []}) for tool in lesson.tools]
    return Lesson(tools, [replace(own, calls=tuple(map(given, own.calls))) for own in lesson.examples])


def without_a_value(lesson: Lesson, rng: random.Random) -> Lesson:
    """Irrelevance for things: a name that a request says leaves every enum, so that request gets no call."""
    tools = {tool.name: tool for tool in lesson.tools}
    named = [
        own.value_of(slot)
        for own in lesson.examples
        for slot in own.slots
        if isinstance(own.value_of(slot), str) and len(own.calls) == 1
        for part in parameter_parts(tools[own.calls[0].name], slot.key)
        if len(part.get("enum", ())) >= _FEWEST_NAMES
    ]
    # With "office" gone, "home office" would still serve, and so would an alias, which follows its value.
    choices = [str(value) for tool in lesson.tools for part in walk(tool.parameters) for value in part.get("enum", ())]
    named = [name for name in named if not any(name.lower() in own.lower() for own in choices if own != name)]
    if not named:
        return lesson
    lost, examples = rng.choice(named), []
    for own in lesson.examples:
        if lost not in _values(own):
            examples.append(own)
        elif len(own.calls) == 1 and not own.history and any(own.value_of(slot) == lost for slot in own.slots):
            examples.append(Example(own.text, context=own.context))
    return _with_enums(Lesson(lesson.tools, examples), lambda values: [own for own in values if own != lost] or values)


def with_varied_enums(lesson: Lesson, rng: random.Random) -> Lesson:
    """Names come in any order. A long list is thinned out, or else shown as the runtime shows a very long one."""
    used = [value for own in lesson.examples for value in _values(own)]
    enums = [part["enum"] for tool in lesson.tools for part in walk(tool.parameters) if "enum" in part]
    if any(len(values) > MOST_VALUES for values in enums) and rng.random() < 0.5:
        tools = [replace(tool, parameters=with_short_enums(tool.parameters)) for tool in lesson.tools]
        return Lesson(tools, [_with_suggestions(own, lesson) for own in lesson.examples])
    seed = rng.random()

    def varied(values: list[Any]) -> list[Any]:
        same_everywhere = random.Random(seed)
        kept = [own for own in values if own in used or same_everywhere.random() < _LONG_ENUM / len(values)]
        return same_everywhere.sample(kept, len(kept)) if len(values) >= _FEWEST_NAMES and seed < 0.5 else kept

    return _with_enums(lesson, varied)


def _with_suggestions(example: Example, lesson: Lesson) -> Example:
    said, meant, facts = set(words_of(example.text)), _values(example), dict(example.context)
    for key, schema in (pair for tool in lesson.tools for pair in tool.parameters["properties"].items()):
        for values in (part["enum"] for part in walk(schema) if len(part.get("enum", ())) > MOST_VALUES):
            fits = {str(own): len(said.intersection(words_of(str(own)))) + (own in meant) for own in values}
            if best := [own for own in sorted(fits, key=lambda own: -fits[own])[:VALUES_SUGGESTED] if fits[own]]:
                facts[key] = " | ".join(best)
    return replace(example, context=facts) if example.text else example


def _values(example: Example) -> list[Any]:
    calls = (*example.calls, *(call for turn in example.history for call in turn.calls))
    return leaves([call.arguments for call in calls])


def _with_enums(lesson: Lesson, change: Callable[[list[Any]], list[Any]]) -> Lesson:
    def rewrite(schema: Any) -> Any:
        if isinstance(schema, bool):
            return schema
        return map_children(schema, rewrite) | ({"enum": change(schema["enum"])} if "enum" in schema else {})

    return Lesson([replace(tool, parameters=rewrite(tool.parameters)) for tool in lesson.tools], lesson.examples)
