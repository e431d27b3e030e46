"""The inside of a string: JSON's escapes and closing quote, UTF-8, length bounds and patterns."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from hammer_edge.constraints.grammar import END, Terminal
from hammer_edge.constraints.patterns import INFINITE, Remainder, after, compile_pattern, lengths, next_steps

_BACKSLASH = ord("\\")
_ESCAPES = dict(zip(b'"\\/bfnrt', b'"\\/\b\f\n\r\t', strict=True))
_MUST_ESCAPE = [(0, 0x1F), (0x22, 0x22), (0x5C, 0x5C)]
_UNICODE_ESCAPE = re.compile(rb"\\u([0-9a-fA-F]{0,4})|\\u([dD][89abAB][0-9a-fA-F]{2})\\(?:u([0-9a-fA-F]{0,4}))?")
_UTF8_RANGES = {2: (0x80, 0x7FF), 3: (0x800, 0xFFFF), 4: (0x10000, 0x10FFFF)}
_FEW_CHARACTERS = 40

Spans = list[tuple[int, int]]


class _Place(NamedTuple):
    length: int
    remainders: tuple[Remainder, ...]
    text: str | None  # Kept only while it may still become an excluded string.
    partial: bytes = b""  # The start of an escape or of a UTF-8 sequence.
    ending: str = ""  # In a raw string, the end of the text so far as it is the start of the delimiter.


class String(Terminal):
    """Text that fits every pattern, has `least` to `most` characters, and is none of `excluded`."""

    def __init__(
        self,
        patterns: Sequence[str] = (),
        least: int = 0,
        most: float = INFINITE,
        excluded: Collection[str] = (),
        closing: str = '"',
    ) -> None:
        self._least, self._most = least, most
        self._excluded = excluded
        self._closing = ord(closing)
        remainders = tuple(filter(None, map(compile_pattern, patterns)))
        self.start = _Place(0, remainders, "" if excluded else None)

    def is_possible(self) -> bool:
        return self._least <= self._most and self._can_finish(self.start)

    def is_complete(self, place: Any) -> bool:
        return place is END

    def advance(self, place: Any, byte: int) -> Any | None:
        if place is END:
            return None
        if not place.partial:
            if byte == self._closing:
                return END if self._can_close(place) else None
            if byte < 0x80 and byte != _BACKSLASH:
                return self._with_character(place, byte) if byte >= 0x20 else None
        partial = place.partial + bytes((byte,))
        spans, is_whole = _escape_spans(partial) if partial[0] == _BACKSLASH else _utf8_spans(partial)
        if partial[0] == _BACKSLASH and place.remainders:
            # With one spelling for each character, the fixed parts of a pattern become forced text.
            spans = _overlap(spans, _MUST_ESCAPE)
        if is_whole:
            return self._with_character(place, spans[0][0]) if spans else None
        possible = any(self._takes_one_of(place, low, high) for low, high in spans)
        return place._replace(partial=partial) if possible else None

    def likely_bytes(self, place: Any) -> Iterable[int] | None:
        if place is END:
            return b""
        if place.partial:
            return range(256)
        if place.length >= self._most:
            return [self._closing]
        for remainder in place.remainders:
            spans = [span for allowed, _ in next_steps(remainder) for span in zip(allowed.lows, allowed.highs)]  # noqa: B905
            if sum(high - low + 1 for low, high in set(spans)) <= _FEW_CHARACTERS:
                first_bytes = {chr(code).encode()[0] for low, high in spans for code in range(low, high + 1)}
                return first_bytes | {self._closing, _BACKSLASH}
        return None

    def _with_character(self, place: _Place, character: int) -> _Place | None:
        text = None if place.text is None else place.text + chr(character)
        if text is not None and not any(name.startswith(text) for name in self._excluded):
            text = None
        # Counting no further than matters keeps an ordinary string in a single state.
        length = place.length + 1 if self._most < INFINITE else min(place.length + 1, self._least)
        longer = _Place(length, tuple(after(remainder, character) for remainder in place.remainders), text)
        return longer if self._can_finish(longer) else None

    def _can_finish(self, place: _Place) -> bool:
        least, most = self._least - place.length, self._most - place.length
        return most >= 0 and all(
            any(lengths(terms)[0] <= most and lengths(terms)[1] >= least for terms in remainder)
            for remainder in place.remainders
        )

    def _can_close(self, place: _Place) -> bool:
        matched = all(any(lengths(terms)[0] == 0 for terms in remainder) for remainder in place.remainders)
        return matched and place.length >= self._least and place.text not in self._excluded

    def _takes_one_of(self, place: _Place, low: int, high: int) -> bool:
        steps = (step for remainder in place.remainders for step in next_steps(remainder))
        samples = {low, *(allowed.first_within(low, high) for allowed, _ in steps)}
        return any(sample is not None and self._with_character(place, sample) for sample in samples)


class RawString(String):
    """A string with no escapes, which may end wherever it is valid. It never holds the `delimiter` that follows it."""

    def __init__(self, patterns: Sequence[str], least: int, most: float, excluded: Collection[str], delimiter: str):
        super().__init__(patterns, least, most, excluded)
        self._delimiter = delimiter

    def is_complete(self, place: Any) -> bool:
        return not place.partial and self._can_close(place)

    def advance(self, place: Any, byte: int) -> Any | None:
        partial = place.partial + bytes((byte,))
        spans, is_whole = ([(byte, byte)], True) if partial[0] < 0x80 else _utf8_spans(partial)
        if not is_whole:
            possible = any(self._takes_one_of(place, low, high) for low, high in spans)
            return place._replace(partial=partial) if possible else None
        if not spans or (longer := self._with_character(place, spans[0][0])) is None:
            return None
        ending = place.ending + chr(spans[0][0])
        while not self._delimiter.startswith(ending):
            ending = ending[1:]
        return None if ending == self._delimiter else longer._replace(ending=ending)


def _overlap(spans: Spans, others: Spans) -> Spans:
    cut = ((max(low, start), min(high, end)) for low, high in spans for start, end in others)
    return [(low, high) for low, high in cut if low <= high]


def _utf8_spans(partial: bytes) -> tuple[Spans, bool]:
    """The characters whose encoding starts with `partial`, and whether it is all of one."""
    lead = partial[0]
    size = 2 if 0xC0 <= lead < 0xE0 else 3 if 0xE0 <= lead < 0xF0 else 4 if 0xF0 <= lead < 0xF8 else 0
    if not size or any(byte >> 6 != 2 for byte in partial[1:]):
        return [], False
    bits = lead & (0x7F >> size)
    for byte in partial[1:]:
        bits = bits << 6 | byte & 0x3F
    unread = 6 * (size - len(partial))
    spans = _overlap([(bits << unread, ((bits + 1) << unread) - 1)], [_UTF8_RANGES[size]])
    return _overlap(spans, [(0, 0xD7FF), (0xE000, 0x10FFFF)]), not unread


def _escape_spans(partial: bytes) -> tuple[Spans, bool]:
    """The characters whose escape starts with `partial`, and whether it is all of one. Surrogates must pair up."""
    if len(partial) == 2 and partial[1] in _ESCAPES:
        return [(_ESCAPES[partial[1]],) * 2], True
    match = _UNICODE_ESCAPE.fullmatch(partial if len(partial) > 1 else b"\\u")
    if match is None:
        return [], False
    first, second = match[2] or match[1], match[3] or b""
    plain = _overlap(_hex_span(first), [(0, 0xD7FF), (0xE000, 0xFFFF)])
    paired = [
        (_astral(high_from, low_from), _astral(high_to, low_to))
        for high_from, high_to in _overlap(_hex_span(first), [(0xD800, 0xDBFF)])
        for low_from, low_to in _overlap(_hex_span(second), [(0xDC00, 0xDFFF)])
    ]
    return plain + paired, len(second if paired else first) == 4


def _hex_span(digits: bytes) -> Spans:
    return [(int(digits.ljust(4, b"0"), 16), int(digits.ljust(4, b"f"), 16))]


def _astral(high: int, low: int) -> int:
    return 0x10000 + ((high - 0xD800) << 10) + low - 0xDC00
