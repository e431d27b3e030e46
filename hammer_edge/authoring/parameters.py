"""What the writer of cases needs to know of a parameter."""

from collections.abc import Sequence
from typing import Any

import regex

from hammer_edge.schema.normalization import ALIASES, LIVE
from hammer_edge.schema.structure import branches
from hammer_edge.schema.validation import first_fault, types_of
from hammer_edge.text.names import Mention, Names
from hammer_edge.text.quantities import unit_of
from hammer_edge.text.words import Word, read_words
from hammer_edge.tools.renaming import name_words

# An enum as long as this, or with as many capitalised values, holds names and not settings.
_MANY_VALUES = 8
_MANY_PROPER_NAMES = 4
_MOST_OF_A_NAME = 0.6


class Parameter:
    def __init__(self, key: str, root: dict[str, Any]) -> None:
        self.key, self._root = key, root
        parts = list(branches(root["properties"][key], root))
        kinds = {kind for part in parts for kind in types_of(part)} - {"null"}
        options = [value for part in parts for value in part.get("enum", ())]
        self.spoken = " ".join(name_words(key))
        self.description = " ".join(part.get("description", "") for part in parts)
        self.unit = unit_of(key, self.description)
        self.choices = [value for value in options if isinstance(value, str)]
        self.is_boolean = kinds == {"boolean"}
        self.is_number = bool(kinds & {"integer", "number"}) or any(type(value) in (int, float) for value in options)
        self.is_text = "string" in kinds and not options
        self.is_formatted = any("format" in part or "pattern" in part for part in parts)
        # People say a name, such as a room's. A setting, such as a direction, they may only imply.
        self.is_named = bool(self.choices) and (
            any(part.get(LIVE) for part in parts)
            or len(self.choices) >= _MANY_VALUES
            or sum(not value.islower() for value in self.choices) >= _MANY_PROPER_NAMES
        )
        self.is_setting = self.is_boolean or (bool(self.choices) and not self.is_named)
        self.named_numbers = self._numbers_by_word() if self.is_number else {}
        aliases = {value: own for part in parts for value, own in part.get(ALIASES, {}).items()}
        self._names = Names({value: [value, *aliases.get(value, ())] for value in self.choices})

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        """The choices that are named. "Bedroom lamp" does not also name the bedroom."""
        found: list[Mention] = []
        for mention in self._names.find(words):
            if mention.score >= _MOST_OF_A_NAME and not any(overlap(mention, better) for better in found):
                found.append(mention)
        return found

    def _numbers_by_word(self) -> dict[str, float]:
        """From a description such as "0 is silent, and the maximum is 11"."""
        found, named_by_key = {}, {word.stem for word in read_words(self.spoken)}
        for clause in regex.split(r"[;,.](?!\d)|\band\b", self.description):
            words = [word for word in read_words(clause) if not word.is_common]
            numbers = [word.number for word in words if word.number is not None]
            names = [word for word in words if word.number is None and word.text.isalpha()]
            if len(words) == 2 and numbers and names and names[0].stem not in named_by_key:
                value = int(numbers[0]) if numbers[0].is_integer() else numbers[0]
                if not first_fault(value, self._root["properties"][self.key], self._root):
                    found[names[0].text] = value
        return found


def overlap(left: Any, right: Any) -> bool:
    """Whether two things with a `start` and an `end` share some text."""
    return bool(left.start < right.end and right.start < left.end)
