"""Dates and times, as spans for parameters that take them in the user's own words."""

import functools
from collections.abc import Iterator

import regex

from hammer_edge.grounding.candidates.candidate import CUED, Candidate
from hammer_edge.grounding.parameters import ToolProfile
from hammer_edge.grounding.request import Request, Words
from hammer_edge.text.languages import Language
from hammer_edge.text.tokens import words_of
from hammer_edge.text.words import find_phrases

_LONGEST_GAP = 2  # Small words inside one date or time, as in "3 in the afternoon".
_CLOCK = regex.compile(r"\d\d?:\d\d")


def find_moments(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    for parameter in (own for own in tool.parameters.values() if own.is_text and own.moment):
        for words in moments(request)[parameter.moment]:
            yield Candidate(parameter.key, request.text_of(words), "moment", CUED, words)


@functools.lru_cache(maxsize=4)
def moments(request: Request) -> dict[str | None, list[Words]]:
    """The spans that are a "date", and those that are a "time"."""
    language, words = request.language, request.words
    days, of_dates, of_times = _calendar(language)
    dates = {index for phrase in find_phrases(words, days) for index in phrase}
    dates |= {index for index in request.content if of_dates.fullmatch(words[index].text)}
    for quantity in request.quantities:
        if quantity.unit and quantity.unit.kind == "ordinal":
            dates |= request.between(quantity.start, quantity.end)
    numbers = {index for index, word in enumerate(words) if word.number is not None}
    times = {index for match in _CLOCK.finditer(request.text) for index in request.between(*match.span())}
    for match in of_times.finditer(request.lower):
        said = request.between(*match.span()) - dates
        # "am" is a time only after a number.
        times |= said if said and (len(match[0]) > len("a.m.") or min(said) - 1 in numbers) else frozenset()
    openers = {phrase.split()[0] for phrase in days if " " in phrase}  # "this", "next"
    dates |= {index - 1 for index in dates if index and words[index - 1].text in openers}
    dates |= {index for index in numbers - times if {index - 1, index + 1} & dates and index + 1 not in times | numbers}
    for index in sorted(numbers - dates, reverse=True):
        times |= {index} if not times.isdisjoint(range(index + 1, index + _LONGEST_GAP + 2)) else set()
    return {"date": _runs(request, dates), "time": _runs(request, times)}


def _runs(request: Request, found: set[int]) -> list[Words]:
    runs: list[range] = []
    for index in sorted(found):
        gap = [word.text for word in request.words[runs[-1].stop : index]] if runs else []
        is_near = runs and len(gap) <= _LONGEST_GAP and request.language.joints.isdisjoint(gap)
        runs[len(runs) - bool(is_near) :] = [range(runs[-1].start if is_near else index, index + 1)]
    return list(map(frozenset, runs))


@functools.cache
def _calendar(language: Language) -> tuple[frozenset[str], regex.Pattern[str], regex.Pattern[str]]:
    """The phrases for days, and patterns for a word of a date and for a part of the day."""
    calendar = language.calendar
    lengths = [name for unit in ("week", "month") for name in language.units.get(unit, ())[:1]]
    dates = "|".join([*calendar.get("weekdays", ()), *calendar.get("months", ()), *lengths]) or "$^"
    times = "|".join(calendar[key] for key in ("am", "pm", "night") if key in calendar) or "$^"
    days = frozenset(" ".join(words_of(phrase)) for phrase in calendar.get("days", ()))
    return days, regex.compile(dates), regex.compile(rf"(?<!\p{{L}})(?:{times})(?!\p{{L}})")
