"""What speaks for and against an answer, as named numbers. The scorer has a fitted weight for each name.

To add a feature, yield it from one of these functions and refit, as docs/scorer.md describes.
"""

import math
from collections import defaultdict
from collections.abc import Iterator

from hammer_edge.grounding.alignment import COPIED, MISSING, RECALLED, REWORDED, UNSAID, Answer
from hammer_edge.grounding.candidates.candidate import Candidate
from hammer_edge.grounding.candidates.choices import THE_REST
from hammer_edge.grounding.candidates.learnt import IMPLIED, TAGGED
from hammer_edge.grounding.candidates.moments import moments
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import Parameter, ToolProfile
from hammer_edge.grounding.request import Words
from hammer_edge.grounding.tagger import LEAST_CHANCE
from hammer_edge.retrieval.index import Place, Terms

Features = Iterator[tuple[str, float]]

MISSES_ITS_TARGET = "about a thing that the call cannot act on"


def features_of(answer: Answer) -> dict[str, float]:
    evidence, found = answer.evidence, defaultdict[str, float](float)
    groups = [_of_examples(answer)]
    if answer.calls and evidence.request.is_whole:
        groups += [_of_tools(answer), _of_several_calls(answer), _of_spare_words(answer)]
    for index, parameter, source in answer.arguments():
        if source.source == THE_REST:
            continue
        tool = evidence.tools[answer.calls[index].name]
        key = (tool.name, source.key, source.source, repr(source.value), source.words)
        groups.append(evidence.remember(key, lambda: list(_of_value(source, parameter, tool, evidence))))  # noqa: B023
        if source.source == COPIED and source.words:
            groups.append(_of_neighbours(source, answer))
    for group in groups:
        for name, value in group:
            if value:
                found[name] += value
    if answer.mends:
        found["was mended"] = 1
    return found


def _of_tools(answer: Answer) -> Features:
    """How well the words of the request fit the definitions of the called tools."""
    evidence, request = answer.evidence, answer.evidence.request
    tools = [evidence.tools[name] for name in dict.fromkeys(call.name for call in answer.calls)]
    fits: dict[str, tuple[int, float]] = {}
    for index in request.content:
        places, rarity = evidence.holders[index]
        if places and (place := max(places.get(tool.real.name, 0) for tool in tools)) > Place.VALUES:
            fits[request.words[index].stem] = (place, rarity)
    for place, rarity in fits.values():
        yield "word of the name" if place == Place.NAME else "word of a description", rarity
    yield "call in another language" if evidence.is_foreign else "call", 1
    said = evidence.remember("terms", lambda: Terms(request.words))
    is_follow_up = any(tool.real.name in request.last_tools for tool in tools)
    yield "same tool as last time", is_follow_up
    for tool in tools:
        naming = evidence.tool_words(tool.name, Place.DESCRIPTION)
        if not evidence.is_foreign and not is_follow_up:
            unsaid = [word for word in tool.name_words if word not in said and not word.is_common]
            yield "word of the name not said", sum(evidence.knowledge.index.holders(own).rarity for own in unsaid)
        clauses = [clause for clause in request.clauses if not naming.isdisjoint(clause)] or request.clauses
        negations = [own for own in request.negations if naming.isdisjoint(own)]
        yield "negated", all(any(own.start in clause for own in negations) for clause in clauses)
        # An order has the plain verb. "Mom called me" only tells of a call.
        verbs = {own.stem for own in tool.name_words[:1]}
        forms = [word.text for word in request.words if word.stem in verbs and word.text not in tool.real.name.lower()]
        yield "verb in the past", any(form.endswith(tuple(request.language.past_endings)) for form in forms)


def _of_several_calls(answer: Answer) -> Features:
    evidence, request = answer.evidence, answer.evidence.request
    if any(source.source == THE_REST for _, _, source in answer.arguments()):
        return  # Saying "all" asks for a call for each value.
    if len(answer.calls) > 1:
        has_joint = any(word.text in request.language.joints for word in request.words)
        yield "several calls with a joining word" if has_joint else "several calls with no joining word", 1
    seen: set[tuple[str, int]] = set()
    for index, (call, sources) in enumerate(zip(answer.calls, answer.sources, strict=True)):
        own = {(source.key, at) for source in sources for at in source.words}
        own |= {("", at) for at in evidence.tool_words(call.name, Place.DESCRIPTION)}
        twins = [other for other in answer.calls[:index] if other.name == call.name]
        yield "further call with no words of its own", index > 0 and own <= seen
        yield "same tool with other keys", any(other.arguments.keys() != call.arguments.keys() for other in twins)
        yield "further tool", index > 0 and not twins
        seen |= own
        shared = (left.words & right.words for at, left in enumerate(sources) for right in sources[:at])
        yield (
            "words used twice",
            sum(map(bool, shared))
            - sum(own.source == "with its unit" for own in sources[1:] if own.words == sources[0].words),
        )


def _of_spare_words(answer: Answer) -> Features:
    """What the request says that the calls do not account for."""
    evidence, request = answer.evidence, answer.evidence.request
    spare, names = answer.spare(), [call.name for call in answer.calls]
    unknown = spare.difference(*map(evidence.example_words, names))
    offered = {own.words for name in names for own in evidence.candidates(name) if own.source == "named"}
    unused = {
        words
        for words in offered | evidence.names_said
        if words & spare and words.isdisjoint(answer.used | request.ruled_out)
    }
    yield "unused choice", len(unused & offered)
    anothers = [words for words in unused if not any(words <= own for own in offered)]
    yield "name that only other tools take", bool(anothers)
    dated: Words = frozenset[int]().union(*moments(request)["date"], *moments(request)["time"])
    yield "unused date or time", bool(dated & spare)
    if evidence.is_foreign:
        yield "spare words in another language", math.log1p(len(unknown))
        return
    yield "spare words", math.log1p(len(unknown))
    yield "spare capitalised word", bool(spare & request.capitalised)
    # With only tools for lights, "turn off the oven" tempts a model to turn off every light.
    parameters = [own for name in names for own in evidence.tools[name].parameters.values()]
    things = (at for at in sorted(request.content) if at and request.words[at - 1].text in request.language.definite)
    thing = next(things, -1)
    is_stranger = (
        thing == min(spare, default=None)
        and thing in unknown
        and thing + 1 not in request.content - spare  # As in "the noisy fans".
        and any(own.holds_names for own in parameters)
        and not any(call.arguments for call in answer.calls)
    )
    is_anothers = any(words & unknown for words in anothers)
    yield MISSES_ITS_TARGET, (is_stranger or is_anothers) and not any(own.is_text for own in parameters)


def _of_examples(answer: Answer) -> Features:
    evidence = answer.evidence
    if not (odds := evidence.example_odds) or not answer.calls:
        return
    best = max(0.0, *odds.values())
    tools = [evidence.tools[call.name] for call in answer.calls]
    yield "unlike its examples", math.log1p(min(best - odds.get(tool.real.name, 0.0) for tool in tools))
    for tool, call in zip(tools, answer.calls, strict=True):
        if (tagger := tool.tagger()) and len(tools) == 1:
            tagged = [own for own in evidence.candidates(tool.name) if own.source == TAGGED]
            for key in tool.parameters.keys() - call.arguments.keys():
                absent = max(LEAST_CHANCE, 1 - sum(own.strength for own in tagged if own.key == key))
                yield "tagger expects another argument", -tagger.trust * math.log(absent)


def _of_value(source: Candidate, parameter: Parameter, tool: ToolProfile, evidence: Evidence) -> Features:
    request, value = evidence.request, source.value
    kind = "number" if type(value) in (int, float) else "flag" if isinstance(value, bool) else "text"
    if value in parameter.choices:
        kind = "name" if parameter.holds_names else "option"
    rivals = [own for own in evidence.candidates(tool.name) if own.key == source.key]
    if source.source in (MISSING, RECALLED, IMPLIED):
        yield f"value {source.source}", 1
    else:
        yield f"{'choice' if kind in ('name', 'option') and source.words else kind} {source.source}", 1
    if tool.hints.requests and source.source != MISSING and not parameter.is_required:
        is_seen = parameter.name in tool.hints.before or parameter.name in tool.hints.implying
        yield "key that no example has", math.log1p(tool.hints.requests) * (not is_seen)
    yield (
        "value that examples imply",
        max((own.strength for own in rivals if own.source == IMPLIED and own.gives(value)), default=0),
    )
    if (tagger := tool.tagger()) and parameter.name in tagger.keys and source.source not in (RECALLED, MISSING):
        chance = sum(own.strength for own in rivals if own.source == TAGGED and own.value.lower() == str(value).lower())
        yield "tagger's doubt of the value", -tagger.trust * math.log(max(LEAST_CHANCE, min(1, chance)))
    if source.source == UNSAID:
        yield "optional value not said", not parameter.is_required
    if not source.words:
        return
    yield "value ruled out", kind != "flag" and source.words <= request.ruled_out
    if role := request.language.role_of([request.word_before(min(source.words))]):
        alike = (
            own
            for own in tool.parameters.values()
            if (own.moment, own.choices) == (parameter.moment, parameter.choices)
        )
        yield "from or to fits another parameter", role != parameter.role and any(own.role == role for own in alike)
    if kind == "text" and source.source in (COPIED, REWORDED):
        yield from _of_text(source, parameter, evidence)


def _of_text(source: Candidate, parameter: Parameter, evidence: Evidence) -> Features:
    request, language, words = evidence.request, evidence.request.language, source.words
    first, last, content = request.words[min(words)], request.words[max(words)], words & request.content
    dated = {kind: frozenset[int]().union(*spans) for kind, spans in moments(request).items()}
    inner = [request.words[index].text for index in sorted(words)[1:-1]]
    articles = language.definite | language.ones
    yield "text starts with a small word", first.is_common and first.text not in articles
    yield "text ends with a small word", last.is_common
    yield "text holds a joining word", not language.joints.isdisjoint(inner)
    yield "text holds a preposition", not language.prepositions.isdisjoint(inner) and not words & dated["date"]
    yield "text opens the request", not request.word_before(min(words))
    near = request.words[max(0, min(words) - 2) : min(words)] + request.words[max(words) + 1 : max(words) + 2]
    yield "text is beside its parameter's name", any(word in parameter.own_words for word in near)
    ordinals = (
        request.between(own.start, own.end) for own in request.quantities if own.unit and own.unit.kind == "ordinal"
    )
    yield "text is a bare ordinal", words in ordinals
    if parameter.moment:
        spans = moments(request)[parameter.moment]
        yield "whole date or time", any(content == span & request.content for span in spans)
        has_number = any(request.words[index].number is not None for index in words)
        yield (
            "no date or time",
            bool(language.calendar) and not has_number and words.isdisjoint(dated[parameter.moment]),
        )
    others = frozenset[int]().union(*(own for kind, own in dated.items() if kind != parameter.moment))
    yield "date or time in another parameter", not words.isdisjoint(others)


def _of_neighbours(source: Candidate, answer: Answer) -> Features:
    """Whether a text stops short of words that seem to belong to it."""
    request, first, last = answer.evidence.request, min(source.words), max(source.words)
    cut = [
        {left, left + 1} <= request.capitalised and request.gap_before(left + 1).strip() in ("", ",", "-", "&")
        for left in (first - 1, last)
    ]
    yield "text cuts a name", sum(cut)
    # "Leeds, England" is one place, and not a start and a destination.
    is_after_text = any(own.source == COPIED and first - 1 in own.words for _, _, own in answer.arguments())
    yield "two texts share a name", cut[0] and is_after_text
    is_joined = not cut[0] and request.gap_before(first).strip() in ("", "-", "'", ":")
    yield "spare word before the text", is_joined and first - 1 in answer.spare(Place.DESCRIPTION)
