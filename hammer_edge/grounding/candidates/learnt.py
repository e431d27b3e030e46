"""Values that a tool's examples point to."""

import itertools
import json
from collections.abc import Iterator

from hammer_edge.grounding.candidates.candidate import Candidate
from hammer_edge.grounding.parameters import ToolProfile
from hammer_edge.grounding.request import Request
from hammer_edge.retrieval.hints import EDGE, LONGEST_TEXT, ToolHints, hint_key
from hammer_edge.text.words import NUMBER

TAGGED = "tagged"
IMPLIED = "implied by examples"


def find_tagged(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """Every span that the tagger gives a chance of being an argument."""
    keys, tagger = {own.name: key for key, own in tool.parameters.items()}, tool.tagger()
    for chance, name, start, end in (tagger.spans(request.text) if tagger else None) or ():
        yield Candidate(keys[name], request.text[start:end], TAGGED, chance, request.between(start, end))


def find_known_texts(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """Where there is no tagger: texts that examples gave, and spans between the words that stood beside one."""
    hints, tagger = tool.hints, tool.tagger()
    keys = [EDGE, *map(hint_key, request.words), EDGE] if hints.requests else []
    for parameter in tool.parameters.values() if keys else ():
        if not parameter.is_text or (tagger and parameter.name in tagger.keys):
            continue
        before, after, texts = (counts.get(parameter.name, {}) for counts in (hints.before, hints.after, hints.texts))
        for start in range(len(request.words)):
            end = next(end for end in itertools.count(start + 1) if keys[end + 1] in after or keys[end + 1] == EDGE)
            found = {end: _share(before, keys[start], hints) * (start > 0 and keys[start + 1] != NUMBER)}
            for end in range(start + 1, min(start + LONGEST_TEXT, len(request.words)) + 1):
                if (text := " ".join(keys[start + 1 : end + 1])) in texts and text != NUMBER:
                    found[end] = max(found.get(end, 0), texts[text] / (hints.words.get(text, texts[text]) + 1))
            for end, share in found.items():
                if share:
                    words = frozenset(range(start, end))
                    yield Candidate(parameter.key, request.text_of(words), "like examples", share**0.5, words)


def find_implied(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """Values that examples gave without saying them, by the word of the request that most goes with each."""
    for parameter in tool.parameters.values():
        for written, counts in tool.hints.implying.get(parameter.name, {}).items():
            shares = [(_share(counts, hint_key(word), tool.hints), index) for index, word in enumerate(request.words)]
            (share, index), value = max(shares, default=(0, 0)), json.loads(written)
            if share and not parameter.is_list and parameter.allows(value):
                yield Candidate(parameter.key, value, IMPLIED, share, frozenset([index]))


def _share(counts: dict[str, int], key: str, hints: ToolHints) -> float:
    """Of the tool's examples that hold a word, the share that `counts` has. One more is assumed, which it has not."""
    count = counts.get(key, 0)
    return count / (max(hints.words.get(key, hints.requests), count) + 1)
