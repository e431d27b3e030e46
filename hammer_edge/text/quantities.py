"""Amounts with their units, such as "two hours and a half"."""

import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hammer_edge.text.languages import Language, detect_language
from hammer_edge.text.parameter_units import unit_of
from hammer_edge.text.units import SYMBOLS, UNITS, Unit, convert_value, measure_words, unit_names
from hammer_edge.text.words import Word, find_phrases, longest_phrase, read_words

__all__ = ["Quantity", "Unit", "convert", "read_quantities", "unit_of"]

_FEWEST_SPOKEN_DIGITS, _MOST_SPOKEN_DIGITS = 3, 15  # A float holds no more.
_COMMON_DENOMINATORS = (2, 3, 4, 8)  # Others, as in 12/25, are likelier to be dates.
# What a bare number after a unit counts, as in "1h30" and "five euros fifty", and how large it can be.
_NEXT_SMALLER = {"hour": ("minute", 60), "minute": ("second", 60), "metre": ("centimetre", 100), "foot": ("inch", 12)}
# Endings of digits, as in "100k" and "$2m". With no currency sign, an "m" is a unit.
_SHORT_SCALES, _SHORT_SCALES_OF_MONEY = {"k": 1e3}, {"k": 1e3, "m": 1e6, "bn": 1e9}
# What else a "k" may stand for, as in "a 5k run" and "2700K".
_UNITS_CALLED_K = ("kilometre", "kelvin")


class Quantity(NamedTuple):
    """`start` and `end` are places in the text. "1 hour 30 minutes" is 1.5 hours, and has those two as `parts`.

    "5k" `is_shortened`. It is 5000, unless a parameter's unit shows that the letter means something else.
    """

    value: float
    unit: Unit | None
    start: int
    end: int
    parts: tuple["Quantity", ...] = ()
    is_shortened: bool = False

    @property
    def may_have_unit(self) -> bool:
        return self.unit is not None or self.is_shortened


def read_quantities(text: str, language: Language | None = None) -> list[Quantity]:
    """Every amount in the text, in order. A bare number has no unit, and "third" has one of the kind "ordinal"."""
    language = language or detect_language([text])
    return _Reader(text, read_words(text, language), language).quantities()


def convert(quantity: Quantity, unit: Unit | None) -> float | None:
    """The amount in that unit, or None if it is of another kind. Where either has no unit, it stays as it is."""
    if quantity.is_shortened and unit and (other := _meaning_of_k(unit)):
        return convert_value(quantity.value / _SHORT_SCALES["k"], other, unit)
    if quantity.unit is None or unit is None:
        return quantity.value
    # "An hour and twenty minutes" is no exact number of hours, so each part is converted by itself.
    parts = [convert(part, unit) for part in quantity.parts]
    if parts and None not in parts and quantity.value > 0 and not quantity.unit.offset and not unit.offset:
        return round(sum(part or 0 for part in parts), 6)
    return convert_value(quantity.value, quantity.unit, unit)


def _meaning_of_k(unit: Unit) -> Unit | None:
    return next((UNITS[name] for name in _UNITS_CALLED_K if UNITS[name].kind == unit.kind), None)


class _Reader:
    """Each method reads from a word's index, and gives what it found with the index after it."""

    def __init__(self, text: str, words: Sequence[Word], language: Language) -> None:
        self._text, self._words, self._language = text, words, language
        self._units, self._fractions = unit_names(language), language.number_words.fractions
        self._lists = measure_words(language)

    def quantities(self) -> list[Quantity]:
        found: list[Quantity] = []
        index = last_end = 0
        while index < len(self._words):
            # "a day" is no amount in "twice a day" or "ten euros a day".
            is_rate = index > 0 and (self._is(index - 1, "per") or (last_end == index and self._touches(index)))
            read = None if is_rate and self._is_article(index) else self._ordinal(index) or self._sum(index)
            if read and not self._is_pronoun(read[0], index, found):
                found.append(read[0])
                last_end = read[1]
            index = read[1] if read else index + 1
        return found

    def _is_pronoun(self, quantity: Quantity, index: int, earlier: Sequence[Quantity]) -> bool:
        """The "one" of "that one" and "the second one"."""
        if quantity.unit or quantity.value != 1 or not self._touches(index):
            return False
        before, pronouns = self._words[index - 1], self._lists["pronouns"]
        if earlier and earlier[-1].end == before.end and earlier[-1].unit is UNITS["ordinal"]:
            return any(phrase.endswith(f" {self._words[index].text}") for phrase in pronouns)
        return f"{before.text} {self._words[index].text}" in pronouns

    def _in_pieces(self, index: int) -> tuple[float, int] | None:
        """A number that is spoken a digit at a time, or a year such as "nineteen eighty"."""
        pieces: list[int] = []
        for end in range(index, min(index + _MOST_SPOKEN_DIGITS, len(self._words))):
            word = self._words[end]
            number = 0.0 if pieces and self._is(end, "zero_digits") else word.number
            if number is None or number % 1 or not word.text[0].isalpha() or (pieces and not self._touches(end)):
                break
            pieces.append(int(number))
        digits = list(itertools.takewhile(range(10).__contains__, pieces))
        if len(digits) >= _FEWEST_SPOKEN_DIGITS:
            return float("".join(map(str, digits))), index + len(digits)
        is_year = (
            len(pieces) > 1 and pieces[0] in self._language.measures.get("centuries", ()) and 10 <= pieces[1] < 100
        )
        return (pieces[0] * 100 + pieces[1], index + 2) if is_year and not self._unit(index + 2) else None

    def _ordinal(self, index: int) -> tuple[Quantity, int] | None:
        word, place = self._words[index], longest_phrase(self._words, index, self._language.ordinals)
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
        if below := longest_phrase(self._words, end, self._lists["below_zero"]):
            value, end = -abs(value), below[1]
        unit = parts[0].unit
        if unit and unit.kind == "temperature" and self._is_difference(index, end):
            unit = unit._replace(is_difference=True)
        whole = self._quantity(value, unit, index, end)
        return whole._replace(parts=tuple(parts) * (len(parts) > 1), is_shortened=parts[0].is_shortened), end

    def _is_difference(self, start: int, end: int) -> bool:
        """As in "by 5 degrees", "5 degrees warmer" and "raise it 5 degrees", but not in "raise it to 70 degrees"."""
        if start and self._is(start - 1, "before_difference"):
            return True
        changes = find_phrases(self._words[:start], self._lists["changes"])
        since = changes[-1].stop if changes else max(0, start - 1)
        if any(self._is(index, "before_level") for index in range(since, start)):
            return False
        return bool(
            changes or (self._touches(end) and longest_phrase(self._words, end, self._lists["after_difference"]))
        )

    def _short_scale(self, index: int, endings: Mapping[str, float]) -> float | None:
        """That of "100k" or "ten grand", but not of "two grand pianos"."""
        if not self._touches(index):
            return None
        if self._is(index, "thousands"):
            return None if self._names_a_thing(index + 1) else 1000
        word, before = self._words[index], self._words[index - 1]
        is_joined = before.end == word.start and not self._text[word.end : word.end + 1].isdecimal()
        # Nobody shortens a number that is in the thousands already.
        return endings.get(word.text) if is_joined and abs(before.number or 0) < 1000 else None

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
        is_plain = self._touches(index) and unit.name != "cent" and not (joined and end < len(self._words))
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
            if amount and (scale := self._short_scale(amount[1], _SHORT_SCALES_OF_MONEY)):
                amount = round(amount[0] * scale, 6), amount[1] + 1
            return amount and (self._quantity(amount[0], sign, index, amount[1]), amount[1])
        if whole := self._fraction_and_unit_in_one_word(index):
            return whole
        amount = self._amount(index)
        if amount:
            value, end = amount
            if scale := self._short_scale(end, _SHORT_SCALES):
                named, after = self._unit(end + 1) or (None, end + 1)
                quantity = self._quantity(round(value * scale, 6), named, index, after)
                return quantity._replace(is_shortened=not named and self._words[end].text in _SHORT_SCALES), after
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
        elif (bare := longest_phrase(self._words, index, self._units)) and self._added_fraction(bare[1]):
            value, unit = 1, bare  # "hora y media"
        else:
            return None
        end = unit[1]
        added = self._added_fraction(end)
        if not added and self._touches(end) and self._words[end].number:  # "une heure trois quarts"
            added = self._fraction(end)
        if value % 1 == 0 and added and not self._unit_after_fraction(added[1]):
            value, end = value + (-added[0] if value < 0 else added[0]), added[1]
        return self._quantity(value, unit[0], index, end), end

    def _amount(self, index: int) -> tuple[float, int] | None:
        """A number, a fraction, or both."""
        if pieces := self._in_pieces(index):
            return pieces
        if self._is_article(index) and self._is(index + 1, "pairs"):  # "a couple of"
            end = index + 2 + self._is(index + 2, "of")
            return (2, end) if self._unit(end) else None
        if fraction := self._fraction(index):
            after = fraction[1] + self._is(fraction[1], "of")
            return self._scaled(fraction[0], after + self._is_article(after)) or fraction
        number = self._words[index].number
        if number is None:
            return None
        added = self._added_fraction(index + 1) or (self._slashed(index + 1) if self._touches(index + 1) else None)
        if not added or number % 1:
            return self._scaled(number, index + 1) if number % 1 and self._scale(index + 1) else (number, index + 1)
        if not self._unit(added[1]) and (scale := self._scale(index)):  # "a dozen and a half"
            return number + added[0] * scale, added[1]
        number += -added[0] if number < 0 else added[0]
        return self._scaled(number, added[1]) or (number, added[1])

    def _scale(self, index: int) -> float | None:
        """That which a number ends with, as "two million" does."""
        last = self._words[index].text.rpartition(" ")[2] if index < len(self._words) else ""
        return self._language.number_words.scales.get(last)

    def _scaled(self, value: float, index: int) -> tuple[float, int] | None:
        """ "half a dozen", "two and a half million" """
        scale = self._scale(index)
        return (
            (value * scale, index + 1)
            if scale and self._touches(index) and self._words[index].number == scale
            else None
        )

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
        if not self._touches(index) or not (found := longest_phrase(self._words, index, self._units)):
            return None
        word = self._words[index]
        if found[0].kind == "money" and self._text[word.end : word.end + 1].isdecimal() and not word.text.isalpha():
            return found if self._words[index - 1].end == word.start else None  # "3€50", but not "table 3 €50"
        if len(word.text) == 1 and word.text.isalpha():
            # One letter is a unit after digits only, and not in "20 s'il te plaît".
            after_digits = self._words[index - 1].text[-1].isdecimal() and not self._gap(index)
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
