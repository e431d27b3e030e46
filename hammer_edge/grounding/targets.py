"""Noticing that a request is about something which its calls cannot act on.

With only tools for lights, "turn off the oven" tempts a model to turn off every light.
"""

import itertools
from collections.abc import Iterator, Sequence

from hammer_edge.calls import Call
from hammer_edge.grounding.choices import Mention
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import PLAIN
from hammer_edge.grounding.request import leaves
from hammer_edge.grounding.words import Stems, Word, read_words
from hammer_edge.text.languages import is_common


def misses_target(calls: Sequence[Call], evidence: Evidence) -> bool:
    """Free text can hold any word, so a tool that takes some is not judged."""
    tools = [evidence.knowledge.tool(call.name) for call in calls]
    if not evidence.is_comparable or any(own.is_text for tool in tools for own in tool.parameters.values()):
        return False
    taken = [source for call in calls for source in evidence.sources(call)]
    spare = set(evidence.telling).intersection(*(evidence.leftovers(call.name, taken) for call in calls))
    spare = _unserved(spare, evidence)
    # A word that a tool's examples have is one of its own.
    real = [evidence.knowledge.real_names[call.name] for call in calls]
    unknown = [word for word in spare if evidence.knowledge.index.weights(word.stem).keys().isdisjoint(real)]
    if not unknown:
        return False
    first = min(spare, key=lambda word: word.start)
    is_stranger = first in unknown and all(_names_a_stranger(call, first, evidence) for call in calls)
    return is_stranger or _names_anothers(calls, unknown, evidence)


def _unserved(words: set[Word], evidence: Evidence) -> set[Word]:
    """Without those that an earlier step of the same request has acted on."""
    for call in evidence.request.served:
        values = leaves(call.arguments)
        for name in (shown for shown, real in evidence.knowledge.real_names.items() if real == call.name):
            taken = [guess for guess in evidence.guesses(name) if guess.value in values]
            words = words.intersection(evidence.leftovers(name, taken))
    return words


def _names_anothers(calls: Sequence[Call], unknown: Sequence[Word], evidence: Evidence) -> bool:
    """Whether the request says in full a name that only other tools take."""
    own = [guess for call in calls for guess in evidence.guesses(call.name) if guess.chance > PLAIN]
    return any(
        any(name.start <= word.start < name.end for word in unknown)
        and not any(guess.start <= name.start and name.end <= guess.end for guess in own)
        for name in _names_said(evidence)
    )


def _names_said(evidence: Evidence) -> Iterator[Mention]:
    tools = map(evidence.knowledge.tool, evidence.knowledge.real_names)
    lists = {own.choices: tool for tool in tools for own in tool.parameters.values() if own.is_named}
    for choices, tool in lists.items():
        yield from (said for said in choices.mentions(evidence.words, tool.describing) if said.chance > PLAIN)


def _names_a_stranger(call: Call, first: Word, evidence: Evidence) -> bool:
    """Whether the request is about "the" unknown thing, and the call, which could name one, has no arguments.

    Only the `first` spare word counts, as an earlier one may ask for the tool. So does its name or its description,
    said in full.
    """
    tool, definite = evidence.knowledge.tool(call.name), evidence.knowledge.language.definite
    if call.arguments or not any(own.is_named for own in tool.parameters.values()):
        return False
    things = [word for before, word in itertools.pairwise(evidence.words) if before.text in definite]
    said = Stems(word.stem for word in evidence.words)
    return things[:1] == [first] and not any(
        all(word.stem in said or is_common(word.text) for word in read_words(title)) for title in tool.titles if title
    )
