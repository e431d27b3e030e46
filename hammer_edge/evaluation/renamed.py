"""A suite under other names, to measure how much a model leans on names rather than descriptions."""

import random
import string
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hammer_edge.calls import Call, PendingCall
from hammer_edge.dialects.messages import read_call
from hammer_edge.tools.cases import Case
from hammer_edge.tools.examples import Examples
from hammer_edge.tools.registry import ToolRegistry, current_examples, current_tools, registry_of
from hammer_edge.tools.renaming import Renaming, name_words
from hammer_edge.tools.tool import Tool

STYLES = ("masked", "camel", "misleading")


def random_name(rng: random.Random, shortest: int, longest: int) -> str:
    rest = rng.choices(string.ascii_letters + string.digits + "_", k=rng.randint(shortest, longest) - 1)
    return rng.choice(string.ascii_letters) + "".join(rest)


def renaming_in_style(tools: Sequence[Tool], style: str, rng: random.Random) -> Renaming:
    if style == "masked":
        # The lengths that Hammer was trained with.
        return Renaming.by_rule(tools, lambda _: random_name(rng, 5, 15), lambda _, __: random_name(rng, 4, 10))
    if style == "camel":
        return Renaming.by_rule(tools, _camel, lambda _, key: _camel(key))
    names = rng.sample([tool.name for tool in tools], len(tools))
    swapped = dict(zip(names, names[1:] + names[:1], strict=True))
    return Renaming.by_rule(tools, swapped.__getitem__, lambda _, key: key)


def rename_suite(registry: ToolRegistry, cases: Sequence[Case], style: str) -> tuple[ToolRegistry, list[Case]]:
    """Descriptions stay as they are. Masked tools are also put in another order. The same on every run."""
    rng = random.Random(0)

    def renamed(originals: Sequence[Tool]) -> tuple[Renaming, list[Tool]]:
        renaming = renaming_in_style(originals, style, rng)
        ordered = rng.sample(originals, len(originals)) if style == "masked" else originals
        return renaming, [renaming.tool(tool) for tool in ordered]

    shared, shared_tools = renamed(current_tools(registry))
    changed = []
    for case in cases:
        renaming, own_tools = (shared, None) if case.tools is None else renamed(case.tools)
        changed.append(replace(_rename_case(case, renaming), tools=own_tools))
    examples = (replace(own, calls=tuple(map(shared.call, own.calls))) for own in current_examples(registry).items)
    return registry_of(shared_tools, Examples(tuple(examples))), changed


def _camel(name: str) -> str:
    return "".join(word.capitalize() for word in name_words(name))


def _rename_case(case: Case, renaming: Renaming) -> Case:
    def pending(call: PendingCall) -> PendingCall:
        given, keys = renaming.call(Call(call.name, call.arguments)), renaming.keys.get(call.name, {})
        return PendingCall(given.name, given.arguments, [keys.get(name, name) for name in call.missing])

    def message(record: dict[str, Any]) -> dict[str, Any]:
        calls = [vars(renaming.call(read_call(call))) for call in record.get("tool_calls") or ()]
        return record | {"tool_calls": calls}

    return replace(
        case,
        calls=[renaming.call(call) for call in case.calls],
        pending=[pending(call) for call in case.pending],
        history=[message(record) for record in case.history],
    )
