"""Word counts from cases: which words go with a tool, which imply a value, and which stand beside one."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import regex

from hammer_edge.calls import Call
from hammer_edge.errors import BundleError

EDGE = "|"
NUMBER = "#"

_WORD = regex.compile(r"(?<![\w.])-?\d+(?:\.\d+)?|[\p{L}\p{M}]+|\d+|[%°]")
_WORDS_KEPT = 300


class Word(NamedTuple):
    """`stem` is the same for most inflections of a word, and for all numbers."""

    stem: str
    start: int
    end: int


def read_words(text: str) -> list[Word]:
    return [
        Word(NUMBER if match[0][-1].isdigit() else match[0].lower().removesuffix("s")[:6], *match.span())
        for match in _WORD.finditer(text)
    ]


def neighbours(words: Sequence[Word], start: int, end: int) -> tuple[str, str]:
    """The stems before and after a span of the text."""
    before = next((word.stem for word in reversed(words) if word.end <= start), EDGE)
    return before, next((word.stem for word in words if word.start >= end), EDGE)


@dataclass
class ToolHints:
    """Each count is a number of requests. The last three are by parameter, and `implying` then by JSON value."""

    requests: int = 0
    words: dict[str, int] = field(default_factory=dict)
    before: dict[str, dict[str, int]] = field(default_factory=dict)
    after: dict[str, dict[str, int]] = field(default_factory=dict)
    implying: dict[str, dict[str, dict[str, int]]] = field(default_factory=dict)


# By the tool's real name. The empty name is for requests with no call.
Hints = dict[str, ToolHints]


def learn_hints(cases: Iterable[tuple[str, Sequence[Call]]]) -> Hints:
    hints: Hints = defaultdict(ToolHints)
    for query, calls in cases:
        if len(calls) > 1:
            continue
        call, words = calls[0] if calls else Call(""), read_words(query)
        own, stems = hints[call.name], sorted({word.stem for word in words})
        own.requests += 1
        _count(own.words, stems)
        for key, value in call.arguments.items():
            if said := regex.search(rf"(?<!\w){regex.escape(str(value))}(?!\w)", query, regex.IGNORECASE):
                before, after = neighbours(words, *said.span())
                _count(own.before.setdefault(key, {}), [before])
                _count(own.after.setdefault(key, {}), [after])
            else:
                _count(own.implying.setdefault(key, {}).setdefault(json.dumps(value), {}), stems)
    for own in hints.values():
        own.words = dict(Counter(own.words).most_common(_WORDS_KEPT))
    return dict(hints)


def save_hints(hints: Hints, path: Path) -> None:
    path.write_text(json.dumps({name: vars(own) for name, own in hints.items()}), encoding="ascii")


def load_hints(path: Path) -> Hints:
    try:
        records: dict[str, Any] = json.loads(path.read_bytes())
        return {name: ToolHints(**record) for name, record in records.items()}
    except (ValueError, TypeError, AttributeError) as error:
        raise BundleError(f"{path} is damaged ({error}). Copy the bundle again.") from error


def _count(counts: dict[str, int], stems: Iterable[str]) -> None:
    for stem in stems:
        counts[stem] = counts.get(stem, 0) + 1
