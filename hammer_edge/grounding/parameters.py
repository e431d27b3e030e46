"""Guessing one tool's arguments from the words of a request."""

import functools
import itertools
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import regex

from hammer_edge.grounding.choices import choices_for
from hammer_edge.grounding.hints import LONGEST_TEXT, ToolHints
from hammer_edge.grounding.taggers import Taggers
from hammer_edge.grounding.words import NUMBER, Stems, Word, neighbours, read_words, stem_of
from hammer_edge.schema.normalization import GROUNDING, LIVE
from hammer_edge.schema.structure import branches
from hammer_edge.schema.validation import first_fault, types_of
from hammer_edge.text.languages import is_common
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool

LIKELY = 0.5
# Only a value that is said in full, and is no small word, has a better chance.
PLAIN = 0.85

_MANY_VALUES = 8
_MANY_PROPER_NAMES = 4
_ENOUGH_EXAMPLES = 3


class Guess(NamedTuple):
    """A value for a parameter, the span of the request that suggests it, and roughly how likely it is."""

    chance: float
    key: str
    value: Any
    start: int
    end: int

    def overlaps(self, other: "Guess | Word") -> bool:
        return self.start < other.end and other.start < self.end


class Parameter:
    """`key` is the name that the model sees, and `name` the real one."""

    def __init__(self, key: str, name: str, root: dict[str, Any], hints: ToolHints) -> None:
        self._root, self._hints, self.name = root, hints, name
        parts = list(branches(root["properties"][key], root))
        kinds = {kind for part in parts for kind in types_of(part)}
        options = [value for part in parts for value in part.get("enum", ())]
        self.key = key
        self.required = key in root.get("required", ())
        self.is_judged = all(part.get(GROUNDING) is not False for part in parts)
        self.defaults = [part["default"] for part in parts if "default" in part]
        self.description = " ".join(part.get("description", "") for part in parts)
        self.stems = Stems.of(*name_words(name))
        self.choices = choices_for(tuple(value for value in options if isinstance(value, str)))
        self.is_closed = bool(options) or kinds - {"null"} == {"boolean"}
        self.is_number = bool(kinds & {"integer", "number"}) or any(type(value) in (int, float) for value in options)
        self.is_text = "string" in kinds and not options
        self.is_formatted = any("format" in part or "pattern" in part for part in parts)
        self.is_named = bool(self.choices.values) and self._lists_names(any(part.get(LIVE) for part in parts))
        self.named_numbers = self._numbers_by_word() if self.is_number else {}
        self._meanings = {stem_of(word): value for word, value in self.named_numbers.items()}

    def _numbers_by_word(self) -> dict[str, float]:
        """From a description such as "0 is silent, and the maximum is 11"."""
        found = {}
        for clause in regex.split(r"[;,.](?!\d)|\band\b", self.description):
            words = [word for word in read_words(clause) if not is_common(word.text)]
            if len(words) == 2 and sum(word.number is None for word in words) == 1:
                named, number = sorted(words, key=lambda word: word.number is not None)
                if named.stem not in self.stems and (value := self._as_value(number)) is not None:
                    found[named.text] = value
        return found

    def _as_value(self, word: Word) -> float | None:
        """None unless the word is a number that the schema allows."""
        if word.number is None:
            return None
        value = int(word.number) if word.number.is_integer() else word.number
        return None if first_fault(value, self._root["properties"][self.key], self._root) else value

    def _lists_names(self, is_live: bool) -> bool:
        """Whether people say the value itself, as with a room, rather than imply it, as with a direction."""
        said = sum(self._hints.before.get(self.name, {}).values())
        if self.name in self._hints.implying or said >= _ENOUGH_EXAMPLES:
            return self.name not in self._hints.implying and len(self.choices.values) > 2
        proper = sum(not value.islower() for value in self.choices.values)
        return is_live or len(self.choices.values) >= _MANY_VALUES or proper >= _MANY_PROPER_NAMES

    def implied(self, words: Sequence[Word]) -> Iterator[Guess]:
        """Values that the description ties to one of these words, or that examples gave without saying them."""
        for word in words if self._meanings else ():
            if word.stem in self._meanings:
                yield Guess(0.65, self.key, self._meanings[word.stem], word.start, word.end)
        for value, counts in self._hints.implying.get(self.name, {}).items():
            if shares := [(self._share(counts, word.stem), word) for word in words if word.stem in counts]:
                share, word = max(shares)
                yield Guess(0.85 * share, self.key, json.loads(value), word.start, word.start)

    def numbers(self, words: Sequence[Word]) -> Iterator[Guess]:
        before, after = (counts.get(self.name, {}) for counts in (self._hints.before, self._hints.after))
        for word in words if self.is_number else ():
            if (value := self._as_value(word)) is not None:
                left, right = neighbours(words, word.start, word.end)
                cue = max(float(right in self.stems), self._share(after, right), self._share(before, left) / 2)
                yield Guess(0.6 + 0.1 * self.required + 0.25 * cue, self.key, value, word.start, word.end)

    def spans(self, text: str, words: Sequence[Word]) -> Iterator[Guess]:
        """From each word up to one that has followed such a value before. Unlikely ones still finish a begun value."""
        before, after = (counts.get(self.name, {}) for counts in (self._hints.before, self._hints.after))
        end = 0
        for index in reversed(range(len(words))) if self.is_text else ():
            word = words[index]
            if index + 1 == len(words) or words[index + 1].stem in after:
                end = word.end
            cue = self._share(before, words[index - 1].stem) if index and word.stem != NUMBER else 0
            yield Guess(0.9 * cue**0.5, self.key, text[word.start : end], word.start, end)

    def known_texts(self, text: str, words: Sequence[Word]) -> Iterator[Guess]:
        """Words that examples gave as this parameter's value."""
        counts = self._hints.texts.get(self.name, {}) if self.is_text else {}
        for start, size in itertools.product(range(len(words) if counts else 0), range(1, LONGEST_TEXT + 1)):
            run = words[start : start + size]
            if (key := " ".join(word.stem for word in run)) in counts and key != NUMBER:
                holders = min(self._hints.words.get(word.stem, 0) for word in run)
                uses = sum(own.get(key, 0) for own in self._hints.texts.values())
                chance = counts[key] / (max(uses, holders if size == 1 else 0) + 0.5)
                yield Guess(0.95 * chance**0.5, self.key, text[run[0].start : run[-1].end], run[0].start, run[-1].end)

    def _share(self, counts: dict[str, int], stem: str) -> float:
        """Of the tool's requests that hold a word, the share that `counts` has, a little less for rare words."""
        count = counts.get(stem, 0)
        return count / (max(self._hints.words.get(stem, self._hints.requests), count) + 0.6)


class ToolWords:
    """One tool, as its real definition words it and under the keys that the model sees."""

    def __init__(self, real: Tool, shown: Tool, hints: ToolHints, taggers: Taggers) -> None:
        pairs = zip(shown.parameters["properties"], real.parameters["properties"], strict=True)
        self.parameters = {key: Parameter(key, name, shown.parameters, hints) for key, name in pairs}
        self._texts = {own.name: key for key, own in self.parameters.items() if own.is_text and own.is_judged}
        self.tagger = functools.cache(functools.partial(taggers.get, real.name, self._texts))
        names = [word for name in (real.name, *real.parameters["properties"]) for word in name_words(name)]
        self.titles = (" ".join(name_words(real.name)), real.description)
        self.own_name = Stems.of(*name_words(real.name))
        self.naming = Stems.of(*names)
        self.stating = Stems.of(*names, real.description)
        self.describing = Stems.of(*names, real.description, *(own.description for own in self.parameters.values()))

    def guesses(self, text: str, words: Sequence[Word]) -> list[Guess]:
        found: list[Guess] = []
        for parameter in self.parameters.values():
            mentions = parameter.choices.mentions(words, self.describing) if parameter.choices.values else ()
            found += [Guess(said.chance, parameter.key, said.value, said.start, said.end) for said in mentions]
            found += [guess for guess in parameter.numbers(words) if not self._is_anothers(guess, words)]
            found += [*parameter.implied(words), *parameter.spans(text, words), *parameter.known_texts(text, words)]
        return found

    @property
    def trust(self) -> float:
        return tagger.trust if (tagger := self.tagger()) else 0.0

    def tagged(self, text: str) -> dict[str, list[Guess]]:
        """For each key that the examples have taught, every span that may be its value."""
        if (tagger := self.tagger()) is None or (spans := tagger.spans(text)) is None:
            return {}
        found: dict[str, list[Guess]] = {self._texts[name]: [] for name in tagger.keys}
        for chance, name, start, end in spans:
            found[self._texts[name]].append(Guess(chance, self._texts[name], text[start:end], start, end))
        return found

    def _is_anothers(self, number: Guess, words: Sequence[Word]) -> bool:
        """In "30 seconds", the number is not for `hours` if there is a `seconds`."""
        unit = neighbours(words, number.start, number.end)[1]
        owners = [key for key, parameter in self.parameters.items() if parameter.is_number and unit in parameter.stems]
        return bool(owners) and number.key not in owners


def choose_guesses(guesses: Sequence[Guess], required: set[str]) -> list[Guess]:
    """The likeliest value for each parameter, no two from the same words."""
    chosen: dict[str, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.chance):
        is_taken = any(map(guess.overlaps, chosen.values()))
        if guess.key not in chosen and not is_taken and (guess.chance >= LIKELY or guess.key in required):
            chosen[guess.key] = guess
    return list(chosen.values())
