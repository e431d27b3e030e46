"""Whether a request that a model wrote says the call that it was written for."""

import math
import re
from collections.abc import Sequence
from typing import Any

from hammer_edge.authoring.parameters import Parameter, overlap
from hammer_edge.authoring.switches import switch_in
from hammer_edge.calls import Call
from hammer_edge.grounding.request import leaves
from hammer_edge.schema.validation import first_fault
from hammer_edge.text.languages import Language, detect_language
from hammer_edge.text.names import Mention, Names
from hammer_edge.text.quantities import Quantity, convert, read_quantities
from hammer_edge.text.words import Word, read_words
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool

_LONGEST_REQUEST = 200
_LOOKS_LIKE_CODE = re.compile(r"[={}_]|\w:\s")
# One word more in common with another tool may be chance.
_MORE_WORDS_FOR_A_RIVAL = 2

_Span = Word | Mention | Quantity


class Checker:
    def __init__(self, tools: Sequence[Tool]) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self.language = detect_language(tool.description for tool in tools)
        self.parameters = {
            tool.name: {key: Parameter(key, tool.parameters) for key in tool.parameters["properties"]} for tool in tools
        }
        self.topics = {
            tool.name: self.language.stems(" ".join([*name_words(tool.name), tool.description])) for tool in tools
        }

    def call_in(self, query: str, call: Call) -> Call | None:
        """The call that a request makes: the one that it was written for, or that one less what it plainly left out."""
        if self.says(query, call):
            return call
        reading = self._read(query, call)
        # A name or a number is plainly there or not. The rest may have been reworded, unless no word is left for it.
        arguments = {
            key: value
            for key, value in call.arguments.items()
            if key in reading.held
            or not (
                (own := self.parameters[call.name].get(key)) and (own.is_named or own.is_number or not reading.spare)
            )
        }
        less = Call(call.name, arguments)
        is_valid = first_fault(arguments, self._tools[call.name].parameters) is None
        return less if arguments and is_valid and self.says(query, less) else None

    def says(self, query: str, call: Call) -> bool:
        """Whether a request holds a call's values, holds no others, and does not plainly ask for another tool."""
        if len(query) > _LONGEST_REQUEST or _LOOKS_LIKE_CODE.search(query):
            return False
        reading, parameters = self._read(query, call), self.parameters[call.name]
        stems = {word.stem for word in reading.words if not word.is_common and not reading.is_taken(word)}
        shared = {name: len(stems & topic) for name, topic in self.topics.items()}
        if not reading.words or max(shared.values()) >= shared[call.name] + _MORE_WORDS_FOR_A_RIVAL:
            return False
        for key in call.arguments.keys() - reading.held:
            if not (key in parameters and parameters[key].is_setting and reading.spare):
                return False
        return not any(map(reading.gives_another_value, parameters.values())) and not reading.has_another_number()

    def to_read_back(self, query: str, call: Call) -> list[Parameter]:
        """The settings that words alone cannot vouch for: each boolean, and each choice that is only implied."""
        held, parameters = self._read(query, call).held, self.parameters[call.name]
        given = (own for key, own in parameters.items() if key in call.arguments)
        return [own for own in given if own.is_boolean or (own.choices and own.key not in held)]

    def _read(self, query: str, call: Call) -> "_Reading":
        language = detect_language([query], self.language)
        return _Reading(query, language, call, self.parameters[call.name], self.topics[call.name])


class _Reading:
    """One request beside one call. `held` has the keys whose values are said, and `spare` the words left over."""

    def __init__(
        self, query: str, language: Language, call: Call, parameters: dict[str, Parameter], topic: set[str]
    ) -> None:
        self._query, self._language, self._call, self._topic = query, language, call, topic
        self.words, self._quantities = read_words(query, language), read_quantities(query, language)
        self._taken: list[_Span] = []
        self.held = {
            key
            for key, value in call.arguments.items()
            if key in parameters and all(self._take(parameters[key], leaf) for leaf in leaves(value))
        }
        named = topic | language.stems(" ".join(own.spoken for own in parameters.values()))
        self.spare = [
            word
            for word in self.words
            if word.text.isalpha() and not word.is_common and word.stem not in named and not self.is_taken(word)
        ]

    def is_taken(self, span: _Span) -> bool:
        return any(overlap(span, taken) for taken in self._taken)

    def gives_another_value(self, parameter: Parameter) -> bool:
        if parameter.is_boolean:
            values, naming = switch_in(self.words, parameter.spoken)
            if parameter.key in self._call.arguments:
                return bool(values - {self._call.arguments[parameter.key]})
            return any(word.stem not in self._topic for word in naming)
        given = leaves(self._call.arguments.get(parameter.key))
        # A small word such as "on" is often there for another reason.
        telling = [word for word in self.words if not word.is_common]
        return any(
            mention.value not in given and not self.is_taken(mention) and any(overlap(mention, own) for own in telling)
            for mention in parameter.mentions(self.words)
        )

    def has_another_number(self) -> bool:
        parts = (part for whole in self._quantities for part in whole.parts or [whole])
        return any(not self.is_taken(part) and not (part.unit and part.unit.kind == "ordinal") for part in parts)

    def _take(self, parameter: Parameter, value: Any) -> bool:
        """Marks where a value is said, if it is."""
        found: Sequence[_Span]
        if parameter.is_formatted:  # A date or a time is said in many ways, most of them with numbers.
            self._taken += self._quantities
            return bool(self._quantities) or str(value) in self._query
        if isinstance(value, bool):
            values, naming = switch_in(self.words, parameter.spoken)
            self._taken += naming
            return values == {value}
        if isinstance(value, int | float):
            amounts = (part for whole in self._quantities for part in (*whole.parts, whole))
            found = [
                *(amount for amount in amounts if _is_amount(amount, parameter, value)),
                *(word for word in self.words if parameter.named_numbers.get(word.text) == value),
            ]
        elif value in parameter.choices:
            found = [mention for mention in parameter.mentions(self.words) if mention.value == value]
        else:
            found = [own for own in Names({0: [str(value)]}, self._language).find(self.words) if own.score == 1]
        free = [span for span in found if not self.is_taken(span)]
        self._taken += free[:1]
        return bool(free)


def _is_amount(quantity: Quantity, parameter: Parameter, value: float) -> bool:
    converted = convert(quantity, parameter.unit)
    return converted is not None and math.isclose(converted, value)
