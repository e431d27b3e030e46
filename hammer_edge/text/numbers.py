"""Numbers in digits and in words.

The words come from the Unicode CLDR's spelling rules, which say how to write a number. Reading is the reverse: the
numbers below a hundred are looked up, and larger ones are added up from those and from scales such as "thousand".
"""

import functools
import math
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import regex
from unicode_rbnf import FormatPurpose, RbnfEngine

from hammer_edge.text.tokens import Token, fold, words_of

_MOST_DIGITS = 30
_LONGEST_COMPOUND = 80
_MOST_TOKENS_OF_A_PART = 4  # quatre-vingt-dix-sept
_LAST_ORDINAL = 31  # The days of a month.
_MARK = regex.compile(r"[^\d-]")
_SPACE_OR_HYPHEN = regex.compile(r"\s*|[-‐‑]")


class Reading(NamedTuple):
    value: float
    end: int  # The index of the first token after it.


class _Part(NamedTuple):
    value: float
    is_scale: bool = False


class _Sum(NamedTuple):
    """A number in the making: in "two thousand three hundred", `closed` is 2000 and `group` is 300."""

    closed: float = 0
    group: float = 0
    room: float = math.inf  # What is added next must be less than this.
    last_scale: float = math.inf

    def plus(self, part: _Part) -> "_Sum | None":
        value = part.value
        if not part.is_scale:
            if value >= self.room or (not value and self.room < math.inf):
                return None
            takes_more = value >= 100 and value % 100 == 0  # "doscientos"
            return self._replace(group=self.group + value, room=100 if takes_more else 0)
        if value < 1000:
            room = 100 if value == 100 else 0
            return self._replace(group=(self.group or 1) * value, room=room) if self.group < 100 else None
        if value < self.last_scale:
            return _Sum(self.closed + (self.group or 1) * value, 0, value, value)
        return _Sum(self.closed * value, 0, value, value) if value > self.last_scale and not self.group else None


class NumberWords:
    """One language's numbers, from the "numbers" section of its file. With no section, only digits are read."""

    def __init__(self, data: Mapping[str, Any], articles: frozenset[str]) -> None:
        self._data, self._articles = data, articles
        self.scales = _folded(data.get("scales", {}))
        self._joiners, self._points, self._minus, self._not_minus = (
            frozenset(map(fold, data.get(key, ()))) for key in ("and", "point", "minus", "not_minus_after")
        )
        self.fractions = _folded(data.get("fractions", {}))
        self._inner = _folded(data.get("inside_words", {}))
        halves = {fold(ending): 0.5 for ending in data.get("half_endings", ())}
        self._endings = halves | {fold(ending): 0 for ending in data.get("times_endings", ())}

    @functools.cached_property
    def ordinals(self) -> dict[str, int]:
        found = self._spelled(range(1, _LAST_ORDINAL + 1), FormatPurpose.ORDINAL)
        return found | {key: int(place) for key, place in _folded(self._data.get("ordinals", {})).items()}

    def spellings(self, number: float) -> list[str]:
        if not self._engines or not abs(number) < 1000 or "e" in repr(number):
            return []
        if number < 0:
            return [f"{self._data['minus'][0]} {rest}" for rest in self.spellings(-number)]
        whole = self._spell(int(number))
        if number != int(number):
            digits = (self._spell(int(digit)) for digit in repr(number).partition(".")[2])
            whole = " ".join([whole, self._data["point"][0], *digits])
        return list(dict.fromkeys([whole.replace("-", " "), whole]))

    def is_number(self, word: str) -> bool:
        return word not in self._articles and bool(self._parts_of(word))

    def read(self, text: str, tokens: Sequence[Token], index: int) -> Reading | None:
        """The number that starts at a token, if one does."""
        word = tokens[index].text
        if word in self._minus and _follows(text, tokens, index + 1):
            before = tokens[index - 1] if index and _follows(text, tokens, index) else None
            # "ten minus five" and "al menos cinco" hold no negative number.
            if before and (before.kind == "digits" or before.text in self._not_minus or self.is_number(before.text)):
                return None
            found = self._unsigned(text, tokens, index + 1)
            return found and Reading(-found.value, found.end)
        return self._unsigned(text, tokens, index)

    def is_counting_word(self, word: str) -> bool:
        """Whether this is how "one" is said with no noun: French "un" is, and German "ein" is not."""
        return bool(self._engines) and word == self._one

    def _unsigned(self, text: str, tokens: Sequence[Token], index: int) -> Reading | None:
        found = self._whole(text, tokens, index)
        if not found:
            return None
        value, end = found
        if _follows(text, tokens, end) and (fraction := _fraction_sign(text, tokens[end])):
            return Reading(value + fraction, end + 1)
        if _follows(text, tokens, end + 1) and tokens[end].text in self._points and value == int(value):
            decimals, after = "", end + 1
            while len(decimals) < _MOST_DIGITS and _follows(text, tokens, after):
                parts, following = self._parts_at(text, tokens, after)
                if len(parts) != 1 or parts[0].is_scale or parts[0].value % 1 or parts[0].value < 0:
                    break
                decimals += tokens[after].text if tokens[after].text.isdecimal() else str(int(parts[0].value))
                after = following
            if decimals:
                value, end = float(f"{int(value)}.{decimals}"), after
                if _follows(text, tokens, end) and tokens[end].text in self.scales:
                    value, end = value * self.scales[tokens[end].text], end + 1
        return Reading(value, end)

    def _whole(self, text: str, tokens: Sequence[Token], index: int) -> Reading | None:
        first = tokens[index]
        if first.kind == "digits":
            return self._in_digits(text, tokens, index)
        if first.kind == "symbol":
            fraction = _fraction_sign(text, first)
            return Reading(fraction, index + 1) if fraction else None
        at = index
        if first.text in self._articles and _follows(text, tokens, at + 1) and tokens[at + 1].text in self.scales:
            at += 1  # "a hundred"
        total = _Sum()
        readings: list[Reading] = []
        while at < len(tokens) and tokens[at].kind == "letters" and (at == index or _follows(text, tokens, at)):
            joined = bool(readings) and tokens[at].text in self._joiners and _follows(text, tokens, at + 1)
            parts, end = self._parts_at(text, tokens, at + joined)
            if not parts or (joined and (parts[0].is_scale or tokens[at + 1].text in self._articles)):
                break
            larger = _add(total, parts)
            if larger is None:
                if parts[0].is_scale and len(readings) > 1 and not total.room:
                    readings.pop()  # In "one hundred and five hundred", the five starts the next number.
                break
            total, at = larger, end
            readings.append(Reading(float(total.closed + total.group), end))
        return readings[-1] if readings else None

    def _in_digits(self, text: str, tokens: Sequence[Token], index: int) -> Reading | None:
        digits, end = tokens[index].text, index + 1
        if len(digits) >= _MOST_DIGITS:
            return None
        if digits.lstrip("-−").isdecimal() and len(digits.lstrip("-−")) <= 3:
            while end - index < 4 and _follows(text, tokens, end) and self._is_group(text, tokens[end]):
                digits, end = digits + tokens[end].text, end + 1
        value = self._value_of(digits)
        if (
            _follows(text, tokens, end)
            and (scale := self.scales.get(tokens[end].text))
            and (scale != 100 or value < 20)
        ):
            return Reading(round(value * scale, 6), end + 1)
        return Reading(value, end)

    def _is_group(self, text: str, token: Token) -> bool:
        """Whether digits after a space are the next three of a number, as in "1 500"."""
        if len(token.text) != 3 or not token.text.isdecimal() or text[token.start - 1] != " ":
            return False
        return token.text == "000" or bool(self._data.get("groups_with_spaces"))

    def _value_of(self, digits: str) -> float:
        digits = digits.replace("−", "-")
        if "e" in digits:
            return float(digits)
        marks, pieces = _MARK.findall(digits), _MARK.split(digits)
        if not marks:
            return float(digits)
        if len(marks) > 1 or marks[0] not in ".,":
            has_decimals = marks[-1] != marks[0]
        else:  # Only "1.500" and "1,500" depend on the language.
            whole = pieces[0].lstrip("-")
            could_be_grouped = len(pieces[1]) == 3 and 0 < len(whole) <= 3 and int(whole) > 0
            has_decimals = not could_be_grouped or marks[0] == self._data.get("decimal_mark", ".")
        return float(f"{''.join(pieces[:-1])}{'.' * has_decimals}{pieces[-1]}")

    def _parts_at(self, text: str, tokens: Sequence[Token], index: int) -> tuple[tuple[_Part, ...], int]:
        """The longest run of tokens that is one entry of the table, or the parts of one compound word."""
        word = tokens[index].text
        if word.isdecimal() and len(word) < _MOST_DIGITS:
            return (_Part(float(word)),), index + 1
        found = self._parts_of(word), index + 1
        if found[0]:
            for end in range(index + 1, index + _MOST_TOKENS_OF_A_PART):
                if not _follows(text, tokens, end):
                    break
                word = f"{word} {tokens[end].text}"
                if word in self._small:
                    found = (_Part(self._small[word]),), end + 1
        return found

    def _parts_of(self, word: str) -> tuple[_Part, ...]:
        if word in self.scales:
            return (_Part(self.scales[word], True),)
        if word in self._small:
            return (_Part(self._small[word]),)
        for ending, added in self._endings.items():  # "zweieinhalb", "dreimal"
            count = word.removesuffix(ending)
            if count in self._small and (added or count not in self._articles):  # "einmal" is mostly a filler.
                return (_Part(self._small[count] + added),)
        if self._data.get("compounds") and len(word) < _LONGEST_COMPOUND and self._any_scale.search(word):
            parts = self._split(word) or ()
            return parts if len(parts) > 1 and _add(_Sum(), parts) else ()
        return ()

    def _split(self, word: str, after_scale: bool = True, depth: int = 0) -> tuple[_Part, ...] | None:
        """ "dreitausendfünfhundert" as 3, 1000, 5 and 100."""
        if not word:
            return ()
        for size in range(len(word), 0, -1) if depth < 8 else ():
            head, tail = word[:size], word[size:]
            scale = self.scales.get(head) or self._inner.get(head)
            if scale and (rest := self._split(tail, True, depth + 1)) is not None:
                return (_Part(scale, True), *rest)
            if not after_scale:
                continue
            if self._small.get(head, 100) < 100 and (rest := self._split(tail, False, depth + 1)) is not None:
                return (_Part(self._small[head]), *rest)
            if depth and head in self._joiners and (rest := self._split(tail, True, depth + 1)):
                return rest
        return None

    @functools.cached_property
    def _any_scale(self) -> "regex.Pattern[str]":
        return regex.compile(r"\L<scales>", scales=[*self.scales, *self._inner])

    @functools.cached_property
    def _small(self) -> dict[str, float]:
        hundreds = self._spelled(range(200, 1000, 100), FormatPurpose.CARDINAL)
        return {
            **self._spelled(range(100), FormatPurpose.CARDINAL),
            **{key: value for key, value in hundreds.items() if " " not in key},
            **_folded(self._data.get("more", {})),
        }

    @functools.cached_property
    def _one(self) -> str:
        return fold(self._spell(1))

    @functools.cached_property
    def _engines(self) -> list[RbnfEngine]:
        return [RbnfEngine.for_language(locale) for locale in self._data.get("locales", ())]

    def _spell(self, number: int) -> str:
        return self._engines[0].format_number(number, ruleset_names=["spellout-numbering"]).text

    def _spelled(self, numbers: Iterable[int], purpose: FormatPurpose) -> dict[str, int]:
        """Every gender and case of each number, also as typed on a keyboard that lacks the language's letters."""
        typed = str.maketrans(self._data.get("typed_as", {}))
        rules = [
            (engine, names)
            for engine in self._engines
            if (names := [name for name, own in engine.rulesets.items() if _serves(name, own.is_private, purpose)])
        ]
        return {
            " ".join(words_of(variant)): number
            for number in numbers
            for engine, names in rules
            for form in set(engine.format_number(number, ruleset_names=names).text_by_ruleset.values())
            for variant in {form, form.translate(typed)}
        }


def _serves(ruleset: str, is_private: bool, purpose: FormatPurpose) -> bool:
    return not is_private and ruleset.startswith("spellout") and FormatPurpose.from_ruleset_name(ruleset) == purpose


def _add(total: _Sum, parts: Iterable[_Part]) -> _Sum | None:
    for part in parts:
        larger = total.plus(part)
        if larger is None:
            return None
        total = larger
    return total


def _folded(values: Mapping[str, float]) -> dict[str, float]:
    return {" ".join(words_of(key)): value for key, value in values.items()}


def _follows(text: str, tokens: Sequence[Token], index: int) -> bool:
    """Whether there is a token here with no punctuation before it: "twenty, five" is two numbers."""
    return index < len(tokens) and bool(_SPACE_OR_HYPHEN.fullmatch(text, tokens[index - 1].end, tokens[index].start))


def _fraction_sign(text: str, token: Token) -> float:
    return unicodedata.numeric(text[token.start], 0) if token.kind == "symbol" else 0
