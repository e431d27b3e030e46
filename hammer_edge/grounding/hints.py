"""Word counts from cases: which words go with a tool, which imply a value, and which stand beside one."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.errors import BundleError
from hammer_edge.grounding.words import Word, neighbours, read_words

LONGEST_TEXT = 3
NO_TOOL = ""

_WORDS_KEPT = 300


@dataclass
class ToolHints:
    """Each count is a number of requests. The last four are by parameter, and `implying` then by JSON value."""

    requests: int = 0
    words: dict[str, int] = field(default_factory=dict)
    before: dict[str, dict[str, int]] = field(default_factory=dict)
    after: dict[str, dict[str, int]] = field(default_factory=dict)
    texts: dict[str, dict[str, int]] = field(default_factory=dict)
    implying: dict[str, dict[str, dict[str, int]]] = field(default_factory=dict)


# By the tool's real name. Requests with no call are under NO_TOOL.
Hints = dict[str, ToolHints]


def learn_hints(cases: Iterable[tuple[str, Sequence[Call]]]) -> Hints:
    hints: Hints = defaultdict(ToolHints)
    for query, calls in cases:
        if len(calls) > 1:
            continue
        call, words = calls[0] if calls else Call(NO_TOOL), read_words(query)
        own, stems = hints[call.name], sorted({word.stem for word in words})
        own.requests += 1
        _count(own.words, stems)
        for key, value in call.arguments.items():
            if said := _find(value, words):
                before, after = neighbours(words, *said)
                _count(own.before.setdefault(key, {}), [before])
                _count(own.after.setdefault(key, {}), [after])
                if (
                    isinstance(value, str)
                    and len(stems_said := [word.stem for word in read_words(value)]) <= LONGEST_TEXT
                ):
                    _count(own.texts.setdefault(key, {}), [" ".join(stems_said)])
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


def _find(value: Any, words: Sequence[Word]) -> tuple[int, int] | None:
    wanted, keys = ([(word.stem, word.number) for word in own] for own in (read_words(str(value)), words))
    for index in range(len(words) if wanted else 0):
        if keys[index : index + len(wanted)] == wanted:
            return words[index].start, words[index + len(wanted) - 1].end
    return None


def _count(counts: dict[str, int], stems: Iterable[str]) -> None:
    for stem in stems:
        counts[stem] = counts.get(stem, 0) + 1
