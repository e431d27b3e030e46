"""When the leaderboard's checker accepts an answer. Its quirks are kept, so that scores can be compared."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.schema.type_names import schema_for_type_name

_OMITTED = ""
_TYPES: dict[str, type] = {
    "string": str,
    "integer": int,
    "number": float,
    "boolean": bool,
    "array": list,
    "object": dict,
}


def is_accepted(
    calls: Sequence[Call], functions: Sequence[Mapping[str, Any]], answers: Sequence[Mapping[str, Any]]
) -> bool:
    """Each answer, in turn, takes the first call left that fits it."""
    schemas, waiting = {function["name"]: function["parameters"] for function in reversed(functions)}, list(calls)
    for name, accepted in (pair for answer in answers for pair in answer.items()):
        fitting = (i for i, call in enumerate(waiting) if call.name == name and _fits(call, schemas[name], accepted))
        if (index := next(fitting, None)) is None:
            return False
        del waiting[index]
    return not waiting


def _fits(call: Call, schema: Mapping[str, Any], accepted: Mapping[str, list[Any]]) -> bool:
    needed = {*schema.get("required", ()), *(key for key, choices in accepted.items() if _OMITTED not in choices)}
    return needed <= call.arguments.keys() <= accepted.keys() & schema["properties"].keys() and all(
        _value_fits(value, schema["properties"][key], accepted[key]) for key, value in call.arguments.items()
    )


def _value_fits(value: Any, schema: Mapping[str, Any], choices: list[Any]) -> bool:
    declared = _python_type(schema)
    inner = _python_type(schema["items"]) if declared is list and "items" in schema else None
    if declared is float and type(value) is int:
        value = float(value)
    answered = _type_of_first(choices) or declared
    if inner and not any(_items_typed(value, inner, choice) for choice in choices):
        return False
    is_typed = type(value) is declared
    if not is_typed and (type(value) is not _type_of_first(choices)):
        return False
    if not is_typed or answered is not declared:  # The answer names a variable, which must be copied exactly.
        return value in choices
    if declared is dict:
        return any(_members_fit(value, choice) for choice in choices)
    if inner is dict:
        return any(len(choice) == len(value) and all(map(_members_fit, value, choice)) for choice in choices)
    if declared is list:
        return [_loose(item) for item in value] in [[_loose(item) for item in choice] for choice in choices]
    return _loose(value) in [_loose(choice) for choice in choices]


def _items_typed(items: Any, declared: type, choice: Any) -> bool:
    if not isinstance(items, list) or not isinstance(choice, list):
        return True
    return all(type(item) in (declared, _type_of_first(choice)) for item in items)


def _members_fit(value: Any, choice: Any) -> bool:
    if not isinstance(value, dict) or not isinstance(choice, dict):
        return False
    needed = {key for key, choices in choice.items() if _OMITTED not in choices}
    return needed <= value.keys() <= choice.keys() and all(
        _loose(member) in map(_loose, choice[key]) for key, member in value.items()
    )


def _python_type(schema: Mapping[str, Any]) -> type:
    return _TYPES[schema_for_type_name(schema.get("type", "any")).get("type", "string")]


def _type_of_first(choices: list[Any]) -> type | None:
    return next((type(choice) for choice in choices if choice != _OMITTED), None)


def _loose(value: Any) -> Any:
    return re.sub(r"[ ,./_*^-]", "", value).lower().replace("'", '"') if isinstance(value, str) else value
