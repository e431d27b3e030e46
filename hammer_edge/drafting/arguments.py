"""Guessing one tool's arguments from the words of a request."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from hammer_edge.drafting.hints import NUMBER, ToolHints, Word, neighbours, read_words
from hammer_edge.schema.structure import branches
from hammer_edge.schema.validation import types_of
from hammer_edge.tools.renaming import name_words

_LIKELY = 0.5


class Guess(NamedTuple):
    """A value for a parameter, the span of the request that suggests it, and roughly how likely it is."""

    chance: float
    key: str
    value: Any
    start: int
    end: int


class Parameter:
    """`key` is the name that the model sees, and `name` the real one."""

    def __init__(self, key: str, name: str, root: dict[str, Any], hints: ToolHints) -> None:
        parts = list(branches(root["properties"][key], root))
        self.key = key
        self.required = key in root.get("required", ())
        self._hints, self._name = hints, name
        self._stems = {word.stem for word in read_words(" ".join(name_words(name)))}
        self._kinds = {kind for part in parts for kind in types_of(part)}
        self._choices: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        for value in (value for part in parts for value in part.get("enum", ()) if isinstance(value, str)):
            if stems := [word.stem for word in read_words(value)]:
                self._choices[stems[0]].append((stems, value))

    def guesses(self, text: str, words: list[Word]) -> Iterator[Guess]:
        yield from self._implied(words)
        if self._choices:
            yield from self._chosen(words)
        elif self._kinds & {"integer", "number"}:
            yield from self._numbers(text, words)
        elif "string" in self._kinds:
            yield from self._spans(text, words)

    def _share(self, counts: dict[str, int], stem: str) -> float:
        """Of the tool's requests that hold a word, the share that `counts` has, a little less for rare words."""
        count = counts.get(stem, 0)
        return count / (max(self._hints.words.get(stem, self._hints.requests), count) + 0.6)

    def _implied(self, words: list[Word]) -> Iterator[Guess]:
        for value, counts in self._hints.implying.get(self._name, {}).items():
            if shares := [(self._share(counts, word.stem), word) for word in words if word.stem in counts]:
                share, word = max(shares)
                yield Guess(0.85 * share, self.key, json.loads(value), word.start, word.start)

    def _chosen(self, words: list[Word]) -> Iterator[Guess]:
        stems = [word.stem for word in words]
        for index, word in enumerate(words):
            for wanted, value in self._choices.get(word.stem, ()):
                if stems[index : index + len(wanted)] == wanted:
                    last = words[index + len(wanted) - 1]
                    yield Guess(0.95 - 0.05 / len(wanted), self.key, value, word.start, last.end)

    def _numbers(self, text: str, words: list[Word]) -> Iterator[Guess]:
        before, after = (counts.get(self._name, {}) for counts in (self._hints.before, self._hints.after))
        for word in words:
            if word.stem == NUMBER and word.end - word.start < 20:
                left, right = neighbours(words, word.start, word.end)
                cue = max(float(right in self._stems), self._share(after, right), self._share(before, left) / 2)
                value = float(text[word.start : word.end])
                yield Guess(0.6 + 0.1 * self.required + 0.25 * cue, self.key, value, word.start, word.end)

    def _spans(self, text: str, words: list[Word]) -> Iterator[Guess]:
        """From each word up to one that has followed such a value before. Unlikely ones still finish a begun value."""
        before, after = (counts.get(self._name, {}) for counts in (self._hints.before, self._hints.after))
        end = 0
        for index in reversed(range(len(words))):
            word = words[index]
            if index + 1 == len(words) or words[index + 1].stem in after:
                end = word.end
            cue = self._share(before, words[index - 1].stem) if index and word.stem != NUMBER else 0
            yield Guess(0.9 * cue**0.5, self.key, text[word.start : end], word.start, end)


def choose_guesses(guesses: list[Guess], required: set[str]) -> list[Guess]:
    """The likeliest value for each parameter, no two from the same words."""
    chosen: dict[str, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.chance):
        is_taken = any(guess.start < other.end and other.start < guess.end for other in chosen.values())
        if guess.key not in chosen and not is_taken and (guess.chance >= _LIKELY or guess.key in required):
            chosen[guess.key] = guess
    return list(chosen.values())
