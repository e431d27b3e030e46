"""How far a request's words speak against the calls that were made of it."""

import math
import operator
from collections.abc import Sequence
from typing import NamedTuple

from hammer_edge.calls import Call
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import LIKELY, Guess
from hammer_edge.grounding.support import unsaid
from hammer_edge.grounding.targets import misses_target

_LEAST_CHANCE = 0.02


class Doubts(NamedTuple):
    """Each is a loss in nats, or a count."""

    unlikely_spans: float = 0.0
    spare_words: float = 0.0
    inferred_values: float = 0.0
    inferred_names_or_numbers: float = 0.0
    unused_value: float = 0.0
    room_for_spare_words: float = 0.0
    likeness_to_refusals: float = 0.0
    missed_target: float = 0.0


# Set by how well they told right calls from wrong ones, on the training requests that docs/accuracy.md names.
_WEIGHTS = Doubts(0.4, 0.25, 0.3, 0.6, 0.8, 0.7, 0.4, 2.0)


def plausibility(calls: Sequence[Call], evidence: Evidence) -> float:
    """From 0 to 1, where 1 says that the calls account for the request word for word, or that words cannot tell."""
    return math.exp(-sum(map(operator.mul, _WEIGHTS, doubts_about(calls, evidence))))


def target_plausibility(calls: Sequence[Call], evidence: Evidence) -> float:
    """The one doubt that a tuned model does not weigh itself: its examples seldom show a near miss."""
    return math.exp(-_WEIGHTS.missed_target * misses_target(calls, evidence))


def doubts_about(calls: Sequence[Call], evidence: Evidence) -> Doubts:
    spans = _span_loss(calls[0], evidence) if len(calls) == 1 else 0.0  # A tagger has seen only single requests.
    if not evidence.is_comparable:
        return Doubts(spans)
    taken = [source for call in calls for source in evidence.sources(call)]
    spare = set(evidence.telling).intersection(*(evidence.leftovers(call.name, taken) for call in calls))
    real = [evidence.knowledge.real_names[call.name] for call in calls]
    unknown = [word for word in spare if evidence.knowledge.index.weights(word.stem).keys().isdisjoint(real)]
    inferred = [parameter for call in calls for parameter in unsaid(call, evidence)]
    return Doubts(
        spans,
        math.log1p(len(spare)),
        min(2, len(inferred)),
        any(parameter.is_number or parameter.is_named for parameter in inferred),
        max(_unused_value(call, taken, evidence) for call in calls),
        bool(unknown) and any(_has_room_for_text(call, evidence) for call in calls),
        max(0.0, min(evidence.refusal_odds(call.name) for call in calls)),
        misses_target(calls, evidence),
    )


def _span_loss(call: Call, evidence: Evidence) -> float:
    """By the tagger's chance that each key has just this value, or none."""
    loss = 0.0
    for key, guesses in evidence.tagged(call.name).items():
        if key in call.arguments:
            chance = sum(own.chance for own in guesses if own.value.lower() == str(call.arguments[key]).lower())
        else:
            chance = 1 - sum(own.chance for own in guesses)
        if key not in call.arguments or chance or not evidence.request.background:
            loss -= math.log(min(1.0, max(chance, _LEAST_CHANCE)))
    return loss * evidence.knowledge.tool(call.name).trust


def _unused_value(call: Call, taken: Sequence[Guess], evidence: Evidence) -> float:
    """The chance of the likeliest argument that the request gives and the call lacks."""
    settled = call.arguments.keys() | evidence.tagged(call.name).keys()
    guesses = (own for own in evidence.guesses(call.name) if own.key not in settled and own.chance >= LIKELY)
    return max((own.chance for own in guesses if not any(map(own.overlaps, taken))), default=0.0)


def _has_room_for_text(call: Call, evidence: Evidence) -> bool:
    settled = call.arguments.keys() | evidence.tagged(call.name).keys()
    return any(own.is_text and key not in settled for key, own in evidence.knowledge.tool(call.name).parameters.items())
