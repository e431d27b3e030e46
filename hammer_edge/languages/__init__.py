"""What depends on the human language, as data. To add a language, add a JSON file beside these."""

import functools
import json
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import resources
from typing import Any

import regex

_LEAST_FUNCTION_WORDS = 0.1


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    numbers: dict[str, Any]
    symbols: dict[str, str]
    conjunctions: list[str]
    openers: list[str]
    closers: list[str]
    follow_ups: list[str]
    prepositions: list[str]
    function_words: list[str]
    light_words: list[str]
    definite: list[str]
    ones: list[str]
    phrases: dict[str, str]
    calendar: dict[str, Any]
    off_topic: list[str]

    @functools.cached_property
    def common(self) -> frozenset[str]:
        """Words that a request may hold whatever it asks for."""
        return frozenset([*self.function_words, *self.light_words])

    @functools.cached_property
    def joints(self) -> frozenset[str]:
        """Words that may join two requests."""
        return frozenset(words_of(" ".join(self.conjunctions)))

    def spellings(self, number: float) -> list[str]:
        """The ways to say a number whose size is under 1,000."""
        words = self.numbers
        if not words or not abs(number) < 1000 or "e" in repr(number):
            return []
        if number < 0:
            return [f"{words['minus']} {rest}" for rest in self.spellings(-number)]
        if number != int(number):
            digits = " ".join(words["small"][int(digit)] for digit in repr(number).partition(".")[2])
            return [f"{whole} {words['point']} {digits}" for whole in self.spellings(int(number))]
        hundreds, rest = divmod(int(number), 100)
        leading = ["", words["one_in_compounds"], *words["small"][2:10]]
        if hundreds:
            ends = self.spellings(rest) if rest else [""]
            return [
                form.format(count=leading[hundreds], rest=end).strip() for form in words["hundreds"] for end in ends
            ]
        if rest < 20:
            return [words["small"][rest]]
        tens, ones = words["tens"][rest // 10 - 2], leading[rest % 10]
        return [form.format(tens=tens, ones=ones) for form in words["compounds"]] if ones else [tens]

    def stems(self, text: str) -> set[str]:
        """The starts of the words that carry meaning, so that most inflections of a word compare equal."""
        return {word[:4] for word in words_of(text) if word not in self.function_words and not word.isdigit()}


# For a language with no data, only what needs no words.
OTHER = Language("other", {}, {}, [", ", ". "], [], [], ["{}"], [], [], [], [], [], {}, {}, [])


def words_of(text: str) -> list[str]:
    return regex.findall(r"[\p{L}\p{M}]+|\d+", text.lower())


@functools.cache
def known_languages() -> dict[str, Language]:
    files = {file.name.removesuffix(".json"): file for file in resources.files(__name__).iterdir()}
    return {
        code: Language(code, **json.loads(files[code].read_text(encoding="utf-8")))
        for code in sorted(files)
        if files[code].name.endswith(".json")
    }


def is_common(word: str) -> bool:
    """In any language that has data."""
    return word in _words_of_every_language(light=True)


def is_function_word(word: str) -> bool:
    return word in _words_of_every_language(light=False)


@functools.cache
def _words_of_every_language(light: bool) -> frozenset[str]:
    languages = known_languages().values()
    return frozenset(word for own in languages for word in (own.common if light else own.function_words))


def detect_language(texts: Iterable[str]) -> Language:
    """By the share of words that are a language's function words."""
    words = [word for text in texts for word in words_of(text)]
    counts = {
        language: sum(map(set(language.function_words).__contains__, words)) for language in known_languages().values()
    }
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] > _LEAST_FUNCTION_WORDS * len(words) else OTHER


def language_for(code: object, texts: Iterable[str]) -> Language:
    """By a code such as "de-AT". With none, that of the texts, and English if they do not tell."""
    if code:
        return known_languages().get(str(code).replace("_", "-").partition("-")[0].lower(), OTHER)
    found = detect_language(texts)
    return known_languages()["en"] if found is OTHER else found
