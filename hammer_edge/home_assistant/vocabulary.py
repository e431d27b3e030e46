"""The words of one language for things in a home, and the sentences that are said about them."""

import functools
from collections.abc import Sequence
from importlib import resources
from typing import Any, NamedTuple

import yaml

from hammer_edge.text.languages import Language
from hammer_edge.text.tokens import words_of
from hammer_edge.text.words import Word, find_phrases


class KindWord(NamedTuple):
    kind: str
    is_plural: bool


class Vocabulary:
    """A language with no file in languages/ gets the English one. English words for kinds are known in all."""

    def __init__(self, language: Language) -> None:
        english, own = _read("en"), _read(language.code)
        self.language = language
        self.kinds: dict[str, KindWord] = {}
        for data in (english, own):
            for kind, text in data["kinds"].items():
                singular, _, plural = text.partition("|")
                self.kinds |= dict.fromkeys(_entries(plural), KindWord(kind, True))
                self.kinds |= dict.fromkeys(_entries(singular), KindWord(kind, False))
        self.same_rooms = [text.split(", ") for text in own["same_rooms"]]
        groups = map(_entries, own.get("same_words", ()))
        self.usual_words = {word: usual for usual, *others in groups for word in others}
        self.lists = {key: frozenset(_entries(text)) for key, text in own["words"].items()}
        self.optional = (language.function_words - language.negations) | self.lists["optional"]
        self._own, self._sentences = own, own["sentences"]

    def holds(self, key: str, words: Sequence[Word]) -> bool:
        return bool(find_phrases(words, self.lists[key]))

    def has_sentence(self, key: str) -> bool:
        return key in self._sentences

    def say(self, key: str, **fields: Any) -> str:
        text = " ".join(self._sentences[key].format_map(fields).split())
        return text[:1].upper() + text[1:]

    def state(self, state: str) -> str:
        return str(self._own["states"].get(state) or state.replace("_", " "))

    def template(self, key: str) -> str:
        """Jinja, for Home Assistant to render. It never holds a user's words."""
        return str(self._own["templates"][key])


@functools.cache
def vocabulary_for(language: Language) -> Vocabulary:
    return Vocabulary(language)


@functools.cache
def _read(code: str) -> Any:
    file = resources.files(__package__) / "languages" / f"{code}.yaml"
    # The base loader keeps "on" and "no" as text.
    return yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader) if file.is_file() else _read("en")


def _entries(text: str) -> list[str]:
    return [" ".join(words_of(entry)) for entry in text.split(",") if entry.strip()]
