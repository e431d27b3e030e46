"""Turns such as "louder" and "a bit dimmer", which say which way to go from the last call."""

from dataclasses import dataclass
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.conversation.identifiers import plain_words, word_list
from hammer_edge.conversation.parameters import Parameter
from hammer_edge.conversation.phrases import Phrases, blanked, entries_in
from hammer_edge.conversation.reading import Reader
from hammer_edge.text.languages import known_languages
from hammer_edge.text.quantities import Quantity, convert, read_quantities
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.tool import Tool

# As on a remote control, ten presses cover the range. A thermostat goes by degrees instead.
_STEPS = 10
_ANYTHING = "any"
_LONGEST_TEXT = 200


@dataclass(frozen=True)
class Adjustment:
    """`topic` is such as "volume", and `direction` is 1 or -1. `amount` says how far, as in "down by 5"."""

    topic: str
    direction: int
    amount: Quantity | None = None

    def concerns(self, tool: Tool) -> bool:
        """Whether a tool is about the topic. "More" is about any level, but never about an amount of money."""
        properties = tool.parameters["properties"]
        words = [*plain_words(tool.name), *words_of(tool.description)]
        return self._topic_in([*words, *(word for key in properties for word in plain_words(key))]) is not None

    def rules_out(self, tool: Tool) -> bool:
        """Whether a tool is clearly about something else, as the heating is for "louder"."""
        return Adjustment(_ANYTHING, self.direction).concerns(tool) and not self.concerns(tool)

    def applied_to(self, call: Call, reader: Reader) -> Call | None:
        """The next call after this one, which is the same call if a limit has been reached."""
        tool = reader.tools[call.name]
        if not self.concerns(tool):
            return None
        if self.amount and _has_direction(call):
            return None  # The model fills in such a tool's own amount.
        if _direction(plain_words(call.name)):
            return self._with_tool_for_direction(call, reader)
        for key, value in call.arguments.items():
            if isinstance(value, str) and _direction(plain_words(value)) and reader.parameter(call.name, key).choices:
                choices = reader.parameter(call.name, key).choices
                fitting = [own for own in choices if _direction(plain_words(str(own))) == self.direction]
                return Call(call.name, call.arguments | {key: fitting[0]}) if len(fitting) == 1 else None
        if self.topic == _ANYTHING and word_list("setting_verbs").isdisjoint(plain_words(call.name)):
            return None
        parameter = self.level_in(call, reader)
        value = parameter and self._moved(parameter, call.arguments[parameter.key])
        return (
            Call(call.name, call.arguments | {parameter.key: value}) if parameter and parameter.takes(value) else None
        )

    def level_in(self, call: Call, reader: Reader) -> Parameter | None:
        """The one number of a call that is about the topic."""
        numbers = [reader.parameter(call.name, key) for key, own in call.arguments.items() if type(own) in (int, float)]
        # A warmer light has a lower colour temperature.
        numbers = [
            own for own in numbers if {"color", "colour", "kelvin"}.isdisjoint([*own.words, *plain_words(call.name)])
        ]
        levels = [own for own in numbers if self._topic_in(own.words)]
        if not levels:
            # A plain "level" belongs to what the tool is about, but "brightness" is never the volume.
            vague = [own for own in numbers if not Adjustment(_ANYTHING, 1)._topic_in(own.words)]
            levels = [own for own in vague if own.kind in ("level", "percent", "amount") or _is_relative(own)]
        return levels[0] if len(levels) == 1 else None

    def is_at_limit(self, call: Call, reader: Reader) -> bool:
        parameter = self.level_in(call, reader)
        if parameter is None or _is_relative(parameter) or _has_direction(call):
            return False
        return bool(self._moved(parameter, call.arguments[parameter.key]) == call.arguments[parameter.key])

    def _topic_in(self, words: list[str]) -> str | None:
        topics = known_languages()["en"].speech["identifiers"]["topics"]
        wanted = (topic for topic in topics if self.topic in (topic, _ANYTHING))
        return next((topic for topic in wanted if not set(topics[topic].split()).isdisjoint(words)), None)

    def _with_tool_for_direction(self, call: Call, reader: Reader) -> Call | None:
        """After `volume_down`, "louder" is `volume_up`."""

        def rest(name: str) -> list[str]:
            return [word for word in plain_words(name) if not _direction([word])]

        for name, tool in reader.tools.items():
            is_alike = rest(name) == rest(call.name) and tool.parameters["properties"].keys() >= call.arguments.keys()
            if is_alike and _direction(plain_words(name)) == self.direction:
                return Call(name, dict(call.arguments))
        return None

    def _moved(self, parameter: Parameter, value: float) -> Any:
        unit = parameter.unit and parameter.unit._replace(is_difference=True)
        said = self.amount and convert(self.amount, unit)
        if self.amount and (not said or (self.amount.unit and not unit and self.amount.unit.kind == "duration")):
            return None
        if said and self.amount and self.amount.unit and self.amount.unit.kind == "percent":
            said *= 0.01 if parameter.keyword("maximum") == 1 else 1
        if said and self.amount and said != self.amount.value:
            said = round(said, 0 if parameter.is_whole else 2)
        if _is_relative(parameter):
            return _plain(abs(said or value) * self.direction)
        if parameter.choices and not said:
            numbers = [own for own in parameter.choices if isinstance(own, int | float) and not isinstance(own, bool)]
            further = [own for own in numbers if (own - value) * self.direction > 0]
            return min(further, key=lambda own: abs(own - value), default=value)
        low, high = (limit and limit.value for limit in parameter.limits)
        kind = parameter.unit and parameter.unit.kind
        span = high - (low or 0) if high is not None else 100 if kind == "percent" else max(abs(value), _STEPS)
        is_temperature = kind == "temperature" or self.topic == "temperature" or parameter.kind == "temperature"
        step = 1 if is_temperature else span / _STEPS
        if grain := parameter.keyword("multipleOf") or (1 if parameter.is_whole or step >= 1 else 0):
            step = max(1, round(step / grain)) * grain
        moved = _plain(value + abs(said or step) * self.direction)
        moved = max(moved, low if low is not None else moved if is_temperature or value < 0 else 0)
        return min(moved, high if high is not None else 100 if kind == "percent" else moved)


def read_adjustment(text: str, phrases: Phrases) -> Adjustment | None:
    """None unless the text says nothing else."""
    if phrases.holds("denying", text):
        return None
    amounts = read_quantities(text, phrases.language) if len(text) <= _LONGEST_TEXT else []
    amount = (
        amounts[0]
        if len(amounts) == 1 and not phrases.is_only("fillers", text[amounts[0].start : amounts[0].end])
        else None
    )
    text = f"{text[: amount.start]} {text[amount.end :]}" if amount else text
    for topic, ways in phrases.language.speech.get("adjustments", {}).items():
        for way, listed in ways.items():
            rest = blanked(text, entries_in(listed))
            if rest != text and not phrases.without(rest, "a_little", "follow_up", "fillers", "polite"):
                return Adjustment(topic, 1 if way == "up" else -1, amount)
    return None


def _direction(words: list[str]) -> int:
    return bool(word_list("upward").intersection(words)) - bool(word_list("downward").intersection(words))


def _has_direction(call: Call) -> bool:
    texts = [call.name, *(own for own in call.arguments.values() if isinstance(own, str))]
    return bool(_direction([word for text in texts for word in plain_words(text)]))


def _plain(number: float) -> float:
    return int(number) if number == int(number) else round(number, 6)


def _is_relative(parameter: Parameter) -> bool:
    return not word_list("relative").isdisjoint(parameter.words)
