"""A tagger for each tool that has free text and enough examples of it."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from hammer_edge.grounding.tagger import Tagger
from hammer_edge.tools.examples import Example

_FEWEST, _MOST = 20, 600
_MOSTLY = 0.9


class Taggers:
    """Each is trained when it is first wanted, and kept while the tools around it change."""

    def __init__(self, examples: Iterable[Example] = ()) -> None:
        self._examples: dict[str, list[Example]] = defaultdict(list)
        for example in examples:
            if len(example.calls) == 1 and not example.lacks_arguments:
                self._examples[example.calls[0].name].append(example)
        self._trained: dict[tuple[str, ...], Tagger | None] = {}

    def get(self, tool: str, text_keys: Collection[str]) -> Tagger | None:
        if (tool, *text_keys) not in self._trained:
            self._trained[tool, *text_keys] = self._train(self._examples.get(tool, []), text_keys)
        return self._trained[tool, *text_keys]

    def _train(self, examples: list[Example], text_keys: Collection[str]) -> Tagger | None:
        """Only on keys whose values are copied from the request: others are reworded, and no span is right."""
        copied = []
        for key in text_keys:
            given = [(own.calls[0].arguments[key], own.query) for own in examples if key in own.calls[0].arguments]
            said = sum(isinstance(value, str) and value.lower() in query.lower() for value, query in given)
            copied += [key] * (said >= max(1, _MOSTLY * len(given)))
        if not copied or len(examples) < _FEWEST:
            return None
        spread = examples[:: -(-len(examples) // _MOST)]
        tagger = Tagger(
            [
                (own.query, {key: value for key in copied if isinstance(value := own.calls[0].arguments.get(key), str)})
                for own in spread
            ]
        )
        return tagger if tagger.examples >= _FEWEST else None
