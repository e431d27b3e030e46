"""Text as words that can be compared whatever their case, accents or inflection."""

import functools
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

from hammer_edge.text.languages import known_languages

EDGE = "|"
NUMBER = "#"

# Scripts that put no spaces between words are read a character at a time.
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]"
_WORD = regex.compile(
    rf"(?V1)(?P<grouped>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?(?!\d))|(?P<number>(?<![\w.])-?\d+(?:\.\d+|,\d\d?(?![\d,]))?|\d+)"
    rf"|{UNSPACED}|[[\p{{L}}\p{{M}}]--{UNSPACED}]+|[%°]"
)
_LONGEST_NUMBER = 30
_LONGEST_SPELLING = 5
_SHARED_START = 4
_ALIKE = 0.7


class Word(NamedTuple):
    """`stem` is the same for most inflections of a word, and for all numbers."""

    stem: str
    start: int
    end: int
    text: str
    number: float | None = None


def read_words(text: str) -> list[Word]:
    """A number in words, in any language that has data, is one word."""
    matches, words, index = list(_WORD.finditer(text)), [], 0
    while index < len(matches):
        match, count, number = matches[index], 1, None
        lower = match[0].lower()
        if match.lastgroup and len(lower) < _LONGEST_NUMBER:
            number = float(lower.replace(",", "" if match["grouped"] else "."))
        elif (lower,) in _spelled_numbers():
            following = tuple(later[0].lower() for later in matches[index : index + _LONGEST_SPELLING])
            count = max(size for size in range(1, len(following) + 1) if following[:size] in _spelled_numbers())
            number = _spelled_numbers()[following[:count]]
        index += count
        words.append(
            Word(stem_of(lower) if number is None else NUMBER, match.start(), matches[index - 1].end(), lower, number)
        )
    return words


def stem_of(word: str) -> str:
    if not word.isascii():
        word = regex.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", word.casefold()))
    return (word.removesuffix("s") if len(word) > 3 else word)[:6]


def family(stem: str) -> str:
    """Stems that are alike have the same family."""
    return stem[:_SHARED_START]


def likeness(left: str, right: str) -> float:
    """1 for the same stem, less where one only ends differently, and otherwise 0."""
    if left == right:
        return 1.0
    shared = max(_SHARED_START, min(len(left), len(right)) - 1)
    return _ALIKE * (left[:shared] == right[:shared])


def same_word(left: Word, right: Word) -> bool:
    return left.number == right.number and likeness(left.stem, right.stem) > 0


def neighbours(words: Sequence[Word], start: int, end: int) -> tuple[str, str]:
    """The stems before and after a span of the text."""
    before = next((word.stem for word in reversed(words) if word.end <= start), EDGE)
    return before, next((word.stem for word in words if word.start >= end), EDGE)


class Stems:
    """A set of stems that also holds whatever is like one of them."""

    def __init__(self, stems: Iterable[str]) -> None:
        self._families: dict[str, set[str]] = {}
        for stem in stems:
            self._families.setdefault(family(stem), set()).add(stem)

    @classmethod
    def of(cls, *texts: str) -> "Stems":
        return cls(word.stem for text in texts for word in read_words(text) if word.number is None)

    def like(self, stem: str) -> list[tuple[str, float]]:
        pairs = ((own, likeness(stem, own)) for own in self._families.get(family(stem), ()))
        return [pair for pair in pairs if pair[1]]

    def __contains__(self, stem: str) -> bool:
        return bool(self.like(stem))


@functools.cache
def _spelled_numbers() -> dict[tuple[str, ...], float]:
    return {
        tuple(spelling.replace("-", " ").split()): float(number)
        for language in (known_languages()["en"], known_languages()["de"])
        for number in range(1000)
        for spelling in language.spellings(number)
    }
