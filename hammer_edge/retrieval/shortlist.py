"""Choosing what to show a model when there are too many tools, or too many values in an enum."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from hammer_edge.retrieval.hints import Hints, example_odds, hint_key
from hammer_edge.retrieval.index import Place, WordIndex
from hammer_edge.schema.structure import map_children
from hammer_edge.text.words import Word
from hammer_edge.tools.tool import Tool

# The general model was trained on prompts of these sizes.
MOST_TOOLS = 32
MOST_VALUES, _VALUES_SHOWN, VALUES_SUGGESTED = 100, 12, 5

# A new shortlist costs a pass over its tools, so these trade recall against time. benchmarks/many_tools.py has both.
_MOST_LISTED = 8
_SHARE_OF_THE_BEST = 0.6
_WORTH = {Place.NAME: 1.0, Place.DESCRIPTION: 0.8, Place.VALUES: 0.8, Place.PARAMETERS: 0.3}
_WORTH_OF_EXAMPLES, _WORTH_OF_A_LOOSE_MATCH = 0.3, 0.5


class Catalogue:
    """Many tools, of which each request is shown the few that share its rarest words."""

    def __init__(self, tools: Sequence[Tool], hints: Hints) -> None:
        self._tools, self._hints = {tool.name: tool for tool in tools}, hints
        self._order = {name: place for place, name in enumerate(self._tools)}
        self._index = WordIndex(tools)

    def shortlist(self, clauses: Sequence[Sequence[Word]], wanted: Iterable[str]) -> list[Tool]:
        """It holds the `wanted` tools and the best for each clause. The order is fixed, so a prefix is met again."""
        ranked = self._close_to_the_best([word for clause in clauses for word in clause])
        others = [name for clause in clauses if len(clauses) > 1 for name in self._close_to_the_best(clause)[:1]]
        names = [name for name in dict.fromkeys([*wanted, *ranked[:1], *others, *ranked]) if name in self._tools]
        listed = (names or list(self._tools))[:_MOST_LISTED]
        return [self._tools[name] for name in sorted(listed, key=self._order.__getitem__)]

    def _close_to_the_best(self, words: Sequence[Word]) -> list[str]:
        scores: dict[str, float] = defaultdict(float)
        for word in {word.stem: word for word in words}.values():
            # Among many tools, a loose match such as "time" for "timer" would drown the true one.
            places, rarity = self._index.holders(word, is_strict=True)
            if not places:
                places, rarity = self._index.holders(word)
                rarity *= _WORTH_OF_A_LOOSE_MATCH
            for name, place in places.items():
                scores[name] += rarity * _WORTH[place] * (_WORTH[Place.PARAMETERS] if word.is_common else 1)
            # Odds compare one tool's examples with the others', so they are silent where few tools have any.
            users = [name for name, own in self._hints.items() if name in self._tools and hint_key(word) in own.words]
            for name in users if not (places or word.is_common) else ():
                scores[name] += _WORTH[Place.DESCRIPTION] / len(users)
        for name, odds in example_odds(words, self._hints).items():
            if name in self._tools and odds > 0:
                scores[name] += _WORTH_OF_EXAMPLES * odds
        least = _SHARE_OF_THE_BEST * max(scores.values(), default=0)
        close = (name for name, score in scores.items() if score >= least)
        return sorted(close, key=lambda name: (-scores[name], self._order[name]))


def with_short_enums(schema: Any) -> Any:
    """The schema for the prompt. The grammar still allows every value."""
    if isinstance(schema, bool):
        return schema
    shortened = map_children(schema, with_short_enums)
    if len(schema.get("enum", ())) > MOST_VALUES:
        shortened["enum"] = [*schema["enum"][:_VALUES_SHOWN], "..."]
    return shortened
