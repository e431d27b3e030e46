"""Values from a closed set: those of an enum, and true or false."""

import functools
from collections.abc import Iterator

from hammer_edge.grounding.candidates.candidate import PLAUSIBLE, WEAK, Candidate
from hammer_edge.grounding.parameters import ToolProfile
from hammer_edge.grounding.request import Request, Words
from hammer_edge.text.names import Names
from hammer_edge.text.words import SAME_SOUND

THE_REST = "one of all the rest"

# "Lamp" may fit hundreds of names equally.
_MOST_MENTIONS = 24


def find_choices(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """The enum values that are named, in full, in part or by sound."""
    for parameter in (own for own in tool.parameters.values() if own.choices):
        for value, score, words in mentions(request, parameter.names):
            said = [request.words[index] for index in words & request.content]
            if not said:
                yield Candidate(parameter.key, value, "small word", score * PLAUSIBLE, words)
            elif score >= SAME_SOUND:
                yield Candidate(parameter.key, value, "named", score, words)
            # "Fan" alone does not name the ceiling fan, if the tool is for fans.
            elif not all(word in parameter.described_by or word in parameter.own_words for word in said):
                yield Candidate(parameter.key, value, "partly named", score, words)


def find_the_rest(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """ "All the lights but not the garage" gives each value of an enum that is not named."""
    if not (request.exceptions and request.everything):
        return
    start = request.exceptions[0].stop
    following = min((at for at in request.content if at >= start), default=None)
    for parameter in (own for own in tool.parameters.values() if own.choices):
        named = {value: words for value, score, words in mentions(request, parameter.names) if score >= SAME_SOUND}
        if any(following in words for words in named.values()) and all(min(own) >= start for own in named.values()):
            excepted = frozenset[int]().union(*named.values())
            rest = (value for value in parameter.choices if value not in named)
            yield from (Candidate(parameter.key, value, THE_REST, 0.0, excepted) for value in rest)


def find_flags(request: Request, tool: ToolProfile) -> Iterator[Candidate]:
    """A flag is cued by a word of its name or description that the rest of the tool does not have."""
    for parameter in (own for own in tool.parameters.values() if own.is_flag):
        others = [own.own_words for own in tool.parameters.values() if own is not parameter]
        stems = {word.stem for word in tool.name_words}
        free = [(index, request.words[index]) for index in request.content]
        free = [pair for pair in free if pair[1].stem not in stems and not any(pair[1] in own for own in others)]
        named = frozenset(index for index, word in free if word in parameter.own_words)
        described = frozenset(index for index, word in free if word in parameter.described_by)
        if cues := named | described:
            is_wanted = cues.isdisjoint(request.ruled_out)
            yield Candidate(parameter.key, is_wanted, "cued" if named else "hinted", PLAUSIBLE if named else WEAK, cues)
            yield Candidate(parameter.key, not is_wanted, "against its cue", 0.0, cues)


@functools.lru_cache(maxsize=32)
def mentions(request: Request, names: Names) -> list[tuple[str, float, Words]]:
    """Without those that a better one hides: "bedroom lamp" does not also name the bedroom, nor the other way round."""
    best = names.find(request.words)[:_MOST_MENTIONS]
    found = [(str(own.value), own.score, request.between(own.start, own.end)) for own in best]
    return [
        (value, score, words)
        for value, score, words in found
        if not any(
            (words <= other and other_score > score) or (words < other and other_score >= SAME_SOUND)
            for _, other_score, other in found
        )
    ]
