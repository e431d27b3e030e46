"""The words that an app's users are likely to say, which Whisper may never have met."""

import bisect
from collections.abc import Hashable, Iterable, Sequence

import regex

from hammer_edge.schema.normalization import ALIASES
from hammer_edge.schema.structure import walk
from hammer_edge.text.languages import Language, detect_language, language_for
from hammer_edge.text.names import Names
from hammer_edge.text.tokens import split_identifier
from hammer_edge.text.words import read_words
from hammer_edge.tools.tool import Tool

_LONGEST_NAME, _LONGEST_SENTENCE = 60, 120
_SENTENCE_END = regex.compile(r"[.!?](?:\s|$)|\n")
_LETTERS = regex.compile(r"\p{L}+")


class ExpectedWords:
    """`names` are enum values and aliases. The tools add the words of their own names and of their descriptions."""

    def __init__(
        self, names: Iterable[str] = (), tool_names: Iterable[str] = (), descriptions: Iterable[str] = ()
    ) -> None:
        self.names = _as_words(names)
        firsts = (_SENTENCE_END.split(text.strip(), maxsplit=1)[0] for text in descriptions)
        self.sentences = [text for text in dict.fromkeys(firsts) if 0 < len(text) <= _LONGEST_SENTENCE]
        described = language_for(None, self.sentences)
        self.language_of_sentences = described.code
        self.languages = {described.code, detect_language(self.names, described).code}
        telling = set(_LETTERS.findall(" ".join(self.sentences).lower())) - described.function_words
        self._words = sorted(telling.union(_LETTERS.findall(" ".join([*self.names, *_as_words(tool_names)]).lower())))
        spellings: dict[Hashable, Iterable[str]] = {name: [name] for name in self.names}
        self._index = Names(spellings)

    def begins_word(self, letters: str) -> bool:
        return self._next_word(letters).startswith(letters)

    def is_word(self, letters: str) -> bool:
        return self._next_word(letters) == letters

    def misheard_in(self, text: str, language: Language) -> list[str]:
        """The names that a text comes near to, by sound or by spelling, but does not hold. The nearest is first."""
        mentions = self._index.find(read_words(text, language))
        exact = [mention for mention in mentions if mention.score == 1]
        return [
            str(mention.value)
            for mention in mentions
            if not any(other.start <= mention.start and mention.end <= other.end for other in exact)
        ]

    def _next_word(self, letters: str) -> str:
        index = bisect.bisect_left(self._words, letters)
        return self._words[index] if index < len(self._words) else ""


def names_in(tools: Sequence[Tool]) -> list[str]:
    found = []
    for schema in (part for tool in tools for part in walk(tool.parameters)):
        found += [value for value in schema.get("enum", ()) if isinstance(value, str)]
        found += [alias for aliases in schema.get(ALIASES, {}).values() for alias in aliases]
    return found


def _as_words(texts: Iterable[str]) -> list[str]:
    spoken = (" ".join(split_identifier(text).replace("_", " ").split()) for text in dict.fromkeys(texts))
    return [text for text in dict.fromkeys(spoken) if len(text) <= _LONGEST_NAME and _LETTERS.search(text)]
