"""What a request's words say, in nats, for each value that one parameter might get."""

import math
from typing import NamedTuple

from hammer_edge.calls import Call
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import LIKELY, Guess, Parameter
from hammer_edge.grounding.words import Word, neighbours

_GUESS_STRENGTH = 3.0
_TAG_STRENGTH = 4.0
_TAG_SHIFT = 0.5
_LEAST_CHANCE = 0.01
UNSUPPORTED = -4.0
_OUT_OF_TURN = -9.0
_UNSAID_NAME = -2.5
_UNSAID = -1.0
_SPARE_WORDS = 1.5
_CUED = 1.5


class Value(NamedTuple):
    score: float
    guess: Guess


class Offer(NamedTuple):
    """The scores for one parameter: of some values, and of any other."""

    values: list[Value]
    other: float
    should_copy: bool = False


def offer_for(evidence: Evidence, call: Call, parameter: Parameter, taken: list[Guess], used: list[Guess]) -> Offer:
    """`taken` are the words that this call has used, and `used` those of earlier calls, which may be shared."""
    tool = call.name
    if not parameter.is_judged or not evidence.is_whole:
        return Offer([], 0.0)
    if parameter.key in evidence.tagged(tool):
        return _tagged_offer(evidence, tool, parameter, taken, used)
    others = [guess for guess in evidence.plan(tool) if guess.key != parameter.key]
    spare = evidence.leftovers(tool, [*taken, *others], parameter)
    guesses = [
        guess
        for guess in evidence.guesses(tool)
        if guess.key == parameter.key and guess.chance >= LIKELY and not any(map(guess.overlaps, taken))
    ]
    values = [
        Value(0.0 if any(map(guess.overlaps, used)) else _GUESS_STRENGTH * (_log_odds(guess.chance) + 0.1), guess)
        for guess in guesses
    ]
    values += [Value(0.0, guess) for guess in evidence.recalled(tool) if guess.key == parameter.key]
    best = max((score for score, _ in values), default=0.0)
    spare = [word for word in spare if not any(guess.overlaps(word) for guess in guesses if not parameter.is_text)]
    if parameter.is_text:
        is_possible = spare or parameter.required or evidence.request.background
        other = max(best - 1, _SPARE_WORDS * _is_only_text(evidence, tool, spare)) if is_possible else UNSUPPORTED / 2
        return Offer(values, other, not parameter.is_formatted and not evidence.request.background)
    if parameter.is_number and any(_has_unknown_unit(evidence, guess, spare) for guess in guesses):
        return Offer(values, best)  # "2 hours" may be 120 minutes.
    if not values and (parameter.required or evidence.is_cued(tool, parameter)):
        return Offer([], _CUED * (not parameter.required))
    if parameter.is_number and not values and _has_waiting_number(others, taken):
        return Offer([], _OUT_OF_TURN)
    # Each argument so far that was not said has used up a word.
    if len(spare) <= len(call.arguments.keys() - {source.key for source in taken}) * (not parameter.required):
        return Offer(values, UNSUPPORTED)
    if not evidence.is_comparable:
        return Offer(values, 0.0)
    return Offer(values, _UNSAID_NAME if parameter.is_named else max(_UNSAID * (1 + parameter.is_number), best - 2.5))


def _tagged_offer(evidence: Evidence, tool: str, parameter: Parameter, taken: list[Guess], used: list[Guess]) -> Offer:
    strength = _TAG_STRENGTH * evidence.knowledge.tool(tool).trust
    values = []
    for guess in evidence.tagged(tool)[parameter.key]:
        if not any(map(guess.overlaps, taken)):
            score = strength * (_log_odds(guess.chance) + _TAG_SHIFT)
            values.append(Value(min(score, 0.0) if any(map(guess.overlaps, used)) else score, guess))
    if evidence.request.background:
        return Offer(values, UNSUPPORTED / 2)  # The value may be in the history or the context.
    return Offer(values, strength * _log_odds(0), True)


def _is_only_text(evidence: Evidence, tool: str, spare: list[Word]) -> bool:
    parameters = evidence.knowledge.tool(tool).parameters.values()
    return bool(spare) and sum(parameter.is_text for parameter in parameters) == 1


def _has_waiting_number(planned: list[Guess], taken: list[Guess]) -> bool:
    """Said numbers go first. A model that writes its keys in order would give one to the key that comes next."""
    done = {source.key for source in taken}
    return any(type(own.value) in (int, float) and own.end > own.start and own.key not in done for own in planned)


def _has_unknown_unit(evidence: Evidence, number: Guess, spare: list[Word]) -> bool:
    unit = neighbours(evidence.words, number.start, number.end)[1]
    return any(word.stem == unit for word in spare)


def _log_odds(chance: float) -> float:
    return math.log((chance + _LEAST_CHANCE) / (1 - chance + _LEAST_CHANCE))
