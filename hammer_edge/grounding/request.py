"""A request, analysed once: its words, amounts and clauses, and the other text that may support its arguments."""

import functools
import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import regex

from hammer_edge.calls import Call
from hammer_edge.dialects.messages import Turn
from hammer_edge.text.languages import Language, detect_language
from hammer_edge.text.quantities import read_quantities
from hammer_edge.text.words import Word, find_phrases, read_words

# Some of a request's words, by their indexes.
Words = frozenset[int]

# Only this much is searched for values, which takes time for every parameter. A longer request is left to the model.
_LONGEST_TEXT = 2000
_TIMESTAMP = regex.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+Z-]*)?|\d\d:\d\d(?::\d\d)?")
_PAUSE = regex.compile(r"[,;.!?:]\s|\n")


class Request:
    """`background` is the text of its history and context, and `last_tools` are the tools called most recently.

    `served` are the calls that this request has had already, under their real names. Where its words do not tell
    its language, that is the `usual_language`.
    """

    def __init__(
        self,
        text: str,
        background: str = "",
        last_tools: Sequence[str] = (),
        served: Sequence[Call] = (),
        usual_language: Language | None = None,
    ) -> None:
        self.text, self.is_whole = _encodable(text[:_LONGEST_TEXT]), len(text) <= _LONGEST_TEXT
        self.background, self.last_tools, self.served = _encodable(background), last_tools, served
        self.lower = "".join(letter.lower()[0] for letter in self.text)  # As long as the text, even with "İ".
        self.language = detect_language([self.text], usual_language)
        self.words = read_words(self.text, self.language)
        self.quantities = read_quantities(self.text, self.language)
        self.content = frozenset(
            index for index, word in enumerate(self.words) if not word.is_common and word.text[-1].isalnum()
        )
        self.corrections = find_phrases(self.words, self.language.corrections)
        self.exceptions = find_phrases(self.words, self.language.exceptions)
        marked = {index for phrase in (*self.corrections, *self.exceptions) for index in phrase}
        self.negations = [own for own in find_phrases(self.words, self.language.negations) if own.start not in marked]
        self.everything = find_phrases(self.words, self.language.everything)
        self.content -= marked.union(*self.negations, *self.everything)

    def between(self, start: int, end: int) -> Words:
        """The words that lie at least partly between two places in the text."""
        return frozenset(index for index, word in enumerate(self.words) if word.start < end and start < word.end)

    def text_of(self, words: Iterable[int]) -> str:
        """From the first of these words to the last."""
        ordered = sorted(words)
        return self.text[self.words[ordered[0]].start : self.words[ordered[-1]].end] if ordered else ""

    def gap_before(self, index: int) -> str:
        """The spaces and marks between a word and the one before it."""
        return self.text[self.words[index - 1].end if index else 0 : self.words[index].start]

    def word_before(self, index: int) -> str:
        """The nearest one that is no article, or "" if there is none."""
        articles = self.language.definite | self.language.ones
        return next((word.text for word in reversed(self.words[:index]) if word.text not in articles), "")

    @functools.cached_property
    def clauses(self) -> list[range]:
        """The runs of words between pauses and words such as "and"."""
        starts = [
            index
            for index, word in enumerate(self.words)
            if not index or word.text in self.language.joints or _PAUSE.search(self.gap_before(index))
        ]
        return [range(start, end) for start, end in itertools.pairwise([*starts, len(self.words)])]

    @functools.cached_property
    def capitalised(self) -> Words:
        """The words that have a capital though they start no sentence, as names do."""
        written = [self.text[word.start : word.end] for word in self.words]
        return frozenset(
            index
            for index, own in enumerate(written)
            if index in self.content or (len(own) > 1 and own.isupper() and not self.text.isupper())  # As "OR" or "US".
            if index and own[0].isupper() and not set(self.gap_before(index)) & set(".!?\n")
        )

    @functools.cached_property
    def ruled_out(self) -> Words:
        """What follows "not" or "except", to the end of its clause."""
        markers = (*self.negations, *self.exceptions)
        return frozenset(
            index
            for clause, marker in itertools.product(self.clauses, markers)
            for index in (range(marker.stop, clause.stop) if marker[-1] in clause else ())
        )

    @functools.cached_property
    def recalled(self) -> list[Word]:
        """The last words of the background. The digits of a clock reading are no support for a number."""
        return read_words(_TIMESTAMP.sub(" ", self.background[-2 * _LONGEST_TEXT :]), self.language)


def read_request(
    query: str, turns: Sequence[Turn], context: Mapping[str, Any] | None, usual_language: Language | None = None
) -> Request:
    """`turns` end with the query's own, unless the query is empty: the last user's turn is then the request."""
    last = max((index for index, turn in enumerate(turns) if turn.role == "user"), default=len(turns))
    text, others = (query.strip() or turns[last].text) if last < len(turns) else "", [*turns[:last], *turns[last + 1 :]]
    if context and not query.strip():
        turns = turns[:-1]  # The last holds only the context.
        text = next((turn.text for turn in reversed(others) if turn.role == "user"), "")
    values = [*(call.arguments for turn in others for call in turn.calls), dict(context or {})]
    background = [*(turn.text for turn in others), *map(str, leaves(values))]
    last_calls = next((turn.calls for turn in reversed(others) if turn.calls), ())
    since = itertools.takewhile(lambda turn: turn.role != "user", reversed(turns))
    served = [call for turn in since for call in turn.calls]
    return Request(text, "\n".join(background), [call.name for call in last_calls], served, usual_language)


def leaves(value: Any) -> list[Any]:
    """The plain values inside lists and objects, at any depth."""
    found, waiting = [], [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict | list):
            waiting += reversed(part.values() if isinstance(part, dict) else part)
        else:
            found.append(part)
    return found


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
