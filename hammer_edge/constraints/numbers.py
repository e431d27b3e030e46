"""JSON numbers within bounds. A digit is refused as soon as no valid number can start that way."""

import math
import re
from collections.abc import Iterable
from typing import Any

from hammer_edge.constraints.grammar import Terminal
from hammer_edge.schema.validation import exact

WHOLE_DIGITS = 30
FRACTION_DIGITS = 20

# Numbers are held as integers, in units of the last fraction digit.
_ONE: int = 10**FRACTION_DIGITS
_LARGEST: int = 10**WHOLE_DIGITS * _ONE - 1
_DECIMAL = re.compile(rf"(-?)(?:(0|[1-9][0-9]{{0,{WHOLE_DIGITS - 1}}})(\.[0-9]{{0,{FRACTION_DIGITS}}})?)?")
_EXPONENT = re.compile(r".*[0-9][eE][+-]?[0-9]{0,2}")


class Number(Terminal):
    """A place is the text so far, or another that can go on in just the same ways."""

    start = ""

    def __init__(self, schema: dict[str, Any], whole: bool) -> None:
        self._whole = whole
        self._step = _ONE if whole else 1
        if "multipleOf" in schema:
            self._step = math.lcm(self._step, (exact(schema["multipleOf"]) * _ONE).numerator)
        self._lowest = max([-_LARGEST, *_limits(schema, "minimum", "exclusiveMinimum", 1)])
        self._highest = min([_LARGEST, *(-limit for limit in _limits(schema, "maximum", "exclusiveMaximum", -1))])
        self._takes_exponent = (self._step, self._lowest, self._highest) == (1, -_LARGEST, _LARGEST)
        self._written_bounds = [_written(abs(bound)) for bound in (self._lowest, self._highest)]
        self._first_of_kind: dict[tuple[object, ...], str] = {}

    def is_possible(self) -> bool:
        return self._holds_a_value("", -_LARGEST, _LARGEST)

    def advance(self, place: str, byte: int) -> str | None:
        text = place + chr(byte)
        parts = _DECIMAL.fullmatch(text)
        if parts is None:
            is_exponent = _EXPONENT.fullmatch(text) and _DECIMAL.fullmatch(re.split("[eE]", text)[0])
            return text if self._takes_exponent and is_exponent and text.lower().count("e") == 1 else None
        sign, digits, fraction = parts.groups()
        if digits is None:
            return text if self._holds_a_value(sign, 1, _LARGEST) else None
        last_digit = _ONE // 10 ** len((fraction or ".")[1:])
        spans: Iterable[tuple[int, int]]
        if fraction:
            size = _size(digits, fraction)
            spans = [] if self._whole else [(size, size + last_digit - 1)]
        else:
            scales = (_ONE * 10**more for more in range(1 if digits == "0" else WHOLE_DIGITS - len(digits) + 1))
            spans = ((int(digits) * scale, (int(digits) + 1) * scale - 1) for scale in scales)
        if not any(self._holds_a_value(sign, low, high) for low, high in spans):
            return None
        return text if last_digit % self._step else self._first_like(sign, digits, fraction or "")

    def is_complete(self, place: str) -> bool:
        if not place[-1:].isdigit():
            return False
        parts = _DECIMAL.fullmatch(place)
        if parts is None:
            return True
        size = _size(parts[2], parts[3] or ".")
        return self._holds_a_value(parts[1], size, size)

    def likely_bytes(self, place: str) -> Iterable[int]:
        return b"-0123456789" if self._whole else b"+-.0123456789Ee"

    def _first_like(self, sign: str, digits: str, fraction: str) -> str:
        """Digits matter only by their count, and by how they compare with the first digits of each bound.

        A vocabulary may have a token for every three digits. With a place for each, listing the tokens that may come
        next would build a thousand states for each new number, and take longer than the model does.
        """
        own = digits + fraction
        order = ((own > bound[: len(own)]) - (own < bound[: len(own)]) for bound in self._written_bounds)
        return self._first_of_kind.setdefault((sign, digits == "0", len(digits), len(fraction), *order), sign + own)

    def _holds_a_value(self, sign: str, low: int, high: int) -> bool:
        if sign:
            low, high = -high, -low
        return min(high, self._highest) // self._step * self._step >= max(low, self._lowest)


def _size(digits: str, fraction: str) -> int:
    return int(digits + fraction[1:].ljust(FRACTION_DIGITS, "0"))


def _written(size: int) -> str:
    return f"{size // _ONE}.{size % _ONE:0{FRACTION_DIGITS}}"


def _limits(schema: dict[str, Any], inclusive: str, exclusive: str, sign: int) -> list[int]:
    """The lowest allowed units, with the number line mirrored if `sign` is -1."""
    found = []
    if inclusive in schema:
        found.append(math.ceil(sign * exact(schema[inclusive]) * _ONE))
    if exclusive in schema:
        # The next float, not the next unit: the text must still be inside the bound once it is parsed.
        bound = sign * schema[exclusive]
        beyond = exact(math.nextafter(bound, math.inf)) if abs(bound) < 2**53 else exact(bound) + 1
        found.append(math.ceil(beyond * _ONE))
    return found
