"""What is known of a tool and its parameters before any request."""

import functools
from collections.abc import Callable
from typing import Any

import regex

from hammer_edge.grounding.tagger import Tagger
from hammer_edge.retrieval.hints import ToolHints
from hammer_edge.retrieval.index import Terms
from hammer_edge.schema.normalization import GROUNDING, LIVE
from hammer_edge.schema.structure import branches, member_schema
from hammer_edge.schema.validation import first_fault, types_of
from hammer_edge.text.languages import detect_language
from hammer_edge.text.names import Names
from hammer_edge.text.quantities import unit_of
from hammer_edge.text.tokens import words_of
from hammer_edge.text.words import read_words
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool

# Modes and directions come in short lists, mostly in lower case. A longer list, or a capitalised one, holds names.
_MANY_VALUES, _MANY_CAPITALISED = 8, 4
_MOMENTS = {"date": "date", "day": "date", "time": "time"}


class Parameter:
    """`key` is the name that the model sees, and `name` the real one. For a list, the rest describes its items."""

    def __init__(self, key: str, name: str, root: dict[str, Any]) -> None:
        self.key, self.name, self._root = key, name, root
        self.is_required = key in root.get("required", ())
        self._schema = root["properties"][key]
        outer = parts = list(branches(self._schema, root))
        self.is_list = {kind for part in outer for kind in types_of(part)} - {"null"} == {"array"}
        if self.is_list:
            self._schema = member_schema(self._schema, 0, root)
            parts = list(branches(self._schema, root))
        kinds = {kind for part in parts for kind in types_of(part)}
        options = [value for part in parts for value in part.get("enum", ())]
        self.is_judged = all(part.get(GROUNDING) is not False for part in (*outer, *parts))
        self.defaults = [part["default"] for part in outer if "default" in part]
        self.description = " ".join(part.get("description", "") for part in outer)
        self.own_words = Terms(read_words(" ".join(name_words(name))))
        self.described_by = Terms(word for word in read_words(self.description) if not word.is_common)
        language = detect_language([self.description])
        described = (word for word in words_of(self.description) if word not in language.prepositions)
        self.role = language.role_of([*name_words(name), *described])
        self.choices = tuple(value for value in options if isinstance(value, str))
        self.is_flag = kinds - {"null"} == {"boolean"}
        self.is_number = bool(kinds & {"integer", "number"}) or any(type(value) in (int, float) for value in options)
        self.is_formatted = any("format" in part or "pattern" in part for part in parts)
        self.is_text = "string" in kinds and not options and not self.is_formatted
        self.holds_names = bool(self.choices) and (
            any(part.get(LIVE) for part in parts)
            or len(self.choices) >= _MANY_VALUES
            or sum(not value.islower() for value in self.choices) >= _MANY_CAPITALISED
        )
        self.moment = next((_MOMENTS[word] for word in reversed(name_words(name)) if word in _MOMENTS), None)
        self.unit = unit_of(name, self.description) if self.is_number else None
        self.minimum, self.maximum = (
            next((part[word] for part in parts for word in keywords if word in part), None)
            for keywords in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum"))
        )

    def allows(self, value: Any) -> bool:
        return first_fault(value, self._schema, self._root) is None

    @functools.cached_property
    def names(self) -> Names:
        return _names_of(self.choices)

    @functools.cached_property
    def named_numbers(self) -> dict[str, float]:
        """From a description such as "0 is silent, and the maximum is 11"."""
        found = {}
        for clause in regex.split(r"[;,.](?!\d)|\band\b", self.description) if self.is_number else ():
            words = [word for word in read_words(clause) if not word.is_common]
            numbers = [plain_number(word.number) for word in words if word.number is not None]
            named = [word for word in words if word.number is None and word not in self.own_words]
            if len(words) == 2 and numbers and named and self.allows(numbers[0]):
                found[named[0].text] = numbers[0]
        return found


class ToolProfile:
    """One tool, in the words of its real definition and under the names that the model sees."""

    def __init__(
        self, real: Tool, shown: Tool, hints: ToolHints, tagger_for: Callable[[str, tuple[str, ...]], Tagger | None]
    ) -> None:
        self.name, self.real, self.schema, self.hints = shown.name, real, shown.parameters, hints
        pairs = zip(shown.parameters["properties"], real.parameters["properties"], strict=True)
        self.parameters = {key: Parameter(key, name, shown.parameters) for key, name in pairs}
        self.name_words = read_words(" ".join(name_words(real.name)))
        texts = tuple(own.name for own in self.parameters.values() if own.is_text and own.is_judged and not own.is_list)
        self.tagger = functools.cache(lambda: tagger_for(real.name, texts) if hints.requests else None)


def plain_number(number: float) -> float:
    """A whole number as an int, which is how a model writes it."""
    return int(number) if float(number).is_integer() else number


@functools.lru_cache(maxsize=64)
def _names_of(values: tuple[str, ...]) -> Names:
    """Tools often share a long list of names."""
    return Names({value: [value] for value in values})
