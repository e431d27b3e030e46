"""The words that an assistant says, and the few that it listens for."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from hammer_edge.calls import Result
from hammer_edge.errors import InputError
from hammer_edge.text.languages import Language, known_languages
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import REPLY, Tool

_FIELD = re.compile(r"\{([\w.-]+)\}")


class Phrases:
    """Those of a language, or English ones where it has none, with the app's own on top."""

    def __init__(self, language: Language, own: Mapping[str, str]) -> None:
        self.language = language
        self._texts = dict(language.phrases or known_languages()["en"].phrases)
        for key, text in own.items():
            if key not in self._texts or not isinstance(text, str):
                raise InputError(f"The phrase '{key}' is unknown, or not text. Choose from: {', '.join(self._texts)}.")
            self._texts[key] = text

    def say(self, key: str, **fields: Any) -> str:
        return fill(self._texts[key], fields)

    def wording(self, given: Any) -> str:
        """An app's text, which may be a map from language codes to texts. Empty if it is neither."""
        if isinstance(given, Mapping):
            given = given.get(self.language.code) or given.get("en") or next(iter(given.values()), "")
        return given if isinstance(given, str) else ""

    def which(self, choices: Sequence[Any]) -> str:
        *others, last = map(str, choices)
        return self.say("which", choices=f"{', '.join(others)} {self._texts['or']} {last}" if others else last)

    def confirm(self, tool: Tool, arguments: Mapping[str, Any]) -> str:
        if own := self.wording(tool.confirmation(arguments)):
            return fill(own, _with_defaults(tool, arguments))
        given = (f"{spoken_name(key)} {_spoken(value)}" for key, value in arguments.items())
        return self.say("confirm", action=", ".join([spoken_name(tool.name), *given]))

    def result(self, tool: Tool | None, result: Result) -> str:
        """An error's message is for the app: it may hold paths and secrets."""
        if result.error is not None:
            return self.say("failed")
        if tool and REPLY in tool.notes:
            return fill(
                self.wording(tool.notes[REPLY]), _with_defaults(tool, result.call.arguments) | {"result": result.value}
            )
        is_speakable = isinstance(result.value, str | int | float) and not isinstance(result.value, bool)
        return (str(result.value).strip() if is_speakable else "") or self.say("done")

    def holds(self, key: str, text: str) -> bool:
        """Whether a text holds one of the comma-separated phrases under `key`."""
        return self.without(text, key) != words_of(text)

    def is_only(self, key: str, text: str) -> bool:
        return self.holds(key, text) and not self.without(text, key, "fillers")

    def without(self, text: str, *keys: str) -> list[str]:
        rest = f" {' '.join(words_of(text))} "
        listed = (" ".join(words_of(own)) for key in keys for own in self._texts[key].split(","))
        for own in sorted(filter(None, listed), key=len, reverse=True):
            rest = re.sub(f" {re.escape(own)}(?= )", "", rest)
        return rest.split()


def fill(template: str, fields: Mapping[str, Any]) -> str:
    """`{name}` and `{name.key}`, in one pass and with no access to attributes: a value is never read as a template."""

    def value_of(match: re.Match[str]) -> str:
        value: Any = fields
        for key in [match[1]] if match[1] in fields else match[1].split("."):
            value = value.get(key) if isinstance(value, Mapping) else None
        return _spoken(value)

    return " ".join(_FIELD.sub(value_of, template).split())


def spoken_name(name: str) -> str:
    return " ".join(name_words(name)).lower()


def _with_defaults(tool: Tool, arguments: Mapping[str, Any]) -> dict[str, Any]:
    schemas = tool.parameters["properties"].items()
    return {key: schema.get("default") for key, schema in schemas if isinstance(schema, dict)} | dict(arguments)


def _spoken(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else ", ".join(map(_spoken, value)) if isinstance(value, list) else str(value)
