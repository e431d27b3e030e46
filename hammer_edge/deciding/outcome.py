"""From the best answer to the calls that the app gets."""

import math
from dataclasses import dataclass, field, replace

from hammer_edge.calls import Call, OutOfRange, PendingCall, Reason
from hammer_edge.deciding.search import Rival, Search
from hammer_edge.grounding.alignment import Answer
from hammer_edge.grounding.mending import numbers_out_of_range
from hammer_edge.grounding.scorer import MODEL, lead_of
from hammer_edge.retrieval.index import Place
from hammer_edge.schema.validation import same_value


@dataclass(frozen=True)
class Outcome:
    calls: list[Call] = field(default_factory=list)
    pending: list[PendingCall] = field(default_factory=list)
    reason: Reason | None = None
    confidence: float = 1.0
    out_of_range: list[OutOfRange] = field(default_factory=list)
    answer_tokens: int = 0


TRUNCATED = Outcome(reason="truncated", confidence=0.0)


def judge(search: Search, threshold: float) -> Outcome:
    if not search.is_needed:
        return Outcome(reason="no_match")
    if not search.scored:
        return replace(TRUNCATED, answer_tokens=search.settings.max_tokens)
    if (best := search.best()) is None or best.leaf is None:
        return Outcome(reason="no_match", confidence=0.0)
    received: list[Call | PendingCall] = []
    for call in filter(None, map(search.view.receive, best.answer.calls)):
        # A value and its alias make the same call.
        if not any(call.name == own.name and same_value(call.arguments, own.arguments) for own in received):
            received.append(call)
    calls = [call for call in received if isinstance(call, Call)]
    pending = [call for call in received if isinstance(call, PendingCall)]
    confidence = round(_confidence(search, best) if search.settings.grounding else math.exp(best.leaf.weakest), 4)
    reason: Reason | None = None if calls else "missing_argument" if pending else "no_match"
    if calls and search.may_withhold and confidence < threshold:
        calls, pending, reason = [], [], "low_confidence"
    broken = list(best.answer.out_of_range) or ([] if calls or pending else _why_declined(search))
    return Outcome(calls, pending, reason, confidence, broken, len(best.leaf.cursor.tokens))


def scores_by_answer(search: Search) -> dict[tuple[str, ...], tuple[float, Rival]]:
    """The best score of each different thing that could be done. For a rival that is still waiting, it is a bound."""
    ranked = sorted([*search.waiting, *search.scored], key=search.score)
    return {own.answer.identity: (search.score(own), own) for own in ranked}


def _confidence(search: Search, best: Rival) -> float:
    if not best.written and len(search.scored) + len(search.waiting) == 1:
        return math.exp(best.model_score)
    others = (score for identity, (score, _) in scores_by_answer(search).items() if identity != best.answer.identity)
    lead = lead_of(search.score(best), others)
    if not best.answer.calls:
        return 1 / (1 + math.exp(-lead))
    return search.policy.scorer.probability(best.features | {MODEL: best.model_score}, lead)


def _why_declined(search: Search) -> list[OutOfRange]:
    """A model may decline because a number is out of range, and cannot say so."""
    evidence, guesses = search.evidence, search.guesses
    if not (search.settings.grounding and evidence.request.quantities):
        return []
    names = [name for _, name in guesses.ranked[:1]]
    names = [own for own in names if evidence.tool_words(own, Place.DESCRIPTION) & evidence.request.content]
    if not names and evidence.is_foreign:
        # No word meets a description in another language, but a unit may fit only one tool.
        kinds = {own.unit.kind for own in evidence.request.quantities if own.unit}
        names = [
            name
            for name, tool in evidence.tools.items()
            if any(own.unit and own.unit.kind in kinds for own in tool.parameters.values())
        ]
    if len(names) != 1:
        return []
    answer = Answer([guesses.as_call(names[0], guesses.best(names[0])[1])], evidence)
    return numbers_out_of_range(names[0], answer)[:1]
