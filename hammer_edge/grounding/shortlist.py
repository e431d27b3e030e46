"""Choosing what to show a model when there are too many tools, or too many values in an enum."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.hints import Hints
from hammer_edge.grounding.ranking import ToolIndex, stems_in
from hammer_edge.grounding.request import Request
from hammer_edge.grounding.words import read_words
from hammer_edge.schema.structure import map_children
from hammer_edge.tools.tool import Tool

MOST_TOOLS = 32
MOST_VALUES = 100
# In a longer list, a stock model loses track of which tool a value belongs to.
EASY_VALUES = 32

_GROUP = 8
_MOST_EXTRAS = 8
# How far behind the best tool's log odds another may be, and still be shown.
_MARGIN = 3.5
_VALUES_SHOWN = 12
_VALUES_SUGGESTED = 5
_MOST_HOLDERS = 64


class Catalogue:
    """Many tools, in fixed groups of similar ones.

    A request gets the group of its likeliest tool, and after it any close rivals from other groups. Requests on one
    topic so share a prefix, or at least its start.
    """

    def __init__(self, tools: Sequence[Tool], hints: Hints) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._places = {tool.name: place for place, tool in enumerate(tools)}
        self._index = ToolIndex(tools, hints)
        self._groups: dict[str, list[str]] = {}
        holders: dict[str, list[str]] = defaultdict(list)
        for name, shares in self._index.shares.items():
            for stem in shares:
                holders[stem].append(name)
        # Tools that have examples are likely the ones in use, so they get their pick of neighbours.
        for name in sorted(self._tools, key=lambda name: -hints[name].requests if name in hints else 0):
            if name not in self._groups:
                group = sorted([name, *self._neighbours(name, holders)], key=self._places.__getitem__)
                self._groups |= dict.fromkeys(group, group)

    def usual(self) -> list[Tool]:
        """What a request gets if its words point at no tool."""
        return [self._tools[name] for name in next(iter(self._groups.values()))]

    def shortlist(self, request: Request, wanted: str | None = None) -> list[Tool]:
        """`wanted` is a tool that must be on the list."""
        scores = self._index.scores(stems_in(read_words(request.text)))
        ranked = sorted(scores, key=lambda name: (-scores[name], self._places[name]))
        close = [name for name in ranked if scores[name] >= scores[ranked[0]] - _MARGIN]
        names = [name for name in (wanted, *close[:1], *request.last_tools, *close[1:]) if name in self._tools]
        if not names:
            return self.usual()
        group = self._groups[names[0]]
        extras = [
            name for name in dict.fromkeys([*names, *self._for_other_words(request, names[0])]) if name not in group
        ]
        return [self._tools[name] for name in (*group, *sorted(extras[:_MOST_EXTRAS], key=self._places.__getitem__))]

    def _for_other_words(self, request: Request, best: str) -> list[str]:
        """A request may ask for two things, and the best tool accounts for only one."""
        stems = [stem for stem in stems_in(read_words(request.text)) if best not in self._index.weights(stem)]
        scores = self._index.scores(stems)
        return [name for name in sorted(scores, key=lambda name: -scores[name])[:2] if scores[name] > _MARGIN]

    def _neighbours(self, name: str, holders: dict[str, list[str]]) -> list[str]:
        likeness: dict[str, float] = defaultdict(float)
        for stem, share in self._index.shares[name].items():
            for other in holders[stem] if len(holders[stem]) <= _MOST_HOLDERS else ():
                if other != name and other not in self._groups:
                    likeness[other] += min(share, self._index.shares[other][stem]) / len(holders[stem]) ** 0.5
        return sorted(likeness, key=lambda other: -likeness[other])[: _GROUP - 1]


def with_short_enums(schema: Any) -> Any:
    """The schema for the prompt. The grammar still allows every value."""
    if isinstance(schema, bool):
        return schema
    shortened = map_children(schema, with_short_enums)
    if len(schema.get("enum", ())) > MOST_VALUES:
        shortened["enum"] = [*schema["enum"][:_VALUES_SHOWN], "..."]
    return shortened


def suggested_values(evidence: Evidence, above: int) -> dict[str, str]:
    """For each parameter with more values than `above`, those that best fit the request."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for name in evidence.knowledge.real_names:
        parameters = evidence.knowledge.tool(name).parameters
        if long := [key for key, parameter in parameters.items() if len(parameter.choices.values) > above]:
            for guess in evidence.guesses(name):
                if guess.key in long and guess.end > guess.start:
                    found[guess.key][guess.value] = guess.chance
    return {
        key: " | ".join(sorted(chances, key=lambda value: -chances[value])[:_VALUES_SUGGESTED])
        for key, chances in found.items()
    }
