"""Word counts from cases: which words go with a tool, which imply a value, and which stand beside one."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.errors import BundleError
from hammer_edge.text.words import NUMBER, Word, read_words

LONGEST_TEXT = 3
NO_TOOL = ""
EDGE = "|"

_WORDS_KEPT = 300
# Before a tool's own examples are counted, it is taken to have this many that are like everyone's.
_SMOOTHING = 4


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


def hint_key(word: Word) -> str:
    """What a word is counted under. Tuned bundles hold these keys, so the rule must not change."""
    if word.number is not None:
        return NUMBER
    return (word.text.removesuffix("s") if len(word.text) > 3 else word.text)[:6]


def example_odds(words: Sequence[Word], hints: Hints) -> dict[str, float]:
    """Naive Bayes: the log of how much likelier these words are in each tool's examples than in all of them."""
    odds, requests = dict.fromkeys(hints, 0.0), sum(own.requests for own in hints.values())
    for key in dict.fromkeys(map(hint_key, words)):
        if count := sum(own.words.get(key, 0) for own in hints.values()):
            usual = count / requests
            for name, own in hints.items():
                odds[name] += math.log((own.words.get(key, 0) / usual + _SMOOTHING) / (own.requests + _SMOOTHING))
    return odds


def learn_hints(cases: Iterable[tuple[str, Sequence[Call]]]) -> Hints:
    hints: Hints = defaultdict(ToolHints)
    for query, calls in cases:
        if len(calls) > 1:
            continue
        call, words = calls[0] if calls else Call(NO_TOOL), read_words(query)
        own, stems = hints[call.name], sorted(set(map(hint_key, words)))
        own.requests += 1
        _count(own.words, stems)
        for key, value in call.arguments.items():
            if said := _find(value, words):
                keys = [EDGE, *map(hint_key, words), EDGE]
                _count(own.before.setdefault(key, {}), [keys[said.start]])
                _count(own.after.setdefault(key, {}), [keys[said.stop + 1]])
                if isinstance(value, str) and len(said) <= LONGEST_TEXT:
                    _count(own.texts.setdefault(key, {}), [" ".join(keys[said.start + 1 : said.stop + 1])])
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


def _find(value: Any, words: Sequence[Word]) -> range | None:
    written = read_words(str(value), words[0].language) if words else []
    wanted, said = ([(hint_key(word), word.number) for word in own] for own in (written, words))
    places = (range(start, start + len(wanted)) for start in range(len(words)))
    return next((place for place in places if wanted and said[place.start : place.stop] == wanted), None)


def _count(counts: dict[str, int], stems: Iterable[str]) -> None:
    for stem in stems:
        counts[stem] = counts.get(stem, 0) + 1
