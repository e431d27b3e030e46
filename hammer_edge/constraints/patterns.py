"""Regular expressions, followed one character at a time by taking derivatives.

What a finite automaton cannot express (look-around, back-references, word boundaries, flags) is read as allowing
more than it does. Validation afterwards catches the difference.
"""

import contextlib
import functools
import re
import sys
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import regex

INFINITE = float("inf")

_ATOM = regex.compile(
    r"\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\[pPN]\{[^}]*\}|\\p.|\\x\w\w|\\u\w{4}|\\U\w{8}|\\k<\w+>|\\\d+|\\.|.", regex.S
)
_QUANTIFIER = regex.compile(r"(?:([*+?])|\{(\d+)\}|\{(\d*),(\d*)\})[?+]?")
_GROUP = regex.compile(r"\((\?(?::|<?[=!]|P?<\w+>|>))?")
_SHORTHAND = re.compile(r"\\[wWsSdD]")
_ANCHORS = {"^": "start", r"\A": "start", "$": "end", r"\Z": "end", r"\z": "end"}


@dataclass(frozen=True, eq=False)
class Characters:
    """One character from sorted ranges of code points, ends included."""

    lows: tuple[int, ...]
    highs: tuple[int, ...]

    def first_within(self, low: int, high: int) -> int | None:
        index = bisect_left(self.highs, low)
        return max(low, self.lows[index]) if index < len(self.lows) and self.lows[index] <= high else None


@dataclass(frozen=True, eq=False)
class Options:
    sequences: tuple["Terms", ...]


@dataclass(frozen=True)
class Repeat:
    term: Any
    least: int
    most: float


# Characters, Options and Repeats in a row; while parsing, also the anchors "start" and "end".
Terms = tuple[Any, ...]
# All that may still follow: the text matches if it fits any one of these.
Remainder = frozenset[Terms]

_ANYTHING = Repeat(Characters((0, 0xE000), (0xD7FF, sys.maxunicode)), 0, INFINITE)


class _Unsupported(Exception):
    pass


@functools.lru_cache(maxsize=256)
def compile_pattern(pattern: str) -> Remainder | None:
    """The texts in which `pattern` is found, or None if it can only be checked afterwards."""
    try:
        terms: Terms = (_Parser(pattern).options(),)
        return frozenset([_without_anchors(_padded(_padded(terms, "start", 0), "end", -1))])
    except (_Unsupported, RecursionError, regex.error):
        return None


@functools.lru_cache(maxsize=4096)
def next_steps(remainder: Remainder) -> tuple[tuple[Characters, Terms], ...]:
    """Each set of characters that may come next, with what must follow it."""
    return tuple({step for terms in remainder for step in _steps(terms)})


def after(remainder: Remainder, character: int) -> Remainder:
    steps = next_steps(remainder)
    return frozenset(rest for allowed, rest in steps if allowed.first_within(character, character) is not None)


@functools.lru_cache(maxsize=16384)
def lengths(term: Any) -> tuple[float, float]:
    """The fewest and the most characters that a term, or a row of terms, matches."""
    if isinstance(term, Characters):
        return 1, 1
    if isinstance(term, Repeat):
        shortest, longest = lengths(term.term)
        return shortest * term.least, longest * term.most if longest and term.most else 0
    if isinstance(term, Options):
        spans = [lengths(terms) for terms in term.sequences]
        return min(span[0] for span in spans), max(span[1] for span in spans)
    return sum(lengths(part)[0] for part in term), sum(lengths(part)[1] for part in term)


def _steps(terms: Terms) -> Iterator[tuple[Characters, Terms]]:
    for index, term in enumerate(terms):
        rest = terms[index + 1 :]
        if isinstance(term, Characters):
            yield term, rest
        elif isinstance(term, Options):
            yield from ((first, more + rest) for option in term.sequences for first, more in _steps(option))
        elif term.most:
            again = (Repeat(term.term, max(term.least - 1, 0), term.most - 1),) if term.most > 1 else ()
            yield from ((first, more + again + rest) for first, more in _steps((term.term,)))
        if lengths(term)[0]:
            return


def _padded(terms: Terms, anchor: str, side: int) -> Terms:
    """A pattern is searched for, so any text may stand at an end that is not anchored."""
    inner, edge = (terms[1:] if side == 0 else terms[:-1]), terms[side] if terms else None
    if edge == anchor:
        return inner
    if isinstance(edge, Options):
        edge = Options(tuple(_padded(option, anchor, side) for option in edge.sequences))
        return (edge, *inner) if side == 0 else (*inner, edge)
    return (_ANYTHING, *terms) if side == 0 else (*terms, _ANYTHING)


def _without_anchors(term: Any) -> Any:
    if isinstance(term, str):
        raise _Unsupported
    if isinstance(term, Repeat):
        _without_anchors(term.term)
    for part in term.sequences if isinstance(term, Options) else term if isinstance(term, tuple) else ():
        _without_anchors(part)
    return term


@functools.lru_cache(maxsize=1024)
def _characters(atom: str) -> Characters:
    """The regex package says what an atom matches, so this module and validation cannot disagree about it."""
    if len(atom) == 1 and atom != ".":
        return Characters((ord(atom),), (ord(atom),))
    is_ascii = atom.isascii() and not regex.search(r"^\.|^\[\^|\\[A-Za-z0-9]|\[:", atom)
    everything = np.arange(128 if is_ascii else sys.maxunicode + 1, dtype="<u4").tobytes()
    text, runs = everything.decode("utf-32-le", "surrogatepass"), regex.compile(f"(?:{atom})+")
    spans = [run.span() for ends in ((0, 0xD800), (0xE000, len(text))) for run in runs.finditer(text, *ends)]
    if _SHORTHAND.search(atom) and not re.search(r"\[:|\\[pP]", atom):
        # Regex engines differ on rare characters, such as whether a mark is \w. Write only what `re` takes too.
        with contextlib.suppress(re.error):
            stricter = re.compile(runs.pattern)
            spans = [run.span() for ends in spans for run in stricter.finditer(text, *ends)]
    return Characters(tuple(start for start, _ in spans), tuple(end - 1 for _, end in spans))


class _Parser:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern
        self._position = 0

    def options(self) -> Options:
        sequences: list[Terms] = [()]
        while self._pattern[self._position : self._position + 1] not in ("", ")"):
            if self._pattern[self._position] == "|":
                self._position += 1
                sequences.append(())
            elif (term := self._repeated(self._term())) is not None:
                sequences[-1] += (term,)
        return Options(tuple(sequences))

    def _take(self, expression: "regex.Pattern[str]") -> "regex.Match[str] | None":
        match = expression.match(self._pattern, self._position)
        self._position = match.end() if match else self._position
        return match

    def _term(self) -> Any:
        if group := self._take(_GROUP):
            if self._pattern.startswith(("?", "*"), self._position):
                raise _Unsupported
            inner = self.options()
            self._position += 1
            return None if group[0].endswith(("=", "!")) else inner
        match = self._take(_ATOM)
        assert match is not None
        atom = match[0]
        if atom in (r"\b", r"\B"):
            return None
        if regex.match(r"\\[1-9kgXRKGmM]", atom):
            return _ANYTHING
        return _ANCHORS.get(atom) or _characters(atom)

    def _repeated(self, term: Any) -> Any:
        quantifier = self._take(_QUANTIFIER)
        if quantifier is None or term is None:
            return term
        symbol, count, least, most = quantifier.groups()
        if symbol:
            return Repeat(term, int(symbol == "+"), 1 if symbol == "?" else INFINITE)
        return Repeat(term, int(count or least or 0), int(count or most) if count or most else INFINITE)
