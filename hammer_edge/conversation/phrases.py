"""The words that an assistant says, and the few that it listens for."""

import datetime as dt
import functools
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from hammer_edge.calls import Result
from hammer_edge.conversation.parameters import parameters_of
from hammer_edge.conversation.speech import Speech
from hammer_edge.errors import InputError
from hammer_edge.text.languages import Language, known_languages
from hammer_edge.text.tokens import read_tokens, words_of
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import REPLY, Tool

_FIELD = re.compile(r"\{([\w.-]+)\}")
_MOST_WORDS_IN_A_PHRASE = 8
_BETWEEN_PHRASES = " ,:"


class Phrases:
    """Those of a language, or English ones where it has none, with the app's `replacements` on top.

    `code` is that of a language with no data, for which an app may still have wording.
    """

    def __init__(
        self,
        language: Language,
        replacements: Mapping[str, str],
        now: Callable[[], dt.datetime] = dt.datetime.now,
        code: str | None = None,
    ) -> None:
        self.language, self.replaced = language, frozenset(replacements)
        self.spoken_language = language if language.phrases else known_languages()["en"]
        self._texts = known_languages()["en"].phrases | self.spoken_language.phrases
        for key, text in replacements.items():
            if key not in self._texts or not isinstance(text, str):
                raise InputError(f"The phrase '{key}' is unknown, or not text. Choose from: {', '.join(self._texts)}.")
            self._texts[key] = text
        self._codes = [code or "", re.split("[-_]", code or "")[0].lower(), language.code, "en"]
        self.speech = Speech(language, self._texts, now)

    def say(self, key: str, **fields: str) -> str:
        text = _fill(self._texts[key], lambda name: fields.get(name, ""))
        # A sentence that opens with a field still starts with a capital.
        opening = len(text) - len(text.lstrip("¿¡"))
        is_field = self._texts[key].lstrip("¿¡").startswith("{")
        return text[:opening] + text[opening : opening + 1].upper() + text[opening + 1 :] if is_field else text

    def wording(self, given: Any) -> str:
        """An app's text, which may be a map from language codes to texts. Empty if it is neither."""
        if isinstance(given, Mapping):
            given = next((given[code] for code in [*self._codes, *given] if code in given), "")
        return given if isinstance(given, str) else ""

    def filled(self, template: str, tool: Tool, values: Mapping[str, Any], heard: str = "") -> str:
        """An app's template, with `{name}` and `{name.key}` replaced by words for a call's values."""
        parameters = parameters_of(tool)

        def spoken(field: str) -> str:
            first, *inner = [field] if field in values or field in parameters else field.split(".")
            parameter = parameters.get(first)
            value = values.get(first, parameter and parameter.keyword("default"))
            for key in inner:
                value = value.get(key) if isinstance(value, Mapping) else None
            return self.speech.value(value, None if inner else parameter, heard)

        return _fill(template, spoken)

    def result(self, tool: Tool | None, result: Result, heard: str = "") -> str:
        """An error's message is for the app: it may hold paths and secrets."""
        if result.error is not None:
            return self.say("failed")
        if tool and REPLY in tool.notes:
            values = result.call.arguments | {"result": result.value}
            return self.filled(self.wording(tool.notes[REPLY]), tool, values, heard)
        return self.speech.result(result.value) or self.say("done")

    def entries(self, *keys: str) -> list[str]:
        """The comma-separated phrases under these keys, as folded words."""
        return [entry for key in keys for entry in entries_in(self._texts[key])]

    def holds(self, key: str, text: str) -> bool:
        return blanked(text, self.entries(key)) != text

    def starts_with(self, key: str, text: str) -> bool:
        first = read_tokens(text)[:1]
        return bool(first) and blanked(text, self.entries(key))[first[0].start] == " "

    def is_only(self, key: str, text: str) -> bool:
        return self.holds(key, text) and not self.without(text, key, "fillers", "polite")

    def trimmed(self, text: str, opening: Sequence[str], closing: Sequence[str] = ()) -> str:
        """A text without one phrase of each key in `opening` at its start, and of each in `closing` at its end."""
        for key, is_opening in [*((key, True) for key in opening), *((key, False) for key in closing)]:
            tokens, entries = read_tokens(text), self.entries(key)
            for count in range(min(_MOST_WORDS_IN_A_PHRASE, len(tokens) - 1), 0, -1):
                outer = tokens[:count] if is_opening else tokens[-count:]
                rest = text[outer[-1].end :] if is_opening else text[: outer[0].start]
                is_apart = rest[0 if is_opening else -1] in _BETWEEN_PHRASES
                if is_apart and " ".join(token.text for token in outer) in entries:
                    text = rest.strip(_BETWEEN_PHRASES)
                    break
        return text

    def without(self, text: str, *keys: str) -> list[str]:
        return words_of(blanked(text, self.entries(*keys)))


def blanked(text: str, phrases: Collection[str]) -> str:
    """The text with spaces in place of these phrases, so that what is left keeps its place. The longest wins."""
    tokens, characters, start, wanted = read_tokens(text), list(text), 0, frozenset(phrases)
    while start < len(tokens):
        said = [token.text for token in tokens[start : start + _MOST_WORDS_IN_A_PHRASE]]
        count = next((count for count in range(len(said), 0, -1) if " ".join(said[:count]) in wanted), 0)
        if count:
            first, last = tokens[start].start, tokens[start + count - 1].end
            characters[first:last] = " " * (last - first)
        start += count or 1
    return "".join(characters)


@functools.lru_cache(maxsize=256)
def entries_in(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(words_of(entry)) for entry in text.split(","))))


def spoken_name(name: str) -> str:
    return " ".join(name_words(name)).lower()


def _fill(template: str, value_of: Callable[[str], str]) -> str:
    """In one pass and with no access to attributes: a value is never read as a template."""
    return " ".join(_FIELD.sub(lambda match: value_of(match[1]), template).split())
