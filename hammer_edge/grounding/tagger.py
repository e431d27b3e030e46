"""Learning from one tool's examples which words of a request are which argument.

A small model finds the tool, but deals out free text badly, and its prompt has room for only a few examples. This is a
linear-chain conditional random field, which learns from hundreds in a moment and says how sure it is.
"""

import functools
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from hammer_edge.text.languages import detect_language
from hammer_edge.text.tokens import UNSPACED, fold
from hammer_edge.tools.examples import Example

Floats = NDArray[np.float64]

_TOKEN = regex.compile(rf"(?V1){UNSPACED}|[\w--{UNSPACED}]+|\S")
# These keep training under a second: words and marks in a request, keys, and examples of one tool.
_LONGEST, _MOST_KEYS, _MOST_EXAMPLES = 48, 24, 600
_FEWEST_EXAMPLES = 8  # With fewer, hardly a word is seen twice.
_MOSTLY = 0.9  # A key counts as copied from the request though a few labels reword it.
_ROUNDS, _RATE, _DECAY = 50, 0.25, 0.6  # Of gradient descent.
_HALF_TRUSTED = 40  # Examples. It only shapes `trust`, whose weight is fitted.
_OUTSIDE = 0
LEAST_CHANCE = 0.01


class Span(NamedTuple):
    chance: float
    key: str
    start: int
    end: int


class Tagger:
    """`examples` are requests, each with the arguments that it says word for word.

    A word's label is 0 outside any value, odd at the start of a key's value, and the next number in the rest of it.
    """

    def __init__(self, examples: Sequence[tuple[str, Mapping[str, str]]]) -> None:
        counts = Counter(key for _, values in examples for key in values)
        self.keys = [key for key, _ in counts.most_common(_MOST_KEYS)]
        self._features, self._common = {"": 0}, detect_language(text for text, _ in examples[:_LONGEST]).common
        size = 1 + 2 * len(self.keys)
        # The last row is for the start of a request. A value can only go on where it has begun.
        self._allowed = np.ones((size + 1, size))
        for inside in range(2, size, 2):
            self._allowed[:, inside] = 0
            self._allowed[inside - 1 : inside + 1, inside] = 1
        labelled = [
            (tokens, labels)
            for text, values in examples
            if 0 < len(tokens := list(_TOKEN.finditer(text))) <= _LONGEST
            and (labels := self._labels(tokens, values)) is not None
        ]
        self.examples = len(labelled)
        self.trust = self.examples / (self.examples + _HALF_TRUSTED)
        self._known = Counter(entry for tokens, labels in labelled for entry in _values_in(tokens, labels))
        self._holders: dict[tuple[str, ...], list[int]] = {}
        for words, label in self._known:
            self._holders.setdefault(words, []).append(label)
        self._weights, self._moves = np.zeros((1, size)), np.zeros((size + 1, size))
        if labelled:
            self._learn(sorted(labelled, key=lambda pair: -len(pair[0])))

    def spans(self, text: str) -> list[Span] | None:
        """Each stretch of the text that may be a key's value. None if the text is too long to tell."""
        tokens = list(_TOKEN.finditer(text))
        if not 0 < len(tokens) <= 2 * _LONGEST:
            return None
        rows = [[self._features.get(name, 0) for name in names] for names in self._describe(tokens, Counter())]
        odds = _odds(np.array([self._weights[row].sum(0) for row in rows]))
        moves = np.exp(self._moves) * self._allowed
        forward, backward, scaled = _forward_backward(odds, moves, [1] * len(tokens))
        found = []
        for first, label in np.argwhere(forward * backward >= LEAST_CHANCE).tolist():
            mass, now, inside = forward[first, label], label, label + 1
            for last in range(first, len(tokens)) if label % 2 else ():
                is_end = last + 1 == len(tokens)
                going_on = 0.0 if is_end else moves[now, inside] * scaled[last + 1, inside]
                chance = mass * (backward[last, now] - (0.0 if is_end else going_on * backward[last + 1, inside]))
                if chance >= LEAST_CHANCE:
                    found.append(Span(float(chance), self.keys[label // 2], tokens[first].start(), tokens[last].end()))
                mass, now = mass * going_on, inside
        return found

    def _labels(self, tokens: list[regex.Match[str]], values: Mapping[str, str]) -> list[int] | None:
        words, labels = [token[0].lower() for token in tokens], [_OUTSIDE] * len(tokens)
        for key in sorted(values.keys() & self.keys, key=lambda key: (-len(values[key]), key)):
            wanted = _TOKEN.findall(values[key].lower())
            places = (slice(start, start + len(wanted)) for start in range(len(words)))
            place = next((own for own in places if words[own] == wanted and not any(labels[own])), None)
            if place is None or not wanted:
                return None
            begin = 1 + 2 * self.keys.index(key)
            labels[place] = [begin] + [begin + 1] * (len(wanted) - 1)
        return labels

    def _describe(self, tokens: list[regex.Match[str]], own: Counter[tuple[tuple[str, ...], int]]) -> list[list[str]]:
        """Each word's features. An example's `own` values do not count as known, or nothing else would be learnt."""
        words = [token[0].lower() for token in tokens]
        near, shapes = (
            ["", "", *words, "", ""],
            ["", *(_shape(token[0], fold(token[0]) in self._common) for token in tokens), ""],
        )
        described, cue = [], ""
        for index, word in enumerate(words):
            far_before, before, _, after, far_after = near[index : index + 5]
            last, shape, following = shapes[index : index + 3]
            is_joined = index > 0 and tokens[index - 1].end() == tokens[index].start()
            parts = (
                *(word, fold(word)[:4], word[-3:], before, after, far_before, far_after, cue, is_joined),
                *((before, word), (word, after), (far_before, before), (cue, shape), (before, shape), (shape, after)),
                *((shape, min(len(word), 5)), (last, shape), (shape, following), min(len(words) - index, 4)),
            )
            described.append([f"{kind} {part}" for kind, part in enumerate(parts)])
            cue = word if fold(word) in self._common else cue
        for start in range(len(words)):
            for end in range(start + 1, min(len(words), start + 6) + 1):
                run = tuple(words[start:end])
                for label in self._holders.get(run, ()):
                    for index in range(start, end) if self._known[run, label] > own[run, label] else ():
                        described[index].append(f"known {label} {index == start} {len(run) > 1}")
        return described

    def _learn(self, labelled: list[tuple[list[regex.Match[str]], list[int]]]) -> None:
        """Rows are words: all the first ones, then all the second. The longest requests come first."""
        described = [self._describe(tokens, Counter(_values_in(tokens, labels))) for tokens, labels in labelled]
        places = [
            (own, at) for at in range(len(described[0])) for own, words in enumerate(described) if at < len(words)
        ]
        heights = list(Counter(at for _, at in places).values())
        rows = [
            [self._features.setdefault(name, len(self._features)) for name in described[own][at]] for own, at in places
        ]
        features = np.concatenate(rows)
        owners = np.repeat(np.arange(len(rows)), list(map(len, rows)))
        truth = np.array([labelled[own][1][at] for own, at in places])
        size = self._allowed.shape[1]
        true_moves = np.zeros_like(self._moves)
        for own, at in places:
            labels = labelled[own][1]
            true_moves[labels[at - 1] if at else size, labels[at]] += 1
        earlier = np.arange(heights[0], len(rows)) - np.repeat(heights[:-1], heights[1:]).astype(int)

        self._weights = np.zeros((len(self._features), size))
        steps = _Steps(self._weights), _Steps(self._moves)
        for _ in range(_ROUNDS):
            moves = np.exp(self._moves) * self._allowed
            odds = _odds(_summed(self._weights, features, owners, len(rows)))
            forward, backward, scaled = _forward_backward(odds, moves, heights)
            errors = forward * backward
            # einsum, as a matrix product would wake a second pool of threads beside the model's.
            expected = moves[:-1] * np.einsum("ia,ib->ab", forward[earlier], (scaled * backward)[heights[0] :])
            steps[1].take(np.vstack([expected, errors[: heights[0]].sum(0)]) - true_moves)
            errors[np.arange(len(rows)), truth] -= 1
            steps[0].take(_summed(errors, owners, features, len(self._features)))


def train_tagger(examples: Sequence[Example], tool: str, text_keys: Collection[str]) -> Tagger | None:
    """Only on keys whose values are copied from the request: others are reworded, and no span is right."""
    usable = (own for own in examples if len(own.calls) == 1 and own.calls[0].name == tool and not own.lacks_arguments)
    cases, copied = [(own.query, own.calls[0].arguments) for own in usable], []
    for key in text_keys:
        given = [(arguments[key], query) for query, arguments in cases if key in arguments]
        said = sum(isinstance(value, str) and value.lower() in query.lower() for value, query in given)
        copied += [key] * (said >= max(1, _MOSTLY * len(given)))
    if not copied or len(cases) < _FEWEST_EXAMPLES:
        return None
    spread = cases[:: -(-len(cases) // _MOST_EXAMPLES)]
    return Tagger(
        [(query, {key: own[key] for key in copied if isinstance(own.get(key), str)}) for query, own in spread]
    )


class _Steps:
    """Gradient descent with momentum, and a step size for each row that suits how often its feature occurs."""

    def __init__(self, weights: Floats) -> None:
        self._weights, self._speed, self._squares = weights, np.zeros_like(weights), np.ones((len(weights), 1))

    def take(self, gradient: Floats) -> None:
        gradient += _DECAY * self._weights
        self._squares += (gradient**2).sum(1, keepdims=True)
        self._speed = 0.8 * self._speed + _RATE * gradient / np.sqrt(self._squares)
        self._weights -= self._speed


def _summed(table: Floats, rows: NDArray[np.int64], into: NDArray[np.int64], count: int) -> Floats:
    return np.stack([np.bincount(into, column[rows], count) for column in table.T.copy()], axis=1)


def _odds(scores: Floats) -> Floats:
    odds: Floats = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -50))
    return odds


def _forward_backward(odds: Floats, moves: Floats, heights: Sequence[int]) -> tuple[Floats, Floats, Floats]:
    """The two passes, whose product is each label's chance, and the `odds` on their scale.

    `heights` says how many requests have a first word, a second word, and so on.
    """
    forward, backward, scaled = np.empty_like(odds), np.ones_like(odds), np.empty_like(odds)
    starts = np.cumsum([0, *heights]).tolist()
    for at, height in enumerate(heights):
        now, before = slice(starts[at], starts[at + 1]), slice(starts[at - 1], starts[at - 1] + height)
        mass = odds[now] * (np.einsum("ia,ab->ib", forward[before], moves[:-1]) if at else moves[-1])
        total = mass.sum(1, keepdims=True)
        forward[now], scaled[now] = mass / total, odds[now] / total
    for at in reversed(range(1, len(heights))):
        now, before = slice(starts[at], starts[at + 1]), slice(starts[at - 1], starts[at - 1] + heights[at])
        backward[before] = np.einsum("ib,ab->ia", scaled[now] * backward[now], moves[:-1])
    return forward, backward, scaled


def _values_in(tokens: list[regex.Match[str]], labels: list[int]) -> Iterator[tuple[tuple[str, ...], int]]:
    for begin in (label for label in labels if label % 2):
        words = (token[0].lower() for token, label in zip(tokens, labels, strict=True) if label in (begin, begin + 1))
        yield tuple(words), begin


@functools.lru_cache(maxsize=4096)
def _shape(word: str, is_common: bool) -> str:
    if word[0].isdigit():
        return "0" if word.isdigit() else "0a"
    if not word[0].isalpha():
        return "."
    return "AA" if word.isupper() else "Aa" if word[0].isupper() else "the" if is_common else "aa"
