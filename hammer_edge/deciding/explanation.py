"""Saying why a decision came out as it did, under the app's own names."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from hammer_edge.calls import Explanation
from hammer_edge.deciding.outcome import Outcome, scores_by_answer
from hammer_edge.deciding.search import Search

_MOST_TOOLS, _MOST_FEATURES = 5, 6  # As many as a line or two can hold.


def explanation_of(search: Search, outcome: Outcome, threshold: float) -> Explanation:
    best = None if outcome.reason == "truncated" else search.best()
    if best is None:
        return Explanation(withheld=_withheld(search, outcome, threshold, []))
    evidence, weights = search.evidence, search.policy.scorer.choice
    arguments = [
        {
            "tool": evidence.tools[best.answer.calls[index].name].real.name,
            "parameter": parameter.name,
            "value": None if source.value is ... else source.value,
            "source": source.source,
            "words": evidence.request.text_of(source.words) or None,
        }
        for index, parameter, source in best.answer.arguments()
    ]
    pulls = {name: round(weights.get(name, 0.0) * value, 2) for name, value in best.features.items()}
    strongest = sorted(filter(pulls.__getitem__, pulls), key=lambda name: -abs(pulls[name]))[:_MOST_FEATURES]
    mends = list(best.answer.mends)
    if best.answer.identity != search.scored[0].answer.identity:
        mends.insert(0, "the words fit another answer better than the model's first")
    withheld = _withheld(search, outcome, threshold, best.answer.mends)
    return Explanation(_tools(search), arguments, mends, {name: pulls[name] for name in strongest}, withheld)


def _tools(search: Search) -> list[dict[str, Any]]:
    """Each tool's share of the odds of all the answers that were weighed."""
    answers, shares = scores_by_answer(search).values(), defaultdict[str | None, float](float)
    top = max(score for score, _ in answers)
    total = sum(math.exp(score - top) for score, _ in answers)
    for score, rival in answers:
        names: list[str | None] = [search.evidence.tools[call.name].real.name for call in rival.answer.calls]
        for name in dict.fromkeys(names or [None]):
            shares[name] += math.exp(score - top) / total
    ranked = sorted(shares, key=lambda name: -shares[name])[:_MOST_TOOLS]
    return [{"name": name, "share": round(shares[name], 4)} for name in ranked]


def _withheld(search: Search, outcome: Outcome, threshold: float, mends: Sequence[str]) -> str | None:
    if outcome.calls:
        return None
    if outcome.reason == "truncated":
        return "The answer ran out of tokens or time, or was cancelled."
    for own in outcome.out_of_range:
        limits = (
            f"{word} {limit:g}" for word, limit in (("from", own.minimum), ("up to", own.maximum)) if limit is not None
        )
        return f"{own.value:g} is out of range for {own.name}.{own.parameter}, which goes {' '.join(limits)}."
    if outcome.reason == "low_confidence":
        return f"The best answer was withheld: its confidence of {outcome.confidence:.2f} is below {threshold:g}."
    for call in outcome.pending:
        return f"{call.name} waits, because the request does not give {' or '.join(call.missing)}."
    if not search.is_needed:
        return "The request is empty, or no tool may be called."
    if search.best() is None:
        return "The call that the model wrote breaks its schema."
    return f"The model's call was withdrawn: {mends[-1]}." if mends else "No tool fits the request."
