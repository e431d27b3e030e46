"""Scoring tools by the words that they share with a request: naive Bayes over their definitions and examples."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from hammer_edge.grounding.hints import NO_TOOL, Hints, ToolHints
from hammer_edge.grounding.words import NUMBER, Stems, Word, read_words
from hammer_edge.schema.normalization import ALIASES
from hammer_edge.schema.structure import walk
from hammer_edge.text.languages import is_function_word
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool

# Roughly what share of a tool's requests hold a word, by where its definition has it.
_IN_NAME, _IN_DESCRIPTION, _IN_VALUES, _IN_PARAMETERS = 0.5, 0.3, 0.2, 0.08
_UNSEEN = 0.02
# A definition counts for as much as this many examples.
_DEFINITION_WEIGHT = 4
_MOST_VALUES = 2000
_FEWEST_COMPARED = 30
# Refusals are about everything, so their words recur less than a tool's do.
_REFUSAL_PRIOR = 2.5


class ToolIndex:
    """Tools go by their real names."""

    def __init__(self, tools: Sequence[Tool], hints: Hints) -> None:
        self.shares = {tool.name: _shares(tool, hints) for tool in tools}
        holders: dict[str, dict[str, float]] = defaultdict(dict)
        for name, shares in self.shares.items():
            for stem, share in shares.items():
                holders[stem][name] = share
        self._weights: dict[str, dict[str, float]] = {}
        for stem, shares in holders.items():
            # A word that many tools have says little about any of them.
            usual = _UNSEEN + sum(shares.values()) / max(2 * len(tools), 8) + _UNSEEN * math.log(len(shares)) / 2
            self._weights[stem] = {name: math.log1p(share / usual) for name, share in shares.items()}
        self.stems = Stems(holders)

    def weights(self, stem: str) -> dict[str, float]:
        """What a word says for each tool that has it, or one like it."""
        found: dict[str, float] = {}
        for own, likeness in self.stems.like(stem):
            for name, weight in self._weights[own].items():
                found[name] = max(found.get(name, 0), weight * likeness)
        return found

    def scores(self, stems: Iterable[str]) -> dict[str, float]:
        """Log odds, for the tools that share a word."""
        scores: dict[str, float] = defaultdict(float)
        for stem in dict.fromkeys(stems):
            for name, weight in self.weights(stem).items():
                scores[name] += weight
        return dict(scores)


def refusal_odds(stems: Iterable[str], tool: str, hints: Hints) -> float:
    """The log odds that a request is more like the examples with no call than like a tool's. 0 if either are few."""
    refused, called = hints.get(NO_TOOL), hints.get(tool)
    if not refused or not called or min(refused.requests, called.requests) < _FEWEST_COMPARED:
        return 0.0
    floor = 1.5 / min(refused.requests, called.requests)

    def share(own: ToolHints, stem: str) -> float:
        return own.words.get(stem, 0) / own.requests + floor

    return _REFUSAL_PRIOR + sum(math.log(share(refused, stem) / share(called, stem)) for stem in dict.fromkeys(stems))


def stems_in(words: Iterable[Word]) -> list[str]:
    return [word.stem for word in words]


def _shares(tool: Tool, hints: Hints) -> dict[str, float]:
    parts = list(walk(tool.parameters))
    values = [value for part in parts for value in part.get("enum", ())[:_MOST_VALUES] if isinstance(value, str)]
    values += [alias for part in parts for aliases in part.get(ALIASES, {}).values() for alias in aliases]
    keys = [word for part in parts for key in part.get("properties", ()) for word in name_words(key)]
    shares: dict[str, float] = {}
    for share, text in (
        (_IN_PARAMETERS, " ".join(part.get("description", "") for part in parts)),
        (_IN_VALUES, " ".join([*values[:_MOST_VALUES], *keys])),
        (_IN_DESCRIPTION, tool.description),
    ):
        shares |= {
            word.stem: share for word in read_words(text) if word.stem != NUMBER and not is_function_word(word.text)
        }
    for word in read_words(" ".join(name_words(tool.name))):
        if word.stem != NUMBER:
            shares[word.stem] = _IN_PARAMETERS if is_function_word(word.text) else _IN_NAME
    if not (seen := hints.get(tool.name)):
        return shares
    return {
        stem: (seen.words.get(stem, 0) + shares.get(stem, 0) * _DEFINITION_WEIGHT)
        / (seen.requests + _DEFINITION_WEIGHT)
        for stem in [*shares, *seen.words]
    }
