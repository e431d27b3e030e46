"""Values as words that can be spoken aloud."""

import datetime as dt
import json
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any

import regex

from hammer_edge.conversation.identifiers import plain_words
from hammer_edge.conversation.parameters import Parameter
from hammer_edge.text.languages import Language, known_languages
from hammer_edge.text.tokens import split_identifier, words_of

_ISO_TIME = r"\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?"
_ISO_DATE = regex.compile(rf"(?<![\w/.-])\d{{4}}-\d\d-\d\d(?:[T ]{_ISO_TIME})?(?![\w/-]|\.\w)")
_IDENTIFIER = regex.compile(r"(?:[a-z_]+\.)?(?P<name>[\p{L}\d]+(?:_[\p{L}\d]+)*)")
_CAMEL_CASE = regex.compile(r"[a-z]{2,}(?:[A-Z][a-z\d]+)+")
_MOST_FACTS = 6  # Nobody follows a longer list by ear.


class Speech:
    """`now` is the clock by which a date is "today" or "tomorrow"."""

    def __init__(self, language: Language, texts: Mapping[str, str], now: Callable[[], dt.datetime]) -> None:
        self._language = language if language.speech else known_languages()["en"]
        self._texts, self._now, self._calendar = texts, now, self._language.calendar["spoken"]

    def value(self, value: Any, parameter: Parameter | None = None, heard: str = "") -> str:
        """`heard` is what the user said, which shows the alias that they know a choice by."""
        if value is None:
            return ""
        if isinstance(value, list | tuple):
            return self.listed(self.value(item, parameter, heard) for item in value)
        if isinstance(value, Mapping):
            said = ((" ".join(plain_words(str(key))), self.value(inner)) for key, inner in value.items())
            return ", ".join(f"{key} {inner}" for key, inner in said if inner)
        if isinstance(value, bool):
            return self._texts["yes" if value else "no"].partition(",")[0]
        if parameter and value in parameter.choices and (name := self._choice(value, parameter, heard)):
            return name
        if isinstance(value, int | float):
            return self.number(value)
        if isinstance(value, dt.date | dt.time):
            return self._moment(value)
        text = str(value)
        if parameter and parameter.keyword("format") == "time" and regex.fullmatch(_ISO_TIME, text):
            return self._written_moment(text, dt.time.fromisoformat)
        return _as_words(text) if "_" in text else self.with_spoken_dates(text)

    def number(self, number: float) -> str:
        # Twelve digits hide the error in a sum such as 0.1 + 0.2.
        digits = str(number) if isinstance(number, int) else format(Decimal(f"{number:.12g}"), "f")
        return digits.replace(".", self._language.numbers["decimal_mark"])

    def amount(self, number: float, parameter: Parameter) -> str:
        """A number with the parameter's unit, if the language has a word for it."""
        unit = parameter.unit
        name = unit and ("degree" if unit.kind == "temperature" and unit.name != "kelvin" else unit.name)
        forms = self._language.speech["units"].get(name, "").split("|")
        return f"{self.number(number)} {forms[0 if number == 1 else -1]}".strip()

    def listed(self, texts: Iterable[str], joint: str = "and") -> str:
        *others, last = list(filter(None, texts)) or [""]
        return f"{', '.join(others)} {self._texts[joint]} {last}" if others else last

    def result(self, value: Any) -> str:
        """What a handler returned, or nothing if it is data that only a program could follow."""
        if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
            try:
                data = json.loads(value)
            except (ValueError, RecursionError):
                return self.with_spoken_dates(value.strip())
            facts = list(data.values() if isinstance(data, dict) else data)
            is_short = len(facts) <= _MOST_FACTS and not any(isinstance(fact, dict | list) for fact in facts)
            return self.value(data) if is_short else ""
        if isinstance(value, str):
            return self.with_spoken_dates(value.strip())
        is_speakable = isinstance(value, int | float | dt.date | dt.time) and not isinstance(value, bool)
        return self.value(value) if is_speakable else ""

    def with_spoken_dates(self, text: str) -> str:
        def spoken(match: "regex.Match[str]") -> str:
            return self._written_moment(match[0], (dt.datetime if ":" in match[0] else dt.date).fromisoformat)

        return _ISO_DATE.sub(spoken, text)

    def _choice(self, value: Any, parameter: Parameter, heard: str) -> str:
        aliases, said = parameter.aliases(value), f" {' '.join(words_of(heard))} "
        used = [alias for alias in aliases if f" {' '.join(words_of(alias))} " in said]
        # An alias that two values share would not say which one is meant.
        used = [alias for alias in used if sum(alias in parameter.aliases(other) for other in parameter.choices) == 1]
        if not isinstance(value, str):
            return next(iter(used), "")
        is_code = bool(regex.search(r"[_.]\w|\d\p{L}|\p{L}\d|^\d+$", value)) and " " not in value
        if aliases and (is_code or (used and self._language.code != "en")):
            return _as_words((used or aliases)[0])
        return self.with_spoken_dates(
            split_identifier(value).lower() if _CAMEL_CASE.fullmatch(value) else _as_words(value)
        )

    def _written_moment(self, text: str, parse: Callable[[str], dt.date | dt.time]) -> str:
        try:
            moment = parse(text)
        except ValueError:
            return text
        return self._moment(moment)

    def _moment(self, moment: dt.date | dt.time) -> str:
        words = self._calendar
        if isinstance(moment, dt.datetime):
            is_near = str((moment.date() - self._now().date()).days) in words["near_days"]
            parts = {"time": self._moment(moment.time()), "date": self._moment(moment.date())}
            return str(words["on_near_day" if is_near else "on_day"].format(**parts))
        if isinstance(moment, dt.time):
            half, hour = ("AM", "PM")[moment.hour // 12], moment.hour
            form = words["time" if moment.minute else "whole_hour"]
            return str(form.format(hour=hour, hour_of_12=hour % 12 or 12, minute=f"{moment.minute:02}", half=half))
        today = self._now().date()
        if near := words["near_days"].get(str((moment - today).days)):
            return str(near)
        weekday, month = words["weekdays"].split()[moment.weekday()], words["months"].split()[moment.month - 1]
        date = words["date"].format(weekday=weekday, month=month, day=moment.day)
        return str(date if moment.year == today.year else words["with_year"].format(date=date, year=moment.year))


def _as_words(text: str) -> str:
    """ "living_room", "LIVING_ROOM" and "light.living_room" as words. Any other text stays as it is."""
    match = _IDENTIFIER.fullmatch(text)
    if not match or ("_" not in text and regex.search(r"\.\w{1,4}$", text)):  # "notes.txt" is a file's name.
        return text
    name = match["name"].replace("_", " ")
    return name.lower() if name.isupper() and len(name) > 3 else name
