"""Reading the names of tools and parameters, which programmers write in English whatever their users speak.

The words are in the "identifiers" part of the English language file.
"""

import functools
from collections.abc import Sequence

from hammer_edge.text.languages import known_languages
from hammer_edge.tools.renaming import name_words


@functools.cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(known_languages()["en"].speech["identifiers"][name].split())


def plain_words(identifier: str) -> list[str]:
    """With abbreviations written out, and without words such as "id" that only a programmer would say."""
    longer = known_languages()["en"].speech["identifiers"]["abbreviations"]
    words = [longer.get(word, word) for word in name_words(identifier)]
    return [word for word in words if word not in word_list("technical")] or words


def kind_of(words: Sequence[str]) -> str | None:
    """What a parameter of this name holds. "room_name" and "rooms" are of the same kind as "room"."""
    telling = [word for word in words if word not in ("name", "names")] or words
    return _kinds().get(telling[0]) or _kinds().get(telling[0].removesuffix("s")) if len(telling) == 1 else None


def is_pronounceable(words: Sequence[str]) -> bool:
    """False for names such as "q", "arg1" and "xKqPz"."""
    small = known_languages()["en"].function_words
    return any(word not in small and len(word) > 2 for word in words) and all(
        word.isalpha() and (not word.isascii() or len(word) == 2 or not set(word).isdisjoint("aeiouy"))
        for word in words
    )


def is_plural(word: str) -> bool:
    return word in word_list("plurals") or (word.endswith("s") and not word.endswith(("ss", "us", "is", "gas")))


def plural(word: str) -> str:
    if is_plural(word):
        return word
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def singular(word: str) -> str:
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return f"{word[:-3]}y" if word.endswith("ies") else word.removesuffix("s") if is_plural(word) else word


@functools.cache
def _kinds() -> dict[str, str]:
    kinds = known_languages()["en"].speech["identifiers"]["kinds"]
    return {word: kind for kind, words in kinds.items() for word in words.split()}
