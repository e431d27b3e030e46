"""Finding dates, times and durations in text, by the patterns in a language's data."""

import datetime as dt
import functools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import regex

from hammer_edge.conversation.moments import Days, Moment, days_from_today, on_date, on_weekday
from hammer_edge.grounding.words import Word, read_words
from hammer_edge.text.languages import Language

SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}

_ISO_DATE = r"(?P<year>\d{4})-(?P<month_number>\d\d)-(?P<day>\d\d)(?:t(?=\d\d:))?"
_ANY_CLOCK = r"(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?::\d\d)?"
_GAP = regex.compile(r"[\s,]*")
_LONGEST_TEXT = 2000


class Said(NamedTuple):
    moment: Moment
    start: int
    end: int


class Calendar:
    """With no data for a language, it still reads 2026-03-01 and 18:30."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self.lead = data.get("lead", "").partition("|")[0]
        self._patterns = [("date", _compiled(_ISO_DATE)), ("clock", _compiled(_ANY_CLOCK))]
        if not data:
            return
        units, amounts = _either(data["units"].values()), _either(data["amounts"])
        self._part = regex.compile(
            rf"(?P<amount>\d{{1,6}}(?:[.,]\d+)?|{amounts})(?P<half> {data['and_a_half']})?[ -]?(?P<unit>{units})\b"
            rf"(?P<half> {data['and_a_half']})?"
        )
        part, ordinals = regex.sub(r"\?P<\w+>", "?:", self._part.pattern), _either(data["ordinals"])
        self._duration = _compiled(rf"{part}(?:,? (?:{data['and']} )?{part})*")
        # A number with a unit after it is no time of day.
        bare = rf"(?!\d|[.,]\d{{3}}| ?(?:[%°]|(?:{units}|{_either(data['months'])})\b))"
        pieces = {
            "day": rf"(?P<day>{ordinals}|[0-3]?\d(?!\d|:))(?:st|nd|rd|th)?",
            "nth": r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)",
            "month": rf"(?P<month>{_either(data['months'])})",
            "year": r"(?P<year>20\d\d)",
            "weekday": rf"(?P<weekday>{_either(data['weekdays'])})",
            "relative": rf"(?P<relative>{_either(data['days'])})",
            "duration": rf"(?P<duration>{self._duration.pattern})",
            "lead": rf"(?:(?:{data['lead']}) )",
            "hour": r"(?P<hour>2[0-3]|[01]?\d)",
            "minute": r"(?P<minute>[0-5]?\d)",
            "minutes": r"(?P<minute>[0-5]\d)",
        }
        for kind, end in (("date", ""), ("delay", ""), ("clock", bare)):
            written = (regex.sub(r"(?<!\?P)<(\w+)>", lambda name: pieces[name[1]], own) for own in data[f"{kind}s"])
            self._patterns += [(kind, _compiled(own + end)) for own in written]
        self._patterns += [(period, _compiled(data[period])) for period in ("am", "pm", "night")]

    def moments(self, text: str) -> list[Said]:
        """Neighbouring pieces, as in "tomorrow", "at 7" and "pm", make one moment."""
        plain, places = _with_digits(text[:_LONGEST_TEXT])
        matches = [(kind, own) for kind, pattern in self._patterns for own in pattern.finditer(plain, overlapped=True)]
        found: list[Said] = []
        end = 0
        for kind, match in sorted(matches, key=lambda pair: (pair[1].start(), -pair[1].end())):
            if match.start() < end:
                continue
            piece, start = self._piece(kind, match), places[match.start()]
            if found and _GAP.fullmatch(plain, end, match.start()) and not _clash(found[-1].moment, piece):
                earlier = found.pop()
                piece, start = earlier.moment.joined(piece), earlier.start
            end = match.end()
            found.append(Said(piece, start, places[end]))
        return [own for own in found if own.moment != Moment(period=own.moment.period)]

    def seconds(self, text: str) -> float | None:
        """The length of the one duration in a text."""
        found = self._duration.findall(_with_digits(text[:_LONGEST_TEXT])[0]) if self._data else []
        return self._length(found[0]) if len(found) == 1 else None

    def is_in_durations(self, word: Word) -> bool:
        """Whether a word may be part of one: a number, a unit, or such as "half"."""
        amounts = " ".join([*self._data["amounts"], self._data["and_a_half"]])
        return word.number is not None or bool(self.unit_in([word.text])) or word.stem[:4] in amounts

    def unit_in(self, words: Iterable[str]) -> int | None:
        """The seconds in the first of these words that is a unit of time."""
        units = self._data.get("units", {})
        # Parameters are often named in English, whatever is spoken.
        named = (name for word in words for name in SECONDS if regex.fullmatch(f"{name}s?|{units.get(name)}", word))
        return next((SECONDS[name] for name in named), None)

    def _length(self, duration: str) -> float:
        total, amounts = 0.0, self._data["amounts"]
        for part in self._part.finditer(duration):
            said = part["amount"]
            amount = float(said.replace(",", ".")) if said[0].isdigit() else amounts[_match(amounts, said)]
            total += (amount + 0.5 * bool(part["half"])) * (self.unit_in([part["unit"]]) or 0)
        return total

    def _piece(self, kind: str, match: "regex.Match[str]") -> Moment:
        said = {name: text for name, text in match.groupdict().items() if text}
        if kind == "date":
            periods = (name for name, pattern in self._patterns[-3:] if self._data and pattern.search(match[0]))
            return Moment(self._days(said), period=next(periods, None))
        if kind == "delay":
            length = dt.timedelta(seconds=min(self._length(said["duration"]), 100 * 365 * SECONDS["day"]))
            is_whole_days = length.days and not length.seconds and not self._names_clock_unit(said["duration"])
            return Moment(days_from_today(length.days)) if is_whole_days else Moment(delay=length)
        return _clock(said) if kind == "clock" else Moment(period=kind)

    def _names_clock_unit(self, duration: str) -> bool:
        return any((self.unit_in([part["unit"]]) or 0) < SECONDS["day"] for part in self._part.finditer(duration))

    def _days(self, said: dict[str, str]) -> Days:
        data = self._data
        if "relative" in said:
            return days_from_today(data["days"][_match(data["days"], said["relative"])])
        if "weekday" in said:
            weekday = _place(data["weekdays"], said["weekday"])
            return on_weekday(weekday, is_next="next" in said, is_next_week="next_week" in said)
        day = int(said["day"]) if said["day"].isdigit() else _place(data["ordinals"], said["day"]) + 1
        month = _place(data["months"], said["month"]) + 1 if "month" in said else int(said.get("month_number", 0))
        return on_date(int(said.get("year", 0)), month, day)


@functools.cache
def calendar_for(language: Language) -> Calendar:
    return Calendar(language.calendar)


def _clock(said: dict[str, str]) -> Moment:
    if "hour" not in said:
        return Moment(time=dt.timedelta(hours=12 if "noon" in said else 24))
    hour, minutes = int(said["hour"]), 30 if "half" in said else 15 if "quarter" in said else int(said.get("minute", 0))
    time = dt.timedelta(hours=hour, minutes=-minutes if "before" in said else minutes) % dt.timedelta(days=1)
    return Moment(time=time, is_twelve_hour=1 <= hour <= 12 and not said["hour"].startswith("0"))


def _clash(left: Moment, right: Moment) -> bool:
    is_timed = (own.time is not None or own.delay is not None for own in (left, right))
    return all(is_timed) or bool(left.delay or right.delay) or bool(left.days and right.days and left.time)


def _with_digits(text: str) -> tuple[str, list[int]]:
    """In lower case with numbers in digits, and each character's place in `text`."""
    spelt = {word.start: word for word in read_words(text) if word.number is not None and word.text[0].isalpha()}

    def characters() -> Iterator[tuple[str, int]]:
        place = 0
        while place < len(text):
            word = spelt.get(place)
            written = f"{word.number:.0f}" if word else " " if text[place].isspace() else text[place].lower()
            yield from ((character, place) for character in written)
            place = word.end if word else place + 1

    pairs = list(characters())
    return "".join(character for character, _ in pairs), [*(place for _, place in pairs), len(text)]


def _either(patterns: Iterable[str]) -> str:
    return "|".join(sorted(patterns, key=len, reverse=True))


def _compiled(pattern: str) -> "regex.Pattern[str]":
    """Its ends may not cut a word or a number in two."""
    whole = r"(?:(?<!\p{L})|(?!\p{L}))(?:(?<!\d)|(?!\d))"
    return regex.compile(rf"{whole}(?:{pattern}){whole}")


def _match(patterns: Iterable[str], text: str) -> str:
    return next(pattern for pattern in patterns if regex.fullmatch(pattern, text))


def _place(patterns: list[str], text: str) -> int:
    return patterns.index(_match(patterns, text))
