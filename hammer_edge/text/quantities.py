"""Amounts with their units, such as "two hours and a half", and what a parameter is measured in."""

import functools
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from hammer_edge.text.languages import Language, detect_language, known_languages
from hammer_edge.text.tokens import split_identifier, words_of
from hammer_edge.text.units import SYMBOLS, UNITS, Unit, convert_value, unit_names, unit_names_in_schemas
from hammer_edge.text.words import Word, read_words

__all__ = ["Quantity", "Unit", "convert", "read_quantities", "unit_of"]

_T = TypeVar("_T")
_LONGEST_NAME = 4
_COMMON_DENOMINATORS = (2, 3, 4, 8)  # Others, as in 12/25, are likelier to be dates.
# What a bare number after a unit counts, as in "1h30" and "five euros fifty", and how large it can be.
_NEXT_SMALLER = {"hour": ("minute", 60), "minute": ("second", 60), "metre": ("centimetre", 100), "foot": ("inch", 12)}


class Quantity(NamedTuple):
    """`start` and `end` are places in the text. "1 hour 30 minutes" is 1.5 hours, and has those two as `parts`."""

    value: float
    unit: Unit | None
    start: int
    end: int
    parts: tuple["Quantity", ...] = ()


def read_quantities(text: str, language: Language | None = None) -> list[Quantity]:
    """Every amount in the text, in order. A bare number has no unit, and "third" has one of the kind "ordinal"."""
    language = language or detect_language([text])
    return _Reader(text, read_words(text, language), language).quantities()


def convert(quantity: Quantity, unit: Unit | None) -> float | None:
    """The amount in that unit, or None if it is of another kind. Where either has no unit, it stays as it is."""
    if quantity.unit is None or unit is None:
        return quantity.value
    return convert_value(quantity.value, quantity.unit, unit)


@functools.lru_cache(maxsize=4096)
def unit_of(name: str, description: str) -> Unit | None:
    """What a parameter is measured in, if its name or description says so."""
    language = detect_language([description])
    name = split_identifier(name)
    named = _unit_in_name(words_of(name), language)
    if named and named.name != "degree":
        return named
    described = _units_in_description(description, language)
    exact = {unit for unit in described if unit.name != "degree"} or described
    if len(exact) == 1:
        return next(iter(exact))
    if named or (exact and all(unit.kind == "temperature" for unit in exact)):
        return UNITS["degree"]
    implied = {**known_languages()["en"].measures["implied"], **language.measures.get("implied", {})}
    return next((UNITS[implied[word]] for word in words_of(name)[-1:] if word in implied and not exact), None)


class _Reader:
    """Each method reads from a word's index, and gives what it found with the index after it."""

    def __init__(self, text: str, words: Sequence[Word], language: Language) -> None:
        self._text, self._words, self._language = text, words, language
        self._units, self._fractions = unit_names(language), language.number_words.fractions
        self._lists = _measure_words(language)

    def quantities(self) -> list[Quantity]:
        found: list[Quantity] = []
        index = last_end = 0
        while index < len(self._words):
            # "a day" is no amount in "twice a day" or "ten euros a day".
            is_rate = index > 0 and (self._is(index - 1, "per") or (last_end == index and self._touches(index)))
            read = None if is_rate and self._is_article(index) else self._ordinal(index) or self._sum(index)
            if read:
                found.append(read[0])
                last_end = read[1]
            index = read[1] if read else index + 1
        return found

    def _ordinal(self, index: int) -> tuple[Quantity, int] | None:
        word, place = self._words[index], _longest(self._words, index, self._language.ordinals)
        if word.text.isdecimal() and word.number is not None and self._is(index + 1, "ordinal_endings"):
            if self._words[index + 1].start == word.end:
                return self._quantity(word.number, UNITS["ordinal"], index, index + 2), index + 2
        # "twenty second" is a place in "the twenty second", and a length in "a twenty second timer".
        elif place and place[0] > 0 and not (self._unit(index + 1) and index and self._is_article(index - 1)):
            is_fraction = word.text in self._fractions and self._unit_after_fraction(index + 1)
            if not is_fraction:
                return self._quantity(place[0], UNITS["ordinal"], index, place[1]), place[1]
        return None

    def _sum(self, index: int) -> tuple[Quantity, int] | None:
        """One amount, and any in smaller units after it."""
        first = self._single(index)
        if not first:
            return None
        parts, end = [first[0]], first[1]
        while (unit := parts[-1].unit) and end < len(self._words):
            smaller = self._smaller(end, unit)
            if not smaller:
                break
            parts.append(smaller[0])
            end = smaller[1]
        value = sum(convert(part, parts[0].unit) or 0 for part in parts[1:])
        value = parts[0].value + (-value if parts[0].value < 0 else value)
        if below := _longest(self._words, end, self._lists["below_zero"]):
            value, end = -abs(value), below[1]
        return self._quantity(value, parts[0].unit, index, end)._replace(parts=tuple(parts) * (len(parts) > 1)), end

    def _smaller(self, index: int, unit: Unit) -> tuple[Quantity, int] | None:
        joined = self._is(index, "and")
        found = self._single(index + joined)
        if not found or self._gap(index) not in ("", ","):
            return None
        part, end = found
        name, limit = ("cent", 100) if unit.kind == "money" else _NEXT_SMALLER.get(unit.name, ("", 0))
        if part.unit and not (unit.name == "hour" and self._words[end - 1].text == "m"):
            size = convert(part, unit)
            is_smaller = size is not None and 0 < size < 1 and unit.kind != "temperature"
            return found if is_smaller and (part.unit.scale < unit.scale) else None
        ends_phrase = not self._touches(end) or self._words[end].is_common
        is_plain = not joined and self._touches(index) and unit.name != "cent"
        if is_plain and ends_phrase and part.value % 1 == 0 and 0 < part.value < limit:
            return part._replace(unit=UNITS[name]), end
        return None

    def _single(self, index: int) -> tuple[Quantity, int] | None:
        if index >= len(self._words):
            return None
        word = self._words[index]
        sign = SYMBOLS.get(word.text)
        if sign and sign.kind == "money" and not word.text.isalpha() and self._touches(index + 1):
            amount = self._amount(index + 1)
            return amount and (self._quantity(amount[0], sign, index, amount[1]), amount[1])
        if whole := self._fraction_and_unit_in_one_word(index):
            return whole
        amount = self._amount(index)
        if amount:
            value, end = amount
            unit = self._unit_after_fraction(end) if value % 1 else self._unit(end)
            if not unit and self._touches(end) and self._is(end, "more"):  # "five more minutes"
                unit = self._unit(end + 1)
            if not unit:
                return (self._quantity(value, None, index, end), end) if self._stands_alone(index, end) else None
        elif self._is_article(index) and (unit := self._unit(index + 1 + self._is(index + 1, "more"))):
            value = 1
            is_place = self._words[index + 1].text in self._language.ordinals  # "a second timer"
            if is_place and self._touches(unit[1]) and not self._words[unit[1]].is_common:
                return None
        elif (bare := _longest(self._words, index, self._units)) and self._added_fraction(bare[1]):
            value, unit = 1, bare  # "hora y media"
        else:
            return None
        end = unit[1]
        if value % 1 == 0 and (added := self._added_fraction(end)) and not self._unit_after_fraction(added[1]):
            value, end = value + (-added[0] if value < 0 else added[0]), added[1]
        return self._quantity(value, unit[0], index, end), end

    def _amount(self, index: int) -> tuple[float, int] | None:
        """A number, a fraction, or both."""
        if fraction := self._fraction(index):
            value, end = fraction
            scale = end + self._is(end, "of")
            scale += self._is_article(scale)
            # "half a dozen", "a quarter of a million"
            if self._touches(scale) and words_of(self._words[scale].text)[-1:] in self._scales():
                return value * (self._words[scale].number or 1), scale + 1
            return fraction
        number = self._words[index].number
        if number is None:
            return None
        added = self._added_fraction(index + 1)
        if not added and self._touches(index + 1):
            added = self._slashed(index + 1)
        if added and number % 1 == 0:
            return number + (-added[0] if number < 0 else added[0]), added[1]
        return number, index + 1

    def _scales(self) -> list[list[str]]:
        return [words_of(scale) for scale in self._language.numbers.get("scales", ())]

    def _fraction(self, index: int) -> tuple[float, int] | None:
        if index >= len(self._words):
            return None
        count = 1 if self._is_article(index) else self._words[index].number
        if count and self._touches(index + 1) and (size := self._fractions.get(self._words[index + 1].text)):
            is_place = self._words[index + 1].text in self._language.ordinals  # "a third timer", "un cuarto"
            if 0 < count * size < 1 and (count > 1 or not is_place or not self._names_a_thing(index + 2)):
                return count * size, index + 2
        size = self._fractions.get(self._words[index].text)
        return (size, index + 1) if size else self._slashed(index)

    def _slashed(self, index: int) -> tuple[float, int] | None:
        if self._gap(index + 1) != "/" or "/" in (self._gap(index), self._gap(index + 2)):
            return None
        above, below = self._words[index].number, self._words[index + 1].number
        if above and below and below in _COMMON_DENOMINATORS and 0 < above < below:
            return above / below, index + 2
        return None

    def _added_fraction(self, index: int) -> tuple[float, int] | None:
        """ "and a half" """
        return self._fraction(index + 1) if self._touches(index) and self._is(index, "and") else None

    def _fraction_and_unit_in_one_word(self, index: int) -> tuple[Quantity, int] | None:
        """ "eine Viertelstunde", "drie kwartier" """
        count = 1 if self._is_article(index) else self._words[index].number
        at = index + 1 if count and self._touches(index + 1) else index
        found = self._language.measures.get("amounts", {}).get(self._words[at].text)
        if not found:
            return None
        times = count if count and at > index else 1
        return self._quantity(times * found[0], UNITS[found[1]], index, at + 1), at + 1

    def _unit(self, index: int) -> tuple[Unit, int] | None:
        if not self._touches(index) or not (found := _longest(self._words, index, self._units)):
            return None
        word = self._words[index]
        if len(word.text) == 1 and word.text.isalpha():
            # One letter is a unit after digits only, and not in "20 s'il te plaît".
            after_digits = self._words[index - 1].text[-1].isdecimal()
            return found if after_digits and self._text[word.end : word.end + 1] not in ("'", "’") else None
        return found

    def _unit_after_fraction(self, index: int) -> tuple[Unit, int] | None:
        """The "of an hour" of "three quarters of an hour"."""
        after = index + self._is(index, "of")
        return self._unit(index) or self._unit(after + self._is_article(after))

    def _stands_alone(self, start: int, end: int) -> bool:
        """Whether an amount with no unit is one. Most words for fractions have other meanings, as "media" has."""
        words = self._words[start:end]
        if words[0].number is None and all(word.number is None for word in words):
            is_clock = self._touches(end) and (self._words[end].number is not None or self._is(end, "clock"))
            return not is_clock and (len(words) > 1 or self._is(start, "lone_fractions"))
        return True

    def _names_a_thing(self, index: int) -> bool:
        return self._touches(index) and not self._words[index].is_common and not self._unit(index)

    def _is(self, index: int, key: str) -> bool:
        return index < len(self._words) and self._words[index].text in self._lists[key]

    def _is_article(self, index: int) -> bool:
        return index < len(self._words) and self._words[index].text in self._language.ones

    def _gap(self, index: int) -> str | None:
        """The punctuation before a word."""
        if not 0 < index < len(self._words):
            return None
        return self._text[self._words[index - 1].end : self._words[index].start].strip()

    def _touches(self, index: int) -> bool:
        return self._gap(index) in ("", "-", "'", "’")

    def _quantity(self, value: float, unit: Unit | None, start: int, end: int) -> Quantity:
        return Quantity(float(value), unit, self._words[start].start, self._words[end - 1].end)


@functools.cache
def _measure_words(language: Language) -> dict[str, dict[str, bool]]:
    keys = ("and", "of", "per", "more", "below_zero", "clock", "lone_fractions", "ordinal_endings", "before_unit")
    return {key: {" ".join(words_of(entry)): True for entry in language.measures.get(key, ())} for key in keys}


def _longest(words: Sequence[Word], index: int, table: Mapping[str, _T]) -> tuple[_T, int] | None:
    found, said = None, ""
    for end, word in enumerate(words[index : index + _LONGEST_NAME], index + 1):
        said = f"{said} {word.text}" if said else word.text
        if said in table:
            found = table[said], end
    return found


def _unit_in_name(words: list[str], language: Language) -> Unit | None:
    units, english = unit_names_in_schemas(language), known_languages()["en"]
    for start, word in enumerate(words):
        found = next((units[key] for end in (3, 2, 1) if (key := " ".join(words[start : start + end])) in units), None)
        if not found or (start and words[start - 1] in _measure_words(english)["per"]):
            continue
        if word == "min":  # Short for minutes in "duration_min", and for minimum in "price_min".
            if set(words[:start]) & set(english.measures["lengths_of_time"]):
                return found
        # A symbol comes last, as in "temp_c", and "second_number" is about no time.
        elif (len(word) > 1 and word not in english.ordinals) or 0 < start == len(words) - 1 or words == ["second"]:
            return found
    return None


def _units_in_description(description: str, language: Language) -> set[Unit]:
    """Those that say what the value is in, as in "Delay in minutes", and not those in "Guests who stay a week"."""
    words, units = read_words(description, language), unit_names_in_schemas(language)
    leads = _measure_words(language)["before_unit"] | _measure_words(known_languages()["en"])["before_unit"]
    stated: set[Unit] = set()
    in_examples: set[Unit] = set()
    index = 0
    while index < len(words):
        word, found = words[index], _longest(words, index, units)
        if found and (found[1] > index + 1 or not word.text.isalpha() or (len(word.text) > 1 and word.text != "min")):
            before = words[index - 1] if index else None
            if before and before.number is not None:
                in_examples.add(found[0])
            elif word.text in language.ordinals:
                pass
            elif not before or before.text in leads or description[before.end : word.start].strip() in ("(", ",", "["):
                stated.add(found[0])
        index = found[1] if found else index + 1
    # "0 to 100%" gives the unit. "Steps in the last 7 days" does not.
    return stated or {unit for unit in in_examples if unit.kind in ("percent", "temperature")}
