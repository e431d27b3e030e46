"""Units of measure, with the symbols that are the same in every language. Their names are in the language files."""

import functools
from typing import NamedTuple

from hammer_edge.text.languages import Language, known_languages
from hammer_edge.text.tokens import read_tokens, words_of


class Unit(NamedTuple):
    """An amount times `scale`, plus `offset`, is in the first unit of its kind.

    A temperature that `is_difference` has no offset: 9 degrees Fahrenheit more are 5 degrees Celsius more.
    """

    kind: str
    name: str
    scale: float = 1.0
    offset: float = 0.0
    is_difference: bool = False


_YEAR = 365.25 * 86400
# For each kind, each unit's scale and then its symbols.
_TABLE: dict[str, dict[str, tuple[float, str]]] = {
    "duration": {
        "second": (1, "s, sec, secs"),
        "millisecond": (0.001, "ms"),
        "minute": (60, "min, mins, mn"),
        "hour": (3600, "h, hr, hrs"),
        "day": (86400, ""),
        "week": (604800, ""),
        "fortnight": (1209600, ""),
        "month": (_YEAR / 12, ""),
        "year": (_YEAR, ""),
    },
    # A bare "degree" is on whichever scale the tool uses, and may be an angle.
    "temperature": {
        "celsius": (1, "°c, ℃, c, celsius, ° celsius"),
        "fahrenheit": (5 / 9, "°f, ℉, f, fahrenheit, ° fahrenheit"),
        "kelvin": (1, "kelvin"),
        "degree": (1, "°, deg"),
    },
    "percent": {"percent": (1, "%, pct")},
    "length": {
        "metre": (1, "m"),
        "millimetre": (0.001, "mm"),
        "centimetre": (0.01, "cm"),
        "kilometre": (1000, "km"),
        "inch": (0.0254, ""),
        "foot": (0.3048, "ft"),
        "yard": (0.9144, "yd"),
        "mile": (1609.344, ""),
    },
    "mass": {
        "gram": (1, "g"),
        "milligram": (0.001, "mg"),
        "kilogram": (1000, "kg"),
        "tonne": (1e6, ""),
        "ounce": (28.349523125, "oz"),
        "pound": (453.59237, "lb, lbs"),
        "metric_pound": (500, ""),
    },
    "volume": {
        "litre": (1, "l"),
        "millilitre": (0.001, "ml"),
        "centilitre": (0.01, "cl"),
        "decilitre": (0.1, "dl"),
        "fluid_ounce": (0.0295735295625, "fl oz"),
        "gallon": (3.785411784, ""),
    },
    "speed": {
        "kilometre_per_hour": (1, "km/h, kmh, kph"),
        "mile_per_hour": (1.609344, "mph"),
        "metre_per_second": (3.6, "m/s"),
    },
    "power": {"watt": (1, "w, watt, watts"), "kilowatt": (1000, "kw, kilowatt, kilowatts")},
    "energy": {"watt_hour": (1, "wh"), "kilowatt_hour": (1000, "kwh")},
    "data": {"megabyte": (1, "mb"), "kilobyte": (0.001, "kb"), "gigabyte": (1000, "gb"), "terabyte": (1e6, "tb")},
    # Currencies do not convert into each other. A cent is a hundredth of any of them.
    "money": {
        "euro": (1, "€, eur, euro, euros"),
        "dollar": (1, "$, usd, dollar, dollars"),
        "sterling": (1, "£, gbp"),
        "franc": (1, "chf"),
        "yen": (1, "¥, jpy, yen"),
        "cent": (0.01, ""),
    },
    "ordinal": {"ordinal": (1, "")},
}
_OFFSETS = {"fahrenheit": -32 * 5 / 9, "kelvin": -273.15}
# One word for two units: only the parameter can tell which was meant.
_NAMESAKES = {"pound": "sterling", "metric_pound": "sterling", "ounce": "fluid_ounce"}

_WORD_LISTS = (
    *("and", "of", "per", "more", "pairs", "below_zero", "clock", "lone_fractions", "ordinal_endings"),
    *("zero_digits", "pronouns", "before_unit", "thousands"),
    *("before_difference", "after_difference", "changes", "before_level"),
)

UNITS = {
    name: Unit(kind, name, scale, _OFFSETS.get(name, 0.0))
    for kind, units in _TABLE.items()
    for name, (scale, _) in units.items()
}
SYMBOLS = {
    " ".join(token.text for token in read_tokens(symbol)): UNITS[name]
    for units in _TABLE.values()
    for name, (_, symbols) in units.items()
    for symbol in symbols.split(", ")
    if symbol
}


@functools.cache
def unit_names(language: Language) -> dict[str, Unit]:
    """By folded name or symbol."""
    names = {
        " ".join(token.text for token in read_tokens(spelling)): UNITS[name]
        for name, spellings in language.units.items()
        for spelling in spellings
    }
    scales = {word: unit for word, unit in (SYMBOLS | names).items() if unit.kind == "temperature"}
    degrees = [word for word, unit in scales.items() if unit.name == "degree"]
    on_a_scale = {f"{degree} {word}": unit for degree in degrees for word, unit in scales.items()}
    return SYMBOLS | on_a_scale | names


@functools.cache
def unit_names_in_schemas(language: Language) -> dict[str, Unit]:
    """Programmers name things in English, whatever language they describe them in."""
    return unit_names(known_languages()["en"]) | unit_names(language)


@functools.cache
def measure_words(language: Language) -> dict[str, dict[str, bool]]:
    """The small words around an amount, from the "measures" section of a language's file."""
    return {key: {" ".join(words_of(entry)): True for entry in language.measures.get(key, ())} for key in _WORD_LISTS}


def convert_value(value: float, source: Unit, target: Unit) -> float | None:
    if source.kind == "ordinal" and target.name in ("day", "week", "month", "year"):  # "on the 3rd"
        return value
    if source.kind != target.kind:
        source, target = (UNITS[_NAMESAKES.get(unit.name, unit.name)] for unit in (source, target))
    if source.kind != target.kind:
        return None
    names = {source.name, target.name}
    if len(names) == 1 or "degree" in names:
        return value
    if source.kind == "money" and "cent" not in names:
        return None
    offset = 0 if source.is_difference or target.is_difference else source.offset - target.offset
    return round((value * source.scale + offset) / target.scale, 6)
