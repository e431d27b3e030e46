"""Finding dates and times in text, by the patterns in a language's data."""

import bisect
import datetime as dt
import functools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex

from hammer_edge.conversation.moments import Days, Moment, days_from_today, on_date, on_weekday
from hammer_edge.text.languages import Language
from hammer_edge.text.quantities import Quantity, read_quantities
from hammer_edge.text.tokens import fold
from hammer_edge.text.words import read_words

_ISO_DATE = r"(?P<year>\d{4})-(?P<month_number>\d\d)-(?P<day>\d\d)(?:t(?=\d\d:))?"
_ANY_CLOCK = r"(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?::\d\d)?"
_GAP = regex.compile(r"[\s,]*")
_PERIODS = ("am", "pm", "night")
_LONGEST_TEXT = 2000
_DAY = dt.timedelta(days=1)
# Months and years differ in length, so they are no delay.
_LONGEST_UNIT, _LONGEST_DELAY = 14 * _DAY, 36_500 * _DAY


class Said(NamedTuple):
    moment: Moment
    start: int
    end: int


class _Piece(NamedTuple):
    """`start` and `end` are places in the plain text that the patterns read."""

    moment: Moment
    start: int
    end: int


class Calendar:
    """With no data for a language, it still reads 2026-03-01 and 18:30."""

    def __init__(self, language: Language) -> None:
        data = self._data = language.calendar
        self._language, self.lead = language, data.get("lead", "").partition("|")[0]
        self._patterns = [("date", _compiled(_ISO_DATE)), ("clock", _compiled(_ANY_CLOCK))]
        self._periods = {period: _compiled(data[period]) for period in _PERIODS if data}
        if not data:
            return
        self._before_delay = _compiled(rf"(?:{data['before_delay']}) ?$")
        self._after_delay = _compiled(rf" (?:{data['after_delay']})")
        units = _either(name.lower() for names in language.units.values() for name in names)
        # A number with a unit after it is no time of day.
        bare = rf"(?!\d|[.,]\d{{3}}| ?(?:[%°]|(?:{units}|{_either(data['months'])})\b))"
        pieces = {
            "day": rf"(?P<day>{_either(data['ordinals'])}|[0-3]?\d(?!\d|:))(?:{data['day_endings']})?",
            "number_of_day": r"(?P<day>[0-3]?\d(?!\d|:))",
            "month": rf"(?P<month>{_either(data['months'])})",
            "month_number": r"(?P<month_number>1[0-2]|0?[1-9])",
            "year": r"(?P<year>20\d\d)",
            "weekday": rf"(?P<weekday>{_either(data['weekdays'])})",
            "relative": rf"(?P<relative>{_either(data['days'])})",
            "lead": rf"(?:(?:{data['lead']})(?: |(?<=')))",
            "hour": r"(?P<hour>2[0-3]|[01]?\d)",
            "minute": r"(?P<minute>[0-5]?\d)",
            "minutes": r"(?P<minute>[0-5]\d)",
        }
        for kind, end in (("date", ""), ("clock", bare)):
            written = (regex.sub(r"(?<!\?P)<(\w+)>", lambda name: pieces[name[1]], own) for own in data[f"{kind}s"])
            self._patterns += [(kind, _compiled(f"(?:{own}){end}")) for own in written]
        self._patterns += self._periods.items()

    def moments(self, text: str) -> list[Said]:
        """Neighbouring pieces, as in "tomorrow", "at 7" and "pm", make one moment."""
        text = text[:_LONGEST_TEXT]
        plain, places = _with_digits(text, self._language)
        pieces = list(self._delays(text, plain, places))
        for kind, pattern in self._patterns:
            pieces += [_Piece(self._moment(kind, own), *own.span()) for own in pattern.finditer(plain, overlapped=True)]
        found: list[Said] = []
        end = 0
        for piece in sorted(pieces, key=lambda piece: (piece.start, -piece.end)):
            if piece.start < end:
                continue
            moment, start = piece.moment, places[piece.start]
            if found and _GAP.fullmatch(plain, end, piece.start) and not _clash(found[-1].moment, moment):
                earlier = found.pop()
                moment, start = earlier.moment.joined(moment), earlier.start
            end = piece.end
            found.append(Said(moment, start, places[end]))
        return [own for own in found if own.moment != Moment(period=own.moment.period)]

    def _delays(self, text: str, plain: str, places: list[int]) -> Iterator[_Piece]:
        """Such as "in an hour and a half" and "two days from now"."""
        for quantity in read_quantities(text, self._language) if self._data else ():
            if (moment := _delay(quantity)) is None:
                continue
            start, end = (bisect.bisect_left(places, place) for place in (quantity.start, quantity.end))
            before, after = self._before_delay.search(plain, endpos=start), self._after_delay.match(plain, end)
            if before or after:
                yield _Piece(moment, before.start() if before else start, after.end() if after else end)

    def _moment(self, kind: str, match: "regex.Match[str]") -> Moment:
        said = {name: text for name, text in match.groupdict().items() if text}
        if kind == "date":
            periods = (name for name, pattern in self._periods.items() if pattern.search(match[0]))
            return Moment(self._days(said), period=next(periods, None))
        return _clock(said) if kind == "clock" else Moment(period=kind)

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
    return Calendar(language)


def _delay(quantity: Quantity) -> Moment | None:
    unit = quantity.unit
    if unit is None or unit.kind != "duration" or unit.scale > _LONGEST_UNIT.total_seconds() or quantity.value < 0:
        return None
    length = dt.timedelta(seconds=round(min(quantity.value * unit.scale, _LONGEST_DELAY.total_seconds())))
    is_whole_days = unit.scale >= _DAY.total_seconds() and not length % _DAY
    return Moment(days_from_today(length.days)) if is_whole_days else Moment(delay=length)


def _clock(said: dict[str, str]) -> Moment:
    """`half_before` is for German and Dutch, where "half eight" is 7:30."""
    minutes = 30 if "half" in said else 15 if "quarter" in said else int(said.get("minute", 0))
    minutes = (-minutes if "before" in said else minutes) - 30 * ("half_before" in said)
    if "noon" in said or "midnight" in said:
        return Moment(time=dt.timedelta(hours=12 if "noon" in said else 24, minutes=minutes))
    hour = said.get("hour", "1")  # The pattern for one o'clock may hold an article in place of a number.
    time = dt.timedelta(hours=int(hour), minutes=minutes) % _DAY
    return Moment(time=time, is_twelve_hour=1 <= int(hour) <= 12 and not hour.startswith("0"))


def _clash(left: Moment, right: Moment) -> bool:
    is_timed = (own.time is not None or own.delay is not None for own in (left, right))
    return all(is_timed) or bool(left.delay or right.delay) or bool(left.days and right.days and left.time)


def _with_digits(text: str, language: Language) -> tuple[str, list[int]]:
    """In lower case, with numbers in digits and no accents, and each character's place in `text`."""
    spelt = {
        word.start: word for word in read_words(text, language) if word.number is not None and word.text[0].isalpha()
    }

    def characters() -> Iterator[tuple[str, int]]:
        place = 0
        while place < len(text):
            word = spelt.get(place)
            written = f"{word.number:.12g}" if word else " " if text[place].isspace() else _folded(text[place].lower())
            yield from ((character, place) for character in written)
            place = word.end if word else place + 1

    pairs = list(characters())
    return "".join(character for character, _ in pairs), [*(place for _, place in pairs), len(text)]


def _folded(text: str) -> str:
    """Accents are often left out, so patterns and texts are both read without them."""
    return regex.sub(r"[^\x00-\x7f°]", lambda letter: "'" if letter[0] == "’" else fold(letter[0]), text)


def _either(patterns: Iterable[str]) -> str:
    return "|".join(sorted(patterns, key=len, reverse=True))


def _compiled(pattern: str) -> "regex.Pattern[str]":
    """Its ends may not cut a word or a number in two."""
    whole = r"(?:(?<!\p{L})|(?!\p{L}))(?:(?<!\d)|(?!\d))"
    return regex.compile(rf"{whole}(?:{_folded(pattern)}){whole}")


def _match(patterns: Iterable[str], text: str) -> str:
    return next(pattern for pattern in patterns if regex.fullmatch(_folded(pattern), text))


def _place(patterns: list[str], text: str) -> int:
    return patterns.index(_match(patterns, text))
