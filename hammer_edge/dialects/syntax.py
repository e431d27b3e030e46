"""How calls are spelled. Constraints, prompts and training all take the spelling from here."""

import contextlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from hammer_edge.calls import Call

BARE_NAME = r"[A-Za-z0-9_.\-]+"
NOT_GIVEN = "?"
# Where strings have a delimiter, a name needs none unless it holds punctuation of the syntax.
UNDELIMITED_NAME = r"[^<>{}\[\]:,]+"

_BARE = re.compile(BARE_NAME)
_UNDELIMITED = re.compile(UNDELIMITED_NAME)
_DECODER = json.JSONDecoder()


@dataclass(frozen=True)
class Syntax:
    """An answer is `opening`, calls joined by `separator`, then `closing`; or else `decline`.

    A call is JSON, `{"name": "f", "arguments": {"k": "v"}}`, or compact, `f(k="v", n=1)`. The compact spelling that
    is `taught` by tuning is tighter: `f(k=" v",n=1)`. Its strings open with a space so that their words are the same
    tokens as in the request, which are easy to copy. Its arguments may be `?`: required, but not in the request.

    With a `delimiter`, a call is `f{k:<escape>v<escape>,n:1}`, and nothing inside a string is escaped. A `signal` is a
    token that the model may write before its calls.
    """

    opening: str
    separator: str
    closing: str
    decline: str | None
    prose_declines: bool
    compact: bool
    taught: bool = False
    arguments_key: str = "arguments"
    delimiter: str = ""
    signal: str = ""

    @property
    def comma(self) -> str:
        return "," if self.taught or self.delimiter else ", "

    @property
    def colon(self) -> str:
        return ":" if self.taught or self.delimiter else ": "

    @property
    def quote(self) -> str:
        return self.delimiter or ('" ' if self.taught else '"')

    @property
    def call_end(self) -> str:
        return ")" if self.compact else "}" if self.delimiter else "}}"

    @property
    def around_name(self) -> tuple[str, str]:
        """What stands before a tool's name, and between that and its arguments."""
        if self.compact or self.delimiter:
            return "", "(" if self.compact else "{"
        return '{"name": ', f', "{self.arguments_key}": {{'

    @property
    def markers(self) -> str:
        """All the fixed text of an answer that may be special tokens."""
        return self.opening + self.separator + self.closing + self.delimiter + self.signal

    def call_start(self, name: str) -> str:
        before, after = self.around_name
        return before + (spell_name(name) if self.compact else self._key(name)) + after

    def argument_start(self, key: str) -> str:
        return f"{spell_name(key)}=" if self.compact else self.member_start(key)

    def member_start(self, key: str) -> str:
        return self._key(key) + self.colon

    def can_write(self, value: Any) -> bool:
        """A delimited string cannot hold its own delimiter."""
        return not self.delimiter or self.delimiter not in json.dumps(value)

    def write_value(self, value: Any) -> str:
        if value is ...:
            return NOT_GIVEN
        if isinstance(value, str):
            return self.quote + (value + self.delimiter if self.delimiter else _quoted(value)[1:])
        if isinstance(value, list):
            return f"[{self.comma.join(map(self.write_value, value))}]"
        if isinstance(value, dict):
            members = (self.member_start(key) + self.write_value(member) for key, member in value.items())
            return f"{{{self.comma.join(members)}}}"
        if isinstance(value, float) and (not value or 1e-20 <= abs(value) < 1e30):
            return format(Decimal(repr(value)), "f").removesuffix(".0")
        return json.dumps(value)

    def write_arguments(self, arguments: dict[str, Any]) -> str:
        return self.comma.join(self.argument_start(key) + self.write_value(value) for key, value in arguments.items())

    def write(self, calls: Sequence[Call]) -> str:
        """The answer that makes these calls."""
        if not calls:
            return self.decline or "None of the tools fits this request."
        written = (self.call_start(call.name) + self.write_arguments(call.arguments) + self.call_end for call in calls)
        return self.opening + self.separator.join(written) + self.closing

    def parse(self, answer: str) -> list[Call]:
        """The calls in a whole answer. Raises ValueError if it is not one."""
        if answer == self.decline:
            return []
        reader = _Reader(answer, self)
        try:
            reader.read_calls()
        except RecursionError as error:
            raise ValueError("the answer is nested too deeply") from error
        if answer[reader.position :] != self.closing:
            raise ValueError(f"unexpected text at character {reader.position}")
        return reader.calls

    def parse_partial(self, answer: str) -> tuple[list[Call], Call | None, str]:
        """The start of a valid answer: its whole calls, the call being written with its whole arguments, the rest."""
        reader = _Reader(answer, self)
        with contextlib.suppress(ValueError):
            reader.read_calls()
        return reader.calls, reader.current, answer[reader.settled :]

    def _key(self, name: str) -> str:
        if not self.delimiter:
            return _quoted(name)
        return name if _UNDELIMITED.fullmatch(name) else self.write_value(name)


def spell_name(name: str) -> str:
    """A tool's or parameter's name in the compact dialect: bare where that is unambiguous."""
    return name if _BARE.fullmatch(name) else _quoted(name)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


class _Reader:
    def __init__(self, text: str, syntax: Syntax) -> None:
        self.calls: list[Call] = []
        self.current: Call | None = None
        self.position = 0
        self.settled = 0  # Up to here, the text is in `calls` and `current`.
        self._text = text
        self._syntax = syntax

    def take(self, literal: str) -> bool:
        found = self._text.startswith(literal, self.position)
        self.position += len(literal) * found
        return found

    def expect(self, literal: str) -> None:
        if not self.take(literal):
            raise ValueError(f"expected {literal!r} at character {self.position}")

    def read_calls(self) -> None:
        self.take(self._syntax.signal)
        self.settled = self.position
        self.expect(self._syntax.opening)
        self._call()
        while self.take(self._syntax.separator):
            self._call()

    def _call(self) -> None:
        before, between = self._syntax.around_name
        assign = "=" if self._syntax.compact else self._syntax.colon
        self.expect(before)
        name = self._name()
        self.expect(between)
        self.current, self.settled = (call := Call(name)), self.position
        for key, value in self._members(assign, self._syntax.call_end):
            if self.position == len(self._text) and self._text[-1].isdigit():
                raise ValueError("the answer ends inside a number")
            call.arguments[key], self.settled = value, self.position
        self.calls.append(call)
        self.current, self.settled = None, self.position

    def _name(self) -> str:
        pattern = _BARE if self._syntax.compact else _UNDELIMITED if self._syntax.delimiter else None
        if pattern and (bare := pattern.match(self._text, self.position)):
            self.position = bare.end()
            return bare.group()
        name = self._scalar()
        if not isinstance(name, str):
            raise ValueError(f"expected a name before character {self.position}")
        return name

    def _members(self, assign: str, end: str) -> Iterator[tuple[str, Any]]:
        comma = ""
        while not self.take(end):
            self.expect(comma)
            key = self._name()
            self.expect(assign)
            yield key, self._value()
            comma = self._syntax.comma

    def _value(self) -> Any:
        if self._syntax.taught and self.take(NOT_GIVEN):
            return ...
        if self.take("{"):
            return dict(self._members(self._syntax.colon, "}"))
        if self.take("["):
            items: list[Any] = []
            while not self.take("]"):
                self.expect(self._syntax.comma if items else "")
                items.append(self._value())
            return items
        value = self._scalar()
        return value.removeprefix(" ") if isinstance(value, str) and self._syntax.taught else value

    def _scalar(self) -> Any:
        if (delimiter := self._syntax.delimiter) and self.take(delimiter):
            start, end = self.position, self._text.index(delimiter, self.position)
            self.position = end + len(delimiter)
            return self._text[start:end]
        value, self.position = _DECODER.raw_decode(self._text, self.position)
        return value
