"""Reading words in terms of one home's names, though they are inflected, run together, split or misheard."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hammer_edge.home_assistant.vocabulary import Vocabulary
from hammer_edge.text.names import Names
from hammer_edge.text.tokens import split_identifier
from hammer_edge.text.words import SAME_SOUND, Word, find_phrases, read_words, similarity

_SHORTEST_PART = 3
_LONGEST_LINK = 2  # Letters between the parts of a compound, as in "Küche-n-licht".
_LONGEST_COMPOUND = 40
# One wrong letter in a word of five gives this similarity.
_LEAST_SIMILARITY = 0.6


class Term(NamedTuple):
    """One word. `key` is the same for all its forms. With `is_guess`, what was said is only like it."""

    key: str
    text: str
    kind: str | None = None
    is_plural: bool = False
    is_optional: bool = False
    is_guess: bool = False


@dataclass(frozen=True)
class Phrase:
    """What some words say of the things that they name."""

    terms: tuple[Term, ...]
    says_all: bool = False
    says_here: bool = False
    says_everywhere: bool = False

    @functools.cached_property
    def needed(self) -> tuple[Term, ...]:
        """The terms that a thing must account for, if it is meant."""
        return tuple(term for term in self.terms if not term.is_optional)

    @functools.cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(term.key for term in self.terms)

    @functools.cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(term.kind for term in self.needed if term.kind)


class Lexicon:
    """`places` and `things` are all the names in a home."""

    def __init__(self, places: Iterable[str], things: Iterable[str], vocabulary: Vocabulary) -> None:
        self._vocabulary, self._language = vocabulary, vocabulary.language
        place_words = {word.text: word for name in places for word in self._words(name)}
        names = [self._words(name) for name in dict.fromkeys(things)]
        known = place_words | {word.text: word for name in names for word in name}
        self._known = {text: word.stem for text, word in known.items() if word.number is None}
        self._known |= {text: self._language.stem(text) for text in vocabulary.kinds if " " not in text}
        self._stems = set(self._known.values())
        self._place_stems = {word.stem for word in place_words.values()}
        # The parts of "Wi-Fi" are too short to be told by their sound, so they are also looked for together.
        pairs = [
            f"{left.text} {right.text}"
            for name in names
            for left, right in itertools.pairwise(name)
            if (left.text + right.text).isalpha() and min(len(left.text), len(right.text)) < _SHORTEST_PART
        ]
        self._similar = Names({text: [text] for text in (*self._known, *pairs)}, self._language)

    def name(self, text: str) -> tuple[Term, ...]:
        """One of the home's own names."""
        return tuple(self._terms(self._words(text), may_guess=False))

    def phrase(self, text: str) -> Phrase:
        words, lists = self._words(text), self._vocabulary.lists
        here, everywhere = (find_phrases(words, lists[key]) for key in ("here", "everywhere"))
        everything = find_phrases(words, self._language.everything | lists["all"])
        marks = {index for found in (*here, *everywhere, *everything) for index in found}
        # "house" means everywhere, except in the "pool house".
        is_in_name = {
            index
            for found in everywhere
            for index in found
            if index and words[index].stem in self._stems and words[index - 1].stem in self._place_stems
            if words[index - 1].text not in self._vocabulary.optional and index - 1 not in marks
        }
        terms = self._terms(words, may_guess=True, optional=marks - is_in_name)
        return Phrase(tuple(terms), bool(everything), bool(here), bool(everywhere) and not is_in_name)

    def knows(self, term: Term) -> bool:
        return bool(term.kind) or term.key in self._stems or term.key.startswith("#")

    def _words(self, text: str) -> list[Word]:
        words, usual = read_words(split_identifier(text), self._language), self._vocabulary.usual_words
        return [
            word._replace(text=same, stem=self._language.stem(same)) if (same := usual.get(word.text)) else word
            for word in words
        ]

    def _terms(self, words: Sequence[Word], may_guess: bool, optional: Iterable[int] = ()) -> Iterator[Term]:
        kinds, optional = self._vocabulary.kinds, set(optional)
        kind_at = {
            index: kinds[" ".join(words[own].text for own in found)]
            for found in find_phrases(words, kinds)
            for index in found
        }
        index = 0
        while index < len(words):
            word = words[index]
            joined = "".join(own.text for own in words[index : index + 2])
            number = self._language.ordinals.get(word.text) if word.number is None else word.number
            if number is not None and number >= 0:
                yield Term(f"#{number:g}", word.text)
            elif joined != word.text and joined in self._known and index + 1 not in optional:
                yield from self._word(joined)
                index += 1
            elif index in kind_at:
                yield Term(
                    word.stem, word.text, *kind_at[index], is_optional=word.text in self._language.function_words
                )
            elif index in optional or word.text in self._vocabulary.optional:
                yield Term(word.stem, word.text, is_optional=True)
            elif may_guess and word.stem not in self._stems and not self._parts(word.text, self._stems):
                terms, count = self._misheard(words[index : index + 3])
                yield from terms
                index += count - 1
            else:
                yield from self._word(word.text)
            index += 1

    def _word(self, text: str) -> list[Term]:
        """A name is split only where it ends in a kind or begins with a room, so that "bedroom" stays whole."""
        stem, kinds = self._language.stem(text), self._vocabulary.kinds
        if text in kinds:
            return [Term(stem, text, *kinds[text])]
        parts = () if stem in self._place_stems else self._parts(text, self._stems)
        if parts and (
            stem not in self._stems or parts[1] in kinds or self._language.stem(parts[0]) in self._place_stems
        ):
            return [term for part in parts for term in self._word(part)]
        return [Term(stem, text)]

    def _parts(self, text: str, stems: set[str]) -> tuple[str, ...]:
        stem = self._language.stem
        for cut in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1) if len(text) <= _LONGEST_COMPOUND else ():
            if text[cut:] in self._known or (self._language.stemmer and stem(text[cut:]) in stems):
                for end in range(cut, max(cut - _LONGEST_LINK, _SHORTEST_PART) - 1, -1):
                    if text[:end] in self._known or (self._language.stemmer and stem(text[:end]) in stems):
                        return text[:end], text[cut:]
        return ()

    def _misheard(self, words: Sequence[Word]) -> tuple[list[Term], int]:
        """The terms for the first few of these words, and how many words they take."""
        for mention in self._similar.find(words):
            said = [word.text for word in words if word.end <= mention.end]
            likeness = similarity(" ".join(said), str(mention.value))
            if mention.start == words[0].start and likeness >= _LEAST_SIMILARITY:
                terms = [term for text in str(mention.value).split() for term in self._word(text)]
                return [term._replace(is_guess=likeness < SAME_SOUND) for term in terms], len(said)
        return [Term(words[0].stem, words[0].text)], 1
