"""A moment as people say it, and the date and time that it means by some clock."""

import contextlib
import datetime as dt
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from hammer_edge.errors import InputError

_CLOCK_KEYS = ("time", "now", "datetime", "date", "clock")
_LEAP_YEARS_APART = 8
_LAST_SMALL_HOUR = 5

# The days that some words may mean, earliest first, given today.
Days = Callable[[dt.date], Iterator[dt.date]]


@dataclass(frozen=True)
class Moment:
    """`time` is as said. If it `is_twelve_hour`, `period` (am, pm or night) or the clock decides which is meant."""

    days: Days | None = None
    time: dt.timedelta | None = None
    is_twelve_hour: bool = False
    period: str | None = None
    delay: dt.timedelta | None = None

    def joined(self, other: "Moment") -> "Moment":
        """What `other` says replaces what this one does."""
        said = {own.name: value for own in fields(other) if (value := getattr(other, own.name)) is not None}
        said["is_twelve_hour"] = (self if other.time is None else other).is_twelve_hour
        return replace(self, **said)

    def date(self, now: dt.datetime) -> dt.date | None:
        if whole := self.date_and_time(now):
            return whole.date()
        return next(self.days(now.date()), None) if self.days else None

    def time_of_day(self, now: dt.datetime) -> dt.datetime | None:
        """For a parameter that takes no day. Nothing then speaks for the evening, so "at 7" is 07:00."""
        if self.time is not None and self.days is None:
            return _midnight(now.date(), now) + self._times()[0]
        return self.date_and_time(now)

    def date_and_time(self, now: dt.datetime) -> dt.datetime | None:
        """The first such moment that is still to come, or else the last that it could have been."""
        if self.delay is not None:
            # Through UTC, as an hour is an hour even when the clocks change.
            later = (now.astimezone(dt.UTC) + self.delay).astimezone(now.tzinfo)
            return later.replace(tzinfo=now.tzinfo and later.tzinfo, microsecond=0)
        if self.time is None:
            return None
        days = list((self.days or days_from_today(0, 1))(now.date()))
        # With a day named, the hour is taken as said unless that has passed. With none, the nearest is meant.
        options = [_midnight(day, now) + time for time in self._times() for day in days]
        options = options if self.days else sorted(options)
        return next((option for option in options if option > now), options[-1] if options else None)

    def _times(self) -> list[dt.timedelta]:
        assert self.time is not None
        half = dt.timedelta(hours=12)
        early = self.time % half
        if self.period == "night" and self.time < dt.timedelta(hours=13):
            return [early + half * (2 if early < dt.timedelta(hours=_LAST_SMALL_HOUR) else 1)]
        if self.period and self.time < dt.timedelta(hours=13):
            return [early + half * (self.period == "pm")]
        return [self.time, self.time + half] if self.is_twelve_hour else [self.time]


def days_from_today(*counts: int) -> Days:
    return lambda today: (today + dt.timedelta(count) for count in counts)


def on_weekday(weekday: int, *, is_next: bool, is_next_week: bool) -> Days:
    def days(today: dt.date) -> Iterator[dt.date]:
        ahead = (weekday - today.weekday()) % 7
        if is_next_week:
            return days_from_today(7 + weekday - today.weekday())(today)
        return days_from_today(*([ahead] if ahead else [7] if is_next else [0, 7]))(today)

    return days


def on_date(year: int | None, month: int | None, day: int) -> Days:
    def days(today: dt.date) -> Iterator[dt.date]:
        for own_year in [year] if year else range(today.year, today.year + _LEAP_YEARS_APART + 1):
            for own_month in [month] if month else range(1, 13):
                with contextlib.suppress(ValueError):
                    if (date := dt.date(own_year, own_month, day)) >= today or year:
                        yield date
                        return

    return days


def without_clock(context: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in context.items() if key not in _CLOCK_KEYS}


def read_clock(context: Mapping[str, Any]) -> dt.datetime:
    """The clock in a context, or else the device's."""
    now = dt.datetime.now()
    for key in (key for key in reversed(_CLOCK_KEYS) if key in context):
        text = str(context[key])
        try:
            if ":" in text[:3]:
                now = dt.datetime.combine(now.date(), dt.time.fromisoformat(text.zfill(5)))
            elif len(text) == len("2000-01-01"):
                now = dt.datetime.combine(dt.date.fromisoformat(text), now.timetz())
            else:
                now = context[key] if isinstance(context[key], dt.datetime) else dt.datetime.fromisoformat(text)
        except ValueError:
            raise InputError(
                f"The context's '{key}' is {text!r}. Give a datetime, or text such as 2026-03-01T18:30."
            ) from None
    return now


def _midnight(day: dt.date, like: dt.datetime) -> dt.datetime:
    return dt.datetime.combine(day, dt.time(), like.tzinfo)
