"""Finding the words behind each argument of an answer."""

import functools
from collections.abc import Sequence
from typing import Any

from hammer_edge.calls import Call, OutOfRange
from hammer_edge.grounding.candidates.candidate import CERTAIN, LIKELY, Candidate
from hammer_edge.grounding.candidates.learnt import IMPLIED
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import Parameter
from hammer_edge.grounding.request import Words, leaves
from hammer_edge.retrieval.index import Place
from hammer_edge.text.words import read_words

# The sources of a value, beside those that the extractors name.
COPIED, REWORDED, RECALLED = "copied", "reworded", "from the history or context"
UNSAID, MISSING, EXEMPT = "not said", "missing", "not judged"


class Answer:
    """Calls under the names that the model sees, where `...` is a missing argument, and where their values come from.

    `sources` has a list for each call. `mends` names the corrections that made these calls of what the model wrote.
    """

    def __init__(
        self,
        calls: Sequence[Call],
        evidence: Evidence,
        mends: Sequence[str] = (),
        out_of_range: Sequence[OutOfRange] = (),
    ) -> None:
        self.calls, self.evidence, self.mends, self.out_of_range = list(calls), evidence, mends, out_of_range
        self.sources: list[list[Candidate]] = []
        self.used: Words = frozenset()
        for call in calls:
            self.sources.append(_sources_of(call, evidence, self.used))
            self.used = self.used.union(*(own.words for own in self.sources[-1]))

    def arguments(self) -> list[tuple[int, Parameter, Candidate]]:
        """Each value that can be judged, with its call's index and its parameter."""
        return [
            (index, self.evidence.tools[call.name].parameters[source.key], source)
            for index, (call, sources) in enumerate(zip(self.calls, self.sources, strict=True))
            for source in sources
            if source.source != EXEMPT
        ]

    def spare(self, lowest: Place = Place.PARAMETERS) -> Words:
        """The words that give no value, and that the called tools do not have at this place or a higher one."""
        defined = (self.evidence.tool_words(call.name, lowest) for call in self.calls)
        return self.evidence.request.content.difference(self.used, served_words(self.evidence), *defined)

    @functools.cached_property
    def identity(self) -> tuple[str, ...]:
        """Equal for answers that do the same, whatever their order or case."""
        return identity_of(self.calls)


def identity_of(calls: Sequence[Call]) -> tuple[str, ...]:
    return tuple(sorted(f"{call.name}{sorted(call.arguments.items())}".lower() for call in calls))


def served_words(evidence: Evidence) -> Words:
    """Those that an earlier step of the same request has acted on."""
    words: Words = frozenset()
    for call in map(evidence.knowledge.view.to_model.call, evidence.request.served):
        if call.name in evidence.tools:
            sources = _sources_of(call, evidence, words)
            words = words.union(evidence.tool_words(call.name, Place.PARAMETERS), *(own.words for own in sources))
    return words


def _sources_of(call: Call, evidence: Evidence, earlier: Words) -> list[Candidate]:
    """Each value takes the best place that is still free. The longest goes first, as a short one may be part of it."""
    values = [(key, leaf) for key, value in call.arguments.items() for leaf in leaves(value) or [None]]
    found, taken = {}, frozenset[int]()
    for index in sorted(range(len(values)), key=lambda index: -len(str(values[index][1]))):
        key, value = values[index]
        places = evidence.remember((call.name, key, repr(value)), lambda: _places(call.name, key, value, evidence))  # noqa: B023
        found[index] = min(places, key=lambda own: (bool(own.words & taken), bool(own.words & earlier)))
        taken |= found[index].words
    return [found[index] for index in range(len(values))]


def _places(name: str, key: str, value: Any, evidence: Evidence) -> list[Candidate]:
    """The ways in which a request gives one value, the best first. There is always one, if only `UNSAID`."""
    request, parameter = evidence.request, evidence.tools[name].parameters.get(key)
    if value is ... and parameter:
        return [Candidate(key, value, MISSING)]
    if parameter is None or not request.is_whole or (value is None and parameter.is_required):
        return [Candidate(key, value, EXEMPT)]
    is_choice = isinstance(value, str) and value in parameter.choices
    found = _copies(key, value, evidence) if isinstance(value, str) and not is_choice else []
    if not parameter.is_judged:
        return [Candidate(key, value, EXEMPT, words=found[0].words if found else frozenset())]
    given = [own for own in evidence.candidates(name) if own.key == key and own.gives(value)]
    found = found or [own for own in given if own.source != IMPLIED or own.strength >= LIKELY]
    if not found and not parameter.is_number and type(value) in (int, float):  # As inside an object.
        said = (index for index, word in enumerate(request.words) if word.number == value)
        found = [Candidate(key, value, COPIED, CERTAIN, frozenset([index])) for index in said]
    if found or isinstance(value, bool | None):
        return found or [Candidate(key, value, UNSAID)]
    if request.background and _is_recalled(parameter, value, evidence):
        return [Candidate(key, value, RECALLED)]
    return [
        _reworded(key, value, evidence) if isinstance(value, str) and not is_choice else Candidate(key, value, UNSAID)
    ]


def _copies(key: str, value: str, evidence: Evidence) -> list[Candidate]:
    """The places where a text stands as whole words."""
    request, wanted, found = evidence.request, value.strip().lower(), []
    start = request.lower.find(wanted) if wanted else -1
    while start >= 0:
        words, end = request.between(start, start + len(wanted)), start + len(wanted)
        ends = [request.words[min(words)], request.words[max(words)]] if words else []
        # One number may be several words, and a text may hold only some of them.
        is_cut = ends and (ends[0].start < start or ends[1].end > end)
        if not is_cut or not (request.lower[start - 1 : start] + request.lower[end : end + 1]).strip(" .,!?"):
            found.append(Candidate(key, value, COPIED, CERTAIN, words))
        start = request.lower.find(wanted, end)
    return found


def _reworded(key: str, value: str, evidence: Evidence) -> Candidate:
    """Half of a text's words are enough: "Paris" may have become "Paris, France"."""
    request = evidence.request
    written = read_words(value, request.language)
    wanted = {(word.stem, word.number) for word in written if not word.is_common}
    said = {(word.stem, word.number): index for index, word in enumerate(request.words)}
    words = frozenset(said[own] for own in wanted & said.keys())
    if words and 2 * len(words) >= len(wanted):
        return Candidate(key, value, REWORDED, len(words) / len(wanted), words)
    return Candidate(key, value, UNSAID)


def _is_recalled(parameter: Parameter, value: Any, evidence: Evidence) -> bool:
    recalled = evidence.request.recalled
    if value in parameter.choices:
        found = evidence.remember(parameter.names, lambda: {own.value for own in parameter.names.find(recalled)})
        return value in found
    if not isinstance(value, str):
        return any(word.number == value for word in recalled)
    written = {word.text for word in read_words(value, evidence.request.language)}
    is_mostly_there = bool(written) and 2 * len(written - {word.text for word in recalled}) < len(written)
    return is_mostly_there or (bool(value.strip()) and value.strip().lower() in evidence.request.background.lower())
