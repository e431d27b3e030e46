"""Which tools have each word in their definitions, and where."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from hammer_edge.schema.normalization import ALIASES
from hammer_edge.schema.structure import walk
from hammer_edge.text.languages import detect_language
from hammer_edge.text.words import Word, read_words
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool

# Words that share their first letters are taken for one: "temp" and "temperature", or "Musik" and "music".
_FEWEST_LETTERS, _MOST_LETTERS = 4, 6


class Place(IntEnum):
    """Where a definition has a word. A higher place says more about what the tool is for."""

    NOWHERE = 0
    VALUES = 1
    PARAMETERS = 2
    DESCRIPTION = 3
    NAME = 4


class Terms:
    """A set of words that also holds their inflections and their like in related languages."""

    def __init__(self, words: Iterable[Word]) -> None:
        self._by_key: dict[str, set[str]] = defaultdict(set)
        for word in {word.text: word for word in words if word.number is None}.values():
            self._by_key[word.text[:_FEWEST_LETTERS]].add(word.text)
            self._by_key[f"={word.stem}"].add(word.text)

    def like(self, word: Word, is_strict: bool = False) -> set[str]:
        """The members that a word may stand for. If it `is_strict`, only those with its stem."""
        found = set(self._by_key.get(f"={word.stem}", ()))
        for member in (
            self._by_key.get(word.text[:_FEWEST_LETTERS], ()) if word.number is None and not is_strict else ()
        ):
            shared = max(_FEWEST_LETTERS, min(len(member), len(word.text), _MOST_LETTERS) - 1)
            if member[:shared] == word.text[:shared]:
                found.add(member)
        return found

    def __contains__(self, word: Word) -> bool:
        return bool(self.like(word))


class Holders(NamedTuple):
    """The tools that have one word. `rarity` is 1 if it sets one tool apart, and near 0 if all have it."""

    places: dict[str, Place]
    rarity: float


class WordIndex:
    """Tools go by their real names. Small words count only in a name, where "on" and "off" tell tools apart."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self._count = len(tools)
        self._places: dict[str, dict[str, Place]] = defaultdict(dict)
        defined = {tool.name: defining_words(tool) for tool in tools}
        for name, words in defined.items():
            for word, place in words:
                self._places[word.text][name] = max(place, self._places[word.text].get(name, place))
        self._terms = Terms(word for words in defined.values() for word, _ in words)
        self._known = functools.lru_cache(maxsize=4096)(self._holders)

    def holders(self, word: Word, is_strict: bool = False) -> Holders:
        return self._known(word._replace(start=0, end=0), is_strict)

    def _holders(self, word: Word, is_strict: bool) -> Holders:
        places: dict[str, Place] = {}
        for member in sorted(self._terms.like(word, is_strict)):
            for name, place in self._places[member].items():
                places[name] = max(place, places.get(name, place))
        users = sum(place >= Place.DESCRIPTION for place in places.values()) or len(places) or 1
        return Holders(places, math.log((self._count + 1) / users) / math.log(max(2, self._count + 1)))


@functools.lru_cache(maxsize=256)
def defining_words(tool: Tool) -> list[tuple[Word, Place]]:
    parts, language = list(walk(tool.parameters)), detect_language([tool.description])
    keys = [word for part in parts for key in part.get("properties", ()) for word in name_words(key)]
    values = [value for part in parts for value in part.get("enum", ()) if isinstance(value, str)]
    values += [alias for part in parts for aliases in part.get(ALIASES, {}).values() for alias in aliases]
    texts = {
        Place.NAME: name_words(tool.name),
        Place.DESCRIPTION: [tool.description],
        Place.PARAMETERS: [*keys, *(part.get("description", "") for part in parts)],
        Place.VALUES: dict.fromkeys(" ".join(values).split()),
    }
    return [
        (word, place)
        for place, own in texts.items()
        for word in read_words(" ".join(own), language)
        if word.number is None and (place is Place.NAME or word.text not in language.function_words)
    ]
