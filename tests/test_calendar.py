import datetime as dt
from zoneinfo import ZoneInfo

import pytest

from hammer_edge.conversation.calendar import calendar_for
from hammer_edge.conversation.moments import read_clock
from hammer_edge.conversation.timing import written
from hammer_edge.errors import InputError
from hammer_edge.text.languages import language_for

TUESDAY = dt.datetime(2026, 3, 31, 10, 20)


def resolve(text, kind="date-time", code="en", now=TUESDAY, local=True):
    said = calendar_for(language_for(code, ())).moments(text)
    assert len(said) <= 1, said
    return written(said[0].moment, {"format": kind, "x-local-time": local}, now) if said else None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set an alarm for tomorrow at 7", "04-01T07:00"),
        ("Tomorrow at seven thirty PM.", "04-01T19:30"),
        ("7 tomorrow", "04-01T07:00"),
        ("at 7", "03-31T19:00"),
        ("at 07:00", "04-01T07:00"),
        ("at 7 a.m.", "04-01T07:00"),
        ("7.30am tomorrow", "04-01T07:30"),
        ("at 730 tomorrow", "04-01T07:30"),
        ("12 am tomorrow", "04-01T00:00"),
        ("at 12 pm", "03-31T12:00"),
        ("tonight at 9", "03-31T21:00"),
        ("tonight at 1", "04-01T01:00"),
        ("today at 3", "03-31T15:00"),
        ("tomorrow evening at half past six", "04-01T18:30"),
        ("quarter to eight in the morning", "04-01T07:45"),
        ("at ten to five", "03-31T16:50"),
        ("the day after tomorrow at noon", "04-02T12:00"),
        ("at midnight", "04-01T00:00"),
        ("on Friday at 18:45", "04-03T18:45"),
        ("tuesday at 9 am", "04-07T09:00"),
        ("tuesday at 6:45", "04-07T06:45"),
        ("next Tuesday at 11", "04-07T11:00"),
        ("on the twenty first of June at 3pm", "06-21T15:00"),
        ("May 5th, 2026 at 8 o'clock", "05-05T08:00"),
        ("in twenty minutes", "03-31T10:40"),
        ("in an hour and a half", "03-31T11:50"),
        ("in 2 hours and 5 minutes", "03-31T12:25"),
        ("in 3 days at 6 pm", "04-03T18:00"),
        ("2026-07-01T09:15", "07-01T09:15"),
    ],
)
def test_moments(text, expected):
    assert resolve(text) == f"2026-{expected}:00"


OTHER_LANGUAGES = {
    "de-AT": {
        "weck mich morgen um 7": "04-01T07:00",
        "übermorgen um halb acht": "04-02T07:30",
        "heute Abend um 8 Uhr": "03-31T20:00",
        "am 3. Mai um 14:30 Uhr": "05-03T14:30",
        "in einer halben Stunde": "03-31T10:50",
        "Freitagabend um fünf vor halb acht": "04-03T19:25",
        "um ein Uhr": "03-31T13:00",
        "einen Timer für 10 Minuten": None,
    },
    "es": {
        "despiértame mañana a las siete y media": "04-01T07:30",
        "manana por la manana a las 8 menos cuarto": "04-01T07:45",
        "pasado mañana a las 5 de la tarde": "04-02T17:00",
        "esta noche a las diez": "03-31T22:00",
        "el viernes a la una y diez de la tarde": "04-03T13:10",
        "el 3 de mayo a las 14:30": "05-03T14:30",
        "dentro de media hora": "03-31T10:50",
        "a mediodía": "03-31T12:00",
        "sube la luz al 20": None,
        "durante 2 horas": None,
    },
    "fr": {
        "réveille-moi demain à sept heures et demie": "04-01T07:30",
        "après-demain à 8h15": "04-02T08:15",
        "ce soir à neuf heures moins le quart": "03-31T20:45",
        "vendredi à une heure de l’après-midi": "04-03T13:00",
        "le 1er mai à 14 h": "05-01T14:00",
        "dans deux heures": "03-31T12:20",
        "mardi prochain à midi": "04-07T12:00",
        "un minuteur de 2 heures": None,
    },
    "it": {
        "svegliami domani alle sette e mezza": "04-01T07:30",
        "domattina alle otto meno un quarto": "04-01T07:45",
        "stasera alle 9": "03-31T21:00",
        "venerdì all'una del pomeriggio": "04-03T13:00",
        "il primo maggio alle 14.30": "05-01T14:30",
        "tra mezz'ora": "03-31T10:50",
        "dopodomani a mezzogiorno": "04-02T12:00",
        "per 10 minuti": None,
        "accendi le 2 lampade": None,
    },
    "nl": {
        "wek me morgen om half acht": "04-01T07:30",
        "morgenavond om kwart over zeven": "04-01T19:15",
        "vrijdag om tien voor half negen 's avonds": "04-03T20:20",
        "op 3 mei om 14.30 uur": "05-03T14:30",
        "over anderhalf uur": "03-31T11:50",
        "volgende week maandag om negen uur": "04-06T09:00",
        "vanmiddag om een uur": "03-31T13:00",
        "een timer van 2 uur": None,
    },
}


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, texts in OTHER_LANGUAGES.items() for text in texts])
def test_moments_in_other_languages(code, text):
    expected = OTHER_LANGUAGES[code][text]
    assert resolve(text, code=code) == (expected and f"2026-{expected}:00")


@pytest.mark.parametrize(
    "text", ["for 10 minutes", "dim it to 20%", "good morning", "tomorrow", "on February 30 at 9", "at 25", "I am here"]
)
def test_what_is_no_moment(text):
    assert resolve(text) is None


def test_each_format_takes_what_it_needs():
    assert resolve("February 29", "date") == "2028-02-29"
    assert resolve("on the 31st", "date", now=dt.datetime(2026, 4, 2)) == "2026-05-31"
    assert resolve("at 7", "time") == "07:00:00"
    assert resolve("spotkanie 2026-05-01 18:30", code="pl") == "2026-05-01T18:30:00"


def test_the_night_that_the_clocks_change():
    now = dt.datetime(2026, 3, 28, 23, 0, tzinfo=ZoneInfo("Europe/Berlin"))
    assert resolve("tomorrow at 7", now=now, local=False) == "2026-03-29T07:00:00+02:00"
    assert resolve("in 8 hours", now=now, local=False) == "2026-03-29T08:00:00+02:00"


def test_the_clock_may_be_given_in_parts():
    assert read_clock({"date": "2026-03-31", "time": "10:20"}) == read_clock({"now": TUESDAY}) == TUESDAY
    with pytest.raises(InputError, match="'time' is 'teatime'"):
        read_clock({"time": "teatime"})
