"""A call on its way to being run, and the question that it waits on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from hammer_edge.calls import Call, PendingCall
from hammer_edge.conversation.calendar import Calendar
from hammer_edge.conversation.moments import Moment
from hammer_edge.conversation.phrases import Phrases, spoken_name
from hammer_edge.conversation.reading import Reader
from hammer_edge.conversation.timing import timed_parameters
from hammer_edge.schema.structure import branches
from hammer_edge.schema.validation import first_fault
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.tool import Tool

QUESTION = "x-question"

_MOST_CHOICES_SAID = 4


@dataclass
class Plan:
    """`request` is all that the user has said for it. `choices` and `moments` hold what is known of a missing value."""

    tool: Tool
    request: str
    arguments: dict[str, Any]
    missing: list[str] = field(default_factory=list)
    choices: dict[str, list[Any]] = field(default_factory=dict)
    moments: dict[str, Moment] = field(default_factory=dict)
    is_doubtful: bool = False
    is_confirmed: bool = False
    misses: int = 0

    @property
    def call(self) -> Call:
        return Call(self.tool.name, dict(self.arguments))

    @property
    def pending(self) -> PendingCall:
        return PendingCall(self.tool.name, dict(self.arguments), list(self.missing))

    @property
    def must_be_confirmed(self) -> bool:
        return self.is_doubtful or bool(self.tool.confirmation(self.arguments))

    @property
    def is_ready(self) -> bool:
        return not self.missing and (self.is_confirmed or not self.must_be_confirmed)

    def takes(self, values: Mapping[str, Any]) -> bool:
        """Whether each argument would then be valid by itself. The call may still lack others."""
        root, given = self.tool.parameters, self.arguments | {key: own for key, own in values.items() if own is not ...}
        return not any(first_fault(own, root["properties"].get(key, True), root) for key, own in given.items())

    def give(self, key: str, value: Any) -> None:
        """`...` takes a value away, to be asked for."""
        if value is ...:
            self.arguments.pop(key, None)
            self.missing += [key] * (key not in self.missing)
        else:
            self.arguments[key] = value
            self.missing = [own for own in self.missing if own != key]
            self.choices.pop(key, None)


def unit_of(tool: Tool, key: str, reader: Reader, calendar: Calendar) -> int | None:
    """The seconds in one of what a parameter counts, if it is a length of time."""
    parameter = reader.parameter(tool.name, key)
    if parameter is None or not parameter.is_number:
        return None
    return calendar.unit_in([*spoken_name(key).split(), *words_of(parameter.description)])


def question_for(plan: Plan, reader: Reader, phrases: Phrases, calendar: Calendar) -> str:
    if not plan.missing:
        return phrases.confirm(plan.tool, plan.arguments)
    tool, key = plan.tool, plan.missing[0]
    parameter, name = reader.parameter(tool.name, key), spoken_name(key)
    parts = list(branches(tool.parameters["properties"].get(key, {}), tool.parameters))
    if 0 < len(plan.choices.get(key, ())) <= _MOST_CHOICES_SAID:
        return phrases.which(plan.choices[key])
    if own := next((part[QUESTION] for part in parts if QUESTION in part), None):
        return phrases.wording(own)
    if timed := timed_parameters(tool).get(key):
        return phrases.say("missing_date" if timed["format"] == "date" else "missing_time")
    if unit_of(tool, key, reader, calendar):
        return phrases.say("missing_duration")
    if parameter and parameter.choices.values:
        is_few = len(parameter.choices.values) == 2 and not parameter.is_named
        return phrases.which(parameter.choices.values) if is_few else phrases.say("missing_choice", parameter=name)
    is_counted = parameter and parameter.is_number and name.endswith("s") and not name.endswith("ss")
    return phrases.say("missing_number" if is_counted else "missing", parameter=name)
