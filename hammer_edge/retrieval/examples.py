"""Choosing the few examples that go into the prompt."""

import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from hammer_edge.text.words import read_words
from hammer_edge.tools.examples import Example

# Each costs memory and a little time in every pass.
_MOST_TOKENS = 800
_MOST_PER_TOOL = 5
_MOST_COMPARED = 120  # Comparing takes time by the square.
_TOOLS_PER_DECLINE = 6  # Refusals then keep their share of the prompt however many tools there are.


def choose_examples(examples: Sequence[Example], cost: Callable[[Example], int]) -> list[Example]:
    """Tools take turns, and so do refusals. `cost` is in tokens. The choice is the same on every run."""
    by_tool: dict[str, list[Example]] = defaultdict(list)
    for example in examples:
        by_tool[example.calls[0].name if example.calls else ""].append(example)
    refusals = _most_telling_first(by_tool.pop("", []))
    sources = [_most_telling_first(own) for own in by_tool.values()]
    sources = [refusals] * (1 + len(sources) // _TOOLS_PER_DECLINE) + sources
    chosen, room = [], _MOST_TOKENS
    for source in itertools.chain.from_iterable(itertools.repeat(sources, _MOST_PER_TOOL)):
        if (offered := next(source, None)) and (tokens := cost(offered)) <= room:
            chosen.append(offered)
            room -= tokens
    # Small models copy the last answers that they saw, so no tool may have them all.
    random.Random(0).shuffle(chosen)
    return chosen


def _most_telling_first(examples: list[Example]) -> Iterator[Example]:
    """Each in turn has the most in common with the others, counting only what no earlier one showed."""
    features = [_features(example) for example in examples[:_MOST_COMPARED]]
    counts = Counter(feature for own in features for feature in own)
    waiting = list(range(len(features)))
    while waiting:
        best = max(
            waiting, key=lambda index: sum(counts[own] for own in features[index]) / (4 + len(features[index])) ** 0.5
        )
        waiting.remove(best)
        for feature in features[best]:
            counts[feature] = 0
        yield examples[best]


def _features(example: Example) -> set[str]:
    shapes = {f"{call.name}{sorted(call.arguments)}{copy}" for call in example.calls for copy in range(2)}
    implied = {
        f"{key}={value}{copy}"
        for call in example.calls
        for key, value in call.arguments.items()
        if str(value).lower() not in example.query.lower()
        for copy in range(2)
    }
    return shapes | implied | {word.stem for word in read_words(example.query)}
