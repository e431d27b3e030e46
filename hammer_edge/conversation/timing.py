"""Dates and times as arguments. A small model cannot count days, so it copies the words and code does the rest."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.conversation.calendar import Calendar, Said
from hammer_edge.conversation.moments import Moment
from hammer_edge.recent import Recent
from hammer_edge.schema.formats import LOCAL_TIME
from hammer_edge.schema.structure import branches
from hammer_edge.tools.examples import Examples
from hammer_edge.tools.registry import ToolRegistry, registry_of
from hammer_edge.tools.tool import Tool

_FORMATS = ("date", "time", "date-time")

# Reading the dates in hundreds of examples would take longer than the turn itself.
_reworded = Recent(4)


def timed_parameters(tool: Tool) -> dict[str, dict[str, Any]]:
    """The piece of schema that has the format, for each parameter that takes a date or a time."""
    root = tool.parameters
    parts = ((key, part) for key, schema in root["properties"].items() for part in branches(schema, root))
    return {key: part for key, part in parts if part.get("format") in _FORMATS and "enum" not in part}


def in_words(tool: Tool) -> Tool:
    """The tool with text in place of each date and time."""
    properties = dict(tool.parameters["properties"])
    timed = timed_parameters(tool)
    for key in timed:
        properties[key] = {"type": "string"} | {
            own: text for own, text in properties[key].items() if own == "description"
        }
    return replace(tool, parameters=tool.parameters | {"properties": properties}) if timed else tool


def written(moment: Moment, schema: dict[str, Any], now: dt.datetime) -> str | None:
    """In the schema's format, or None if the moment does not say enough."""
    if schema["format"] == "date":
        return date.isoformat() if (date := moment.date(now)) else None
    whole = moment.time_of_day(now) if schema["format"] == "time" else moment.date_and_time(now)
    if whole is None:
        return None
    whole = whole.replace(tzinfo=None) if schema.get(LOCAL_TIME) else whole if whole.tzinfo else whole.astimezone()
    text = whole.isoformat(timespec="seconds")
    return text.partition("T")[2] if schema["format"] == "time" else text


def moment_for(copied: Any, text: str, said: Sequence[Said], used: Sequence[Said]) -> list[Said]:
    """The pieces that a parameter stands for: those that the model `copied`, or else the first that is free.

    A day and a time that are said apart, as in "on Friday wake me at 7", go together.
    """
    start = text.lower().find(copied.lower()) if isinstance(copied, str) and copied else -1
    touched = [own for own in said if start >= 0 and own.start < start + len(copied) and start < own.end]
    free = [own for own in said if own not in used]
    chosen = ([own for own in touched if own in free] or touched or free)[:1]
    if chosen and chosen[0].moment.delay is None:
        first = chosen[0].moment
        if first.days is None:
            days = [own for own in said if own.moment.days and (own.start < chosen[0].start or own.moment.time is None)]
            return [*days[:1], *chosen]
        if first.time is None:
            return [*chosen, *[own for own in free if own.moment.time is not None and not own.moment.days][:1]]
    return chosen


def calls_in_words(
    text: str, calls: Sequence[Call], tools: Mapping[str, Tool], calendar: Calendar
) -> list[Call] | None:
    """A case's calls with each date and time as its request says it. None if the words cannot be found."""
    said, spoken = calendar.moments(text), []
    for call in calls:
        timed = timed_parameters(tools[call.name]) if call.name in tools else {}
        keys = [key for key in call.arguments if key in timed]
        shares = len({timed[key]["format"] for key in keys}) == len(keys) > len(said)
        if len(said) < (1 if shares else len(keys)):
            return None
        words = {key: text[own.start : own.end] for key, own in zip(keys, said * len(keys), strict=False)}
        said = said[1 if shares else len(keys) :]
        spoken.append(Call(call.name, call.arguments | words))
    return spoken


def with_times_in_words(tools: Sequence[Tool], examples: Examples, calendar: Calendar) -> ToolRegistry:
    """The tools and their examples as an assistant's model sees them."""
    timed = {tool.name: tool for tool in tools if timed_parameters(tool)}
    if not timed:
        return registry_of(tools, examples)
    key = (examples.key, calendar, *(tool.fingerprint for tool in timed.values()))
    return registry_of(map(in_words, tools), _reworded.get(key, lambda: _examples_in_words(examples, timed, calendar)))


def _examples_in_words(examples: Examples, timed: Mapping[str, Tool], calendar: Calendar) -> Examples:
    spoken = ((own, calls_in_words(own.query, own.calls, timed, calendar)) for own in examples.items)
    kept = (
        replace(own, calls=tuple(calls)) if calls is not None else replace(own, lacks_arguments=True)
        for own, calls in spoken
    )
    return Examples(tuple(kept))
